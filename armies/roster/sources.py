"""Where the roster's prices come from."""

from collections import defaultdict
from collections.abc import Iterator

from ..engine.labels import PRICE_SOURCES
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.translation import gettext as _
from ..engine.translation import gettext_lazy
from . import loadout
from .lines import Citation

CREDIT = gettext_lazy(
    "The Liberation of Paris is by David Poulin. Army-book figures are the work of the BSData "
    "contributors. Made with Rivoli, which is unofficial, and not endorsed by Warlord Games or "
    "Osprey."
)


def of_unit(unit: ResolvedUnit) -> str:
    if unit.unit.price is not None:
        return _("Priced by the players")
    if not unit.listed:
        return _("Not in the catalogue")
    status = str(PRICE_SOURCES[unit.unit_type.source])
    return f"{unit.unit_type.book}. {status}" if unchecked(unit) and unit.unit_type.book else status


def unchecked(unit: ResolvedUnit) -> bool:
    """Whether the price shown rests on community data."""
    return unit.listed and unit.unit.price is None and unit.unit_type.source != "supplement"


def price_sources(resolved: ResolvedForce) -> tuple[Citation, ...]:
    names: dict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
    for name, source, is_unchecked in _prices(resolved):
        names[source, is_unchecked][name] = None
    return tuple(
        Citation(source, tuple(names[source, is_unchecked]), is_unchecked)
        for source, is_unchecked in sorted(names, key=lambda key: not key[1])
    )


def _prices(resolved: ResolvedForce) -> Iterator[tuple[str, str, bool]]:
    for unit in resolved.units.values():
        # The house rules already account for the players' own prices.
        if unit.listed and unit.unit.price is None:
            yield unit.unit_type.name, of_unit(unit), unchecked(unit)
            for option, _count in loadout.bought(unit):
                if option.slug not in unit.unit_type.options:
                    yield option.name, option.source, False
    for slug in resolved.force.emplacements:
        if emplacement := resolved.rulebook.emplacements.get(slug):
            yield emplacement.name, emplacement.source, False
