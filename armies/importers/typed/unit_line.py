"""A unit's line and the lines or cells of its details, read in each way that they can be."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice, pairwise, product
from typing import Any

from ...engine.catalogue import UnitType
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import Message, gettext_lazy as _
from ...engine.vocabulary import QUALITIES, UNIT_CODES, UNLISTED
from ..draft import DraftOption, DraftUnit
from ..names import headings
from ..names.options import option_names
from ..names.spelling import key_of, words_of
from ..names.units import unit_names
from ..names.waivers import codes_named
from .details import END, FIGURES, MAX_COUNT, DetailParser
from .emplacements import parse_emplacements
from .readings import Way, fits, head_counts, option_counts
from .tokens import Kind, Token, TokenizedLine, number, tokenize
from .unit_name import NameFinder, WrittenName

MAX_READINGS = 12
INITIALS = {quality[0]: quality for quality in QUALITIES} | {"u": "inexperienced"}
CONTRADICTS = _("“{text}” was left out: it contradicts what comes before it.")


@lru_cache(maxsize=256)
def _name_in(rulebook: Rulebook, text: str, verbatim: bool) -> WrittenName:
    return NameFinder(unit_names(rulebook), option_names(rulebook), tokenize(text), verbatim).find()


class UnitLine:
    """`fields` are those of its draft that can be read in only one way."""

    def __init__(
        self, rulebook: Rulebook, line: int | None, source: str, text: str, verbatim: bool = False
    ) -> None:
        self.rulebook, self.line, self.source, self.verbatim = rulebook, line, source, verbatim
        names, self.options = unit_names(rulebook), option_names(rulebook)
        self.tokenized = tokenize(text)
        name = _name_in(rulebook, text, verbatim)
        self.name, self.found, self.unit_types = name.text, name.found, name.found.unit_types
        self.parser = DetailParser(names, self.options, self.found)
        self.fields: dict[str, Any] = {}
        self.remarks: list[str] = []
        self.count: int | None = None
        self.details: list[Token] = []
        self._take_names(self.tokenized)
        if label := name.label:
            self._read_before(0, label.start)
            if not (label.found or headings.is_category(label.text)):
                self.fields.setdefault("custom_name", label.text)
        self._read_before(label.end if label else 0, name.start)
        qualities = (t for t in self.tokenized.tokens[name.start : name.end] if not verbatim)
        self.details += [Token(Kind.QUALITY, t.text) for t in qualities if t.kind is Kind.QUALITY]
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
            is_price = token.kind is Kind.NUMBER and self._is_price(token.count or 0)
            if token.kind in FIGURES and not is_price and self.count is None:
                self.count = token.count
            else:
                self.details.append(token)

    def _is_price(self, figure: int) -> bool:
        costs = (cost for unit_type in self.unit_types for cost in unit_type.cost.values())
        return figure > MAX_COUNT or figure in costs

    def add(self, text: str, details: list[Token] | None = None) -> None:
        """More about this unit, from another line or cell."""
        if text:
            self._take_names(line := tokenize(text))
            details = self.parser.parse(line) if details is None else details
            for first in details[:1]:
                first.separators |= {"comma", "line"}
            self.details += details

    def _take_names(self, line: TokenizedLine) -> None:
        for name in line.names:
            if self.fields.setdefault("custom_name", name) != name:
                self.remark(_("“{text}” was left out: a unit has one name."), name)
        if line.ride_id:
            vehicle = DraftUnit(None, "", line.ride_name.strip())
            self.fields |= {"rides_in": line.ride_id, "vehicle": vehicle}
        given = {
            "id": line.id or None,
            "house_price": line.house_price,
            "attrition": line.attrition,
        }
        self.fields |= {key: value for key, value in given.items() if value is not None}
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

    @cached_property
    def is_emplacement(self) -> bool:
        return not self.found and bool(
            parse_emplacements(self.rulebook, self.tokenized.unpriced)[0]
        )

    @property
    def has_figures(self) -> bool:
        """Whether it says what only a unit's line would."""
        return self.count is not None or self.has(Kind.QUALITY, Kind.MEN, Kind.COUNT)

    @property
    def is_priced(self) -> bool:
        numbers = (d.count or 0 for d in self.details if d.kind is Kind.NUMBER)
        priced = "house_price" in self.fields or "file_price" in self.fields
        return priced or self.has(Kind.PRICE) or any(map(self._is_price, numbers))

    def draft(self) -> DraftUnit:
        """Call it once, when the unit has all its details."""
        fields = {"name": self.name, "verbatim": self.verbatim, "standard": frozenset()}
        if key_of(self.name) in (UNLISTED, f"{UNLISTED}unit"):
            fields |= {"name": "", "slug": UNLISTED}
        self.fields = fields | self._prices() | self.fields
        self._choose("quality", Kind.QUALITY)
        for detail in self.details:
            if detail.kind is Kind.RIDE:
                self._ride(detail.text)
            elif detail.kind is Kind.OTHER_UNIT:
                remark = _("“{text}” was left out. If it is a unit, give it its own line.")
                self.remark(remark, detail.text)
        if self.verbatim:
            self._choose("men", Kind.MEN)
            kit = [d for d in self.details if d.kind in (Kind.OPTION, Kind.WORD, *FIGURES)]
            options = (DraftOption(d.text, d.count or 1, self.options.named(d.text)) for d in kit)
            return self._reading([({"copies": self.count or 1, "options": tuple(options)}, "")])
        sizes = self._sizes()
        unit_type = self.unit_types[0] if self.found else UnitType("", "", "", {})
        men = (sizes[0][0].get("men") or unit_type.min_men) + sizes[0][0].get("extra_men", 0)
        ways = product(sizes, *option_counts(self.details, unit_type, men))
        first, *others = map(self._reading, islice(ways, MAX_READINGS))
        return replace(first, readings=tuple(others)) if others else first

    def _reading(self, ways: Sequence[Way]) -> DraftUnit:
        options = tuple(option for given, _why in ways for option in given.get("options", ()))
        fields = self.fields | ways[0][0]
        fields |= {"options": options, "remarks": tuple(self.remarks)}
        assumed = tuple(why for _given, why in ways if why)
        return DraftUnit(self.line, self.source, assumed=assumed, **fields)

    def _choose(self, what: str, kind: Kind) -> None:
        """What was chosen overrules what an export shows in brackets, as standard."""
        given = [detail for detail in self.details if detail.kind is kind]
        given = [each for each in given if not (self.verbatim and each.bracketed)] or given[:1]
        for detail in given:
            value = INITIALS[detail.text[0].lower()] if what == "quality" else detail.count
            if self.fields.setdefault(what, value) != value:
                self.remark(CONTRADICTS, detail.text)
            elif self.verbatim and detail.bracketed:
                self.fields["standard"] |= {what}

    def _prices(self) -> dict[str, Any]:
        """The largest price that is no option's is the line's. It may or may not hold the rest."""
        own, kit, each = [], 0, False
        is_marked = any(detail.kind is Kind.PRICE for detail in self.details[: self.own_details])
        for index, (last, detail) in enumerate(pairwise([END, *self.details])):
            if detail.kind not in (Kind.PRICE, Kind.NUMBER):
                continue
            price, beside = number(detail.text), detail.separators.isdisjoint(("line", "close"))
            for_option = beside and last.option and price == last.option.cost * (last.count or 1)
            is_added = Kind.EXTRA in last.qualifiers or "plus" in last.separators
            is_part = beside and (last.option or is_added)
            is_below, is_each = index >= self.own_details, bool(re.search("ea|@", detail.text))
            if detail.kind is Kind.NUMBER and not (for_option or (is_part and is_below)):
                if is_marked or not self._is_price(price):
                    continue
            detail.kind = Kind.PRICE
            if for_option or "plus" in detail.separators or (is_part and (is_below or is_each)):
                kit += price * (last.count or 1 if is_each and not for_option else 1)
            else:
                own.append(price)
                each |= is_each
        kit += sum(own) - max(own, default=0)
        return {"file_price": max(own, default=None), "kit_price": kit, "price_for_all": not each}

    def _ride(self, text: str) -> None:
        vehicle = UnitLine(self.rulebook, self.line, text, text)
        if vehicle.is_emplacement:
            self.remark(_("“{text}” was left out. Give an emplacement its own line."), text)
        elif self.fields.setdefault("vehicle", draft := vehicle.draft()) is not draft:
            self.remark(_("“{text}” was left out: a unit has one transport."), text)

    def _sizes(self) -> list[Way]:
        """How many units, of how many men. A figure that counts nothing named may be either."""
        count, loose = self.count, None
        for figure in (detail for detail in self.details if detail.kind in FIGURES):
            is_men = (
                figure.kind is Kind.NUMBER and figure.count and fits(self.unit_types, figure.count)
            )
            if is_men or "plus" in figure.separators:
                figure.kind = Kind.MEN
            elif count is None:
                count, loose = figure.count, figure
            else:
                figure.kind, figure.count = Kind.WORD, None
        sizes = head_counts(self.details, self.unit_types)
        if count is None:
            return sizes
        why = str(_("{number} was taken as the number of units.", number=count))
        squads = [unit_type for unit_type in self.unit_types if unit_type.kind == "squad"]
        if count and fits(squads, count) and not any(sizes[0][0].values()):
            as_men = (
                {"men": count},
                str(_("{number} was taken as the number of men.", number=count)),
            )
            as_units = {"copies": count}, "" if self.name.lower().endswith("squads") else why
            is_named = not loose and "squad" in words_of(self.name)
            return [as_units, as_men] if is_named else [as_men, as_units]
        # After the men or an option, a count may have been meant for those.
        before = self.details[: self.details.index(loose)] if loose else []
        is_clear = all(detail.kind in (Kind.QUALITY, Kind.PRICE) for detail in before)
        is_clear |= bool(loose and "close" in loose.separators)
        ways = [(size | {"copies": count}, how or why * (not is_clear)) for size, how in sizes]
        if loose and loose.kind is Kind.NUMBER:
            # 'Heer squad 2' is more often the second than two.
            why = str(_("“{text}” was not understood, and was left out.", text=loose.text))
            return [(sizes[0][0], why), *ways * bool(count)]
        return ways
