"""Builds a draft line by line: what typed lists and spreadsheets have in common."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from ...common import heavy
from ...common.text import FileError
from ...engine import words
from ...engine.document import limits
from ...engine.rulebook import Rulebook
from ...engine.translation import Text, gettext_lazy as _, ngettext_lazy
from ..draft import DraftForce, DraftPlatoon, Skipped
from ..limits import MAX_SKIPPED, check_counts
from ..names.languages import for_reader
from .emplacements import parse_emplacements
from .titles import SENTENCE, is_unclear, looks_like_unit
from .tokens import QUOTED, Kind, Token
from .unit_line import UnitLine

# Far more than the largest force needs, and few enough to be read quickly.
LIMITS = {
    "lines": (2_500, _("The limit for a list is {limit:,} lines.")),
    "characters": (
        150_000,
        _("The limit for a list is {limit:,} characters, names and notes apart."),
    ),
    "details": (5_000, _("The limit for a list is {limit:,} options and other details.")),
}
MAX_LINE_LENGTH = 600
# A saved force may give each of its units every option there is, and its export must come back.
EXPORT_ALLOWANCE = 4
EMPLACEMENTS = ngettext_lazy(
    "Line {line} buys {what}, at {count} point.", "Line {line} buys {what}, at {count} points."
)
WORKED_OUT = _("Rivoli works this out for itself.")
PRICED_HEADING = _("“{text}” has a price, but was left out as a heading with no units under it.")
NOT_A_LIST = _("This is not an army list: hardly any of its lines name a unit.")


@dataclass(slots=True)
class PlatoonBuilder:
    source: str = ""
    head: DraftPlatoon = field(default_factory=DraftPlatoon)
    lines: list[UnitLine] = field(default_factory=list)


class DraftBuilder:
    def __init__(self, rulebook: Rulebook, format: str, is_export: bool) -> None:
        self.rulebook, self.is_export = rulebook, is_export
        self.allowance = EXPORT_ALLOWANCE if is_export else 1
        self.draft = DraftForce(format, complete=is_export)
        self.platoons: list[PlatoonBuilder] = []
        self.findings: list[Skipped] = []
        self.tallies: Counter[str] = Counter()
        # What the list says of all its units, and what the last heading says of those below it.
        self.quality: str | None = None
        self.begin_section()

    @property
    def at_top(self) -> bool:
        return not self.platoons and not self.draft.emplacements

    def set(self, **changes: Any) -> None:
        self.draft = replace(self.draft, **changes)

    def remark(self, sentence: Text) -> None:
        self.set(remarks=(*self.draft.remarks, str(sentence)))

    def explain(self, sentence: Text) -> None:
        """Says what became of a line that is no unit's. Rivoli's own exports need no remark."""
        if not self.is_export:
            self.remark(sentence)

    def skip(self, line: int | None, source: str, reason: Text) -> None:
        if len(self.draft.skipped) == MAX_SKIPPED:
            message = _("This is not an army list: over {limit} of its lines are not units.")
            raise FileError(message.format(limit=MAX_SKIPPED))
        self.set(skipped=(*self.draft.skipped, Skipped(line, source, str(reason))))

    def accepts(self, line: int, source: str, text: str) -> bool:
        """Whether `text` is short enough to be worth reading. Raises once the file is not."""
        plain = re.sub(QUOTED, "", text) if len(text) < MAX_LINE_LENGTH * 10 else text
        if len(plain) > MAX_LINE_LENGTH * self.allowance or len(re.findall(QUOTED, text)) > 30:
            self.skip(line, source, _("It is too long to be a unit, or a heading."))
            return False
        self.count_against_limits(plain)
        return True

    def count_against_limits(self, plain: str) -> None:
        heavy.check()
        details = len(re.findall(r"[,;(|+\t]| with | in ", plain))
        self.tallies.update(lines=1, characters=len(plain), details=details)
        for key, (limit, refusal) in LIMITS.items():
            if self.tallies[key] > limit * self.allowance:
                self._check_is_a_list()
                raise FileError(refusal.format(limit=limit * self.allowance))

    def _check_is_a_list(self) -> None:
        """Any text that is long enough passes some limit, which is then not the cause."""
        if self.tallies["unknown"] + len(self.draft.skipped) > 10 * self.tallies["known"]:
            raise FileError(NOT_A_LIST)

    def add_unit(self, unit: UnitLine, platoon: PlatoonBuilder | None = None) -> None:
        self.tallies["known" if unit.found or unit.is_priced else "unknown"] += 1
        if (count := self.tallies["known"] + self.tallies["unknown"]) > limits.UNITS:
            self._check_is_a_list()
            check_counts(units=count)
        platoon = platoon or (self.platoons[-1] if self.platoons else self.open_platoon())
        platoon.lines.append(unit)
        unit.section_quality = self.section_quality
        unit.doubts += [self.section_doubt] if self.section_doubt else []

    def remove_unit(self, unit: UnitLine, reason: Text) -> None:
        next(platoon for platoon in self.platoons if unit in platoon.lines).lines.remove(unit)
        self.tallies["known" if unit.found or unit.is_priced else "unknown"] -= 1
        self.skip(unit.line, unit.source, reason)

    def open_platoon(self, source: str = "", head: DraftPlatoon | None = None) -> PlatoonBuilder:
        check_counts(platoons=len(self.platoons) + 1)
        self.platoons.append(PlatoonBuilder(source, head or DraftPlatoon()))
        return self.platoons[-1]

    def begin_section(self, quality: str | None = None, doubt: Text = "") -> None:
        self.section_quality, self.section_doubt = quality, doubt

    def give_quality(self, line: int, quality: Token) -> None:
        if Kind.ALL in quality.qualifiers:
            self.quality = quality.quality
        else:
            self.begin_section(quality.quality)
        self.explain(_("Line {line} gives its quality to the units that have none.", line=line))

    def add_emplacements(self, unit: UnitLine, count: int | None = None) -> None:
        """Takes a line such as '2 trenches, 12" wire'. `count` is a sheet's cell."""
        text, cells = unit.tokenized.unpriced, unit.fields
        orders, unread = parse_emplacements(self.rulebook, text)
        price = cells.get("file_price", unit.tokenized.price)
        if len(orders) == 1:
            orders[0].count = orders[0].count if count in (None, 1) else count
            price = orders[0].price = orders[0].price if price is None else price
        bought = [(order.kind(), order.pieces(order.kind())) for order in orders]
        for kind, pieces in bought:
            owned = self.draft.emplacements
            self.set(emplacements={**owned, kind.slug: owned.get(kind.slug, 0) + pieces})
        points = sum(kind.cost * pieces for kind, pieces in bought)
        what = words.listed(
            words.TIMES.format(count=pieces, name=for_reader(self.rulebook, kind.name))
            for kind, pieces in bought
        )
        sentences: list[Text] = [EMPLACEMENTS.format(count=points, line=unit.line, what=what)]
        sentences += [sentence for order in orders for sentence in order.assumed(self.rulebook)]
        if differs := price not in (None, points):
            sentences.append(_("The file has {points}.", points=price))
        if differs or not self.is_export:
            self.remark(" ".join(map(str, sentences)))
        if unread or unit.details[unit.own_details :] or cells.get("custom_name"):
            reason = _("Only the emplacement and its number were read from it.")
            self.skip(unit.line, unit.source, reason)

    def _doubt_priced_headings(self, total: int) -> None:
        """One with no units under it may have been a unit. The nearest line is marked to check."""
        units = [unit for platoon in self.platoons for unit in platoon.lines]
        totals = (None, 0, total, self.draft.total, self.draft.points)
        for platoon in self.platoons if units and not self.is_export else ():
            head = platoon.head
            if not (platoon.lines or head.selector or head.file_price in totals):
                nearest = next((u for u in units if (u.line or 0) > head.line), units[-1])
                nearest.remark(PRICED_HEADING, platoon.source)

    def finish(self) -> DraftForce:
        units = [unit for platoon in self.platoons for unit in platoon.lines]
        prices = [unit.price for unit in units if unit.price is not None]
        if len(prices) > 1 and not self.is_export:
            # Where every unit has a price, or the total needs no more, the rest are not units.
            all_priced = all(unit.is_priced for unit in units if unit.found)
            for unit in (unit for unit in units if not unit.is_priced):
                is_spare = sum(prices) == self.draft.total and is_unclear(unit)
                if is_spare or (all_priced and not looks_like_unit(unit)):
                    self.remove_unit(unit, SENTENCE)
        self._doubt_priced_headings(sum(prices))
        platoons = []
        for platoon in self.platoons:
            if platoon.lines or platoon.head.selector or self.is_export:
                platoons.append(
                    replace(platoon.head, units=tuple(u.draft(self.quality) for u in platoon.lines))
                )
            elif platoon.source:
                reason = _("It is a heading with no units under it.")
                self.skip(platoon.head.line, platoon.source, reason)
        return replace(self.draft, platoons=tuple(platoons), findings=tuple(self.findings))
