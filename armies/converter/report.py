"""What a conversion did, and what it couldn't do, for whoever ran it."""

from collections.abc import Iterable, Iterator

from .conversion import Conversion
from .omissions import unexpressed_limits
from .pack import files_of
from .units import Unit


def summary(conversion: Conversion) -> str:
    converted = {id for id, _name in conversion.units}
    known = {unit.slug for unit in conversion.units.values() if unit.known}
    return (
        f"{conversion.catalogue.name}: {len(converted)} of {len(conversion.entries)} entries "
        f"converted, as {len(conversion.new_units)} new units and {len(known)} that Rivoli has, "
        f"in {len(conversion.selectors.entries)} selectors."
    )


def report(conversion: Conversion) -> Iterator[str]:
    yield summary(conversion)
    for title, lines in _sections(conversion).items():
        if lines:
            yield f"\n{title} ({len(lines)})"
            yield from (f"  {line}" for line in lines)


def _sections(conversion: Conversion) -> dict[str, list[str]]:
    units = sorted(conversion.units.values(), key=lambda unit: unit.name.lower())
    selectors = conversion.selectors
    new_rules = files_of(conversion).get("special-rules.yaml", {})
    doubts = [line for unit in units for line in _about(unit, unit.doubts.values())]
    return {
        "Not converted": [f"{name}: {why}" for name, why in conversion.failures.items()],
        "Theatres not converted": [f"{name}: {why}" for name, why in selectors.failures.items()],
        "Selectors that Rivoli has": selectors.known,
        "Prices that look like slips": [*doubts, *selectors.rules.doubts],
        "Corrected": [line for unit in units for line in _about(unit, sorted(unit.corrections))],
        "Left out of a unit": [line for unit in units for line in _about(unit, unit.left_out)],
        "Limits that Rivoli doesn't keep as BSData does": unexpressed_limits(
            conversion.catalogue, selectors.platoons.values()
        ),
        "Units that Rivoli has": [
            f"{each.bsdata_name}: {each.slug}" for each in units if each.known
        ],
        "Rules with no reminder": [rule["name"] for rule in new_rules.values()],
    }


def _about(unit: Unit, remarks: Iterable[str]) -> list[str]:
    return [f"{unit.name}: {remark}" for remark in dict.fromkeys(remarks)]
