"""Finds the unit's name among the tokens of a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..names import headings
from ..names.options import OptionNames
from ..names.spelling import word_set, words_of
from ..names.units import Candidates, UnitNames
from .tokens import Kind, Token, TokenizedLine

MAX_TOKENS = 10
BRACKETED_DIGIT = re.compile(r"\(\d\)")
LAST_WORDS = word_set("squad team")


@dataclass(slots=True)
class WrittenName:
    """It is `tokens[start:end]`, and `label` is the player's own name, if that comes first."""

    text: str = ""
    start: int = 0
    end: int = 0
    found: Candidates = field(default_factory=Candidates)
    label: "WrittenName | None" = None


class NameFinder:
    """A `verbatim` line is from Rivoli's own export, where a name is always in full."""

    def __init__(
        self, units: UnitNames, options: OptionNames, line: TokenizedLine, verbatim: bool
    ) -> None:
        self.units, self.options, self.line, self.verbatim = units, options, line, verbatim
        self.tokens = line.tokens

    def find(self) -> WrittenName:
        """'HQ: 2nd Lt', 'Mortar (heavy mortar)' and 'Bertha - Char B1' have it after a label."""
        first = self._after_figures(0)
        rest = (n for n in range(first.end, len(self.tokens)) if self.tokens[n].separators)
        index = next(rest, None)
        if self.verbatim or not first.text or index is None or index > first.end + 1:
            return first
        marks, second = self.tokens[index].separators, self._after_figures(index)
        generic = headings.is_category(first.text)
        if first.found.is_exact:
            meant = second.found.is_exact and second.found.slugs < first.found.slugs
            meant |= second.found.is_exact and marks == {"colon"} and generic
        elif second.found and not second.text.isdecimal():
            shared = bool(first.found.slugs & second.found.slugs)
            meant = generic or shared or not (first.found or marks.isdisjoint(("colon", "open")))
        else:
            meant = generic and "colon" in marks and bool(second.text)
        return replace(second, label=replace(first, end=index)) if meant else first

    def _after_figures(self, begin: int) -> WrittenName:
        """A price, a count, men or a quality may come first, and a name may begin with a figure."""
        names = []
        for start in range(begin, min(begin + 6, len(self.tokens))):
            if start > begin and "with" in self.tokens[start].separators:
                start -= 1
                break
            names.append(self._known(start))
            if self.tokens[start].kind in (Kind.WORD, Kind.NO, Kind.RIDE):
                break
        if known := [name for name in names if name.found]:
            return max(known, key=lambda name: (not name.text.isdecimal(), name.end))
        if not names or self.tokens[start].kind is not Kind.WORD:
            return WrittenName()
        ends = list(self._plain_ends(start))
        return self._misspelt(start, ends) or self._name(start, ends[-1], Candidates())

    def _known(self, start: int) -> WrittenName:
        """The longest name that details may follow. 'Jeep HMG' has one, 'Sherman Firefly' none."""
        tokens, plain = self.tokens, set(self._plain_ends(start))
        is_number = tokens[start].kind is Kind.NUMBER
        ends = []
        for index in range(start, min(start + MAX_TOKENS, len(tokens))):
            parted = is_number and index == start + 1 and tokens[index].separators
            # 'Tiger (2)' is no Tiger II.
            is_bracketed = BRACKETED_DIGIT.match(self.line.text, max(tokens[index].start - 1, 0))
            if tokens[index].kind in (Kind.COUNT, Kind.PRICE) or parted or is_bracketed:
                break
            ends.append(index + 1)
        for end in reversed(ends):
            found, last = self.units.by_name(self.line.written(start, end)), tokens[end - 1]
            if not (found or self.verbatim) and (last.kind is Kind.WORD or end in plain):
                found = self.units.exactly(text := self._without_quality(start, end))
                is_count = text.isdecimal() and len(text) < 3
                found = found or (
                    self.units.partly(text) if end in plain and not is_count else found
                )
            # 'Rifles' are the kit of the unit above, and no Rifle Squad.
            name = self._name(start, end, found) if found else None
            if name and words_of(name.text) != ("rifle",) and self._is_whole(name):
                return name
        return WrittenName()

    def _misspelt(self, start: int, ends: list[int]) -> WrittenName | None:
        for end in () if self.verbatim else reversed(ends[-3:]):
            name = self._name(start, end, self.units.misspelt(self._without_quality(start, end)))
            if name.found and self._is_whole(name):
                return name
        return None

    def _plain_ends(self, start: int) -> Iterator[int]:
        """Where a name without punctuation may end: at the latest, where details begin."""
        tokens = self.tokens[start : start + MAX_TOKENS]
        for index, (token, after) in enumerate(zip(tokens, [*tokens[1:], None], strict=True)):
            counts = after and not after.separators and after.kind in (Kind.MEN, Kind.RIFLEMEN)
            details = token.kind in (Kind.COUNT, Kind.PRICE, Kind.NO, Kind.RIDE)
            if index and (token.separators or details or (token.kind is Kind.NUMBER and counts)):
                return
            if token.kind is not Kind.QUALITY:
                yield start + index + 1

    def _is_whole(self, name: WrittenName) -> bool:
        after = self.tokens[name.end : name.end + 2]
        if not after or after[0].separators or after[0].kind is not Kind.WORD:
            return True
        unit_type, rest = (
            name.found.unit_types[0],
            self.line.written(name.end, name.end + len(after)),
        )
        offered = self.options.typed_for(name.found.unit_types)
        return (
            words_of(name.text)[-1] in LAST_WORDS
            or (unit_type.kind == "officer" and after[0].text.istitle())
            or any(self.options.among(text, offered) for text in (after[0].text, rest))
            or self.options.is_standard(after[0].text, unit_type)
        )

    def _without_quality(self, start: int, end: int) -> str:
        tokens: list[Token] = self.tokens[start:end]
        return " ".join(token.text for token in tokens if token.kind is not Kind.QUALITY)

    def _name(self, start: int, end: int, found: Candidates) -> WrittenName:
        text = self.line.written(start, end)
        if found and not self.units.by_name(text):
            text = self._without_quality(start, end)
        return WrittenName(text, start, end, found)
