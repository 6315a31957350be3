"""A whole catalogue, converted: the files of its pack, and what there is to report."""

import re
from collections import defaultdict
from typing import Any
from xml.etree.ElementTree import Element

from ..common.fixtures.packs import CONVERTED, PACK_FILE
from ..engine.rulebook import Rulebook
from ..engine.words import listed
from . import army_rules, matching, slips
from .army import army_of
from .differences import differences, unexpressed
from .entries import Catalogue, Entry
from .files import ConversionError
from .lookup import Lookup, respelt
from .names import key_of, slug_of, tidy, unused
from .platoons import ARMOURED, COMPULSORY_UNITS, Platoon, PlatoonReader, UnitKey, View, ids_named
from .rules import Rules
from .slots import limits_of, slots_of
from .units import Unit, describe, fault_of

UNIT_FILES = {
    "1-headquarters": ("officer", "medic", "observer"),
    "2-squads": ("squad",),
    "3-teams-and-guns": ("team", "gun"),
    "4-armour": ("armoured-car", "tank", "self-propelled"),
    "5-transports": ("transport",),
}
GENERIC_NOTE = "Its limits are those of the core rules, and its units are BSData's."
THEATRE_NOTE = "Its limits are unconfirmed. They follow BSData, and the generic platoon where BSData sets none."


class Conversion:
    """`rulebook` is the catalogue without any army book. `files` has each fixture's entries."""

    def __init__(self, root: Element, game_system: Element, rulebook: Rulebook) -> None:
        if root.get("gameSystemId") != game_system.get("id"):
            raise ConversionError(f"It is not written for the game “{game_system.get('name')}”.")
        self.rulebook, self.catalogue = rulebook, Catalogue(root, game_system)
        self.army = army = army_of(self.catalogue.name)
        self.lookup = Lookup(rulebook, self.catalogue, army.army, army.prefix)
        self.reader = PlatoonReader(self.lookup)
        self.source = f"{self.catalogue.name} (community data)"
        # By name: why an entry or a theatre is not in the pack, and the selectors that Rivoli had.
        self.failures: dict[str, str] = {}
        self.theatre_failures: dict[str, str] = {}
        self.known_selectors: list[str] = []
        self.platoons = [self._listed(platoon) for platoon in self.reader.platoons()]
        self.units = self._units()
        self.rules = Rules(self.lookup, army, self.source)
        self.selectors: dict[str, dict[str, Any]] = {}
        self.platoon_of: dict[str, Platoon] = {}
        for platoon in self.platoons:
            self._add_selector(platoon)
        if not self.selectors:
            raise ConversionError("None of its platoons has the officer and squads that it needs.")
        self.rules.finish(list(self.selectors))
        self.files = {name: entries for name, entries in self._files().items() if entries}

    @property
    def entries(self) -> list[Entry]:
        """Each root entry that is a unit, once."""
        return list({entry.id: entry for entry in self.reader.entries}.values())

    @property
    def new_units(self) -> list[Unit]:
        return [unit for unit in self.units.values() if not unit.known]

    def _listed(self, platoon: Platoon) -> Platoon:
        offered = (
            e
            for e in self.reader.entries
            if army_rules.is_offered(self.reader, self.army, platoon, e)
        )
        platoon.listings = [each for e in offered if (each := self.reader.listing(platoon, e))]
        return platoon

    def _units(self) -> dict[UnitKey, Unit]:
        found: dict[UnitKey, Unit] = {}
        for platoon in self.platoons:
            for key, view in platoon.views().items():
                unit = found.setdefault(key, Unit(key[1], key[1], [], {}))
                unit.base |= {q: reading for q, reading in view.items() if q not in unit.base}
            for listing in (each for each in platoon.listings if each.category == COMPULSORY_UNITS):
                for key in listing.units if listing.entry.most(listing.selected) is None else ():
                    found[key].theatres += 1
        for entry in self.reader.entries:
            for unit in (unit for (id, _), unit in found.items() if id == entry.id):
                unit.categories = [*dict.fromkeys([*unit.categories, self.reader.category(entry)])]
        matching.name_units(found.values())
        for entry in self.entries:
            if not any(id == entry.id for id, _ in found):
                why = "its link leads nowhere" if entry.is_broken else "no platoon offers it"
                self.failures[entry.name] = why
        units = {key: unit for key, unit in found.items() if self._converts(unit)}
        matching.give_slugs(self.rulebook, self.army, units.values())
        self._note_dependencies(units)
        return units

    def _converts(self, unit: Unit) -> bool:
        describe(unit)
        unit.known = matching.find_known(self.rulebook, self.army, self.catalogue.name, unit)
        if unit.known:
            unit.doubts, unit.corrections = {}, []
            return True
        slips.doubt_prices(unit)
        slips.correct(unit, self.catalogue.name)
        if fault := fault_of(unit):
            self.failures[unit.bsdata_name] = fault
        return not fault

    def _note_dependencies(self, units: dict[UnitKey, Unit]) -> None:
        """No rule here depends on what else the platoon has."""
        catalogue = self.catalogue
        understood = ids_named(catalogue, "forceEntry") | ids_named(catalogue, "categoryEntry")
        understood = understood.union(*(platoon.theatre.ids for platoon in self.platoons))
        for unit in (unit for unit in units.values() if not unit.is_free):
            form = unit.usual.form
            inside = [*form.chosen, *(each for top in form.contents for each in top.descendants())]
            own = understood.union(*(entry.ids for entry in form.chosen[0].descendants()))
            for entry in inside:
                others = sorted({catalogue.name_of(id) for id in entry.conditions - own} - {""})
                if entry.is_broken:
                    unit.left_out.append(f"{entry.name}, whose link leads nowhere")
                elif others and entry.is_shown(form.selected):
                    unit.left_out.append(f"how {entry.name} depends on {listed(others, 'or')}")
                elif others:
                    unit.left_out.append(f"{entry.name}, which needs {listed(others, 'or')}")

    def _add_selector(self, platoon: Platoon) -> None:
        army, theatre = self.army, platoon.theatre
        name, slug, aliases = self._selector_names(platoon)
        ours = [each for each in self.rulebook.selectors.values() if each.side == army.side]
        if any(key_of(each.name) == key_of(name) for each in ours):
            self.known_selectors.append(name)
            return
        slots = slots_of(platoon, self.units, army.usual_squads)
        if missing := [s for s, (low, _) in limits_of(platoon).items() if low and s not in slots]:
            self.theatre_failures[name] = f"it offers no {listed(missing, 'or')}"
            return
        slug = unused(slug, {*self.selectors, *self.rulebook.selectors})
        book = "Tank War" if platoon.kind == ARMOURED and platoon.is_generic else theatre.book
        self.platoon_of[slug] = platoon
        self.selectors[slug] = {
            "name": name,
            "aliases": aliases,
            "side": army.side,
            "army": army.army,
            "source": f"{book} (community data)" if book else self.source,
            "community": True,
            "note": GENERIC_NOTE if platoon.is_generic else THEATRE_NOTE,
            "slots": slots,
        }
        self.rules.add(slug, army_rules.rules_of(self.reader, army, platoon, self.units))
        for unit, view in self._views(platoon).items():
            self.rules.add_unit(slug, unit, differences(unit, view))
            unit.left_out += unexpressed(unit, view)

    def _views(self, platoon: Platoon) -> dict[Unit, View]:
        """Two entries may be one of Rivoli's units, as a squad and its veterans."""
        first: dict[str, Unit] = {}
        for unit in self.units.values():
            merged = first.setdefault(unit.slug, unit)
            merged.base = unit.base | merged.base
        views: dict[Unit, View] = defaultdict(dict)
        for key, view in platoon.views().items():
            if key in self.units:
                unit = first[self.units[key].slug]
                views[unit] = {q: each for q, each in view.items() if q} | views[unit]
        return views

    def _selector_names(self, platoon: Platoon) -> tuple[str, str, list[str]]:
        army, own = self.army, platoon.theatre.name
        if platoon.is_generic:
            slug = slug_of(army.prefix, platoon.kind)
            return f"{army.name} {platoon.kind}", slug, [platoon.kind, f"Generic {platoon.kind}"]
        name = re.sub(r"(?<=\d) ?- ?(?=\d)", "-", re.sub(r"\s*\([^()]*\)$", "", own))
        name = respelt(tidy(re.sub(r"^([\d-]+): ?", r"\1 ", name)))
        return name, slug_of(army.prefix, name), [own]

    def _files(self) -> dict[str, dict[str, Any]]:
        army, rulebook, catalogue = self.army, self.rulebook, self.catalogue
        revision = catalogue.root.get("revision", "0")
        selectors = {
            slug: entry | ({"rules": rules} if (rules := self.rules.own[slug]) else {})
            for slug, entry in self.selectors.items()
        }
        generic = {s: e for s, e in selectors.items() if self.platoon_of[s].is_generic}
        units = {unit.slug: self._unit_entry(unit) for unit in sorted(self.new_units, key=_by_name)}
        files: dict[str, dict[str, Any]] = {
            PACK_FILE: {
                "name": catalogue.name,
                "position": army.position,
                CONVERTED: f"{catalogue.name}, revision {revision}",
            },
            **{
                f"units/{name}.yaml": {s: e for s, e in units.items() if e["kind"] in kinds}
                for name, kinds in UNIT_FILES.items()
            },
            "selectors/1-generic.yaml": generic,
            "selectors/2-theatres.yaml": {s: e for s, e in selectors.items() if s not in generic},
            "general-rules.yaml": self.rules.general,
            "granted-options.yaml": self.rules.granted,
        }
        if army.army not in rulebook.armies:
            files["armies.yaml"] = {army.army: {"name": army.name, "catalogues": [catalogue.name]}}
        if army.side not in rulebook.sides:
            light, dark = army.colours
            side = {
                "name": army.name,
                "aliases": army.aliases,
                "colour": light,
                "dark_colour": dark,
            }
            files["sides.yaml"] = {army.side: side | {"armies": [army.army]}}
            files["free-play.yaml"] = {army.side: self._free_play(list(generic or selectors))}
        used = repr(files)
        files["weapons.yaml"] = _used(self.lookup.new_weapons, used)
        files["special-rules.yaml"] = _used(
            self.lookup.new_rules, used + repr(files["weapons.yaml"])
        )
        return files

    def _free_play(self, selectors: list[str]) -> dict[str, Any]:
        """With the bonus and the emplacements that the other sides have."""
        other = next((t for t in self.rulebook.terms.values() if t.scenario is None), None)
        terms: dict[str, Any] = {"name": "Free play", "source": self.source, "platoons": selectors}
        if other:
            terms |= {"source": other.source, "bonus": other.bonus, "rulings": list(other.rulings)}
            terms["emplacements"] = list(other.emplacements)
        return terms | ({"preferences": self.army.preferences} if self.army.preferences else {})

    def _unit_entry(self, unit: Unit) -> dict[str, Any]:
        notes = [*unit.corrections]
        if unit.doubts:
            notes.append(f"This looks like a slip: {'; '.join(unit.doubts.values())}.")
        if left_out := list(dict.fromkeys(unit.left_out)):
            notes.append(f"Rivoli leaves out: {'; '.join(left_out)}.")
        paid = (u for u in self.units.values() if not u.is_free and u.entry["kind"] == "gun")
        same = (u.slug for u in paid if u.usual.weapons == unit.usual.weapons)
        books = (entry.book for entry in reversed(unit.usual.form.chosen))
        entry = {
            "name": unit.name,
            "aliases": matching.aliases_of(self.army, unit),
            "army": self.army.army,
            **unit.entry,
            "model": next(same, "") if unit.is_free else "",
            "source": "doubtful"
            if unit.doubts
            else "corrected"
            if unit.corrections
            else "community",
            "book": next(filter(None, books), self.catalogue.name),
            "note": " ".join(notes),
        }
        return {key: value for key, value in entry.items() if value}


def _by_name(unit: Unit) -> tuple[str, str]:
    return key_of(unit.name), unit.slug


def _used(entries: dict[str, Any], text: str) -> dict[str, Any]:
    return {slug: entries[slug] for slug in sorted(entries) if f"'{slug}'" in text}
