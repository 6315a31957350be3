"""Where the roster's prices come from."""

from collections import defaultdict
from collections.abc import Iterator

from ..engine.catalogue import PRICE_SOURCES
from ..engine.resolve import ResolvedForce, ResolvedUnit
from . import loadout
from .lines import Citation

CREDIT = (
    "The Liberation of Paris is by David Poulin. Army-book figures are the work of the BSData "
    "contributors. Made with Rivoli, which is unofficial, and not endorsed by Warlord Games or "
    "Osprey."
)


def of_unit(unit: ResolvedUnit) -> str:
    if unit.unit.price is not None:
        return "Priced by the players"
    if not unit.listed:
        return "Not in the catalogue"
    status = PRICE_SOURCES[unit.unit_type.source]
    return f"{unit.unit_type.book}. {status}" if unchecked(unit) and unit.unit_type.book else status


def unchecked(unit: ResolvedUnit) -> bool:
    """Whether the price shown rests on community data."""
    return unit.listed and unit.unit.price is None and unit.unit_type.source != "supplement"


def price_sources(resolved: ResolvedForce) -> tuple[Citation, ...]:
    names: dict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
    for name, source, doubtful in _prices(resolved):
        names[source, doubtful][name] = None
    return tuple(
        Citation(source, tuple(names[source, doubtful]), doubtful)
        for source, doubtful in sorted(names, key=lambda key: not key[1])
    )


def _prices(resolved: ResolvedForce) -> Iterator[tuple[str, str, bool]]:
    for unit in resolved.units.values():
        # The house rules already account for the players' own prices.
        if unit.listed and unit.unit.price is None:
            yield unit.unit_type.name, of_unit(unit), unchecked(unit)
            for option, _ in loadout.bought(unit):
                if option.slug not in unit.unit_type.options:
                    yield option.name, option.source, False
    for slug in resolved.force.emplacements:
        if emplacement := resolved.rulebook.emplacements.get(slug):
            yield emplacement.name, emplacement.source, False
