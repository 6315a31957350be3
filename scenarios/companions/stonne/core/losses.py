"""Rules 39 and 47: what became of a unit in a firefight."""

from dataclasses import dataclass, replace

from armies.engine import words

from . import rules
from .force import Fielded, Unit

IN_PLAY, EXITED, ELIMINATED, ELSEWHERE = "in-play", "exited", "eliminated", "elsewhere"
FATES = {IN_PLAY: "Still on the map", EXITED: "Left the map", ELIMINATED: "Eliminated or captured"}
EXITS = (*rules.ALL_AREAS, ELSEWHERE)
CHECKS = {
    "passed": "Passed",
    "reduced": "Failed, and reduced",
    ELIMINATED: "Failed, and eliminated",
}


@dataclass(frozen=True, slots=True)
class Report:
    """`vp` is what the enemy scores for all of this unit's casualties: the players' figure."""

    fate: str = IN_PLAY
    exit: str = ""
    broken: bool = False
    check: str = ""
    vp: int = 0
    b1_bis_lost: int = 0
    charges_used: int = 0
    note: str = ""

    def left_safely(self, unit: Unit) -> bool:
        return self.exit in rules.eligible_areas(unit.group.side, unit.group.kind)

    def lost(self, unit: Unit) -> bool:
        if self.fate == EXITED:
            return self.check == ELIMINATED or not self.left_safely(unit)
        return self.fate == ELIMINATED

    def told(self, unit: Unit) -> str:
        parts = [FATES[self.fate]]
        if self.fate == EXITED:
            way = "by no entry area" if self.exit == ELSEWHERE else f"by area {self.exit}"
            broken = f", broken (check {CHECKS[self.check].lower()})" if self.check else ""
            end = "eliminated" if self.lost(unit) else "retained"
            parts = [f"Left {way}{broken}, so {end}"]
        if self.b1_bis_lost:
            parts.append(f"{self.b1_bis_lost} B1-bis lost")
        if self.charges_used:
            parts.append(f"{words.counted(self.charges_used, 'charge')} used")
        if self.vp:
            parts.append(f"{self.vp} VP to the enemy")
        return "; ".join(filter(None, [*parts, self.note]))


def survivor(fielded: Fielded, report: Report, date: str) -> Unit | None:
    """B1-bis that were kept off the map outlive the rest of their group."""
    unit, lost = fielded.unit, report.lost(fielded.unit)
    if lost and unit.b1_bis == fielded.b1_bis_used:
        return None
    note = report.note or ("reduced" if report.check == "reduced" else "")
    return replace(
        unit,
        b1_bis_lost=unit.b1_bis_lost + (fielded.b1_bis_used if lost else report.b1_bis_lost),
        charges_used=unit.charges_used + report.charges_used,
        notes=(*unit.notes, f"{date}: {note}") if note else unit.notes,
    )
