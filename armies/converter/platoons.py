"""What each theatre offers: its root entries, read as units, and its army rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from ..engine.catalogue import Option
from .entries import Entry
from .files import ConversionError
from .forms import forms_of
from .lookup import Lookup
from .modifiers import Selected, is_shown
from .readings import Reading, View, read_form
from .rivals import lower_limits

REINFORCED, ARMOURED = "Reinforced Platoon", "Armoured Platoon"
UTILITY = "Theatre Selector and Utility"
FREE, RECOVERY = "Free Units", "ARV"
COMPULSORY_UNITS, COMPULSORY_VEHICLES = "Compulsory Units", "Compulsory Vehicles"
NOT_IN = {REINFORCED: (COMPULSORY_VEHICLES, RECOVERY), ARMOURED: (COMPULSORY_UNITS,)}

# Each selector compares each of its units with the usual one.
STEPS_TO_LIST = 30

# A unit is known by its root entry's id and its own name.
UnitKey = tuple[str, str]


@dataclass
class Listing:
    """A root entry that a platoon offers. An entry may be listed twice, as compulsory and not."""

    entry: Entry
    category: str
    selected: Selected
    units: dict[UnitKey, View]

    @property
    def is_compulsory(self) -> bool:
        return self.category.startswith("Compulsory")

    @property
    def most(self) -> int | None:
        return self.entry.most(self.selected)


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
        """A unit is as a further one is, unless a compulsory one may only have more."""
        found: dict[UnitKey, View] = {}
        for listing in sorted(self.listings, key=lambda each: each.is_compulsory):
            for key, view in listing.units.items():
                found[key] = view | found.get(key, {})
        for key, compulsory, further in self._listed_twice():
            if _lower_limits(compulsory, further):
                found[key] = compulsory
        return found

    def limits_unless_compulsory(self) -> dict[tuple[str, int], list[UnitKey]]:
        """By an option's slug and limit: the units that may have more only as compulsory ones."""
        found = defaultdict(list)
        for key, compulsory, further in self._listed_twice():
            for limit in _lower_limits(compulsory, further).items():
                found[limit].append(key)
        return found

    def differing_when_compulsory(self) -> Iterator[UnitKey]:
        """The units that differ in some other way, which no rule says."""
        for key, compulsory, further in self._listed_twice():
            if _terms(compulsory) != _terms(further) and not _lower_limits(compulsory, further):
                yield key

    def _listed_twice(self) -> Iterator[tuple[UnitKey, View, View]]:
        """Each as a compulsory unit, and as a further one."""
        further = {each.entry.id: each.units for each in self.listings if not each.is_compulsory}
        for listing in self.listings:
            if listing.is_compulsory and (others := further.get(listing.entry.id)) is not None:
                for key in listing.units | others:
                    yield key, listing.units.get(key, {}), others.get(key, {})


class PlatoonReader:
    def __init__(self, lookup: Lookup) -> None:
        self.lookup, self.catalogue = lookup, lookup.catalogue
        self.settings: list[Entry] = []
        self.entries: list[Entry] = []
        for entry in self.catalogue.entries:
            (self.settings if self.category(entry) == UTILITY else self.entries).append(entry)
        self._conditions: dict[str, Selected] = {}
        self._units: dict[tuple[str, Selected], dict[UnitKey, View]] = {}

    def category(self, entry: Entry) -> str:
        return self.catalogue.name_of(entry.category)

    def platoons(self) -> Iterator[Platoon]:
        """The generic ones first. A theatre is for armour only if it is hidden from the rest."""
        group = self.setting(r"th\w+ selector")
        if group is None or not group.children:
            raise ConversionError("It has no Theatre Selector, so it is not a Bolt Action army.")
        kinds = {kind: self.catalogue.ids_of("forceEntry", kind) for kind in NOT_IN}
        found = []
        for theatre in group.children:
            both = [Platoon(theatre, kind, ids | theatre.ids) for kind, ids in kinds.items()]
            shown = [platoon for platoon in both if theatre.is_shown(platoon.selected)]
            found += shown if both[0].is_generic else shown[:1]
        yield from sorted(found, key=lambda each: (not each.is_generic, _date(each.theatre.name)))

    def setting(self, name: str) -> Entry | None:
        """The group of choices under a root entry that is no unit."""
        entries = (entry for entry in self.settings if re.search(name, entry.name, re.I))
        inside = (each for entry in entries for each in entry.descendants())
        return next((each for each in inside if each.is_group), None)

    def army_rules(self, platoon: Platoon, chosen: Selected = frozenset()) -> list[Element]:
        selected = platoon.selected | chosen
        rules = self.catalogue.root.findall("rules/*")
        self.catalogue.step(len(rules))
        own = [
            each for each, _appended in platoon.theatre.information(selected) if each.tag == "rule"
        ]
        return [rule for rule in rules if _is_in_force(rule, selected)] + own

    def add_listing(self, platoon: Platoon, entry: Entry) -> None:
        """Unless its link is broken, or this kind of platoon has no place for it."""
        category = self.category(entry)
        if category not in NOT_IN[platoon.kind] and not entry.is_broken:
            selected = platoon.selected | {entry.category}
            units = self._units_of(entry, selected)
            self.catalogue.step(STEPS_TO_LIST * len(units))
            platoon.listings.append(Listing(entry, category, selected, units))

    def _units_of(self, entry: Entry, selected: Selected) -> dict[UnitKey, View]:
        if entry.id not in self._conditions:
            inside = [each.conditions for child in entry.children for each in child.descendants()]
            self._conditions[entry.id] = entry.conditions_of_figures.union(*inside)
        # Most entries are the same in every theatre, and are read once.
        selected &= self._conditions[entry.id]
        if (entry.id, selected) not in self._units:
            units = self._units[entry.id, selected] = {}
            for form in forms_of(entry, selected):
                reading = read_form(self.lookup, form)
                units.setdefault((entry.id, form.name), {}).setdefault(reading.quality, reading)
        return self._units[entry.id, selected]


def _terms(view: View, limits: Mapping[str, int] | None = None) -> dict[str, object]:
    def options(reading: Reading) -> dict[str, Option]:
        found = reading.options.found
        return found | {s: found[s].at_most(n) for s, n in (limits or {}).items() if s in found}

    return {quality: (each.men, each.cost, options(each)) for quality, each in view.items()}


def _lower_limits(usual: View, here: View) -> dict[str, int]:
    """Empty if anything else differs too."""
    limits: dict[str, int] = {}
    for quality in (quality for quality in usual if quality in here):
        limits |= lower_limits(usual[quality].options.found, here[quality].options.found)
    return limits if limits and _terms(usual, limits) == _terms(here) else {}


def _is_in_force(rule: Element, selected: Selected) -> bool:
    """A rule that some theatres reveal is theirs alone, even if nothing hides it elsewhere."""
    reveals = rule.find("modifiers/modifier[@field='hidden'][@value='false']") is not None
    return is_shown([Element("rule", hidden=str(reveals).lower()), rule], selected)


def _date(name: str) -> tuple[list[str], str]:
    return re.findall(r"19\d\d", name)[:1] or ["2000"], name.strip()
