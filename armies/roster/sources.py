"""Where the roster's prices come from."""

from collections import defaultdict
from collections.abc import Iterator

from ..engine.catalogue import PRICE_SOURCES
from ..engine.muster import Fielded, Muster
from . import kit
from .lines import Citation

CREDIT = (
    "The Liberation of Paris is by David Poulin. Army-book figures are the work of the BSData "
    "contributors. Made with Rivoli, which is unofficial, and not endorsed by Warlord Games or "
    "Osprey."
)


def of_unit(unit: Fielded) -> str:
    if unit.unit.price is not None:
        return "Priced by the players"
    if not unit.listed:
        return "Not in the catalogue"
    status = PRICE_SOURCES[unit.entry.source]
    return f"{unit.entry.book}. {status}" if unchecked(unit) and unit.entry.book else status


def unchecked(unit: Fielded) -> bool:
    """Whether the price shown rests on community data."""
    return unit.listed and unit.unit.price is None and unit.entry.source != "supplement"


def price_sources(muster: Muster) -> tuple[Citation, ...]:
    names: dict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
    for name, source, doubtful in _prices(muster):
        names[source, doubtful][name] = None
    return tuple(
        Citation(source, tuple(names[source, doubtful]), doubtful)
        for source, doubtful in sorted(names, key=lambda key: not key[1])
    )


def _prices(muster: Muster) -> Iterator[tuple[str, str, bool]]:
    for unit in muster.units.values():
        # The house rules already account for the players' own prices.
        if unit.listed and unit.unit.price is None:
            yield unit.entry.name, of_unit(unit), unchecked(unit)
            for option, _ in kit.bought(unit):
                if option.slug not in unit.entry.options:
                    yield option.name, option.source, False
    for slug in muster.force.emplacements:
        if emplacement := muster.rulebook.emplacements.get(slug):
            yield emplacement.name, emplacement.source, False
