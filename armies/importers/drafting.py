"""A draft being gathered line by line: what typed lists and spreadsheets have in common."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine import words
from ..engine.document import DocumentError, Fault, limits
from ..engine.document.errors import printable
from ..engine.rulebook import Rulebook
from . import emplacements
from .draft import Draft, DraftPlatoon, Skipped
from .lines import UnitLine
from .pieces import QUOTED

# Far more than the largest force needs, and few enough to be read quickly.
MOST_LINES = 2_500
MOST_CHARACTERS = 150_000
MOST_DETAILS = 5_000
MOST_SKIPPED = 300
LONGEST_LINE = 600
NO_SUCH_EMPLACEMENT = "The catalogue has no such emplacement."


@dataclass(slots=True)
class OpenPlatoon:
    line: int = 0
    source: str = ""
    head: DraftPlatoon = field(default_factory=DraftPlatoon)
    lines: list[UnitLine] = field(default_factory=list)


class Drafting:
    def __init__(self, rulebook: Rulebook, format: str, own: bool) -> None:
        self.rulebook, self.own = rulebook, own
        self.draft = Draft(format, complete=own)
        self.platoons: list[OpenPlatoon] = []
        self.findings: list[Skipped] = []
        self.title: tuple[int, str] | None = None
        self.lines = self.characters = self.details = self.units = 0

    @property
    def at_top(self) -> bool:
        return not self.platoons and not self.draft.emplacements

    def set(self, **changes: Any) -> None:
        self.draft = replace(self.draft, **changes)

    def remark(self, sentence: str) -> None:
        self.set(remarks=(*self.draft.remarks, sentence))

    def account_for(self, line: int, became: str) -> None:
        """Says what became of a line that is no unit's. Rivoli's own lines hold no surprises."""
        if not self.own:
            self.remark(f"Line {line} {became}.")

    def skip(self, line: int, source: str, reason: str) -> None:
        if len(self.draft.skipped) == MOST_SKIPPED:
            message = f"This is not an army list: over {MOST_SKIPPED} of its lines are not units."
            raise DocumentError(Fault("", message))
        self.set(skipped=(*self.draft.skipped, Skipped(line, source, reason)))

    def admits(self, line: int, source: str, text: str) -> bool:
        """Whether `text` is short enough to be worth reading. Raises once the file is not."""
        plain = re.sub(QUOTED, "", text) if len(text) < LONGEST_LINE * 10 else text
        if len(plain) > LONGEST_LINE or len(re.findall(QUOTED, text)) > 30:
            self.skip(line, source, "It is too long to be a unit, or a heading.")
            return False
        self.spend(plain)
        return True

    def spend(self, plain: str) -> None:
        """Counts a line against the limits."""
        self.lines += 1
        self.characters += len(plain)
        self.details += len(re.findall(r"[,;(|+\t]| with | in ", plain))
        for spent, most, what in (
            (self.lines, MOST_LINES, "lines"),
            (self.characters, MOST_CHARACTERS, "characters, names and notes apart"),
            (self.details, MOST_DETAILS, "options and other details"),
        ):
            if spent > most:
                raise DocumentError(Fault("", f"The limit for a list is {most:,} {what}."))

    def add_unit(self, unit: UnitLine, platoon: OpenPlatoon | None = None) -> None:
        self.units += 1
        if self.units > limits.UNITS:
            raise DocumentError(Fault("", f"The limit is {limits.UNITS} units in a force."))
        (platoon or (self.platoons[-1] if self.platoons else self.open_platoon())).lines.append(
            unit
        )

    def open_platoon(self, line: int = 0, source: str = "", **head: Any) -> OpenPlatoon:
        if len(self.platoons) == limits.PLATOONS:
            raise DocumentError(Fault("", f"The limit is {limits.PLATOONS} platoons."))
        self.platoons.append(OpenPlatoon(line, source, DraftPlatoon(**head)))
        return self.platoons[-1]

    def emplacement(self, line: int, source: str, unit: UnitLine) -> bool:
        """Takes a line such as '3x Sandbags' or '2 trenches, 12" wire'."""
        asked, unread = emplacements.asked_for(self.rulebook, unit.cut.text)
        if not asked:
            return False
        draft, alone = unit.unit, len(asked) == 1
        price = asked[0].price if alone and draft.file_price is None else draft.file_price
        # Only a spreadsheet has a count that is not in the text.
        copies = draft.copies if alone and unit.title.count is None else 1
        bought = [emplacements.buy(each, copies, price) for each in asked]
        for each in bought:
            slug, owned = each.emplacement.slug, self.draft.emplacements
            self.set(emplacements={**owned, slug: owned.get(slug, 0) + each.count})
        points = sum(each.points for each in bought)
        what = words.listed(f"{each.count}× {each.emplacement.name}" for each in bought)
        said = [f"Line {line} {'is an emplacement' if alone else 'has emplacements'}: {what},"]
        said += [f"at {points} points.", *(why for each in bought for why in each.assumed)]
        if differs := price not in (None, points):
            said.append(f"The file has {price}.")
        if differs or not self.own:
            self.remark(" ".join(said))
        # A spreadsheet's other cells are not in the line's text.
        cells = any(option.text not in unit.cut.text for option in draft.options)
        if unread or cells or draft.custom_name or draft.quality or draft.men:
            self.skip(line, source, "Only the emplacement and its number were read from it.")
        return True

    def finish(self) -> Draft:
        """A heading that named no selector and gathered no units was no platoon after all."""
        platoons = []
        for platoon in self.platoons:
            if platoon.lines or platoon.head.selector or self.own:
                platoons.append(replace(platoon.head, units=tuple(u.unit for u in platoon.lines)))
            elif platoon.source:
                self.skip(platoon.line, platoon.source, "It is a heading with no units under it.")
        if self.title and self.draft.name:
            self.skip(*self.title, "The force has another name.")
        elif self.title and self.title[1]:
            self.set(name=self.title[1])
            name = printable(self.draft.name)
            self.remark(f"Line {self.title[0]} is a title: “{name}” was taken as the force's name.")
        return replace(self.draft, platoons=tuple(platoons), findings=tuple(self.findings))
