"""Decides what each line of a typed list is: a unit, a detail, a heading, a note or chatter."""

import re
from dataclasses import replace
from typing import Any

from ...common.quoting import unquote
from ...engine.document import limits
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...roster.notation import EMPLACEMENTS, Label
from ..draft import DraftForce
from ..limits import NO_SUCH_EMPLACEMENT
from ..names import headings
from . import facts, titles
from .draft_builder import DraftBuilder, PlatoonBuilder
from .emplacements import parse_emplacements
from .tokens import PRICE, QUOTED, tokenize
from .unit_parser import UnitParser

EXPORT_LABEL = re.compile(rf"^\W{{0,9}}({Label.POINTS}|{Label.VERDICT}) ?:", re.M | re.I)
# BBCode, Markdown and runs of space, outside the player's own words.
MARKUP = re.compile(
    rf"({QUOTED})|\[/?(?:b|i|u|s|list|code|quote|center|size|color|spoiler)(?:=[^\]]{{0,30}})?\]"
    r"|\*\*|__|`|(\s+)",
    re.IGNORECASE,
)
BULLET = re.compile(r"(?:[-*•·◦▪●○‣–—>]+ ?|\[\*\] ?|[o.] |\(?\d{1,3}(?:\) ?|\.(?!\d) ?))+")
ORNAMENT = "=#~*_+ "
LABELLED = re.compile(r"([^\W\d][\w ]{1,24}?) ?(?:[:=]\s*|(?=[-–(]? ?\d))(.*)")
# 'Tank' may be a unit that the player has not named, where 'Tanks' is a heading.
ONE_UNIT = ("officer", "squad", "team", "gun", "tank", "vehicle")
NOTE = re.compile(r"(?i)notes? ?: ?(.*)")


def is_export(text: str) -> bool:
    return len({found.lower() for found in EXPORT_LABEL.findall(text)}) > 1


def read_typed(rulebook: Rulebook, text: str) -> DraftForce:
    lines = text.split("\n")
    if all(line.lstrip().startswith(">") for line in lines if line.strip()):
        # The whole list is quoted, as in a reply.
        lines = [line.lstrip()[1:] for line in lines]
    exported = is_export(text)
    format = _("Rivoli text") if exported else _("Typed list")
    reader = TextReader(DraftBuilder(rulebook, format, exported))
    for number, line in enumerate(lines, 1):
        if line.strip():
            following = lines[number : number + 9]
            reader.set_apart = reader.builder.at_top and titles.stands_apart(following)
            reader.read(number, line)
    return reader.finish()


class TextReader:
    def __init__(self, builder: DraftBuilder) -> None:
        self.builder, self.rulebook = builder, builder.rulebook
        # The unit or platoon that the next line may say more about.
        self.last: UnitParser | PlatoonBuilder | None = None
        self.indent = 0
        self.in_emplacements = False
        self.expects_units = True
        self.notes: list[str] = []
        # Whether the line being read is set off from those below, as a title is.
        self.set_apart = True

    def finish(self) -> DraftForce:
        self.move_to(None)
        return self.builder.finish()

    def read(self, number: int, line: str) -> None:
        source, builder = line.strip(), self.builder
        if source.startswith(">") and (builder.is_export or self._under_a_unit(line)):
            self._note(number, unquote(source[1:].strip()))
        elif builder.is_export and self._read_fact(number, source, source):
            pass
        elif builder.accepts(number, source, source):
            text = MARKUP.sub(_plain, source)
            if re.search(r"[^\W_]", text):
                self._read_text(number, line, text.strip())
            elif re.search(r"[^\W_]", source):
                builder.skip(number, source, _("It is only formatting."))

    def _note(self, number: int, text: str) -> None:
        self.notes.append(text)
        self.builder.explain(_("Line {line} was kept as a note.", line=number))

    def _read_text(self, number: int, line: str, text: str) -> None:
        source, builder = line.strip(), self.builder
        bullet = BULLET.match(text)
        # With nothing after it, '222.' is no item's number.
        body = (text[bullet.end() :] if bullet else text) or text.strip("-*•().> ")
        bare = body.strip(ORNAMENT).rstrip("-–— ")
        headed = (body[:1] in "=#~" or body[:2] == "++" or bare.endswith(":")) and bool(bare)
        if note := NOTE.match(bare):
            self._note(number, note[1])
        elif self._read_fact(number, source, bare) or facts.read_loose_facts(
            builder, number, source, bare
        ):
            pass
        elif facts.TALLY.match(bare):
            builder.skip(number, source, facts.WORKED_OUT)
        elif not self._read_detail(line, body, headed):
            unit = UnitParser(self.rulebook, number, source, bare, verbatim=builder.is_export)
            if not self._read_heading(number, source, bare, unit, headed, bool(bullet)):
                self._read_unit(number, line, unit, bool(bullet))

    def _read_fact(self, number: int, source: str, text: str) -> bool:
        found = LABELLED.match(text)
        label = found and facts.label_of(found[1])
        if not found or not label:
            return False
        if label is Label.TOTAL and re.fullmatch("(?i)pts|points", found[1]):
            if self.builder.at_top and "/" not in found[2]:
                label = Label.POINTS
            elif isinstance(self.last, UnitParser) and source != source.lstrip():
                return False
        value = unquote(found[2].strip()) if label is Label.FORCE else found[2]
        if label not in facts.FINDINGS:
            self.builder.count_against_limits("")
        facts.read_fact(self.builder, number, source, label, value)
        return True

    def _read_detail(self, line: str, text: str, headed: bool) -> bool:
        """An option on a line of its own, indented or not, belongs to the unit above."""
        last = self.last
        if not text or not isinstance(last, UnitParser) or (headed and text[0] != "+"):
            return False
        other = UnitParser(self.rulebook, None, "", text)
        if self._is_emplacement(other):
            return False
        a_unit = other.found.is_exact
        under = self._under_a_unit(line) or (text[0] == "+" and not headed)
        if under and a_unit and other.unit_types[0].kind == "transport":
            if not any(unit_type.is_troops for unit_type in last.unit_types):
                return False
            last.add(f"in {text}")
        elif (last.could_describe(text) and (under or not a_unit)) or (under and not other.found):
            last.add(text)
        else:
            return False
        last.set(source=f"{last.unit.source[:300]} / {line.strip()}")
        return True

    def _read_heading(
        self, number: int, source: str, text: str, unit: UnitParser, headed: bool, bullet: bool
    ) -> bool:
        builder, plain = self.builder, " ".join(PRICE.sub("", text).split()).strip(" ,:-–()[]")
        named = unit.found and len(unit.written.used) > 1
        known_singular = unit.names.by_name(plain) and not plain.lower().endswith("s")
        singular = known_singular or plain.lower().endswith(ONE_UNIT)
        may_be_title = builder.at_top and not (bullet or builder.title)
        head = titles.platoon_heading(self.rulebook, text.rstrip(":"))
        sure = head and head.get("selector") and "remarks" not in head
        if head and (sure or not (named or unit.found or unit.has_figures)):
            self._open_platoon(number, source, head)
        elif headings.is_category(plain) and (headed or not singular):
            self.move_to(None)
            self.in_emplacements = builder.is_export and plain == EMPLACEMENTS
            if not builder.is_export:
                builder.skip(number, source, _("It is a heading."))
        elif builder.is_export and source.startswith("=="):
            name = " ".join(tokenize(text).names)
            self._open_platoon(number, source, {"selector": unit.unit.name, "name": name})
        elif self._is_emplacement(unit):
            return False
        elif may_be_title and titles.is_title(self.rulebook, unit, plain, self.set_apart):
            self._read_title(number, plain, unit.unit.file_price)
        elif headed and (not unit.found or plain.endswith("s")) and not unit.has_figures:
            self.move_to(None)
            builder.skip(number, source, _("It is a heading."))
        else:
            return False
        return True

    def _open_platoon(self, number: int, source: str, head: dict[str, Any]) -> None:
        builder, above = self.builder, self.last
        price, self.in_emplacements = head.get("file_price"), False
        sized = facts.is_game_size(price)
        builder.explain(_("Line {line} is a platoon's heading.", line=number))
        if builder.at_top and not builder.is_export and builder.draft.points is None and sized:
            builder.set(points=head.pop("file_price"))
            builder.remark(
                _("The {number} in the first heading was taken as the agreed points.", number=price)
            )
        if isinstance(above, PlatoonBuilder) and not above.head.selector and head.get("selector"):
            # 'First platoon', and then its selector.
            above.head = replace(above.head, **{key: value for key, value in head.items() if value})
        else:
            self.move_to(builder.open_platoon(number, source, **head))

    def _is_emplacement(self, unit: UnitParser) -> bool:
        return not unit.found and bool(parse_emplacements(self.rulebook, unit.tokenized.text)[0])

    def _read_title(self, number: int, text: str, price: int | None) -> None:
        """'Kampfgruppe Weber - Grand Palais - 1000pts'."""
        builder = self.builder
        parts = re.split(r" [-–—|] |, ", text)
        rest = [p for p in parts if not facts.read_loose_facts(builder, number, text, p)]
        name = text if rest == parts else " - ".join(rest)
        builder.title = number, unquote(name)[: limits.NAME * 2]
        if facts.is_game_size(price) and builder.draft.points is None:
            builder.set(points=price)
        elif price is not None:
            builder.set(total=price)

    def _read_unit(self, number: int, line: str, unit: UnitParser, bullet: bool) -> None:
        builder, source = self.builder, line.strip()
        priced = unit.unit.file_price is not None or unit.unit.house_price is not None
        chatter = not (unit.found or bullet) and titles.is_chatter(source)
        if not unit.found and builder.add_emplacements(number, source, unit):
            self.move_to(None)
        elif not unit.found and self.in_emplacements:
            builder.skip(number, source, NO_SUCH_EMPLACEMENT)
        elif not (unit.unit.name or unit.unit.slug):
            builder.skip(number, source, _("It names no unit."))
        elif not (unit.found or priced) and (chatter or not self.expects_units):
            builder.skip(number, source, _("It reads as a remark, and not as a unit."))
        else:
            builder.add_unit(unit)
            self.move_to(unit)
            self.indent = _indent(line)

    def _under_a_unit(self, line: str) -> bool:
        return isinstance(self.last, UnitParser) and _indent(line) > self.indent

    def move_to(self, subject: UnitParser | PlatoonBuilder | None) -> None:
        """Notes are about whatever they follow."""
        if self.notes:
            notes, last, draft = "\n".join(self.notes), self.last, self.builder.draft
            if isinstance(last, UnitParser):
                last.set(notes=notes)
            elif last:
                last.head = replace(last.head, notes=notes)
            else:
                self.builder.set(notes=f"{draft.notes}\n{notes}" if draft.notes else notes)
        self.last, self.notes = subject, []


def _plain(markup: re.Match[str]) -> str:
    """A tab parts cells that were copied from a spreadsheet."""
    if space := markup[2]:
        return ", " if "\t" in space else " "
    return markup[1] or ""


def _indent(line: str) -> int:
    """Other builders indent with dots, which a forum doesn't swallow."""
    return len(line[: len(line) - len(line.lstrip(". \t\xa0"))].expandtabs(4))
