"""Decides what each line of a typed list is: a unit, its details, a heading, a term or a note."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise

from ...common.quoting import unquote
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext_lazy as _
from ...roster.notation import EMPLACEMENTS, Label, selector_named
from ..draft import DraftForce, DraftPlatoon
from ..limits import NO_SUCH_EMPLACEMENT
from ..names import headings
from ..names.scopes import as_scope
from ..names.spelling import word_set, words_of
from ..names.vocabulary import export_pattern, export_words
from . import exported, facts, layout, titles
from .details import END, PEOPLE
from .draft_builder import MAX_LINE_LENGTH, DraftBuilder, PlatoonBuilder
from .layout import Line
from .tokens import QUOTED, Kind, Token, unquoted
from .unit_line import UnitLine, says_not_taken

EXPORT_LABELS = [
    re.compile(rf"(?im)^[^\w\n]{{0,9}}(?:{export_pattern(label)})[^\S\n]?:")
    for label in (Label.POINTS, Label.VERDICT)
]
EXPORTED_HEADING = re.compile(rf"== ([^“«]{{1,200}}?)(?: ({QUOTED}))? - (-?\d{{1,9}})\spts ==")
NOTE = re.compile(r"(?i)notes? ?: ?(.*)")
NO_UNIT, STRUCK_OUT = _("It names no unit."), _("It is struck out.")
UNITS_PRICE = re.compile(
    r"(?im)^(?=.)\W{0,9}(points|pts|total|(?=\d+ ?p))\W{0,9}\d{1,3} ?(?:pts|points)?\W?$"
)
# After a vehicle, this labels the next unit, or says what that one can carry.
RIDE_LABEL = re.compile(r"(?i)^(?:transport|tow) ?: ?(?:(?:up to )?\d+ men\W*$|.*\b(?:or|any) .*)?")
WHOLE_UNIT = word_set("squad team")


def is_export(text: str) -> bool:
    return all(label.search(text) for label in EXPORT_LABELS)


def read_typed(rulebook: Rulebook, text: str) -> DraftForce:
    is_own = is_export(text)
    format = _("Rivoli text") if is_own else _("Typed list")
    reader = TextReader(DraftBuilder(rulebook, str(format), is_own))
    reader.price_labels.update(map(str.lower, UNITS_PRICE.findall(text)))
    for line, below in pairwise(chain(layout.numbered_lines(text), [(0, "", True)])):
        reader.below = below
        reader.read(*line)
    return reader.finish()


class TextReader:
    def __init__(self, builder: DraftBuilder) -> None:
        self.builder, self.rulebook = builder, builder.rulebook
        # The unit or platoon that the next line may say more about, and its own line.
        self.last: UnitLine | PlatoonBuilder | None = None
        self.above = Line()
        # The next line, as `read` will get it. A sheet doesn't give it.
        self.below: tuple[int, str, bool] | None = None
        self.in_emplacements = False
        self.expects_units = self.is_after_gap = True
        self.price_labels: Counter[str] = Counter()
        self.prices: list[int] = []
        self.notes: list[str] = []

    def finish(self) -> DraftForce:
        self.move_to(None)
        return self.builder.finish()

    def read(self, number: int, written: str, is_set_apart: bool = True) -> None:
        source, builder = written.strip(), self.builder
        is_under = isinstance(self.last, UnitLine) and layout.indent(written) > self.above.indent
        if source.startswith(">") and (builder.is_export or is_under):
            self._note(number, unquote(source[1:].strip()))
        elif builder.is_export and facts.read_labelled(builder, number, source, source):
            pass
        elif builder.accepts(number, source, source) and re.search(r"[^\W_]", source):
            written = exported.with_plain_numbers(written) if builder.is_export else written
            line = layout.parse_line(number, written, is_set_apart)
            if not (builder.is_export and self._read_exported_heading(line)):
                self._read_line(line)
        self.is_after_gap = is_set_apart

    def _note(self, number: int, text: str) -> None:
        self.notes.append(text)
        self.builder.explain(_("Line {line} was kept as a note.", line=number))

    def _read_exported_heading(self, line: Line) -> bool:
        """It may name any army's selector."""
        found = EXPORTED_HEADING.fullmatch(line.source)
        selector = found and selector_named(self.rulebook, self.builder.draft.side, found[1])
        if found and selector:
            name, price = unquoted(found[2] or ""), int(found[3])
            self._open_platoon(line, DraftPlatoon((), selector.slug, name, file_price=price))
        return bool(selector)

    def _read_line(self, line: Line) -> None:
        builder, at = self.builder, (line.number, line.source)
        is_under = line.is_under(self.above)
        if self.above.is_struck and self.last is None and is_under:
            builder.skip(*at, STRUCK_OUT)
        elif not re.search(r"[^\W_]", line.text) and not line.is_struck:
            builder.skip(*at, _("It is only formatting."))
        elif note := NOTE.match(line.text):
            self._note(line.number, note[1])
        elif line.is_struck or self._is_units_price(line) or not facts.read_terms(builder, line):
            can_ride = isinstance(self.last, UnitLine) and not self.last.is_vehicle
            text = line.text if can_ride else RIDE_LABEL.sub("", line.text)
            unit = UnitLine(self.rulebook, *at, text, builder.is_export)
            if line.is_struck and not (unit.found or (is_under and unit.name)):
                builder.skip(*at, STRUCK_OUT)
                if not is_under:
                    self.move_to(None, line)
            elif self._is_total(unit):
                facts.record(builder, *at, {"total": unit.price})
            elif (quality := unit.quality_of_others) and self._stands_alone(line, quality):
                builder.give_quality(line.number, quality)
                self.move_to(None)
            elif line.is_heading and says_not_taken(line.text):
                builder.skip(*at, titles.HEADING)
                self.move_to(None)
                builder.begin_section(doubt=_("It is under the heading “{text}”.", text=line.text))
            elif unit.is_not_taken and not is_under:
                builder.skip(*at, _("It says that the unit is not taken."))
                self.move_to(None, replace(line, is_struck=True))
            elif (unit.is_exported and line.bullet and not is_under) or not (
                self._read_details(line, unit) or self._read_heading(line, unit)
            ):
                self._read_unit(line, unit)

    def _stands_alone(self, line: Line, quality: Token) -> bool:
        """Whether it is about other units than the one above. Some lists have a gap everywhere."""
        is_apart = self.is_after_gap and (quality.qualifiers or not line.is_set_apart)
        is_free = line.is_heading or is_apart or not isinstance(self.last, UnitLine)
        return bool(is_free) and not line.is_under(self.above)

    def _is_units_price(self, line: Line) -> bool:
        """'Points: 70' is the force's total, unless it is indented or other units have one too."""
        found = UNITS_PRICE.fullmatch(line.text)
        if not (found and isinstance(self.last, UnitLine)) or self.last.is_priced:
            return False
        return line.indent > self.above.indent or self.price_labels[found[1].lower()] > 1

    def _read_details(self, line: Line, alone: UnitLine) -> bool:
        """Details belong to the unit above. `alone` is the line read as a unit of its own."""
        unit = self.last
        if not isinstance(unit, UnitLine) or alone.is_emplacement:
            return False
        is_under = line.is_under(self.above) or alone.tokenized.is_labelled
        is_whole = not WHOLE_UNIT.isdisjoint(words_of(alone.name)) or alone.name == unit.name
        is_squad = any(unit_type.kind == "squad" for unit_type in unit.unit_types)
        # A squad may have an 'LMG team', but no '2nd squad'.
        is_part = is_squad and "squad" not in words_of(alone.name)
        if is_whole and not is_under and (alone.found or (alone.name and not is_part)):
            return False
        details = unit.parser.parse(alone.tokenized)
        is_labelled = alone.tokenized.is_labelled and not (
            alone.found and is_whole and line.text.lower().startswith("team")
        )
        if not (is_labelled or _are_details(unit, alone, details, is_under, is_whole)):
            return False
        if line.is_heading and details:
            return False
        if (quality := alone.quality_of_others) and quality.qualifiers and not is_under:
            unit.doubts.append(
                _("“{text}” was taken to be about this unit alone.", text=printable(line.text))
            )
        unit.add(line.text, details)
        unit.source = f"{unit.source[:300]} / {line.source}"
        return True

    def _read_heading(self, line: Line, unit: UnitLine) -> bool:
        builder, at = self.builder, (line.number, line.source)
        head = titles.platoon_heading(self.rulebook, unit.tokenized)
        scope, title = as_scope(self.rulebook), builder.draft.name
        if not head and scope.book and builder.at_top and title and not unit.found:
            theatre = headings.theatre_under(scope, title, unit.tokenized.unpriced)
            head = DraftPlatoon((), theatre, file_price=unit.price) if theatre else None
        is_section = head and not builder.is_export and titles.says_section(unit.tokenized.unpriced)
        if head and is_section and self._is_squad(line, unit, head):
            return False
        if head and (head.selector or is_section or not (unit.found or unit.has_figures)):
            self._open_platoon(line, head)
        elif titles.is_heading(unit) and (line.is_heading or not titles.may_be_unit(unit)):
            self.move_to(None)
            builder.begin_section()
            self.in_emplacements = builder.is_export and unit.name in export_words(EMPLACEMENTS)
            if not builder.is_export:
                builder.skip(*at, titles.HEADING)
        elif builder.is_export and line.source.startswith("=="):
            name = " ".join(unit.tokenized.names)
            self._open_platoon(line, DraftPlatoon(selector=unit.name, name=name))
        elif unit.is_emplacement:
            return False
        elif builder.at_top and not line.bullet and titles.is_title(line, unit):
            facts.read_title(builder, line)
        elif line.is_heading and not (unit.found or unit.has_figures):
            self.move_to(None)
            builder.skip(*at, titles.HEADING)
        else:
            return False
        return True

    def _is_squad(self, line: Line, unit: UnitLine, head: DraftPlatoon) -> bool:
        """A French 'section' is a platoon, and a British squad."""
        if self.below is None or (head.selector and not (unit.found or unit.has_figures)):
            return bool(unit.found or unit.has_figures)
        under = layout.parse_line(*self.below)
        below = (
            UnitLine(self.rulebook, None, "", under.text[:MAX_LINE_LENGTH]) if under.text else None
        )
        is_set_off = line.is_heading or under.is_under(line)
        if below and below.found and is_set_off and not unit.has(Kind.MEN, Kind.OPTION):
            return False
        lines = self.builder.platoons[-1].lines if self.builder.platoons else []
        return titles.section_is_squad(unit, lines[-1] if lines else None, below)

    def _open_platoon(self, line: Line, head: DraftPlatoon) -> None:
        builder, above, self.in_emplacements = self.builder, self.last, False
        builder.begin_section()
        builder.explain(_("Line {line} is a platoon's heading.", line=line.number))
        is_first = builder.at_top and not builder.is_export and builder.draft.points is None
        if is_first and facts.is_game_size(head.file_price):
            facts.record(builder, line.number, line.source, {"points": head.file_price})
            head = replace(head, file_price=None)
        if isinstance(above, PlatoonBuilder) and not above.head.selector and head.selector:
            # 'First platoon', and then its selector.
            above.head = replace(head, name=head.name or above.head.name, line=above.head.line)
        else:
            self.move_to(builder.open_platoon(line.source, replace(head, line=line.number)))

    def _read_unit(self, line: Line, unit: UnitLine) -> None:
        builder, at, above = self.builder, (line.number, line.source), self.last
        if unit.is_emplacement:
            builder.add_emplacements(unit)
            self.move_to(None)
        elif not unit.found and self.in_emplacements:
            builder.skip(*at, NO_SUCH_EMPLACEMENT)
        elif not unit.name:
            builder.skip(*at, NO_UNIT)
        elif titles.is_sentence(line, unit) or not (unit.found or self.expects_units):
            builder.skip(*at, titles.SENTENCE)
        else:
            if isinstance(above, UnitLine) and titles.is_heading_of(above, self.above, unit, line):
                builder.remove_unit(above, titles.HEADING)
            builder.add_unit(unit)
            self.prices.append(unit.price or 0)
            self.move_to(unit, line)

    def _is_total(self, unit: UnitLine) -> bool:
        """'445 points so far' has the sum of the prices above it, or more than any unit costs."""
        if unit.found or unit.verbatim or unit.has_figures or not unit.price or not self.prices:
            return False
        is_sum = self.prices[1:] and self.prices[-1] and unit.price == sum(self.prices)
        return bool(is_sum or titles.is_too_dear(unit)) and not titles.looks_like_unit(unit)

    def move_to(self, subject: UnitLine | PlatoonBuilder | None, line: Line | None = None) -> None:
        """Notes are about whatever they follow."""
        if self.notes:
            notes, last, draft = "\n".join(self.notes), self.last, self.builder.draft
            if isinstance(last, UnitLine):
                last.fields["notes"] = notes
            elif last:
                last.head = replace(last.head, notes=notes)
            else:
                self.builder.set(notes=f"{draft.notes}\n{notes}" if draft.notes else notes)
        self.last, self.above, self.notes = subject, line or Line(), []


def _are_details(
    unit: UnitLine, alone: UnitLine, details: list[Token], is_under: bool, is_whole: bool
) -> bool:
    """A line that names a unit is one, unless it is set under this unit or can only be its men."""
    kinds, first = {detail.kind for detail in details}, details[0] if details else END
    is_clear = kinds.isdisjoint((Kind.WORD, Kind.OTHER_UNIT))
    if not alone.found:
        opens = first.is_leader or first.kind in (Kind.OPTION, *PEOPLE)
        if titles.is_heading(alone) and details:
            # 'Support' is only part of an option's name.
            opens &= not as_scope(unit.rulebook).book or bool(unit.options.named(alone.name))
            return is_clear and (is_under or opens)
        # 'Hanomag 251/17' is a unit that the catalogue lacks, and 'in a Hanomag' a ride.
        is_vehicle = first.kind is Kind.RIDE and alone.name and first.text.startswith(alone.name)
        return (is_clear and not is_vehicle) or opens or is_under
    if first.kind is Kind.RIFLEMEN and not (is_whole or Kind.MEN in kinds or unit.has(Kind.MEN)):
        # '7x Grenadier', after '1x NCO'.
        is_general = words_of(alone.name) == ("infantry",)
        return is_under or is_general or any(detail.is_leader for detail in unit.details)
    are_its_own = is_clear and all(each.option for each in details if each.kind is Kind.OPTION)
    # 'Motorcycles' is an option's own name, and only part of a squad's.
    is_option = unit.options.named(alone.name) in unit.found.options
    is_option &= not unit.parser.units.by_name(alone.name)
    return (are_its_own and not is_whole and (is_under or is_option)) or (
        is_under and first.kind is Kind.RIDE
    )
