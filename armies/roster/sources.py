"""Where the roster's prices come from."""

from collections import defaultdict

from ..engine.labels import PRICE_SOURCES
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.translation import gettext as _, gettext_lazy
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
    """The unchecked ones first."""
    names: dict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
    for unit in resolved.units.values():
        # The house rules already account for the players' own prices.
        if unit.listed and unit.unit.price is None:
            names[of_unit(unit), unchecked(unit)][unit.unit_type.name] = None
            for option, _count in loadout.bought(unit):
                if option.slug not in unit.unit_type.options:
                    names[option.source, False][option.name] = None
    for slug in resolved.force.emplacements:
        if emplacement := resolved.rulebook.emplacements.get(slug):
            names[emplacement.source, False][emplacement.name] = None
    cited = (Citation(source, tuple(each), flag) for (source, flag), each in names.items())
    return tuple(sorted(cited, key=lambda citation: not citation.unchecked))
