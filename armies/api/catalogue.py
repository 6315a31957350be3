"""The catalogue's routes. They read the frozen rulebook, so they show what the engine uses."""

from collections.abc import Mapping
from typing import Any

from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext_lazy as _
from ..web import catalogue_serializers as serializers
from ..web.catalogue_views import CatalogueViewSet, by


def _units_by_selector(rulebook: Rulebook) -> dict[str, set[str]]:
    """Only the units in this selector's slots."""
    return {slug: set(selector.units) for slug, selector in rulebook.selectors.items()}


def _units_by_side(rulebook: Rulebook) -> dict[str, set[str]]:
    """A side's slug: the units that its selectors and scenarios offer."""
    found: dict[str, set[str]] = {side: set() for side in rulebook.sides}
    for terms in rulebook.terms.values():
        for slug, platoon in terms.platoons.items():
            slots = (*rulebook.selectors[slug].slots, *platoon.slots)
            found[terms.side] |= {unit for slot in slots for unit in slot.units}
    return found


def _units_by_scenario(rulebook: Rulebook) -> dict[str, set[str]]:
    """A scenario's slug: the units that can be bought there, so none that it bars or gives."""
    found: dict[str, set[str]] = {slug: set() for slug in rulebook.scenarios}
    for (scenario, side), terms in rulebook.terms.items():
        if scenario is None:
            continue
        force = Force(side, terms.default_points, scenario=scenario)
        for selector in terms.platoons:
            offers = rulebook.platoon_rules(force, selector).offers(rulebook.unit_types)
            found[scenario] |= {offer.unit_type.slug for offer in offers if offer.available}
    return found


def _selectors_by_scenario(rulebook: Rulebook) -> dict[str, set[str]]:
    """Only the selectors that this scenario uses."""
    found: dict[str, set[str]] = {slug: set() for slug in rulebook.scenarios}
    for terms in rulebook.terms.values():
        found.get(terms.scenario or "", set()).update(terms.platoons)
    return found


class RulebookTableViewSet(CatalogueViewSet):
    table: str

    def things(self, rulebook: Rulebook) -> Mapping[str, Any]:
        things: Mapping[str, Any] = getattr(rulebook, self.table)
        return things


class SideViewSet(RulebookTableViewSet):
    """Sides, with their armies and what each may field in free play."""

    noun, table = _("side"), "sides"
    serializer_class = serializers.SideSerializer


class UnitViewSet(RulebookTableViewSet):
    """Units, with their prices, options, profiles and sources."""

    noun, table = _("unit"), "unit_types"
    serializer_class = serializers.UnitSerializer
    filters = {
        "side": _units_by_side,
        "scenario": _units_by_scenario,
        "selector": _units_by_selector,
        "army": by("unit_types", "army", "An army's slug."),
        "kind": by("unit_types", "kind", "Such as `squad` or `tank`."),
        "source": by("unit_types", "source", "Where its price is from, such as `supplement`."),
    }


class WeaponViewSet(RulebookTableViewSet):
    """Weapon profiles, before any special rule."""

    noun, table = _("weapon"), "weapons"
    serializer_class = serializers.WeaponSerializer


class SelectorViewSet(RulebookTableViewSet):
    """Platoon selectors, slot by slot."""

    noun, table = _("selector"), "selectors"
    serializer_class = serializers.SelectorSerializer
    filters = {
        "side": by("selectors", "side", "A side's slug."),
        "scenario": _selectors_by_scenario,
    }


class EmplacementViewSet(RulebookTableViewSet):
    """Emplacements and their prices."""

    noun, table = _("emplacement"), "emplacements"
    serializer_class = serializers.EmplacementSerializer


class SpecialRuleViewSet(RulebookTableViewSet):
    """Special rules, with the reminders that rosters print."""

    noun, table = _("rule"), "special_rules"
    serializer_class = serializers.SpecialRuleSerializer
    filters = {"category": by("special_rules", "category", "Such as `terrain` or `army`.")}


class RulingViewSet(RulebookTableViewSet):
    """How Rivoli reads the places where the supplement is silent or contradicts itself."""

    noun, table = _("ruling"), "rulings"
    serializer_class = serializers.RulingSerializer
