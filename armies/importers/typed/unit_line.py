"""A unit's line and the lines or cells of its details, read in each way that they can be."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product
from typing import Any

from ...engine.caching import edition_cache
from ...engine.catalogue import UnitType
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import Message, Text, gettext_lazy as _
from ...engine.vocabulary import UNIT_CODES, UNLISTED
from ..draft import DraftOption, DraftUnit
from ..names import headings
from ..names.options import option_names
from ..names.spelling import key_of
from ..names.units import Candidates, unit_names
from ..names.vocabulary import own_words
from ..names.waivers import codes_named
from . import exported, readings
from .details import FIGURES, KIT, DetailParser
from .emplacements import names_emplacement
from .tokens import Kind, Token, TokenizedLine, number, tokenize
from .unit_name import NameFinder, WrittenName

MAX_READINGS = 12
NONE = ("", (), "")
NOT_TAKEN = ("no", "not taken", "not bought", "removed", "dropped")
# An empty tick box, a cross or a dash may mean no, and one of two things may be all that is meant.
MAYBE_NOT = re.compile(r"\[ \]|[☐❌✗✘]|: ?-$|(?i:\bor\b)")
CONTRADICTS = _("“{text}” was left out: it contradicts what comes before it.")


def says_not_taken(text: str) -> bool:
    own = own_words("language", "not_taken")
    return text.lower() in NOT_TAKEN or any(re.fullmatch(each, text.lower()) for each in own)


@edition_cache(maxsize=256)
def _name_in(rulebook: Rulebook, text: str, verbatim: bool) -> WrittenName:
    return NameFinder(unit_names(rulebook), option_names(rulebook), tokenize(text), verbatim).find()


class UnitLine:
    """`fields` are those of its draft that can be read in only one way."""

    def __init__(
        self, rulebook: Rulebook, line: int | None, source: str, text: str, verbatim: bool = False
    ) -> None:
        self.rulebook, self.line, self.source, self.verbatim = rulebook, line, source, verbatim
        names, self.options = unit_names(rulebook), option_names(rulebook)
        # Those of an export's options that have their own names.
        self.named_options: list[DraftOption] = []
        own_name, unit_types, rest_text = exported.split_unit(rulebook, text) if verbatim else NONE
        self.is_exported = bool(unit_types)
        if own_name:
            self.named_options, rest_text = exported.split_options(rulebook, rest_text)
            # The grammar needs some word in the name's place.
            text = f"{'unit' if unit_types else UNLISTED}{rest_text}"
            name = WrittenName(own_name, 0, 1, Candidates(unit_types))
        else:
            text = exported.with_english_emplacement(rulebook, text) if verbatim else text
            name = _name_in(rulebook, text, verbatim)
        self.tokenized = tokenize(text)
        self.name, self.found, self.unit_types = name.text, name.found, name.found.unit_types
        self.parser = DetailParser(names, self.options, self.found)
        self.fields: dict[str, Any] = {}
        self.remarks: list[str] = []
        self.doubts: list[Text] = []
        self.section_quality: str | None = None
        self.count: int | None = None
        self.details: list[Token] = []
        self._take_names(self.tokenized)
        rest = [
            t.text.lower() for t in self.tokenized.tokens[name.end :] if t.kind is not Kind.PRICE
        ]
        self.is_not_taken = bool(self.found) and len(rest) == 1 and says_not_taken(rest[0])
        if label := name.label:
            self._read_before(0, label.start)
            if not (label.found or headings.is_category(label.text)):
                self.fields.setdefault("custom_name", label.text)
        self._read_before(label.end if label else 0, name.start)
        for index in range(name.start, name.end) if not verbatim else ():
            # The quality in 'Heer vet squad' and the option in 'M4A2 Sherman'.
            token = self.tokenized.tokens[index]
            is_option = self.options.named(token.text) in self.found.options
            if token.kind is Kind.QUALITY or (is_option and not names.exactly(name.text)):
                self.details += self.parser.parse(self.tokenized, index, index + 1)
        after = self.parser.parse(self.tokenized, name.end)
        is_officer = self.found and self.unit_types[0].kind == "officer"
        if is_officer and after and after[0].kind is Kind.WORD and not after[0].separators:
            self.fields.setdefault("custom_name", f"{name.text} {after.pop(0).text}")
        self.details += after
        # Below the unit's own line, a price may be that of one of its options.
        self.own_details = len(self.details)

    def _read_before(self, start: int, end: int) -> None:
        """Before the name, a figure counts units, unless it is a price or counts men."""
        for token in self.parser.parse(self.tokenized, start, end, before_name=True) if end else ():
            is_price = readings.is_price(token, self.unit_types)
            if token.kind in FIGURES and not is_price and self.count is None:
                self.count = token.count
            else:
                self.details.append(token)

    def add(self, text: str, details: list[Token] | None = None) -> None:
        """More about this unit, from another line or cell."""
        if text:
            self._take_names(line := tokenize(text))
            details = self.parser.parse(line) if details is None else details
            for first in details[:1]:
                first.separators |= {"comma", "line"}
            self.details += details

    def add_options(self, text: str) -> None:
        """A cell of them."""
        if self.verbatim:
            options, text = exported.split_options(self.rulebook, text)
            self.named_options += options
        self.add(text)

    def _take_names(self, line: TokenizedLine) -> None:
        for name in line.names:
            if self.fields.setdefault("custom_name", name) != name:
                self.remark(_("“{text}” was left out: a unit has one name."), name)
        if line.ride_id:
            vehicle = DraftUnit(None, "", line.ride_name.strip())
            self.fields |= {"rides_in": line.ride_id, "vehicle": vehicle}
        for key in ("id", "house_price", "attrition"):
            if getattr(line, key) not in (None, ""):
                self.fields[key] = getattr(line, key)
        for rules in line.waived:
            self.waive(rules)

    def waive(self, rules: str) -> None:
        for text, code in codes_named(rules).items():
            if code in UNIT_CODES:
                self.fields["waived"] = tuple(dict.fromkeys((*self.fields.get("waived", ()), code)))
            else:
                self.remark(_("“{text}” was left out: it can't be waived for one unit."), text)

    def remark(self, sentence: Message, text: str) -> None:
        """`text` is the part of the line that the sentence quotes."""
        self.remarks.append(str(sentence.format(**sentence.values, text=printable(text))))

    def has(self, *kinds: Kind) -> bool:
        return any(detail.kind in kinds for detail in self.details)

    @property
    def is_emplacement(self) -> bool:
        return not self.found and names_emplacement(self.rulebook, self.tokenized.unpriced)

    @property
    def is_vehicle(self) -> bool:
        return any(unit_type.is_vehicle for unit_type in self.unit_types)

    @property
    def has_figures(self) -> bool:
        """Whether it says what only a unit's line would."""
        return self.count is not None or self.has(Kind.QUALITY, Kind.MEN, Kind.COUNT)

    @property
    def quality_of_others(self) -> Token | None:
        """Of a line such as 'Veterans:' or 'My Germans, all regular'."""
        given = [each for each in self.details if each.kind is Kind.QUALITY]
        if self.found or self.has(Kind.MEN, Kind.PRICE) or not given:
            return None
        is_alone = len(self.tokenized.tokens) == 1
        return given[0] if is_alone or Kind.ALL in given[0].qualifiers else None

    @property
    def price(self) -> int | None:
        """The largest that it gives."""
        given = [number(d.text) for d in self.details if readings.is_price(d, self.unit_types)]
        given += [self.fields[key] for key in ("file_price", "house_price") if key in self.fields]
        return max(given, default=None)

    @property
    def is_priced(self) -> bool:
        return self.price is not None

    def draft(self, quality: str | None = None) -> DraftUnit:
        """Call it once, when the unit has all its details. `quality` is the whole list's."""
        fields = {"name": self.name, "verbatim": self.verbatim, "standard": frozenset()}
        if self.is_exported:
            fields["among"] = tuple(unit_type.slug for unit_type in self.unit_types)
        if key_of(self.name) in (UNLISTED, f"{UNLISTED}unit"):
            fields |= {"name": "", "slug": UNLISTED}
            # Without a name of its own, it would be stored with the English one.
            fields |= {} if UNLISTED in self.name.lower() else {"custom_name": self.name}
        self.fields = (
            fields | readings.prices(self.details, self.own_details, self.unit_types) | self.fields
        )
        self._choose("quality", Kind.QUALITY)
        quality = self.section_quality or quality
        if any(quality in unit_type.cost for unit_type in self.unit_types):
            self.fields.setdefault("quality", quality)
        for detail in self.details:
            if detail.kind is Kind.RIDE:
                self._ride(detail.text)
            elif detail.kind is Kind.OTHER_UNIT:
                remark = _("“{text}” was left out. If it is a unit, give it its own line.")
                self.remark(remark, detail.text)
        if self.verbatim:
            self._choose("men", Kind.MEN)
            kit = [d for d in self.details if d.kind in (*KIT, Kind.WORD, *FIGURES)]
            options = (DraftOption(d.text, d.count or 1, self.options.named(d.text)) for d in kit)
            every = (*self.named_options, *options)
            return self._reading([({"copies": self.count or 1, "options": every}, "")])
        sizes = readings.sizes(self.name, self.count, self.details, self.unit_types)
        self._note_doubts(sizes[0][0].get("copies", 1))
        unit_type = self.unit_types[0] if self.found else UnitType("", "", "", {})
        men = (sizes[0][0].get("men") or unit_type.min_men) + sizes[0][0].get("extra_men", 0)
        ways = product(sizes, *readings.option_counts(self.details, unit_type, men))
        first, *others = map(self._reading, islice(ways, MAX_READINGS))
        return replace(first, readings=tuple(others)) if others else first

    def _note_doubts(self, copies: int) -> None:
        """They mark the line to check, unless its price bears the reading out."""
        mark = MAYBE_NOT.search(self.source)
        if mark and (self.has(Kind.OPTION) or mark[0].lower() != "or"):
            self.doubts.append(
                _("Everything on the line was bought, in spite of “{text}”.", text=mark[0])
            )
        # '2x Heer squad, one with an LMG'.
        if any(
            d.kind is Kind.MEN and number(d.text) == d.count < copies
            for d in self.details
            if d.count
        ):
            self.doubts.append(_("They were taken to be alike. If not, give each a line."))

    def _reading(self, ways: Sequence[readings.Way]) -> DraftUnit:
        options = tuple(option for given, _why in ways for option in given.get("options", ()))
        fields = self.fields | ways[0][0]
        fields |= {"options": options, "remarks": tuple(self.remarks)}
        assumed = (*map(str, self.doubts), *(why for _given, why in ways if why))
        return DraftUnit(self.line, self.source, assumed=assumed, **fields)

    def _choose(self, what: str, kind: Kind) -> None:
        """What was chosen overrules what an export shows in brackets, as standard."""
        given = [detail for detail in self.details if detail.kind is kind]
        given = [each for each in given if not (self.verbatim and each.bracketed)] or given[:1]
        for detail in given:
            value = detail.quality if what == "quality" else detail.count
            if self.fields.setdefault(what, value) != value:
                self.remark(CONTRADICTS, detail.text)
            elif self.verbatim and detail.bracketed:
                self.fields["standard"] |= {what}

    def _ride(self, text: str) -> None:
        vehicle = UnitLine(self.rulebook, self.line, text, text)
        if vehicle.is_emplacement:
            self.remark(_("“{text}” was left out. Give an emplacement its own line."), text)
        elif self.fields.setdefault("vehicle", draft := vehicle.draft()) is not draft:
            self.remark(_("“{text}” was left out: a unit has one transport."), text)
