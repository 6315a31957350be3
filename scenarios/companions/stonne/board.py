"""What one seat's page shows of one firefight."""

import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from armies.engine.document import Fault
from armies.engine.verdict import Problem
from armies.engine.vocabulary import SIDES

from . import forms
from .core import rules
from .core.campaign import Campaign
from .core.chart import Group
from .core.firefight import PURCHASE, REFIT, Firefight
from .core.force import Fielded, Force
from .sheet import is_made_up

SYMBOLS = {rules.INFANTRY: "squad", rules.VEHICLES: "tank", rules.GUNS: "gun"}


@dataclass(frozen=True)
class Counter:
    """`form` takes its orders before set-up, and its fate after."""

    fielded: Fielded
    symbol: str
    problems: list[Problem]
    fate: str
    gone: bool
    form: forms.Typed | None


@dataclass
class Board:
    """`typed` is a refused form's values, with its id under "form"."""

    campaign: Campaign
    firefight: Firefight
    side: str
    typed: Mapping[str, str] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()

    @property
    def version(self) -> str:
        """Blind to the other side's purchase, so polling can't tell that it changed."""
        document, own = self.campaign.document, self.campaign.drafts(self.side)[-1:]
        seen = (self.campaign.name, document["chart"], document["entries"], own)
        return f"{zlib.crc32(repr(seen).encode()):08x}"

    @property
    def made_up(self) -> bool:
        return is_made_up(self.campaign.chart)

    @property
    def live(self) -> bool:
        """Whether this seat can change what it sees."""
        return bool(self.side) and self.firefight is self.campaign.now

    @property
    def buying(self) -> bool:
        return self.live and self.side not in self.firefight.ready

    @property
    def dates(self) -> list[tuple[str, Firefight | None]]:
        begun = dict(enumerate(self.campaign.firefights))
        return [(row.date, begun.get(n)) for n, row in enumerate(self.campaign.chart.firefights)]

    @cached_property
    def camps(self) -> list[tuple[Force, list[Counter]]]:
        return [
            (force, [self._counter(force, fielded) for fielded in force.units])
            for force in self.firefight.seen_by(self.side)
        ]

    @property
    def offers(self) -> list[tuple[Group, str, bool]]:
        """Each of the side's groups, its symbol, and whether its parent sells now."""
        parents = self.firefight.forces[self.side].allowance.parents
        groups = self.campaign.chart.groups_of(self.side).values()
        offers = [(group, SYMBOLS[group.kind], group.parent in parents) for group in groups]
        return sorted(offers, key=lambda offer: not offer[2])

    @property
    def can_undo_purchase(self) -> bool:
        return len(self.campaign.drafts(self.side)) > 1

    @property
    def standings(self) -> list[dict[str, Any]]:
        totals, streaks = self.campaign.totals, self.campaign.streaks
        return [{"side": side, "total": totals[side], "streak": streaks[side]} for side in SIDES]

    @property
    def tallies(self) -> list[dict[str, Any]]:
        promotions = self.firefight.promotions
        return [
            {
                "side": side,
                "score": score,
                "promotion": promotions.get(side),
                "form": self._form(f"promotion-{side}", forms.die_fields(), {}),
            }
            for side, score in self.firefight.scores.items()
        ]

    @cached_property
    def end_roll_form(self) -> forms.Typed:
        return self._form(f"end-roll-{self.firefight.turn_to_roll}", forms.die_fields(), {})

    @cached_property
    def result_form(self) -> forms.Typed:
        fields = forms.result_fields(first=self.firefight.number == 1)
        return self._form("result", fields, self.firefight.result)

    @property
    def refusal(self) -> str:
        """Each fault, after the label of its field."""
        counters = (counter.form for _, counters in self.camps for counter in counters)
        shown = [self.result_form, self.end_roll_form, *filter(None, counters)]
        labels = {name: field.label for form in shown for name, field in form.fields.items()}
        return " ".join(
            str(Fault(str(labels.get(fault.path, fault.path)), fault.message))
            for fault in self.faults
        )

    def _counter(self, force: Force, fielded: Fielded) -> Counter:
        unit, firefight, form = fielded.unit, self.firefight, None
        report, in_refit = firefight.report(unit), unit.id in firefight.refit_losses
        if self.buying:
            form = self._form(f"order-{unit.id}", forms.order_fields(fielded), asdict(fielded.line))
        elif self.live and firefight.phase != PURCHASE and fielded.fights:
            # A loss must be given its VP, so a 0 that nobody typed is left blank.
            values = {key: value for key, value in asdict(report).items() if value}
            form = self._form(f"report-{unit.id}", forms.report_fields(fielded), values)
        fates = [report.told(unit)] if unit.id in firefight.reports else []
        if in_refit and firefight.phase == REFIT:
            fates.append("Lost in the refit phase, for no VP")
        problems = [problem for problem in force.problems if unit.id in problem.units]
        gone = in_refit or report.lost(unit)
        return Counter(fielded, SYMBOLS[unit.group.kind], problems, ". ".join(fates), gone, form)

    def _form(self, id: str, fields: forms.Fields, values: Mapping[str, Any]) -> forms.Typed:
        if self.typed.get("form") == id:
            return forms.Typed(id, fields, self.typed, self.faults)
        return forms.Typed(id, fields, values)
