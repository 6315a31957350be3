"""From a file's bytes to a draft, in which each of the roster's forces is a platoon."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, filterfalse

from ...common.text import FileError, decode
from ...engine.document import TooLargeError
from ...engine.rulebook import Rulebook
from ...engine.selector_groups import ARMOURED, REINFORCED
from ...engine.translation import gettext as _
from ...engine.vocabulary import ARMOUR
from ...engine.words import listed_lazy
from ..choosing import shortlist
from ..draft import DraftForce, DraftOption, DraftPlatoon, DraftUnit, Skipped
from ..limits import check_counts
from ..names.headings import army_rule_named, selector_named, sides_in
from ..names.languages import for_reader
from ..names.options import option_names
from ..names.scopes import as_scope, scopes_of
from ..names.spelling import key_of, words_of
from ..names.units import unit_names
from ..names.vocabulary import VOCABULARY
from ..refusals import is_mostly_known, refuse_other_game, unfenced
from . import archive, limits, markup, text as text_exports
from .details import described
from .tree import Node, RosterForce, Selection, read_roster, without_book
from .units import UnitReader

THEATRE = "Theatre Selector"
THEATRES = (key_of(THEATRE), key_of("Theater Selector"))
COMMAND, ADJUSTER = key_of("Command Vehicle Options"), key_of("Points Adjuster")
BOOK_TITLE = "Armies of"
UTILITIES = "Theatre Selector and Utility"
THIRD_EDITION = re.compile(VOCABULARY["games"]["third_edition"], re.I)


class Roster:
    """A tool's export, parsed once, to be read with one scope's names or another's."""

    def __init__(self, values: Node, format: str, is_text: bool = False) -> None:
        self.head, self.forces = read_roster(values, format)
        self.is_text = is_text
        if not self.forces:
            raise FileError(_("The roster is empty: it has no platoons."))

    def sketch(self, rulebook: Rulebook) -> DraftForce:
        """Only what tells its scope: the army, the theatres and the units' names."""
        forces = list(_flattened(self.forces))
        armies = [army for force in forces if (army := army_of(rulebook, force.catalogue))]
        platoons = (
            DraftPlatoon(
                tuple(DraftUnit(None, "", without_book(each.name)) for each in force.selections),
                next((without_book(each.name) for each in _theatres(force)), force.name),
                force.custom_name,
            )
            for force in forces
        )
        army = max(armies, key=armies.count, default="")
        return replace(self.head, platoons=tuple(platoons), army=army)

    def draft(self, rulebook: Rulebook) -> DraftForce | None:
        """None if it is a typed list, which may borrow an export's heading or footer."""
        draft = _draft_of(rulebook, self.head, self.forces)
        if not self.is_text:
            return draft
        # Text doesn't name its game, but it does name its catalogue.
        catalogue = self.forces[-1].catalogue
        if catalogue and not (draft.side or catalogue.startswith(BOOK_TITLE)):
            refuse_other_game(rulebook, draft, catalogue)
        return draft if draft.units and (catalogue or is_mostly_known(rulebook, draft)) else None


def read(rulebook: Rulebook, raw: bytes) -> DraftForce | None:
    """None if `raw` is in some other format. Raises DocumentError for a roster that is broken."""
    if not (roster := parse_file(raw)):
        return None
    rulebook = rulebook.english
    return roster.draft(shortlist(rulebook, roster.sketch(rulebook), None).scopes[0])


def parse_file(raw: bytes) -> Roster | None:
    if len(raw) > limits.BYTES:
        raise TooLargeError(limits.TOO_LARGE)
    zipped = raw.startswith(archive.SIGNATURES)
    roster = parse_export(unfenced(decode(archive.unpack(raw) if zipped else raw) or ""))
    if zipped and not roster:
        raise FileError(_("The file in the zip is not a BattleScribe roster."))
    return roster


def parse_export(text: str) -> Roster | None:
    if (values := markup.parse(stripped := text.lstrip())) is not None:
        format = _("New Recruit roster") if stripped.startswith("{") else _("BattleScribe roster")
        return Roster(values, format)
    if not (tool := text_exports.tool_of(text := text.replace("\xa0", " "))):
        return None
    return Roster(text_exports.parse(text), _("{tool} text", tool=tool), is_text=True)


def _draft_of(rulebook: Rulebook, draft: DraftForce, forces: Sequence[RosterForce]) -> DraftForce:
    reader, format = _PlatoonReader(rulebook), draft.format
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
        army_rules=tuple(dict.fromkeys(reader.army_rules)),
        skipped=tuple(reader.skipped),
        remarks=tuple(dict.fromkeys(reader.remarks)),
    )


def army_of(rulebook: Rulebook, catalogue: str) -> str | None:
    """The army that a tool's catalogue is for. The longest of the names that fit wins."""
    scope = as_scope(rulebook)
    armies = {unit_type.army for unit_type in scope.own_units.values()}
    names = {n: army for army, own in scope.army_catalogues.items() if army in armies for n in own}
    fits = [name for name in names if name.lower() in catalogue.lower()]
    if fits or not catalogue.startswith(BOOK_TITLE):
        return names[max(fits, key=len)] if fits else None
    # Another tool may word it another way: 'Armies of Japan'.
    sides = sides_in(rulebook, re.split(" and ", catalogue)[0])
    books = scopes_of(rulebook).books.values()
    return next((b.book for b in books if b.book in armies and b.own_sides[0] in sides), None)


def _flattened(forces: Iterable[RosterForce]) -> Iterator[RosterForce]:
    for force in forces:
        yield force
        yield from _flattened(force.platoons)


def _is_theatre(selection: Selection) -> bool:
    return key_of(selection.name).startswith(THEATRES)


def _theatres(force: RosterForce) -> list[Selection]:
    return [child for each in force.selections if _is_theatre(each) for child in each.children]


class _PlatoonReader:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.ids = (f"ride{number}" for number in count(1))
        self.sides: list[str] = []
        self.army_rules: list[str] = []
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
        selector = self.selector(platoon, _theatres(platoon), theatre)
        reader = UnitReader(
            self.rulebook, platoon.catalogue, self.army(platoon, selector), self.ids
        )
        units: list[DraftUnit] = []
        commands: list[Selection] = []
        for selection in filterfalse(_is_theatre, platoon.selections):
            if key_of(selection.name) == COMMAND:
                commands.append(selection)
            elif rules := self.chosen_rules(selection):
                self.army_rules += rules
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

    def chosen_rules(self, selection: Selection) -> list[str]:
        """As in 'National Characteristic: Rapid Fire'."""
        if selection.total or not as_scope(self.rulebook).book:
            return []
        rules = [
            army_rule_named(self.rulebook, each.name) for each in (selection, *selection.below())
        ]
        return [rule for rule in rules if rule]

    def army(self, platoon: RosterForce, selector: str) -> str | None:
        army = army_of(self.rulebook, platoon.catalogue)
        if army:
            sides = unit_names(self.rulebook).army_sides.get(army, [])
            self.sides += sides
            named = self.rulebook.selectors.get(selector)
            if not (named and named.side in sides) or named.army:
                return army
            # The Partisans are in France's book, and their selector takes their own units.
            armies = [self.rulebook.unit_types[u].army for slot in named.slots for u in slot.units]
            return armies[0] if armies and army not in armies else army
        if platoon.catalogue:
            remark = _(
                "Rivoli has no list for “{catalogue}”, so its units are matched by name against "
                "the {sides} lists.",
                catalogue=platoon.catalogue,
                sides=listed_lazy(
                    for_reader(self.rulebook, self.rulebook.sides[side].name)
                    for side in as_scope(self.rulebook).own_sides
                ),
            )
            self.remarks.append(remark)
        return None

    def selector(self, platoon: RosterForce, theatres: list[Selection], outer: str) -> str:
        """BSData lacks the supplement's selectors, so a player may name the platoon for one."""

        def slug_of(name: str) -> str | None:
            scope = self.rulebook
            selector = selector_named(scope, name) or selector_named(scope, without_book(name))
            return selector.slug if selector else None

        choices = [inner for theatre in theatres for inner in (theatre, *theatre.below())]
        chosen = next((choice for choice in choices if slug_of(choice.name)), None)
        for theatre in theatres:
            if chosen not in (theatre, *theatre.below()) and (chosen or theatre is not theatres[0]):
                self.skip(theatre, _("A platoon has one selector."))
        names = (chosen.name if chosen else "", platoon.custom_name)
        written = without_book(theatres[0].name) if theatres else outer
        slug = next(filter(None, map(slug_of, names)), None)
        # Only the force entry says whether a generic platoon is an armoured one.
        is_armoured = "armoured" in words_of(platoon.name)
        if is_armoured and (slug or written) in ("", slug_of(REINFORCED)):
            slug = slug_of(ARMOURED) or slug
        if as_scope(self.rulebook).book and written:
            return slug or written
        return slug or slug_of(platoon.name) or written

    def command(self, selection: Selection, units: list[DraftUnit]) -> None:
        """BSData sells this to the platoon, and does not say which vehicle has it."""
        unit_types, names = self.rulebook.unit_types, option_names(self.rulebook)
        armour = [
            number
            for number, unit in enumerate(units)
            if unit.slug and unit.copies == 1 and unit_types[unit.slug].kind in ARMOUR
        ]
        for choice in selection.children or (selection,):
            option = names.within(choice.name, names.every)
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
