"""A draft being gathered line by line: what typed lists and spreadsheets have in common."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.document import DocumentError, Fault, limits
from ..engine.document.errors import printable
from ..engine.rulebook import Rulebook
from . import headings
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
        """Takes a line such as '3x Sandbags' or '12" loose wire'."""
        inches = re.match(r'(\d{1,9}) ?(?:"|”|inch(?:es)?\b)? ?(.*)', unit.unit.name)
        known = headings.emplacement_named(self.rulebook, inches[2] if inches else unit.unit.name)
        if not known:
            return False
        draft, bought = unit.unit, self.draft.emplacements
        count = int(inches[1]) if inches else draft.copies
        self.set(emplacements={**bought, known.slug: bought.get(known.slug, 0) + count})
        points = known.cost * count
        said = f"Line {line} is an emplacement: {count}× {known.name}, at {points} points."
        if draft.file_price not in (None, points):
            self.remark(f"{said} The file has {draft.file_price}.")
        elif not self.own:
            self.remark(said)
        if draft.options or draft.remarks or draft.custom_name or draft.quality or draft.men:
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
        elif self.title:
            self.set(name=self.title[1])
            self.remark(f"“{printable(self.draft.name)}” was taken as the force's name.")
        return replace(self.draft, platoons=tuple(platoons), findings=tuple(self.findings))
