"""What one player's page shows of one firefight."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from armies.engine import words
from armies.engine.document import Fault
from armies.engine.translation import gettext as _
from armies.engine.verdict import Problem
from scenarios.multiplayer.log import LogLine

from . import forms
from .core import rules
from .core.actions import FIGURES, describe
from .core.campaign import Campaign
from .core.chart import ReinforcementGroup
from .core.firefight import PURCHASE, REFIT, Firefight
from .core.force import CampaignForce, Deployment
from .core.sides import SIDES
from .core.victory import FirefightScore
from .forms import DisplayForm, FormFields
from .serializers.play import StonneEntrySerializer, StonneOrdersSerializer

# These have no label on the page.
HIDDEN = ("type", "firefight", "unit", "turn", "side")


@dataclass(frozen=True)
class UnitRow:
    """`form` takes its orders before set-up, and its fate after."""

    deployment: Deployment
    problems: list[Problem]
    fate: str
    gone: bool
    form: DisplayForm | None


@dataclass
class CampaignPage:
    """`typed` is a refused form's values, with its id under "form"."""

    campaign: Campaign
    firefight: Firefight
    side: str
    typed: Mapping[str, Any]
    faults: tuple[Fault, ...]

    @property
    def live(self) -> bool:
        """Whether this player can change what it sees."""
        return bool(self.side) and self.firefight is self.campaign.now

    @property
    def buying(self) -> bool:
        return self.live and self.side not in self.firefight.ready

    @property
    def dates(self) -> list[tuple[str, Firefight | None]]:
        begun = dict(enumerate(self.campaign.firefights))
        return [(row.date, begun.get(n)) for n, row in enumerate(self.campaign.chart.firefights)]

    @property
    def history(self) -> list[LogLine]:
        return self.campaign.log.lines(describe)

    @property
    def assault_needs(self) -> str:
        needs = self.firefight.assault_needs.items()
        each = (_("{buildings} ({side})", buildings=n, side=SIDES[side]) for side, n in needs)
        return words.listed(each, "or")

    @cached_property
    def forces(self) -> list[tuple[CampaignForce, list[UnitRow]]]:
        return [
            (force, [self._row(force, deployment) for deployment in force.units])
            for force in self.firefight.seen_by(self.side)
        ]

    @property
    def offers(self) -> list[tuple[ReinforcementGroup, bool]]:
        """Each of the side's groups, and whether it may be bought on this date."""
        parents = self.firefight.forces[self.side].allowance.parents
        groups = self.campaign.chart.groups_of(self.side).values()
        offers = [(group, group.parent in parents) for group in groups]
        return sorted(offers, key=lambda offer: not offer[1])

    @property
    def can_undo_purchase(self) -> bool:
        return len(self.campaign.drafts(self.side)) > 1

    @property
    def standings(self) -> list[tuple[str, int, int]]:
        totals, streaks = self.campaign.totals, self.campaign.streaks
        return [(side, totals[side], streaks[side]) for side in SIDES]

    @property
    def tallies(self) -> list[tuple[str, FirefightScore, rules.Promotion | None, DisplayForm]]:
        promotions = self.firefight.promotions
        return [
            (side, score, promotions.get(side), self._die_form(f"promotion-{side}"))
            for side, score in self.firefight.scores.items()
        ]

    @cached_property
    def end_roll_form(self) -> DisplayForm:
        return self._die_form(f"end-roll-{self.firefight.turn_to_roll}")

    @cached_property
    def result_form(self) -> DisplayForm:
        decider = "winner" if self.firefight.number == 1 else "battle"
        fields = forms.fields_of(StonneEntrySerializer, [decider, *FIGURES])
        return self._form("result", fields, self.firefight.result)

    @property
    def refusal(self) -> str:
        """Each fault, after the label of its field."""
        fields = forms.declared(StonneEntrySerializer) | forms.declared(StonneOrdersSerializer)
        labels = {name: str(field.label) for name, field in fields.items() if name not in HIDDEN}
        return " ".join(str(Fault(labels.get(f.path, f.path), f.message)) for f in self.faults)

    def _row(self, force: CampaignForce, deployment: Deployment) -> UnitRow:
        unit, firefight, form = deployment.unit, self.firefight, None
        report, in_refit = firefight.report(unit), unit.id in firefight.refit_losses
        if self.buying:
            values = asdict(deployment.orders)
            form = self._form(f"order-{unit.id}", forms.order_fields(deployment), values)
        elif self.live and firefight.phase != PURCHASE and deployment.fights:
            # A loss must be given its VP, so a 0 that nobody typed is left blank.
            values = {key: value for key, value in asdict(report).items() if value}
            form = self._form(f"report-{unit.id}", forms.report_fields(deployment), values)
        fates = [report.summary(report.lost(unit))] if unit.id in firefight.reports else []
        if in_refit and firefight.phase == REFIT:
            fates.append(_("Lost in the refit phase, for no VP"))
        problems = [problem for problem in force.problems if unit.id in problem.units]
        gone = in_refit or report.lost(unit)
        return UnitRow(deployment, problems, ". ".join(fates), gone, form)

    def _die_form(self, id: str) -> DisplayForm:
        return self._form(id, forms.fields_of(StonneEntrySerializer, ["die"]), {})

    def _form(self, id: str, fields: FormFields, values: Mapping[str, Any]) -> DisplayForm:
        if self.typed.get("form") == id:
            return DisplayForm(id, fields, self.typed, self.faults)
        return DisplayForm(id, fields, values)
