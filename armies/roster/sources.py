"""Where the roster's prices, figures and reminders come from."""

from collections import defaultdict
from collections.abc import Iterable

from ..engine import profile
from ..engine.catalogue import SpecialRule
from ..engine.fact_sources import FactSource, sources_of
from ..engine.labels import WEAPON_ORIGINS, price_source
from ..engine.offers import Offer
from ..engine.origins import ADDED, SHIPPED
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.translation import Text, gettext as _, gettext_lazy
from . import loadout
from .lines import Citation
from .quick_reference.sheet import Section

CREDIT = gettext_lazy(
    "The Liberation of Paris is by David Poulin. Army-book figures are the work of the BSData "
    "contributors. Made with Rivoli, which is unofficial, and not endorsed by Warlord Games or "
    "Osprey."
)
ARMY_BOOK_CREDIT = gettext_lazy(
    "Army-book figures are the work of the BSData contributors. Made with Rivoli, which is "
    "unofficial, and not endorsed by Warlord Games or Osprey. Its emplacements and attrition "
    "values are from The Liberation of Paris, by David Poulin."
)
COMMUNITY_NOTE = gettext_lazy(
    "The army books here are community data, with known slips. If your book differs, follow it."
)


def transcriptions(
    rules: Iterable[SpecialRule], sections: Iterable[Section]
) -> tuple[FactSource, ...]:
    cited = (profile.SOURCES, *(r.fact_sources for r in rules), *(s.sources for s in sections))
    return sources_of(key for keys in cited for key in keys)


def of_unit(unit: ResolvedUnit) -> str:
    if unit.unit.price is not None:
        return _("Priced by the players")
    if not unit.listed:
        return _("Not in the catalogue")
    if own := own_price(unit.offer, unit.quality):
        return str(own)
    unit_type, status = unit.unit_type, str(price_source(unit.unit_type))
    from_a_book = unit_type.book and (unit_type.unchecked or unit_type.source == ADDED)
    return f"{unit_type.book}. {status}" if from_a_book else status


def price_note(unit: ResolvedUnit) -> str:
    if unit.unit.price is not None:
        return ""
    if (rule := unit.offer.free_rule) and unit.offer.fills:
        return rule.text
    return str(own_price(unit.offer, unit.quality) or "")


def own_price(offer: Offer, quality: str) -> Text | None:
    """A rule may leave some qualities at their usual price."""
    if (rule := offer.price_rule) and quality in {*rule.cost, *rule.extra_man}:
        return gettext_lazy("This platoon’s own price, from {source}", source=rule.citation_lazy)
    return None


def doubtful(unit: ResolvedUnit) -> bool:
    return unit.unit.price is None and unit.unit_type.is_doubtful


def note_on(resolved: ResolvedForce, unit: ResolvedUnit) -> str:
    """Only in an army book's platoon. The supplement's rosters leave it to the reference."""
    return unit.unit_type.note if resolved.platoons[unit.platoon].rules.selector.army else ""


def unit_notes(resolved: ResolvedForce) -> tuple[Citation, ...]:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for unit in resolved.units.values():
        if note := note_on(resolved, unit):
            names[note][unit.unit_type.name] = None
    return tuple(Citation(note, tuple(each)) for note, each in names.items())


def unchecked(unit: ResolvedUnit) -> bool:
    """Whether the price shown rests on community data."""
    rests_on_it = unit.unit_type.unchecked or own_price(unit.offer, unit.quality) is not None
    return unit.listed and unit.unit.price is None and rests_on_it


def site_price(unit: ResolvedUnit) -> bool:
    """Whether the price shown rests on a figure that this site changed or added."""
    unit_type, options = unit.unit_type, [option for option, _count in loadout.bought(unit)]
    used = {f"cost_{unit.quality}", "men_min", "extra_man" if unit.men > unit_type.min_men else ""}
    return unit.unit.price is None and (
        unit_type.source == ADDED
        or not used.isdisjoint(unit_type.changes)
        or any(o.origin != SHIPPED or o.name in unit_type.repriced_options for o in options)
    )


def price_sources(resolved: ResolvedForce) -> tuple[Citation, ...]:
    """The unchecked ones first. A weapon or a scenario is cited only if it is the site's own."""
    names: dict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
    for unit in resolved.units.values():
        # The house rules already account for the players' own prices.
        if unit.listed and unit.unit.price is None:
            names[of_unit(unit), unchecked(unit)][unit.unit_type.name] = None
            for option, _count in loadout.bought(unit):
                if option.slug not in unit.unit_type.options:
                    names[option.citation, False][option.name] = None
        for slug in loadout.weapon_counts(unit):
            if (weapon := resolved.rulebook.weapons[slug]).origin != SHIPPED:
                names[str(WEAPON_ORIGINS[weapon.origin]), False][weapon.name] = None
    for slug in resolved.emplacements:
        if emplacement := resolved.rulebook.emplacements.get(slug):
            names[emplacement.citation, False][emplacement.name] = None
    if resolved.terms.origin != SHIPPED:
        names[resolved.terms.citation, False][resolved.terms.name] = None
    cited = (Citation(source, tuple(each), flag) for (source, flag), each in names.items())
    return tuple(sorted(cited, key=lambda citation: not citation.unchecked))
