from collections.abc import Mapping
from typing import Any

from ..engine.rulebook import Rulebook
from ..engine.vocabulary import SIDES
from ..web import catalogue_serializers
from ..web.catalogue_views import CatalogueViewSet, by


def _units_by_selector(rulebook: Rulebook) -> dict[str, set[str]]:
    """Only the units in this selector's slots."""
    selectors = rulebook.selectors.items()
    return {slug: {unit for slot in s.slots for unit in slot.units} for slug, s in selectors}


def _units_by_side(rulebook: Rulebook) -> dict[str, set[str]]:
    """`german` or `french`: the units that its selectors and scenarios offer."""
    found: dict[str, set[str]] = {side: set() for side in SIDES}
    for terms in rulebook.terms.values():
        for slug, platoon in terms.platoons.items():
            slots = (*rulebook.selectors[slug].slots, *platoon.slots)
            found[terms.side] |= {unit for slot in slots for unit in slot.units}
    return found


def _selectors_by_scenario(rulebook: Rulebook) -> dict[str, set[str]]:
    """Only the selectors that this scenario uses."""
    found: dict[str, set[str]] = {slug: set() for slug in rulebook.scenarios}
    for terms in rulebook.terms.values():
        found.get(terms.scenario or "", set()).update(terms.platoons)
    return found


class Table(CatalogueViewSet):
    table: str

    def things(self, rulebook: Rulebook) -> Mapping[str, Any]:
        things: Mapping[str, Any] = getattr(rulebook, self.table)
        return things


class Units(Table):
    """Units, with their prices, options and sources."""

    noun, table, serializer_class = "unit", "unit_types", catalogue_serializers.UnitSerializer
    filters = {
        "side": _units_by_side,
        "selector": _units_by_selector,
        "army": by("unit_types", "army", "`german`, `free-french`, `ffi` or `any`."),
        "kind": by("unit_types", "kind", "Such as `squad` or `tank`."),
        "source": by("unit_types", "source", "Where its price is from, such as `supplement`."),
    }


class Weapons(Table):
    """Weapon profiles, before any special rule."""

    noun, table, serializer_class = "weapon", "weapons", catalogue_serializers.WeaponSerializer


class Selectors(Table):
    """Platoon selectors, slot by slot."""

    noun, table, serializer_class = (
        "selector",
        "selectors",
        catalogue_serializers.SelectorSerializer,
    )
    filters = {
        "side": by("selectors", "side", "`german` or `french`."),
        "scenario": _selectors_by_scenario,
    }


class Emplacements(Table):
    """Emplacements and their prices."""

    noun, table, serializer_class = (
        "emplacement",
        "emplacements",
        catalogue_serializers.EmplacementSerializer,
    )


class Rules(Table):
    """Special rules."""

    noun, table, serializer_class = (
        "rule",
        "special_rules",
        catalogue_serializers.SpecialRuleSerializer,
    )
    filters = {"category": by("special_rules", "category", "Such as `terrain` or `army`.")}


class Rulings(Table):
    """How Rivoli reads the places where the supplement is silent or contradicts itself."""

    noun, table, serializer_class = "ruling", "rulings", catalogue_serializers.RulingSerializer
