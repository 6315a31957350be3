"""A unit's line and the lines or cells of its details, read in each way that they can be."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Any

from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import Message, gettext_lazy as _, ngettext
from ...engine.vocabulary import QUALITIES, UNIT_CODES, UNLISTED
from ..draft import DraftOption, DraftUnit
from ..names import headings
from ..names.options import option_names
from ..names.spelling import key_of, words_of
from ..names.units import unit_names
from ..names.waivers import codes_named
from . import men
from .details import FIGURES, MAX_COUNT, Detail, DetailParser, Thing
from .emplacements import parse_emplacements
from .tokens import Kind, TokenizedLine, number, tokenize
from .unit_name import NameFinder

MAX_READINGS = 12
INITIALS = {quality[0]: quality for quality in QUALITIES} | {"u": "inexperienced"}
NOT_UNDERSTOOD = _("“{text}” was not understood, and was left out.")
CONTRADICTS = _("“{text}” was left out: it contradicts what comes before it.")

# What one way to read a part of the line sets in the draft, and what that assumes.
Way = tuple[dict[str, Any], str]


class UnitLine:
    """`fields` are those of its draft that can be read in only one way."""

    def __init__(
        self, rulebook: Rulebook, line: int | None, source: str, text: str, verbatim: bool = False
    ) -> None:
        self.rulebook, self.line, self.source, self.verbatim = rulebook, line, source, verbatim
        names, self.options = unit_names(rulebook), option_names(rulebook)
        self.tokenized = tokenize(text)
        name = NameFinder(names, self.options, self.tokenized, verbatim).find()
        self.name, self.found, self.unit_types = name.text, name.found, name.found.unit_types
        self.parser = DetailParser(names, self.options, self.found)
        self.fields: dict[str, Any] = {}
        self.remarks: list[str] = []
        self.count: int | None = None
        self.details: list[Detail] = []
        self._take_names(self.tokenized)
        if label := name.label:
            self._read_before(0, label.start)
            if not (label.found or headings.is_category(label.text)):
                self.fields.setdefault("custom_name", label.text)
        self._read_before(label.end if label else 0, name.start)
        qualities = (t for t in self.tokenized.tokens[name.start : name.end] if not verbatim)
        self.details += [Detail(Thing.QUALITY, t.text) for t in qualities if t.kind is Kind.QUALITY]
        after = self.parser.parse(self.tokenized, name.end)
        is_officer = self.found and self.unit_types[0].kind == "officer"
        if is_officer and after and after[0].thing is Thing.UNKNOWN and not after[0].separators:
            self.fields.setdefault("custom_name", f"{name.text} {after.pop(0).text}")
        self.details += after
        # Below the unit's own line, a price may be that of one of its options.
        self.own_details = len(self.details)

    def _read_before(self, start: int, end: int) -> None:
        """Before the name, a figure counts units unless it is a price, or counts men."""
        tokens = self.tokenized.tokens
        for index in range(start, end):
            token, counts_men = (
                tokens[index],
                tokens[index + 1].kind is Kind.MEN and index + 1 < end,
            )
            if token.kind is Kind.NUMBER and self._is_price(number(token.text)) and not counts_men:
                self.details.append(Detail(Thing.PRICE, token.text))
            elif token.kind in (Kind.NUMBER, Kind.COUNT) and self.count is None and not counts_men:
                self.count = number(token.text)
            elif counts_men:
                self.details += self.parser.parse(self.tokenized, index, index + 2)
            elif token.kind is not Kind.MEN:
                self.details += self.parser.parse(self.tokenized, index, index + 1)

    def _is_price(self, figure: int) -> bool:
        costs = (cost for unit_type in self.unit_types for cost in unit_type.cost.values())
        return figure > MAX_COUNT or figure in costs

    def add(self, text: str, details: list[Detail] | None = None) -> None:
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
        self.waive(",".join(line.waived))

    def waive(self, rules: str) -> None:
        for text, code in codes_named(rules).items():
            if code in UNIT_CODES:
                self.fields["waived"] = tuple(dict.fromkeys((*self.fields.get("waived", ()), code)))
            else:
                self.remark(_("“{text}” was left out: it can't be waived for one unit."), text)

    def remark(self, sentence: Message, text: str) -> None:
        """`text` is the part of the line that the sentence quotes."""
        self.remarks.append(str(sentence.format(**sentence.values, text=printable(text))))

    def has(self, *things: Thing) -> bool:
        return any(detail.thing in things for detail in self.details)

    @property
    def has_figures(self) -> bool:
        """Whether it says what only a unit's line would."""
        return self.count is not None or self.has(Thing.QUALITY, Thing.MEN, Thing.COUNT)

    @property
    def is_priced(self) -> bool:
        numbers = (d.count or 0 for d in self.details if d.thing is Thing.NUMBER)
        priced = "house_price" in self.fields or "file_price" in self.fields
        return priced or self.has(Thing.PRICE) or any(map(self._is_price, numbers))

    def draft(self) -> DraftUnit:
        """Call it once, when the unit has all its details."""
        fields = {"name": self.name, "verbatim": self.verbatim, "standard": frozenset()}
        if key_of(self.name) in (UNLISTED, f"{UNLISTED}unit"):
            fields |= {"name": "", "slug": UNLISTED}
        self.fields = fields | self._prices() | self.fields
        self._choose("quality", Thing.QUALITY)
        for detail in self.details:
            if detail.thing is Thing.RIDE:
                self._ride(detail.text)
            elif detail.thing is Thing.OTHER_UNIT:
                remark = _("“{text}” was left out. If it is a unit, give it its own line.")
                self.remark(remark, detail.text)
        sizes = list(self._sizes())
        ways = islice(product(sizes, *self._option_ways(sizes[0][0].get("men"))), MAX_READINGS)
        first, *others = (self._reading(size, options) for size, *options in ways)
        return replace(first, readings=tuple(others)) if others else first

    def _reading(self, size: Way, options: list[Way]) -> DraftUnit:
        return DraftUnit(
            self.line,
            self.source,
            options=tuple(option for chosen, _why in options for option in chosen.values()),
            assumed=tuple(why for _chosen, why in (size, *options) if why),
            remarks=tuple(self.remarks),
            **self.fields | size[0],
        )

    def _choose(self, what: str, thing: Thing) -> None:
        """What was chosen overrules what an export shows in brackets, as standard."""
        given = [detail for detail in self.details if detail.thing is thing]
        given = [each for each in given if not (self.verbatim and each.bracketed)] or given[:1]
        for detail in given:
            value = INITIALS[detail.text[0].lower()] if what == "quality" else detail.count
            if self.fields.setdefault(what, value) != value:
                self.remark(CONTRADICTS, detail.text)
            elif self.verbatim and detail.bracketed:
                self.fields["standard"] |= {what}

    def _prices(self) -> dict[str, Any]:
        """The largest price that is no option's is the line's. It may or may not hold the rest."""
        own, kit, each, last = [], 0, False, Detail(Thing.UNKNOWN, "")
        is_marked = self.has(Thing.PRICE)
        for index, detail in enumerate(self.details):
            price = number(detail.text) if detail.thing in (Thing.PRICE, Thing.NUMBER) else -1
            beside = detail.separators.isdisjoint(("line", "close"))
            for_option = beside and last.option and price == last.option.cost * (last.count or 1)
            if detail.thing is Thing.NUMBER and (for_option or self._is_price(price)):
                detail.thing = Thing.UNKNOWN if is_marked and not for_option else Thing.PRICE
            if detail.thing is Thing.PRICE:
                is_each = "ea" in detail.text.lower()
                is_part = beside and (last.option or last.extra or "plus" in last.separators)
                if is_each and is_part and last.count:
                    kit += price * last.count
                elif for_option or "plus" in detail.separators:
                    kit += price
                elif is_part and index >= self.own_details:
                    kit += price
                else:
                    own.append(price)
                    each |= is_each
            last = detail
        kit += sum(own) - max(own, default=0)
        return {"file_price": max(own, default=None), "kit_price": kit, "price_for_all": not each}

    def _ride(self, text: str) -> None:
        vehicle = UnitLine(self.rulebook, self.line, text, text)
        if not vehicle.found and parse_emplacements(self.rulebook, text)[0]:
            self.remark(_("“{text}” was left out. Give an emplacement its own line."), text)
        elif self.fields.setdefault("vehicle", draft := vehicle.draft()) is not draft:
            self.remark(_("“{text}” was left out: a unit has one transport."), text)

    def _sizes(self) -> Iterator[Way]:
        """How many units, of how many men. A figure that counts nothing named may be either."""
        figures = [detail for detail in self.details if detail.thing in FIGURES]
        copies = 1 if self.count is None else self.count
        if self.verbatim:
            self._choose("men", Thing.MEN)
        for figure in figures:
            is_added = "plus" in figure.separators
            if is_added or (self._could_be_men(figure.count) and figure.thing is Thing.NUMBER):
                figure.thing = Thing.MEN
        figures = [figure for figure in figures if figure.thing in FIGURES]
        smallest = min((unit_type.min_men for unit_type in self.unit_types), default=0)
        tally = men.tally([] if self.verbatim else self.details, smallest)
        sizes, is_sure = men.sizes(tally, self.unit_types)
        for text in tally.contradictions:
            self.remark(CONTRADICTS, text)
        loose = figures.pop(0) if figures and self.count is None else None
        for figure in figures:
            self.remark(NOT_UNDERSTOOD, figure.text)
        ways: list[Way] = []
        for size in sizes:
            why = "" if is_sure and not ways else _men_assumed(size)
            given = {"men": size.men} if size.men is not None else {}
            ways.append(({"copies": copies, "extra_men": size.extra, **given}, why))
        count = loose.count or 0 if loose else copies
        as_units = str(_("{number} was taken as the number of units.", number=count))
        if smallest > 1 and sizes == [men.Size()] and self._could_be_men(count, squad=True):
            as_men = (
                {"men": count},
                str(_("{number} was taken as the number of men.", number=count)),
            )
            is_plural = self.name.lower().endswith(("squads", "sections"))
            both = [({"copies": count}, "" if is_plural else as_units), as_men]
            yield from both if not loose and "squad" in words_of(self.name) else reversed(both)
        elif loose and loose.thing is Thing.COUNT:
            # After an option or the men, it may have been meant for those.
            before = self.details[: self.details.index(loose)]
            is_clear = all(d.thing in (Thing.QUALITY, Thing.PRICE) for d in before)
            why = "" if is_clear or "close" in loose.separators else as_units
            yield from ((size | {"copies": count}, assumed or why) for size, assumed in ways)
        elif loose:
            why = str(NOT_UNDERSTOOD.format(text=printable(loose.text)))
            yield from ((size, assumed or why) for size, assumed in ways)
            yield ways[0][0] | {"copies": count or 1}, as_units
        else:
            yield from ways

    def _could_be_men(self, count: int | None, squad: bool = False) -> bool:
        unit_types = (u for u in self.unit_types if u.kind == "squad" or not squad)
        return bool(count) and any(map(men.Size(count).fits, unit_types))

    def _option_ways(self, size: int | None) -> Iterator[list[Way]]:
        """For each option, the numbers of it that the line may mean."""
        last = before_last = Detail(Thing.UNKNOWN, "")
        for detail in self.details:
            if detail.thing in (Thing.OPTION, Thing.UNKNOWN):
                yield list(self._counts(detail, last, before_last, size))
            if detail.thing not in (Thing.QUALITY, Thing.PRICE):
                last, before_last = detail, last

    def _counts(
        self, detail: Detail, last: Detail, leader: Detail, size: int | None
    ) -> Iterator[Way]:
        option, text, count = detail.option, detail.text, detail.count
        slug = self.options.named(text) if self.verbatim else None
        is_plural = text.lower().endswith(("s", "fäuste"))
        if option and count is None and not self.verbatim:
            if men.arms(last, detail) and last.count:
                is_part = last.count != size and not (leader.is_leader and last.count + 1 == size)
                if is_part or (is_plural and option.takes == 1):
                    count = last.count if is_plural else max(last.count // (option.takes or 1), 1)
                    count += (
                        is_plural
                        and leader.text.lower() == "nco"
                        and "comma" not in last.separators
                    )
            elif detail.for_all and option.takes == 1:
                count = size or self.unit_types[0].min_men

        def way(count: int, why: Message | None = None) -> Way:
            assumed = str(why.format(text=printable(text), number=count)) if why else ""
            return {text: DraftOption(text, count, slug)} if count else {}, assumed

        if option and not self.verbatim and self.options.is_standard(text, self.unit_types[0]):
            # A half-track has an MMG, and may buy another.
            both = [
                way((count or 1) - 1, _("“{text}” was taken to include what it has as standard.")),
                way(count or 1, _("“{text}” was taken as more than it has as standard.")),
            ]
            yield from reversed(both) if self.unit_types[0].kind == "tank" and not count else both
        elif option and count is None and is_plural and option.max > 1 and not self.verbatim:
            why = _("“{text}” has no number, and was taken as {number}.")
            yield from (way(n, why) for n in (2, 1, 3, 4) if n <= option.max)
        else:
            yield way(1 if count is None else count)


def _men_assumed(size: men.Size) -> str:
    if size.men is None:
        return ngettext(
            "That was taken as {count:,} extra man.",
            "That was taken as {count:,} extra men.",
            size.extra,
        )
    return ngettext(
        "That was taken as {count:,} man in all.",
        "That was taken as {count:,} men in all.",
        size.men + size.extra,
    )
