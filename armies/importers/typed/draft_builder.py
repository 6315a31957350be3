"""Builds a draft line by line: what typed lists and spreadsheets have in common."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from ...common import heavy
from ...common.text import FileError
from ...engine import words
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import Text, gettext_lazy as _, ngettext_lazy
from ..draft import DraftForce, DraftPlatoon, Skipped
from ..limits import MAX_SKIPPED, check_counts
from .emplacements import buy, parse_emplacements
from .tokens import QUOTED
from .unit_parser import UnitParser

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
ONE_EMPLACEMENT = ngettext_lazy(
    "Line {line} is an emplacement: {what}, at {count} point.",
    "Line {line} is an emplacement: {what}, at {count} points.",
)
SEVERAL_EMPLACEMENTS = ngettext_lazy(
    "Line {line} has emplacements: {what}, at {count} point.",
    "Line {line} has emplacements: {what}, at {count} points.",
)


@dataclass(slots=True)
class PlatoonBuilder:
    line: int = 0
    source: str = ""
    head: DraftPlatoon = field(default_factory=DraftPlatoon)
    lines: list[UnitParser] = field(default_factory=list)


class DraftBuilder:
    def __init__(self, rulebook: Rulebook, format: str, is_export: bool) -> None:
        self.rulebook, self.is_export = rulebook, is_export
        self.allowance = EXPORT_ALLOWANCE if is_export else 1
        self.draft = DraftForce(format, complete=is_export)
        self.platoons: list[PlatoonBuilder] = []
        self.findings: list[Skipped] = []
        self.title: tuple[int, str] | None = None
        self.totals: Counter[str] = Counter()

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

    def skip(self, line: int, source: str, reason: Text) -> None:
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
        self.totals.update(lines=1, characters=len(plain), details=details)
        for key, (limit, refusal) in LIMITS.items():
            if self.totals[key] > limit * self.allowance:
                raise FileError(refusal.format(limit=limit * self.allowance))

    def add_unit(self, unit: UnitParser, platoon: PlatoonBuilder | None = None) -> None:
        self.totals["units"] += 1
        check_counts(units=self.totals["units"])
        platoon = platoon or (self.platoons[-1] if self.platoons else self.open_platoon())
        platoon.lines.append(unit)

    def open_platoon(self, line: int = 0, source: str = "", **head: Any) -> PlatoonBuilder:
        check_counts(platoons=len(self.platoons) + 1)
        self.platoons.append(PlatoonBuilder(line, source, DraftPlatoon(**head)))
        return self.platoons[-1]

    def add_emplacements(self, line: int, source: str, unit: UnitParser) -> bool:
        """Takes a line such as '3x Sandbags' or '2 trenches, 12" wire'."""
        orders, unread = parse_emplacements(self.rulebook, unit.tokenized.text)
        if not orders:
            return False
        draft, alone = unit.unit, len(orders) == 1
        price = orders[0].price if alone and draft.file_price is None else draft.file_price
        # Only a spreadsheet has a count that is not in the text.
        copies = draft.copies if alone and unit.written.count is None else 1
        bought = [buy(each, copies, price) for each in orders]
        for each in bought:
            slug, owned = each.emplacement.slug, self.draft.emplacements
            self.set(emplacements={**owned, slug: owned.get(slug, 0) + each.count})
        points = sum(each.points for each in bought)
        what = words.listed(f"{each.count}× {each.emplacement.name}" for each in bought)
        summary = ONE_EMPLACEMENT if alone else SEVERAL_EMPLACEMENTS
        sentences: list[Text] = [summary.format(count=points, line=line, what=what)]
        sentences += [sentence for each in bought for sentence in each.assumed]
        if differs := price not in (None, points):
            sentences.append(_("The file has {points}.", points=price))
        if differs or not self.is_export:
            self.remark(" ".join(map(str, sentences)))
        # A spreadsheet's other cells are not in the line's text.
        cells = any(option.text not in unit.tokenized.text for option in draft.options)
        if unread or cells or draft.custom_name or draft.quality or draft.men:
            self.skip(line, source, _("Only the emplacement and its number were read from it."))
        return True

    def finish(self) -> DraftForce:
        """A heading that named no selector and gathered no units was no platoon after all."""
        platoons = []
        for platoon in self.platoons:
            if platoon.lines or platoon.head.selector or self.is_export:
                platoons.append(replace(platoon.head, units=tuple(u.unit for u in platoon.lines)))
            elif platoon.source:
                reason = _("It is a heading with no units under it.")
                self.skip(platoon.line, platoon.source, reason)
        if self.title and self.draft.name:
            self.skip(*self.title, _("The force has another name."))
        elif self.title and self.title[1]:
            self.set(name=self.title[1])
            remark = _("Line {line} is a title: “{name}” was taken as the force's name.")
            self.remark(remark.format(line=self.title[0], name=printable(self.draft.name)))
        return replace(self.draft, platoons=tuple(platoons), findings=tuple(self.findings))
