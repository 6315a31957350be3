"""From a unit's line as a player types it, and any lines or cells that go with it, to a draft."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import Message, gettext_lazy as _, ngettext_lazy
from ...engine.vocabulary import QUALITIES, UNIT_CODES, UNLISTED
from ..draft import DraftOption, DraftUnit
from ..names.options import option_names
from ..names.spelling import key_of, word_set, words_of
from ..names.units import Candidates, unit_names
from ..names.waivers import codes_named
from .emplacements import parse_emplacements
from .tokens import ASSISTANTS, Token, TokenizedLine, TokenKind, number, tokenize
from .unit_name import find_unit_name, split_count, split_options

# What comes with a unit or an option anyway.
STANDARD_KIT = word_set("rifle loader a his the all armed")
JOINED = frozenset(("+", "and", "with"))
WITHIN = frozenset(("with", ":", "(", "-"))
INITIALS = {quality[0]: quality for quality in QUALITIES} | {"u": "inexperienced"}
AS_A_RIDE = re.compile(r" (?:as (?:a |its )?)?(?:tow|transport)$", re.IGNORECASE)
# A bare number above this is a price.
MAX_MEN = 20
WITH_NCO = ngettext_lazy(
    "With its NCO, that was taken as {count:,} man in all.",
    "With its NCO, that was taken as {count:,} men in all.",
)


class UnitParser:
    """Reads `text` at once. `unit` is what it and any details added since come to."""

    def __init__(
        self, rulebook: Rulebook, line: int | None, source: str, text: str, verbatim: bool = False
    ) -> None:
        self.rulebook = rulebook
        self.names, self.options = unit_names(rulebook), option_names(rulebook)
        self.tokenized = tokenize(text)
        self.written = written = find_unit_name(self.names, self.options, self.tokenized)
        self.found, self.unit_types = written.found, written.found.unit_types
        self.offered = self.found.options
        self.has_leader = False
        self.unit = DraftUnit(line, source, written.name, verbatim=verbatim)
        if written.count is not None:
            self.set_count(written.count, named_squad="squad" in words_of(written.name))
        if written.label:
            self.set(custom_name=written.label)
            self.remark(_("“{text}” was taken as your name for it."), written.label)
        if key_of(written.name) in (UNLISTED, f"{UNLISTED}unit"):
            self.set(slug=UNLISTED, name="")
        self._read(self.tokenized, written.used)
        if written.tail:
            self._read(tokenize(written.tail))
        if prices := sorted(self.tokenized.prices):
            self.set(file_price=prices[-1], kit_price=self.unit.kit_price + sum(prices[:-1]))
        self.set(price_for_all=not self.tokenized.each)

    @property
    def has_figures(self) -> bool:
        """Whether it says what only a unit's line would."""
        unit = self.unit
        return bool(unit.quality or unit.men or unit.extra_men or unit.copies != 1 or unit.slug)

    def set(self, **changes: Any) -> None:
        self.unit = replace(self.unit, **changes)

    def remark(self, sentence: Message, text: str = "") -> None:
        """`text` is the part of the line that the sentence quotes."""
        remark = str(sentence.format(**sentence.values, text=printable(text)))
        self.set(remarks=(*self.unit.remarks, remark))

    def add(self, text: str) -> None:
        """More about this unit, from another line or cell."""
        more = tokenize(text)
        self._read(more)
        self.set(kit_price=self.unit.kit_price + sum(more.prices))

    def waive(self, rules: str) -> None:
        for text, code in codes_named(rules).items():
            if code in UNIT_CODES:
                self.set(waived=tuple(dict.fromkeys((*self.unit.waived, code))))
            else:
                self.remark(_("“{text}” was left out: it can't be waived for one unit."), text)

    def could_describe(self, text: str) -> bool:
        """Whether a line has nothing but details that this unit could have."""
        tokens = tokenize(text).tokens
        return bool(tokens) and all(
            token.kind is not TokenKind.TEXT
            or "in" in token.separators
            or set(words_of(split_count(token.text)[1])) <= {*STANDARD_KIT, "nco"}
            or self.options.among(split_count(token.text)[1], self.offered)
            or self.options.named(split_count(token.text)[1]) in self.options.granted
            for token in tokens
        )

    def set_count(self, count: int, named_squad: bool = True) -> None:
        """'10x Milice' is more likely ten men than ten squads."""
        sized = any(u.kind == "squad" and u.min_men <= count <= u.max_men for u in self.unit_types)
        has_men = any(token.kind is TokenKind.MEN for token in self.tokenized.tokens)
        if sized and not (named_squad or has_men) and self.unit.men is None:
            self.set(men=count)
            self.remark(_("{number} was taken as the number of men, not of squads.", number=count))
        else:
            self.set(copies=count)

    def _read(self, line: TokenizedLine, used: tuple[int, ...] = ()) -> None:
        self._read_names_and_ids(line)
        index = 0
        while index < len(line.tokens):
            token, last = line.tokens[index], index
            if token.kind is TokenKind.QUALITY:
                # The quality in 'Inexperienced FFI Squad' is not a choice.
                quality = INITIALS.get(token.text[0].lower(), QUALITIES[0])
                if index not in used or any(quality not in u.name.lower() for u in self.unit_types):
                    self._choose("quality", quality, token)
            elif index in used:
                pass
            elif token.kind is TokenKind.MEN:
                last = self._read_men(line, index)
            elif "in" in token.separators:
                last = self._read_ride(line, index)
            else:
                last = self._read_text(line, index)
            index = last + 1

    def _read_names_and_ids(self, line: TokenizedLine) -> None:
        for name in line.names:
            if self.unit.custom_name:
                self.remark(_("“{text}” was left out: a unit has one name."), name)
            else:
                self.set(custom_name=name)
        if line.ride_id:
            self.set(rides_in=line.ride_id, vehicle=DraftUnit(None, "", line.ride_name.strip()))
        if line.house_price is not None:
            self.set(house_price=line.house_price)
        if line.attrition is not None:
            self.set(attrition=line.attrition)
        self.waive(",".join(line.waived))
        self.set(id=line.id or self.unit.id, kit_price=self.unit.kit_price + line.added)

    def _choose(self, what: str, value: object, token: Token) -> None:
        """What was chosen overrules what an export shows as standard, and nothing else."""
        unit, standard = self.unit, self.unit.verbatim and token.bracketed
        if getattr(unit, what) not in (None, value) and what not in unit.standard:
            remark = _("“{text}” was left out: it contradicts what comes before it.")
            self.remark(remark, token.text)
        else:
            self.set(**{what: value})
            self.set(standard=unit.standard | {what} if standard else unit.standard - {what})

    def _read_men(self, line: TokenizedLine, index: int) -> int:
        token, unit = line.tokens[index], self.unit
        count, after = number(token.text), line.tokens[index + 1 : index + 2]
        smallest = min((unit_type.min_men for unit_type in self.unit_types), default=0)
        if after and "with" in after[0].separators and after[0].text[0].isalpha() and smallest > 1:
            # '2 men with SMGs' are among the squad's men.
            slug = self.options.among(after[0].text, self.offered)
            if slug and (unit.men is not None or count < smallest):
                self._add_option(after[0].text, count)
                return index + 1
        joined = not JOINED.isdisjoint(token.separators)
        beside_leader = token.separators & {"+", "and"} or "rifle" in token.text.lower()
        if re.search(rf"(?i)extra|additional|more|{ASSISTANTS}", token.text):
            self.set(extra_men=unit.extra_men + count)
        elif self.has_leader and unit.men is None and beside_leader:
            self.set(men=count + 1)
            self.remark(WITH_NCO.format(count=count + 1))
        elif "+" in token.separators or (joined and smallest == 1):
            self.set(extra_men=unit.extra_men + count)
        else:
            self._choose("men", count, token)
        return index

    def _read_ride(self, line: TokenizedLine, index: int) -> int:
        """The vehicle keeps what is bracketed after it, or joined to it by 'with'."""
        tokens, last = line.tokens, index
        while last + 1 < len(tokens) and "in" not in tokens[last + 1].separators:
            after = tokens[last + 1]
            inside = after.bracketed and not tokens[index].bracketed
            if not (inside or after.separators <= {"with"}):
                break
            last += 1
        text = line.text_between(index, last).strip()
        vehicle = UnitParser(self.rulebook, self.unit.line, text, AS_A_RIDE.sub("", text))
        if not vehicle.found and parse_emplacements(self.rulebook, text)[0]:
            self.remark(_("“{text}” was left out. Give an emplacement its own line."), text)
        elif self.unit.vehicle:
            self.remark(_("“{text}” was left out: a unit has one transport."), text)
        else:
            self.set(vehicle=vehicle.unit)
        return last

    def _read_text(self, line: TokenizedLine, index: int) -> int:
        """The name of an option may run over several tokens."""
        token = line.tokens[index]
        # 'NCO with SMG' and 'NCO: SMG' are one option, and 'NCO, SMG' is two things.
        joined = takewhile(lambda t: t.separators <= WITHIN, line.tokens[index + 1 : index + 3])
        for last in reversed(range(index, index + 1 + len(list(joined)))):
            count, text = split_count(line.text_between(index, last).strip())
            if self.options.named(text):
                self._add_option(text, count)
                return last
        count, text = split_count(token.text)
        words = set(words_of(text))
        if not text and count is not None:
            self.set_count(count, named_squad="squad" in words_of(self.written.name))
        elif re.fullmatch(r"[0-9]{1,9}", text):
            self._read_figure(int(text), token)
        elif words <= {*STANDARD_KIT, "nco"}:
            self.has_leader |= "nco" in words
            if count and count > 1:
                self.remark(_("“{text}” was not taken as a number of men."), token.text)
        elif self.options.among(text, self.offered):
            self._add_option(text, count)
        elif other := self.names.exactly(AS_A_RIDE.sub("", text)):
            return self._read_other_unit(line, index, other)
        elif len(parts := split_options(self.options, token.text, self.offered)) > 1:
            self.add(", ".join(parts))
        else:
            self._add_option(text, count)
        return index

    def _add_option(self, text: str, count: int | None) -> None:
        slug = self.options.named(text) if self.unit.verbatim else None
        self.has_leader |= "nco" in words_of(text)
        option = DraftOption(text, 1 if count is None else count, slug)
        self.set(options=(*self.unit.options, option))

    def _read_figure(self, figure: int, token: Token) -> None:
        """A number with no word to say what it counts."""
        largest = max((unit_type.max_men for unit_type in self.unit_types), default=0)
        in_range = any(each.min_men <= figure <= each.max_men for each in self.unit_types)
        if figure > MAX_MEN and self.unit.file_price is None and not self.tokenized.prices:
            self.set(file_price=figure)
        elif "+" in token.separators and figure < largest:
            self.set(extra_men=self.unit.extra_men + figure)
        elif self.unit.men is None and in_range:
            self.set(men=figure)
            self.remark(_("{number} was taken as the number of men.", number=figure))
        else:
            self.remark(_("“{text}” was not understood, and was left out."), str(figure))

    def _read_other_unit(self, line: TokenizedLine, index: int, other: Candidates) -> int:
        text = line.tokens[index].text
        if other.slugs & self.found.slugs:
            return index
        if other.unit_types[0].kind == "transport" and any(u.is_troops for u in self.unit_types):
            return self._read_ride(line, index)
        self.remark(_("“{text}” was left out. If it is a unit, give it its own line."), text)
        return index
