"""The platoons, as selectors with their slots and rules."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from ..engine.words import listed
from . import army_rules
from .differences import Differences
from .files import ConversionError
from .names import key_of, slug_of, tidy, unused
from .platoons import ARMOURED, Platoon, PlatoonReader, UnitKey
from .readings import View
from .rules import Rules, shared_limit
from .slots import limits_of, slots_of
from .tables import book_name, respelt
from .units import Unit

GENERIC_NOTE = "Its limits are those of the core rules, and its units are BSData's."
THEATRE_NOTE = (
    "Its limits are unconfirmed. "
    "They follow BSData, and the generic platoon where BSData sets none."
)


class Selectors:
    """`entries` and `platoons` are by slug. `known` names those that Rivoli had already."""

    def __init__(
        self, reader: PlatoonReader, platoons: Iterable[Platoon], units: Mapping[UnitKey, Unit]
    ) -> None:
        self.reader, self.units = reader, units
        self.army, self.rulebook = reader.lookup.army, reader.lookup.rulebook
        self.entries: dict[str, dict[str, Any]] = {}
        self.platoons: dict[str, Platoon] = {}
        self.known: list[str] = []
        self.failures: dict[str, str] = {}
        self.rules = Rules(reader.lookup)
        self._first = _first_of_each(units.values())
        for platoon in platoons:
            self._add(platoon)
        if not self.entries:
            raise ConversionError("None of its platoons has the officer and squads that it needs.")
        self.rules.finish(list(self.entries))
        for slug, rules in self.rules.own.items():
            self.entries[slug]["rules"] = rules

    def _add(self, platoon: Platoon) -> None:
        army = self.army
        name, slug, aliases = self._names(platoon)
        ours = [each for each in self.rulebook.selectors.values() if each.side == army.side]
        if any(key_of(each.name) == key_of(name) for each in ours):
            self.known.append(name)
            return
        slots = slots_of(platoon, self.units, army)
        needed = [slot for slot, (fewest, _most) in limits_of(platoon).items() if fewest]
        if missing := [slot for slot in needed if slot not in slots]:
            self.failures[name] = f"it offers no {listed(missing, 'or')}"
            return
        slug = unused(slug, {*self.entries, *self.rulebook.selectors})
        self.platoons[slug] = platoon
        self.entries[slug] = {
            "name": name,
            "aliases": aliases,
            "side": army.side,
            "army": army.army,
            "source": self._source(platoon),
            "community": True,
            "note": GENERIC_NOTE if platoon.is_generic else THEATRE_NOTE,
            "slots": slots,
        }
        self.rules.add(slug, army_rules.rules_of(self.reader, platoon, self.units))
        offers = army_rules.options_offered(self.reader, platoon)
        for unit, view in self._views(platoon).items():
            offered = army_rules.with_offers(unit, view, offers)
            differences = Differences(unit, offered, self.reader.lookup.catalogue.name)
            self.rules.add_unit(slug, unit, differences.effects())
            unit.left_out += differences.unexpressed()
        for (option, limit), keys in platoon.limits_unless_compulsory().items():
            if units := [self.units[key] for key in keys if key in self.units]:
                compulsory, _most = limits_of(platoon)[
                    "armour" if platoon.kind == ARMOURED else "squads"
                ]
                self.rules.add(slug, [shared_limit(units, option, limit, compulsory)])

    def _names(self, platoon: Platoon) -> tuple[str, str, list[str]]:
        """Its name, slug and aliases."""
        army, kind, own = self.army, platoon.kind, platoon.theatre.name
        if platoon.is_generic:
            return f"{army.name} {kind}", slug_of(army.prefix, kind), [kind, f"Generic {kind}"]
        without_book = re.sub(r"\s*\([^()]*\)$", "", own)
        name = re.sub(r"(?<=\d) ?- ?(?=\d)", "-", without_book)
        name = respelt(tidy(re.sub(r"^([\d-]+): ?", r"\1 ", name))) or f"{army.name} Platoon"
        return name, slug_of(army.prefix, name), [] if own in ("", name) else [own]

    def _source(self, platoon: Platoon) -> str:
        if platoon.kind == ARMOURED and platoon.is_generic:
            return "Tank War (community data)"
        book = book_name(platoon.theatre.book)
        return f"{book} (community data)" if book else self.army.source

    def _views(self, platoon: Platoon) -> dict[Unit, View]:
        views: dict[Unit, View] = defaultdict(dict)
        for key, view in platoon.views().items():
            if key in self.units:
                unit = self._first[self.units[key].slug]
                priced = {quality: reading for quality, reading in view.items() if quality}
                views[unit] = priced | views[unit]
        return views


def _first_of_each(units: Iterable[Unit]) -> dict[str, Unit]:
    """Two entries may be one of Rivoli's units, as a squad and its veterans. The first has both."""
    first: dict[str, Unit] = {}
    for unit in units:
        merged = first.setdefault(unit.slug, unit)
        merged.base = unit.base | merged.base
    return first
