"""A whole catalogue, converted: its units, and then its selectors with their rules."""

from xml.etree.ElementTree import Element

from ..engine.rulebook import Rulebook
from . import army_rules, matching, omissions
from .army import army_of
from .corrections import correct_entry
from .entries import Catalogue, Entry
from .files import ConversionError
from .lookup import Lookup
from .platoons import COMPULSORY_UNITS, Platoon, PlatoonReader, UnitKey
from .selectors import Selectors
from .slips import doubts_about
from .units import Unit, describe, fault_of


class Conversion:
    """`rulebook` is the catalogue without any army book. `failures` says, by name, why not."""

    def __init__(self, root: Element, game_system: Element, rulebook: Rulebook) -> None:
        if root.get("gameSystemId") != game_system.get("id"):
            raise ConversionError(f"It is not written for the game “{game_system.get('name')}”.")
        self.rulebook, self.catalogue = rulebook, Catalogue(root, game_system)
        self.army = army_of(self.catalogue.name, rulebook)
        self.lookup = Lookup(rulebook, self.catalogue, self.army)
        self.reader = PlatoonReader(self.lookup)
        self.failures: dict[str, str] = {}
        try:
            self.platoons = [self._with_listings(each) for each in self.reader.platoons()]
            self.units = self._units()
            self.selectors = Selectors(self.reader, self.platoons, self.units)
        except RecursionError:
            raise ConversionError("Its conditions or choices are nested too deeply.") from None

    @property
    def entries(self) -> list[Entry]:
        """Each root entry that is a unit, once."""
        return list({entry.id: entry for entry in self.reader.entries}.values())

    @property
    def new_units(self) -> list[Unit]:
        return [unit for unit in self.units.values() if not unit.known]

    def _with_listings(self, platoon: Platoon) -> Platoon:
        for entry in self.reader.entries:
            if army_rules.is_offered(self.reader, platoon, entry):
                self.reader.add_listing(platoon, entry)
        return platoon

    def _units(self) -> dict[UnitKey, Unit]:
        found = self._listed_units()
        listed = {id for id, _name in found}
        for entry in self.entries:
            if entry.is_broken:
                self.failures[entry.name] = "its link leads nowhere"
            elif entry.id not in listed:
                self.failures[entry.name] = "no platoon offers it"
        matching.name_units(found.values())
        units = {key: unit for key, unit in found.items() if self._converts(unit)}
        matching.give_slugs(self.rulebook, self.army, units.values())
        matching.give_aliases(self.rulebook, self.army, units.values())
        omissions.note_dependencies(self.catalogue, self.platoons, units.values())
        return units

    def _listed_units(self) -> dict[UnitKey, Unit]:
        categories: dict[str, dict[str, None]] = {}
        for entry in self.reader.entries:
            categories.setdefault(entry.id, {})[self.reader.category(entry)] = None
        found: dict[UnitKey, Unit] = {}
        for platoon in self.platoons:
            for (id, name), view in platoon.views().items():
                unit = found.setdefault((id, name), Unit(name, name, list(categories[id]), {}))
                for quality, reading in view.items():
                    unit.base.setdefault(quality, reading)
            for listing in platoon.listings:
                if listing.category == COMPULSORY_UNITS and listing.most is None:
                    for key in listing.units:
                        found[key].theatres += 1
        return found

    def _converts(self, unit: Unit) -> bool:
        describe(unit)
        unit.known = matching.find_known(self.rulebook, self.army, self.catalogue.name, unit)
        if unit.known:
            return True
        if not unit.is_free:
            unit.doubts = doubts_about(unit.base, unit.entry["kind"])
        for reading in unit.base.values():
            unit.note_options(reading.options)
        for correction in correct_entry(unit.entry, self.catalogue.name, unit.bsdata_name):
            unit.note_correction(correction)
        if fault := fault_of(unit):
            self.failures[unit.bsdata_name or "An entry"] = fault
        return not fault
