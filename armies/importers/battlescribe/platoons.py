"""From a roster's forces to platoons."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from ...engine.rulebook import Rulebook
from ...engine.vocabulary import ARMOUR
from ..draft import DraftOption, DraftPlatoon, DraftUnit, Skipped
from .kit import described
from .lookup import SIDES, Lookup, army_of, lookup_for
from .tree import Platoon, Selection
from .units import read_units
from .wording import key, terms, without_book

THEATRE = ("theatreselector", "theaterselector")
COMMAND = "commandvehicleoptions"
ADJUSTER = "pointsadjuster"
UTILITIES = "Theatre Selector and Utility"


class PlatoonReader:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.ids = (f"ride{number}" for number in count(1))
        self.sides: list[str] = []
        self.skipped: list[Skipped] = []
        self.remarks: list[str] = []

    def read(self, platoons: Iterable[Platoon], theatre: str = "") -> Iterator[DraftPlatoon]:
        """A force inside another is a platoon of its own, by default of the same theatre."""
        for platoon in platoons:
            draft = self.platoon(platoon, theatre)
            if draft.units or draft.name or draft.notes or not platoon.platoons:
                yield draft
            yield from self.read(platoon.platoons, draft.selector)

    def platoon(self, platoon: Platoon, theatre: str) -> DraftPlatoon:
        lookup = lookup_for(self.rulebook, self.army(platoon))
        units: list[DraftUnit] = []
        theatres: list[Selection] = []
        commands: list[Selection] = []
        for selection in platoon.selections:
            name = key(selection.name)
            if name.startswith(THEATRE):
                theatres += selection.children
            elif name == COMMAND:
                commands.append(selection)
            elif name == ADJUSTER or UTILITIES in selection.categories:
                self.skip(selection, "It is not a unit, and Rivoli prices only what is fielded.")
            else:
                units += read_units(lookup, selection, self.ids)
        for selection in commands:
            self.command(lookup, selection, units)
        selector = self.selector(lookup, platoon, theatres) or theatre
        return DraftPlatoon(tuple(units), selector, platoon.custom_name, platoon.notes)

    def army(self, platoon: Platoon) -> str | None:
        army = army_of(platoon.catalogue)
        if army:
            self.sides.append(SIDES[army])
        elif platoon.catalogue:
            self.remarks.append(
                f"Rivoli has no list for “{platoon.catalogue}”, so its units are matched by "
                "name against the German and French lists."
            )
        return army

    def selector(self, lookup: Lookup, platoon: Platoon, theatres: list[Selection]) -> str:
        """BSData lacks the supplement's selectors, so a player may name the platoon for one."""
        choices = [inner for theatre in theatres for inner in (theatre, *theatre.below())]
        chosen = next((choice for choice in choices if lookup.selector(choice.name)), None)
        for theatre in theatres:
            if chosen not in (theatre, *theatre.below()) and (chosen or theatre is not theatres[0]):
                self.skip(theatre, "A platoon has one selector.")
        names = (chosen.name if chosen else "", platoon.custom_name, platoon.name)
        if selector := next(filter(None, map(lookup.selector, names)), None):
            return selector.slug
        return without_book(theatres[0].name) if theatres else ""

    def command(self, lookup: Lookup, selection: Selection, units: list[DraftUnit]) -> None:
        """BSData sells this to the platoon, and does not say which vehicle has it."""
        unit_types = self.rulebook.unit_types
        armour = [
            index
            for index, unit in enumerate(units)
            if unit.slug and unit.copies == 1 and unit_types[unit.slug].kind in ARMOUR
        ]
        for choice in selection.children or (selection,):
            option = lookup.option(terms(choice.name), self.rulebook.options)
            if not (option and choice.total):
                self.skip(choice, "It is neither a unit nor an option that Rivoli has.")
            elif not armour:
                self.skip(choice, "The platoon has no armoured vehicle to give it to.")
            else:
                unit = units[armour[0]]
                remark = f"The file gives “{choice.name}” to no vehicle, so it went to the first."
                units[armour[0]] = replace(
                    unit,
                    options=(*unit.options, DraftOption(choice.name, 1, option.slug)),
                    file_price=(unit.file_price or 0) + round(choice.total),
                    remarks=(*unit.remarks, remark),
                )

    def skip(self, selection: Selection, reason: str) -> None:
        self.skipped.append(Skipped(None, described(selection), reason))
