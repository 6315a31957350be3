"""A list as a player types it, a unit a line. Rivoli's own text is such a list."""

import re
from dataclasses import replace
from typing import Any

from ..common.quoting import unquote
from ..engine.document import limits
from ..engine.rulebook import Rulebook
from ..roster.notation import EMPLACEMENTS, Label
from . import facts, headings, prose
from .draft import Draft
from .drafting import NO_SUCH_EMPLACEMENT, Drafting, OpenPlatoon
from .emplacements import asked_for
from .lines import UnitLine
from .names import Likeness
from .pieces import PRICE, QUOTED, cut
from .platoons import platoon_heading

OWN = re.compile(rf"^\W{{0,9}}({Label.POINTS}|{Label.VERDICT}) ?:", re.M | re.I)
# BBCode, Markdown and runs of space, outside the player's own words.
MARKUP = re.compile(
    rf"({QUOTED})|\[/?(?:b|i|u|s|list|code|quote|center|size|color|spoiler)(?:=[^\]]{{0,30}})?\]"
    r"|\*\*|__|`|(\s+)",
    re.IGNORECASE,
)
BULLET = re.compile(r"(?:[-*•·◦▪●○‣–—>]+ ?|\[\*\] ?|[o.] |\(?\d{1,3}(?:\) ?|\.(?!\d) ?))+")
ORNAMENT = "=#~*_+ "
LABELLED = re.compile(r"([^\W\d][\w ]{1,24}?) ?(?:[:=]\s*|(?=[-–(]? ?\d))(.*)")
NOTE = re.compile(r"(?i)notes? ?: ?(.*)")


def is_own_text(text: str) -> bool:
    return len({found.lower() for found in OWN.findall(text)}) > 1


def read_text(rulebook: Rulebook, text: str) -> Draft:
    lines = text.split("\n")
    if all(line.lstrip().startswith(">") for line in lines if line.strip()):
        # The whole list is quoted, as in a reply.
        lines = [line.lstrip()[1:] for line in lines]
    own = is_own_text(text)
    reader = TextReader(Drafting(rulebook, "Rivoli text" if own else "Typed list", own))
    for number, line in enumerate(lines, 1):
        if line.strip():
            reader.apart = reader.drafting.at_top and prose.stands_apart(lines[number : number + 9])
            reader.read(number, line)
    return reader.finish()


class TextReader:
    def __init__(self, drafting: Drafting) -> None:
        self.drafting, self.rulebook = drafting, drafting.rulebook
        # The unit or platoon that the next line may say more about.
        self.last: UnitLine | OpenPlatoon | None = None
        self.indent = 0
        self.in_emplacements = False
        self.expects_units = True
        self.notes: list[str] = []
        # Whether the line being read is set off from those below, as a title is.
        self.apart = True

    def finish(self) -> Draft:
        self.move_to(None)
        return self.drafting.finish()

    def read(self, number: int, line: str) -> None:
        source, drafting = line.strip(), self.drafting
        if source.startswith(">") and (drafting.own or self._under_a_unit(line)):
            self._note(number, unquote(source[1:].strip()))
        elif drafting.own and self._read_fact(number, source, source):
            pass
        elif drafting.admits(number, source, source):
            text = MARKUP.sub(_plain, source)
            if re.search(r"[^\W_]", text):
                self._read_text(number, line, text.strip())
            elif re.search(r"[^\W_]", source):
                drafting.skip(number, source, "It is only formatting.")

    def _note(self, number: int, text: str) -> None:
        self.notes.append(text)
        self.drafting.account_for(number, "was kept as a note")

    def _read_text(self, number: int, line: str, text: str) -> None:
        source, drafting = line.strip(), self.drafting
        bullet = BULLET.match(text)
        # With nothing after it, '222.' is no item's number.
        body = (text[bullet.end() :] if bullet else text) or text.strip("-*•().> ")
        bare = body.strip(ORNAMENT).rstrip("-–— ")
        headed = (body[:1] in "=#~" or body[:2] == "++" or bare.endswith(":")) and bool(bare)
        if note := NOTE.match(bare):
            self._note(number, note[1])
        elif self._read_fact(number, source, bare) or facts.read_loose_facts(
            drafting, number, source, bare
        ):
            pass
        elif facts.TALLY.match(bare):
            drafting.skip(number, source, "Rivoli works this out for itself.")
        elif not self._read_detail(line, body, headed):
            unit = UnitLine(self.rulebook, number, source, bare, verbatim=drafting.own)
            if not self._read_heading(number, source, bare, unit, headed, bool(bullet)):
                self._read_unit(number, line, unit, bool(bullet))

    def _read_fact(self, number: int, source: str, text: str) -> bool:
        found = LABELLED.match(text)
        label = found and facts.label_of(found[1])
        if not found or not label:
            return False
        if label is Label.TOTAL and re.fullmatch("(?i)pts|points", found[1]):
            if self.drafting.at_top and "/" not in found[2]:
                label = Label.POINTS
            elif isinstance(self.last, UnitLine) and source != source.lstrip():
                return False
        value = unquote(found[2].strip()) if label is Label.FORCE else found[2]
        if label not in facts.FINDINGS:
            self.drafting.spend("")
        facts.read_fact(self.drafting, number, source, label, value)
        return True

    def _read_detail(self, line: str, text: str, headed: bool) -> bool:
        """An option on a line of its own, indented or not, belongs to the unit above."""
        last = self.last
        if not text or not isinstance(last, UnitLine) or (headed and text[0] != "+"):
            return False
        other = UnitLine(self.rulebook, None, "", text)
        if self._is_emplacement(other):
            return False
        a_unit = other.found and other.found.likeness is Likeness.SAME
        under = self._under_a_unit(line) or (text[0] == "+" and not headed)
        if under and a_unit and other.unit_types[0].kind == "transport":
            if not any(unit_type.is_troops for unit_type in last.unit_types):
                return False
            last.add(f"in {text}")
        elif (last.takes(text) and (under or not a_unit)) or (under and not other.found):
            last.add(text)
        else:
            return False
        last.set(source=f"{last.unit.source[:300]} / {line.strip()}")
        return True

    def _read_heading(
        self, number: int, source: str, text: str, unit: UnitLine, headed: bool, bullet: bool
    ) -> bool:
        drafting, plain = self.drafting, " ".join(PRICE.sub("", text).split()).strip(" ,:-–()[]")
        named = unit.found and len(unit.title.used) > 1
        one = headings.is_one_thing(plain) or (
            unit.names.spelt(plain) and not plain.lower().endswith("s")
        )
        head = platoon_heading(self.rulebook, text.rstrip(":"))
        sure = head and head.get("selector") and "remarks" not in head
        if head and (sure or not (named or unit.found or unit.has_figures)):
            self._open_platoon(number, source, head)
        elif headings.is_category(plain) and (headed or not one):
            self.move_to(None)
            self.in_emplacements = drafting.own and plain == EMPLACEMENTS
            if not drafting.own:
                drafting.skip(number, source, "It is a heading.")
        elif drafting.own and source.startswith("=="):
            name = " ".join(cut(text).names)
            self._open_platoon(number, source, {"selector": unit.unit.name, "name": name})
        elif self._is_emplacement(unit):
            return False
        elif not bullet and self._is_title(unit, plain):
            self._read_title(number, plain, unit.unit.file_price)
        elif headed and (not unit.found or plain.endswith("s")) and not unit.has_figures:
            self.move_to(None)
            drafting.skip(number, source, "It is a heading.")
        else:
            return False
        return True

    def _open_platoon(self, number: int, source: str, head: dict[str, Any]) -> None:
        drafting, above = self.drafting, self.last
        price, self.in_emplacements = head.get("file_price"), False
        sized = facts.is_game_size(price)
        drafting.account_for(number, "is a platoon's heading")
        if drafting.at_top and not drafting.own and drafting.draft.points is None and sized:
            drafting.set(points=head.pop("file_price"))
            drafting.remark(f"The {price} in the first heading was taken as the agreed points.")
        if isinstance(above, OpenPlatoon) and not above.head.selector and head.get("selector"):
            # 'First platoon', and then its selector.
            above.head = replace(above.head, **{key: value for key, value in head.items() if value})
        else:
            self.move_to(drafting.open_platoon(number, source, **head))

    def _is_emplacement(self, unit: UnitLine) -> bool:
        return not unit.found and bool(asked_for(self.rulebook, unit.cut.text)[0])

    def _is_title(self, unit: UnitLine, text: str) -> bool:
        fresh = self.drafting.at_top and not self.drafting.title
        return fresh and prose.is_title(self.rulebook, unit, text, self.apart)

    def _read_title(self, number: int, text: str, price: int | None) -> None:
        """'Kampfgruppe Weber - Grand Palais - 1000pts'."""
        drafting = self.drafting
        parts = re.split(r" [-–—|] |, ", text)
        rest = [p for p in parts if not facts.read_loose_facts(drafting, number, text, p)]
        name = text if rest == parts else " - ".join(rest)
        drafting.title = number, unquote(name)[: limits.NAME * 2]
        if facts.is_game_size(price) and drafting.draft.points is None:
            drafting.set(points=price)
        elif price is not None:
            drafting.set(total=price)

    def _read_unit(self, number: int, line: str, unit: UnitLine, bullet: bool) -> None:
        drafting, source = self.drafting, line.strip()
        priced = unit.unit.file_price is not None or unit.unit.house_price is not None
        if not unit.found and drafting.emplacement(number, source, unit):
            self.move_to(None)
        elif not unit.found and self.in_emplacements:
            drafting.skip(number, source, NO_SUCH_EMPLACEMENT)
        elif not (unit.unit.name or unit.unit.slug):
            drafting.skip(number, source, "It names no unit.")
        elif (
            not unit.found
            and not priced
            and (not self.expects_units or (not bullet and prose.is_chatter(source)))
        ):
            drafting.skip(number, source, "It reads as a remark, and not as a unit.")
        else:
            drafting.add_unit(unit)
            self.move_to(unit)
            self.indent = _indent(line)

    def _under_a_unit(self, line: str) -> bool:
        return isinstance(self.last, UnitLine) and _indent(line) > self.indent

    def move_to(self, subject: UnitLine | OpenPlatoon | None) -> None:
        """Notes are about whatever they follow."""
        if self.notes:
            notes, last, draft = "\n".join(self.notes), self.last, self.drafting.draft
            if isinstance(last, UnitLine):
                last.set(notes=notes)
            elif last:
                last.head = replace(last.head, notes=notes)
            else:
                self.drafting.set(notes=f"{draft.notes}\n{notes}" if draft.notes else notes)
        self.last, self.notes = subject, []


def _plain(markup: re.Match[str]) -> str:
    """A tab parts cells that were copied from a spreadsheet."""
    if space := markup[2]:
        return ", " if "\t" in space else " "
    return markup[1] or ""


def _indent(line: str) -> int:
    """Other builders indent with dots, which a forum doesn't swallow."""
    return len(line[: len(line) - len(line.lstrip(". \t\xa0"))].expandtabs(4))
