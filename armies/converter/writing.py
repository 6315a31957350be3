"""A conversion as text, and where it may be written. The same conversion gives the same bytes."""

from io import StringIO
from pathlib import Path
from typing import Any

import yaml

from ..common.fixtures.added import REPORT_FILE
from ..common.fixtures.files import Fixture
from ..common.fixtures.packs import CONVERTED, PACK_FILE
from .conversion import Conversion
from .files import ConversionError
from .pack import files_of
from .report import report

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
        for name, entries in files_of(conversion).items()
    }
    return texts | {REPORT_FILE: "\n".join(report(conversion)) + "\n"}


def refuse_to_replace(folder: Path) -> None:
    """Only a pack that the converter made may give way to a new one."""
    file = folder / PACK_FILE
    content = file.read_bytes() if file.is_file() else b"{}"
    if folder.exists() and CONVERTED not in Fixture(str(file), content, "").parse():
        raise ConversionError(f"{folder}: This pack has the army's name, and was not converted.")


def _yaml(key: str, entry: Any) -> str:
    # The entry itself is a block even if it is short, and what is inside it goes on one line.
    dumper = _Dumper(StringIO(), default_flow_style=None, sort_keys=False)
    node: Any = dumper.represent_data({key: entry})
    node.flow_style = False
    if isinstance(inner := node.value[0][1], yaml.MappingNode):
        inner.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, width=WIDTH, allow_unicode=True))
