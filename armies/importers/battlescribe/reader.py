"""From a file's bytes to a draft, in which each of the roster's forces is a platoon."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, filterfalse

from ...common.text import FileError, decode
from ...engine.document import TooLargeError
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...engine.vocabulary import ARMOUR
from ...engine.words import listed
from ..draft import DraftForce, DraftOption, DraftPlatoon, DraftUnit, Skipped
from ..limits import check_counts
from ..names.headings import selector_named
from ..names.options import option_names
from ..names.spelling import VOCABULARY, key_of
from ..names.units import unit_names
from ..refusals import is_mostly_known, refuse_other_game, unfenced
from . import archive, limits, markup, text as text_exports
from .details import described
from .tree import Node, RosterForce, Selection, read_roster, without_book
from .units import UnitReader

THEATRE = "Theatre Selector"
THEATRES = (key_of(THEATRE), key_of("Theater Selector"))
COMMAND, ADJUSTER = key_of("Command Vehicle Options"), key_of("Points Adjuster")
UTILITIES = "Theatre Selector and Utility"
THIRD_EDITION = re.compile(VOCABULARY["games"]["third_edition"], re.I)


def read(rulebook: Rulebook, raw: bytes) -> DraftForce | None:
    """None if `raw` is in some other format. Raises DocumentError for a roster that is broken."""
    if len(raw) > limits.BYTES:
        raise TooLargeError(limits.TOO_LARGE)
    zipped = raw.startswith(archive.SIGNATURES)
    draft = read_export(rulebook, unfenced(decode(archive.unpack(raw) if zipped else raw) or ""))
    if zipped and not draft:
        raise FileError(_("The file in the zip is not a BattleScribe roster."))
    return draft


def read_export(rulebook: Rulebook, text: str) -> DraftForce | None:
    if (values := markup.parse(stripped := text.lstrip())) is not None:
        format = _("New Recruit roster") if stripped.startswith("{") else _("BattleScribe roster")
        return draft_of(rulebook, values, format)
    if not (tool := text_exports.tool_of(text := text.replace("\xa0", " "))):
        return None
    values = text_exports.parse(text)
    draft = draft_of(rulebook, values, _("{tool} text", tool=tool))
    # Text doesn't name its game, but it does name its catalogue.
    catalogue = values["forces"][-1]["catalogueName"]
    if catalogue and not (draft.side or catalogue.startswith("Armies of")):
        refuse_other_game(rulebook, draft, catalogue)
    # A typed list may borrow an export's heading or footer.
    return draft if draft.units and (catalogue or is_mostly_known(rulebook, draft)) else None


def draft_of(rulebook: Rulebook, values: Node, format: str) -> DraftForce:
    (draft, forces), reader = read_roster(values, format), _PlatoonReader(rulebook)
    if not forces:
        raise FileError(_("The roster is empty: it has no platoons."))
    platoons = tuple(reader.read(forces))
    names = {n for f in forces for n in (f.name, f.catalogue, *(s.name for s in f.selections))}
    if any(map(THIRD_EDITION.search, names)):
        draft = replace(draft, format=_("{format} for the 3rd edition", format=format))
        remark = _(
            "This list is for Bolt Action's 3rd edition, whose units and prices differ. Rivoli "
            "prices it by the 2nd."
        )
        reader.remarks.insert(0, remark)
    return replace(
        draft,
        platoons=platoons,
        side=max(reader.sides, key=reader.sides.count, default=None),
        skipped=tuple(reader.skipped),
        remarks=tuple(dict.fromkeys(reader.remarks)),
    )


def army_of(rulebook: Rulebook, catalogue: str) -> str | None:
    """The army that a tool's catalogue is for. The longest of the names that fit wins."""
    names = {name: army for army, own in rulebook.army_catalogues.items() for name in own}
    fits = [name for name in names if name.lower() in catalogue.lower()]
    return names[max(fits, key=len)] if fits else None


def _is_theatre(selection: Selection) -> bool:
    return key_of(selection.name).startswith(THEATRES)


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
        theatres = [c for s in platoon.selections if _is_theatre(s) for c in s.children]
        selector = self.selector(platoon, theatres) or theatre
        reader = UnitReader(
            self.rulebook, platoon.catalogue, self.army(platoon, selector), self.ids
        )
        units: list[DraftUnit] = []
        commands: list[Selection] = []
        for selection in filterfalse(_is_theatre, platoon.selections):
            if key_of(selection.name) == COMMAND:
                commands.append(selection)
            elif key_of(selection.name) == ADJUSTER or UTILITIES in selection.categories:
                self.skip(selection, _("It is not a unit, and Rivoli prices only what is fielded."))
            elif selection.line and not (selection.total or reader.may_be_unit(selection)):
                self.skip(selection, _("It names no unit."))
            else:
                units += reader.read(selection)
                check_counts(units=len(units))
        for selection in commands:
            self.command(selection, units)
        return DraftPlatoon(tuple(units), selector, platoon.custom_name, platoon.notes)

    def army(self, platoon: RosterForce, selector: str) -> str | None:
        army = army_of(self.rulebook, platoon.catalogue)
        if army:
            sides = unit_names(self.rulebook).army_sides.get(army, [])
            self.sides += sides
            named = self.rulebook.selectors.get(selector)
            if not (named and named.side in sides):
                return army
            # The Partisans are in France's book, and their selector takes their own units.
            armies = [self.rulebook.unit_types[u].army for slot in named.slots for u in slot.units]
            return armies[0] if armies and army not in armies else army
        if platoon.catalogue:
            remark = _(
                "Rivoli has no list for “{catalogue}”, so its units are matched by name against "
                "the {sides} lists.",
                catalogue=platoon.catalogue,
                sides=listed(side.name for side in self.rulebook.sides.values()),
            )
            self.remarks.append(remark)
        return None

    def selector(self, platoon: RosterForce, theatres: list[Selection]) -> str:
        """BSData lacks the supplement's selectors, so a player may name the platoon for one."""

        def slug_of(name: str) -> str | None:
            selector = selector_named(self.rulebook, without_book(name))
            return selector.slug if selector else None

        choices = [inner for theatre in theatres for inner in (theatre, *theatre.below())]
        chosen = next((choice for choice in choices if slug_of(choice.name)), None)
        for theatre in theatres:
            if chosen not in (theatre, *theatre.below()) and (chosen or theatre is not theatres[0]):
                self.skip(theatre, _("A platoon has one selector."))
        names = (chosen.name if chosen else "", platoon.custom_name, platoon.name)
        written = without_book(theatres[0].name) if theatres else ""
        return next(filter(None, map(slug_of, names)), written)

    def command(self, selection: Selection, units: list[DraftUnit]) -> None:
        """BSData sells this to the platoon, and does not say which vehicle has it."""
        unit_types = self.rulebook.unit_types
        armour = [
            number
            for number, unit in enumerate(units)
            if unit.slug and unit.copies == 1 and unit_types[unit.slug].kind in ARMOUR
        ]
        for choice in selection.children or (selection,):
            option = option_names(self.rulebook).within(choice.name, self.rulebook.options)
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
        self.skipped.append(Skipped(selection.line, described(selection), reason))
