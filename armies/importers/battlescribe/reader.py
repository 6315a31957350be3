"""From a file's bytes to a draft, in which each of the roster's forces is a platoon."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from ...common.text import FileError
from ...engine.document import TooLargeError
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...engine.vocabulary import ARMOUR
from ...engine.words import listed
from ..draft import DraftForce, DraftOption, DraftPlatoon, DraftUnit, Skipped
from ..names.units import unit_names
from . import archive, limits, markup
from .details import described
from .index import ArmyIndex, army_index, army_of
from .spelling import key, without_book, word_set
from .tree import RosterForce, Selection, read_roster
from .units import read_units

THEATRE = ("theatreselector", "theaterselector")
COMMAND = "commandvehicleoptions"
ADJUSTER = "pointsadjuster"
UTILITIES = "Theatre Selector and Utility"


def read(rulebook: Rulebook, raw: bytes) -> DraftForce | None:
    """None if `raw` is in some other format. Raises DocumentError for a roster that is broken."""
    if len(raw) > limits.BYTES:
        raise TooLargeError(limits.TOO_LARGE)
    zipped = raw.startswith(archive.SIGNATURES)
    text = markup.text_of(archive.unpack(raw) if zipped else raw)
    values = markup.parse(text)
    if values is None:
        if zipped:
            raise FileError(_("The file in the zip is not a BattleScribe roster."))
        return None

    format = _("New Recruit roster") if text.startswith("{") else _("BattleScribe roster")
    (draft, forces), reader = read_roster(values, format), _PlatoonReader(rulebook)
    if not forces:
        raise FileError(_("The roster is empty: it has no platoons."))
    platoons, total = tuple(reader.read(forces)), round(sum(force.total for force in forces))
    if draft.total not in (None, total):
        totals = {"total": draft.total, "sum": total}
        reader.remarks.append(
            _("The file gives its total as {total:,}, but its parts add up to {sum:,}.", **totals)
        )
    return replace(
        draft,
        platoons=platoons,
        side=max(reader.sides, key=reader.sides.count, default=None),
        total=total,
        skipped=tuple(reader.skipped),
        remarks=tuple(dict.fromkeys(reader.remarks)),
    )


class _PlatoonReader:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.ids = (f"ride{number}" for number in count(1))
        self.sides: list[str] = []
        self.skipped: list[Skipped] = []
        self.remarks: list[str] = []

    def read(self, platoons: Iterable[RosterForce], theatre: str = "") -> Iterator[DraftPlatoon]:
        """A force inside another is a platoon of its own, by default of the same theatre."""
        for platoon in platoons:
            draft = self.platoon(platoon, theatre)
            if draft.units or draft.name or draft.notes or not platoon.platoons:
                yield draft
            yield from self.read(platoon.platoons, draft.selector)

    def platoon(self, platoon: RosterForce, theatre: str) -> DraftPlatoon:
        index = army_index(self.rulebook, self.army(platoon))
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
                self.skip(selection, _("It is not a unit, and Rivoli prices only what is fielded."))
            else:
                units += read_units(index, selection, self.ids)
        for selection in commands:
            self.command(index, selection, units)
        selector = self.selector(index, platoon, theatres) or theatre
        return DraftPlatoon(tuple(units), selector, platoon.custom_name, platoon.notes)

    def army(self, platoon: RosterForce) -> str | None:
        army = army_of(self.rulebook, platoon.catalogue)
        if army:
            self.sides += unit_names(self.rulebook).army_sides.get(army, ())
        elif platoon.catalogue:
            remark = _(
                "Rivoli has no list for “{catalogue}”, so its units are matched by name against "
                "the {sides} lists.",
                catalogue=platoon.catalogue,
                sides=listed(side.name for side in self.rulebook.sides.values()),
            )
            self.remarks.append(remark)
        return army

    def selector(self, index: ArmyIndex, platoon: RosterForce, theatres: list[Selection]) -> str:
        """BSData lacks the supplement's selectors, so a player may name the platoon for one."""
        choices = [inner for theatre in theatres for inner in (theatre, *theatre.below())]
        chosen = next((choice for choice in choices if index.selector(choice.name)), None)
        for theatre in theatres:
            if chosen not in (theatre, *theatre.below()) and (chosen or theatre is not theatres[0]):
                self.skip(theatre, _("A platoon has one selector."))
        names = (chosen.name if chosen else "", platoon.custom_name, platoon.name)
        if selector := next(filter(None, map(index.selector, names)), None):
            return selector.slug
        return without_book(theatres[0].name) if theatres else ""

    def command(self, index: ArmyIndex, selection: Selection, units: list[DraftUnit]) -> None:
        """BSData sells this to the platoon, and does not say which vehicle has it."""
        unit_types = self.rulebook.unit_types
        armour = [
            number
            for number, unit in enumerate(units)
            if unit.slug and unit.copies == 1 and unit_types[unit.slug].kind in ARMOUR
        ]
        for choice in selection.children or (selection,):
            option = index.option(word_set(choice.name), self.rulebook.options)
            if not (option and choice.total):
                self.skip(choice, _("It is neither a unit nor an option that Rivoli has."))
            elif not armour:
                self.skip(choice, _("The platoon has no armoured vehicle to give it to."))
            else:
                unit, text = units[armour[0]], choice.name
                why = _(
                    "The file gives “{text}” to no vehicle, so it went to the first.", text=text
                )
                units[armour[0]] = replace(
                    unit,
                    options=(*unit.options, DraftOption(text, 1, option.slug)),
                    file_price=(unit.file_price or 0) + round(choice.total),
                    remarks=(*unit.remarks, why),
                )

    def skip(self, selection: Selection, reason: str) -> None:
        self.skipped.append(Skipped(None, described(selection), reason))
