"""What an import made of a file, for the player to check before anything is saved."""

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from ..engine.document import limits
from ..engine.force import Force, with_changed
from .draft import Skipped


class Match(StrEnum):
    """How a line came to be the unit that it is."""

    EXACT = "exact"
    ASSUMED = "assumed"  # A typo, a part of a name, or a name that several units share.
    CHOSEN = "chosen"
    UNLISTED = "unlisted"


class Origin(StrEnum):
    """How a platoon came by its selector."""

    NAMED = "named"
    INFERRED = "inferred"
    CHOSEN = "chosen"


@dataclass(frozen=True, slots=True)
class Suggestion:
    slug: str
    name: str


@dataclass(frozen=True, slots=True)
class LineReport:
    """What one line became: the units `ids`, all alike, in the force's platoon `platoon`.

    `unit` is their slug and `name` the catalogue's name for it (if unlisted, the name as written).
    `points` is our price for them all, and `file_points` the file's where that differs.
    `remarks` say what was assumed or not understood; `nearest` are the units it might be instead.
    It is `to_check` if its price differs, a word was dropped, or no price bears out a guess.
    """

    key: int
    line: int | None
    source: str
    platoon: int
    ids: tuple[str, ...]
    unit: str
    name: str
    match: Match
    points: int
    file_points: int | None = None
    remarks: tuple[str, ...] = ()
    nearest: tuple[Suggestion, ...] = ()
    to_check: bool = False
    fingerprint: str = ""


@dataclass(frozen=True, slots=True)
class PlatoonReport:
    """`key` is the platoon's index in the force, and `others` are the selectors on offer."""

    key: int
    selector: str
    name: str
    origin: Origin
    remarks: tuple[str, ...] = ()
    others: tuple[Suggestion, ...] = ()


@dataclass(frozen=True, slots=True)
class Report:
    """`remarks` say what was assumed of the whole force: its side, scenario and points.

    `file_points` is the file's own total, where that differs from ours. The import is `to_check`
    if it does, or if any line is.
    """

    format: str
    lines: tuple[LineReport, ...] = ()
    platoons: tuple[PlatoonReport, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    remarks: tuple[str, ...] = ()
    file_points: int | None = None

    @property
    def to_check(self) -> bool:
        return self.file_points is not None or any(line.to_check for line in self.lines)

    def as_json(self) -> dict[str, Any]:
        return {**json.loads(json.dumps(asdict(self))), "to_check": self.to_check}


@dataclass(frozen=True, slots=True)
class Imported:
    force: Force
    report: Report

    def with_file_prices(self) -> Force:
        """Keeps the file's prices, as house rules, where they differ from the catalogue's."""
        prices: dict[str, int] = {}
        for line in self.report.lines:
            if line.file_points is not None and 0 <= line.file_points <= limits.POINTS and line.ids:
                # A line's price may not divide evenly among its units.
                each, odd = divmod(line.file_points, len(line.ids))
                prices |= {id: each + (index < odd) for index, id in enumerate(line.ids)}
        priced = (replace(u, price=prices[u.id]) for u in self.force.units if u.id in prices)
        return with_changed(self.force, *priced)
