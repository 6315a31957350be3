"""What each theatre offers: its root entries, read as units, and its army rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from .entries import Catalogue, Entry, Selected, is_shown
from .files import ConversionError
from .forms import forms_of
from .lookup import Lookup
from .readings import Reading, read_form

REINFORCED, ARMOURED = "Reinforced Platoon", "Armoured Platoon"
UTILITY = "Theatre Selector and Utility"
FREE, COMPULSORY_UNITS, COMPULSORY_VEHICLES = (
    "Free Units",
    "Compulsory Units",
    "Compulsory Vehicles",
)
RECOVERY = "ARV"
NOT_IN = {REINFORCED: (COMPULSORY_VEHICLES, RECOVERY), ARMOURED: (COMPULSORY_UNITS,)}

# A unit is known by its root entry's id and its own name.
UnitKey = tuple[str, str]
# A unit in one theatre, by quality.
View = dict[str, Reading]


@dataclass
class Listing:
    """A root entry that a platoon offers. An entry may be listed twice, as compulsory and not."""

    entry: Entry
    category: str
    selected: Selected
    units: dict[UnitKey, View]


@dataclass
class Platoon:
    theatre: Entry
    kind: str
    selected: Selected
    listings: list[Listing] = field(default_factory=list)

    @property
    def is_generic(self) -> bool:
        return self.theatre.name.lower().startswith("generic")

    def views(self) -> dict[UnitKey, View]:
        found: dict[UnitKey, View] = {}
        for listing in sorted(self.listings, key=lambda each: "Compulsory" in each.category):
            for key, view in listing.units.items():
                found[key] = view | found.get(key, {})
        return found


class PlatoonReader:
    def __init__(self, lookup: Lookup) -> None:
        self.lookup, self.catalogue = lookup, lookup.catalogue
        self.settings = [e for e in self.catalogue.entries if self.category(e) == UTILITY]
        self.entries = [entry for entry in self.catalogue.entries if entry not in self.settings]
        self._conditions: dict[str, Selected] = {}
        self._units: dict[tuple[str, Selected], dict[UnitKey, View]] = {}

    def category(self, entry: Entry) -> str:
        return self.catalogue.name_of(entry.category)

    def platoons(self) -> Iterator[Platoon]:
        """The generic ones first. A theatre is for armour only if it is hidden from the rest."""
        group = self.setting(r"th\w+ selector")
        if group is None or not group.children:
            raise ConversionError("It has no Theatre Selector, so it is not a Bolt Action army.")
        found = []
        for theatre in group.children:
            both = [Platoon(theatre, kind, self._ids_of(kind) | theatre.ids) for kind in NOT_IN]
            shown = [platoon for platoon in both if theatre.is_shown(platoon.selected)]
            found += shown if both[0].is_generic else shown[:1]
        yield from sorted(found, key=lambda each: (not each.is_generic, _date(each.theatre.name)))

    def setting(self, name: str) -> Entry | None:
        """The group of choices under a root entry that is no unit."""
        entries = (entry for entry in self.settings if re.search(name, entry.name, re.I))
        return next((e for entry in entries for e in entry.descendants() if e.is_group), None)

    def army_rules(self, platoon: Platoon, chosen: Selected = frozenset()) -> list[Element]:
        selected = platoon.selected | chosen
        rules = [r for r in self.catalogue.root.iterfind("rules/*") if _is_in_force(r, selected)]
        return rules + [e for e, _ in platoon.theatre.information(selected) if e.tag == "rule"]

    def listing(self, platoon: Platoon, entry: Entry) -> Listing | None:
        """Whether or not it is hidden. None if this kind of platoon has no place for it."""
        if (category := self.category(entry)) in NOT_IN[platoon.kind]:
            return None
        selected = platoon.selected | {entry.category}
        return Listing(entry, category, selected, self._units_of(entry, selected))

    def _units_of(self, entry: Entry, selected: Selected) -> dict[UnitKey, View]:
        if entry.id not in self._conditions:
            inside = [each for child in entry.children for each in child.descendants()]
            self._conditions[entry.id] = entry.conditions_of_figures.union(
                *(e.conditions for e in inside)
            )
        # Most entries are the same in every theatre, and are read once.
        selected &= self._conditions[entry.id]
        if (entry.id, selected) not in self._units:
            units = self._units[entry.id, selected] = {}
            for form in forms_of(entry, selected):
                reading = read_form(self.lookup, form)
                units.setdefault((entry.id, form.name), {}).setdefault(reading.quality, reading)
        return self._units[entry.id, selected]

    def _ids_of(self, kind: str) -> Selected:
        return ids_named(self.catalogue, "forceEntry", kind)


def ids_named(catalogue: Catalogue, tag: str, start: str = "") -> Selected:
    found = ((id, e) for id, e in catalogue.by_id.items() if id and e.tag == tag)
    return frozenset(id for id, element in found if element.get("name", "").startswith(start))


def _is_in_force(rule: Element, selected: Selected) -> bool:
    """A rule that some theatres reveal is theirs alone, even if nothing hides it elsewhere."""
    reveals = rule.find("modifiers/modifier[@field='hidden'][@value='false']") is not None
    return is_shown([Element("rule", hidden=str(reveals).lower()), rule], selected)


def _date(name: str) -> tuple[list[str], str]:
    return re.findall(r"19\d\d", name)[:1] or ["2000"], name.strip()
