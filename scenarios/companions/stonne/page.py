"""What one player's page shows of one firefight."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from armies.engine import words
from armies.engine.document import Fault
from armies.engine.document.errors import for_page
from armies.engine.translation import gettext as _
from armies.engine.verdict import Problem
from scenarios.multiplayer.log import LogLine

from . import forms
from .core import notices, rules
from .core.actions import FIGURES, describe
from .core.campaign import Campaign
from .core.chart import ReinforcementGroup
from .core.firefight import PURCHASE, REFIT, Firefight
from .core.force import CampaignForce, Deployment
from .core.reports import survivor
from .core.sides import FRENCH, SIDES
from .core.victory import FirefightScore
from .forms import DisplayForm, FormFields
from .serializers.play import StonneEntrySerializer, StonneOrdersSerializer

# The page fills these in itself, so a fault in one means that the page was out of date.
HIDDEN = ("type", "firefight", "unit", "group", "turn", "side", "number", "seen")


@dataclass(frozen=True)
class UnitRow:
    """Before set-up, each of its `orders` has a form. After it, `form` takes its fate."""

    deployment: Deployment
    problems: list[Problem]
    fate: str
    gone: bool
    orders: list[DisplayForm]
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
    def dates(self) -> list[tuple[str, Firefight | None, bool]]:
        """Each date, its firefight if that has begun, and whether a set-up in it is illegal."""
        begun = dict(enumerate(self.campaign.firefights, 1))
        illegal = {each.firefight for each in self._notices if each.code == notices.ILLEGAL}
        rows = enumerate(self.campaign.chart.firefights, 1)
        return [(row.date, begun.get(number), number in illegal) for number, row in rows]

    @cached_property
    def history(self) -> list[LogLine]:
        return self.campaign.log.lines(describe)

    @cached_property
    def warnings(self) -> dict[str, list[str]]:
        """This firefight's, by code."""
        found: dict[str, list[str]] = {}
        for notice in self._notices:
            if notice.firefight == self.firefight.number:
                found.setdefault(notice.code.replace("-", "_"), []).append(str(notice.message))
        return found

    @property
    def may_declare_fanaticism(self) -> bool:
        is_open = not (self.firefight.fanatic or self.firefight.under_way)
        used = len(self.campaign.fanatic_dates)
        return self.live and self.side == FRENCH and is_open and used < rules.FANATIC_FIREFIGHTS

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
        had = self.campaign.copies(self.side)
        offers = [
            (group, group.initial or group.parent in parents)
            for group in groups
            if not (group.initial and had[group.id])
        ]
        return sorted(offers, key=lambda offer: not offer[1])

    @property
    def can_undo_purchase(self) -> bool:
        return len(self.campaign.drafts(self.side)) > 1

    @property
    def purchase_version(self) -> str:
        return self.campaign.purchase_version(self.side)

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
        if any(fault.path in HIDDEN for fault in self.faults):
            return _("This page was out of date, so nothing was changed.")
        faults = (
            _("{field}: {message}", field=fields[fault.path].label, message=fault.message)
            if fault.path in fields
            else fault.message
            for fault in self.faults
        )
        return " ".join(map(for_page, faults))

    @cached_property
    def _notices(self) -> list[notices.Notice]:
        return notices.notices(self.campaign, self.side)

    def _row(self, force: CampaignForce, deployment: Deployment) -> UnitRow:
        unit, firefight, form = deployment.unit, self.firefight, None
        report, in_refit = firefight.report(unit), unit.id in firefight.refit_losses
        orders = []
        if self.buying:
            # These show what is saved, even after a refusal.
            orders = [
                DisplayForm(f"order-{unit.id}-{name}", {name: field}, asdict(deployment.orders))
                for name, field in forms.order_fields(deployment).items()
            ]
        elif self.live and firefight.phase != PURCHASE and deployment.fights:
            # A loss must be given its VP, so a 0 that nobody typed is left blank.
            values = {key: value for key, value in asdict(report).items() if value}
            form = self._form(f"report-{unit.id}", forms.report_fields(deployment), values)
        lost, last_tank = report.lost(unit), report.lost_last_tank(unit)
        fates = [report.summary(lost, last_tank)] if unit.id in firefight.reports else []
        if in_refit and firefight.phase == REFIT:
            fates.append(_("Lost in the refit phase, for no VP"))
        problems = [problem for problem in force.problems if unit.id in problem.units]
        left = survivor(deployment, report, firefight.date)
        gone = in_refit or left is None or left.no_tanks_left
        return UnitRow(deployment, problems, ". ".join(fates), gone, orders, form)

    def _die_form(self, id: str) -> DisplayForm:
        return self._form(id, forms.fields_of(StonneEntrySerializer, ["die"]), {})

    def _form(self, id: str, fields: FormFields, values: Mapping[str, Any]) -> DisplayForm:
        if self.typed.get("form") == id:
            return DisplayForm(id, fields, self.typed, self.faults)
        return DisplayForm(id, fields, values)
