"""A conversion's files and report as text. The same conversion gives the same bytes."""

from collections.abc import Iterator
from io import StringIO
from typing import Any

import yaml

from .conversion import Conversion

REPORT_FILE = "report.txt"
WIDTH = 116
HEADER = """\
# Made by `rivoli add_army` from the work of the BSData/boltaction contributors: {name}.
# It is community data, not checked against the books. To change it, see docs/armies.md.
"""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def texts_of(conversion: Conversion) -> dict[str, str]:
    """By each file's path in the pack."""
    header = HEADER.format(name=conversion.catalogue.name)
    texts = {
        name: "\n".join([header, *(_yaml(key, entry) for key, entry in entries.items())])
        for name, entries in conversion.files.items()
    }
    return texts | {REPORT_FILE: "\n".join(report(conversion)) + "\n"}


def summary(conversion: Conversion) -> str:
    entries, units = conversion.entries, conversion.units
    converted = len({id for id, _ in units})
    known = len({unit.slug for unit in units.values() if unit.known})
    return (
        f"{conversion.catalogue.name}: {converted} of {len(entries)} entries converted, as "
        f"{len(conversion.new_units)} new units and {known} that Rivoli has, in "
        f"{len(conversion.selectors)} selectors."
    )


def report(conversion: Conversion) -> Iterator[str]:
    units = sorted(conversion.units.values(), key=lambda unit: unit.name.lower())
    sections = {
        "Not converted": [f"{name}: {why}" for name, why in conversion.failures.items()],
        "Theatres not converted": [f"{n}: {why}" for n, why in conversion.theatre_failures.items()],
        "Selectors that Rivoli has": conversion.known_selectors,
        "Prices that look like slips": [
            f"{unit.name}: {why}" for unit in units for why in unit.doubts.values()
        ],
        "Corrected": [f"{unit.name}: {why}" for unit in units for why in unit.corrections],
        "Left out of a unit": [
            f"{unit.name}: {what}" for unit in units for what in dict.fromkeys(unit.left_out)
        ],
        "Units that Rivoli has": [f"{u.bsdata_name}: {u.slug}" for u in units if u.known],
        "Rules with no reminder": [
            rule["name"] for rule in conversion.files.get("special-rules.yaml", {}).values()
        ],
    }
    yield summary(conversion)
    for title, lines in sections.items():
        if lines:
            yield f"\n{title} ({len(lines)})"
            yield from (f"  {line}" for line in lines)


def _yaml(key: str, entry: Any) -> str:
    # The entry itself is a block even if it is short, and what is inside it goes on one line.
    dumper = _Dumper(StringIO(), default_flow_style=None, sort_keys=False)
    node: Any = dumper.represent_data({key: entry})
    node.flow_style = False
    if isinstance(inner := node.value[0][1], yaml.MappingNode):
        inner.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, width=WIDTH, allow_unicode=True))
