"""Rules 39 and 47: what became of a unit in a firefight."""

from dataclasses import dataclass, replace

from armies.engine import words
from armies.engine.translation import Message, Text, gettext_lazy as _, ngettext_lazy

from . import rules
from .force import CampaignUnit, Deployment, area_name

IN_PLAY, EXITED, ELIMINATED, ELSEWHERE = "in-play", "exited", "eliminated", "elsewhere"
FATES = {
    IN_PLAY: _("Still on the map"),
    EXITED: _("Left the map"),
    ELIMINATED: _("Eliminated or captured"),
}
EXITS = {**{area: area_name(area) for area in rules.ALL_AREAS}, ELSEWHERE: _("Anywhere else")}
REDUCED = "reduced"
# A broken unit's task check: its label, and its words within a sentence.
CHECKS = {
    "passed": (_("Passed"), _("passed")),
    REDUCED: (_("Failed, and reduced"), _("failed, and reduced")),
    ELIMINATED: (_("Failed, and eliminated"), _("failed, and eliminated")),
}


@dataclass(frozen=True, slots=True)
class UnitReport:
    """`vp` is what the enemy scores for all of this unit's casualties: the players' figure."""

    fate: str = IN_PLAY
    exit: str = ""
    broken: bool = False
    check: str = ""
    vp: int = 0
    b1_bis_lost: int = 0
    charges_used: int = 0
    note: str = ""

    def left_safely(self, unit: CampaignUnit) -> bool:
        return self.exit in rules.eligible_areas(unit.group.side, unit.group.kind)

    def lost(self, unit: CampaignUnit) -> bool:
        if self.fate == EXITED:
            return self.check == ELIMINATED or not self.left_safely(unit)
        return self.fate == ELIMINATED

    def lost_last_tank(self, unit: CampaignUnit) -> bool:
        return 0 < unit.b1_bis <= self.b1_bis_lost and not self.lost(unit)

    def summary(self, lost: bool, last_tank: bool) -> str:
        counts = (
            ngettext_lazy("{count} B1-bis lost", "{count} B1-bis lost", self.b1_bis_lost),
            ngettext_lazy("{count} charge used", "{count} charges used", self.charges_used),
            ngettext_lazy("{count} VP to the enemy", "{count} VP to the enemy", self.vp),
        )
        fate = self._exit_summary(lost) if self.fate == EXITED else FATES[self.fate]
        if last_tank:
            fate = _("No tanks left, so eliminated")
        parts = [fate, *(each for each in counts if each.values["count"]), self.note]
        return words.with_semicolons(str(part) for part in parts if part)

    def _exit_summary(self, lost: bool) -> Message:
        if self.exit == ELSEWHERE:
            plain = _("Left by no entry area, so eliminated")
            broken = _("Left by no entry area, broken (check {check}), so eliminated")
        elif lost:
            plain = _("Left by area {area}, so eliminated")
            broken = _("Left by area {area}, broken (check {check}), so eliminated")
        else:
            plain = _("Left by area {area}, so retained")
            broken = _("Left by area {area}, broken (check {check}), so retained")
        if self.check:
            return broken.format(area=self.exit, check=CHECKS[self.check][1])
        return plain.format(area=self.exit)


def survivor(deployment: Deployment, report: UnitReport, date: str) -> CampaignUnit | None:
    """B1-bis that were kept off the map outlive the rest of their group."""
    unit, lost = deployment.unit, report.lost(deployment.unit)
    if lost and unit.b1_bis == deployment.b1_bis_used:
        return None
    note: Text = report.note or (_("reduced") if report.check == REDUCED else "")
    return replace(
        unit,
        b1_bis_lost=unit.b1_bis_lost + (deployment.b1_bis_used if lost else report.b1_bis_lost),
        charges_used=unit.charges_used + report.charges_used,
        notes=(*unit.notes, _("{date}: {note}", date=date, note=note)) if note else unit.notes,
    )
