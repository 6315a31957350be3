"""A campaign is its chart, its purchases and its log. All else is worked out from them."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from scenarios.multiplayer.digests import digest
from scenarios.multiplayer.log import ActionLog, LogEntry

from . import checks, example, rules, victory
from .chart import Chart, ChartRow
from .firefight import REFIT, Firefight
from .force import CampaignForce, CampaignUnit, Deployment, Purchase, UnitOrders
from .reports import UnitReport
from .sides import SIDES


class Campaign:
    def __init__(self, document: dict[str, Any]) -> None:
        self.document = document
        self.name = example.campaign_name(document["name"])
        self.chart = Chart.from_json(document["chart"]).translated
        self.log = ActionLog(document["log"])
        self.firefights: list[Firefight] = []
        self._begin()
        for entry in self.log.in_effect:
            self._apply(entry)

    @property
    def now(self) -> Firefight:
        return self.firefights[-1]

    @property
    def next_date(self) -> str | None:
        ahead = self.chart.firefights[len(self.firefights) :]
        return ahead[0].date if ahead and not self.sudden_death else None

    @property
    def over(self) -> bool:
        return self.now.phase == REFIT and not self.next_date

    @property
    def fanatic_dates(self) -> list[str]:
        return [firefight.date for firefight in self.firefights if firefight.fanatic]

    @property
    def totals(self) -> dict[str, int]:
        return {side: sum(score.total for score in self._scores(side)) for side in SIDES}

    @property
    def streaks(self) -> dict[str, int]:
        """Rule 44: the firefights running in which each side has had the bonus."""
        return {
            side: len(list(takewhile(lambda score: score.bonus, reversed(self._scores(side)))))
            for side in SIDES
        }

    @property
    def sudden_death(self) -> str | None:
        """Rule 44: the side that has won by sudden death."""
        streaks = self.streaks
        return next((side for side in SIDES if streaks[side] >= victory.SUDDEN_DEATH), None)

    @property
    def chart_version(self) -> str:
        return digest([self.document["name"], self.document["chart"]])

    @property
    def last_number(self) -> int:
        """Of the last entry that the players can see."""
        return self.log.latest.number if self.log.latest else 0

    def copies(self, side: str) -> Counter[str]:
        """How many of each group the side has had so far."""
        units = (each for firefight in self.firefights for each in firefight.forces[side].units)
        return Counter(each.unit.group.id for each in units if not each.retained)

    def purchase_version(self, side: str) -> str:
        """As secret as the purchase."""
        return digest(self.drafts(side))

    def drafts(self, side: str, number: int | None = None) -> list[dict[str, Any]]:
        """Each version of a side's purchase, oldest first."""
        purchases: dict[str, list[dict[str, Any]]] = self.document["purchases"]
        return purchases.get(self.draft_key(side, number), [])

    def draft_key(self, side: str, number: int | None = None) -> str:
        return f"{side}-{number or self.now.number}"

    def _scores(self, side: str) -> list[victory.FirefightScore]:
        return [firefight.scores[side] for firefight in self.firefights if firefight.result]

    def _apply(self, entry: LogEntry) -> None:
        now, values = self.now, entry.values
        match entry.action:
            case "ready":
                now.ready.add(entry.by)
            case "fanatic":
                now.declared_fanatic = True
            case "report":
                now.reports[values["unit"]] = UnitReport(**values["report"])
            case "end-roll":
                now.end_rolls.append(rules.EndRoll(now.date, values["turn"], values["die"]))
            case "result":
                now.result = values["result"]
            case "promotion":
                now.promotion_dice[values["side"]] = values["die"]
            case "refit-loss":
                now.refit_losses.add(values["unit"])
            case "next":
                self._begin()

    def _begin(self) -> None:
        number, buildings = len(self.firefights) + 1, victory.FIRST_BUILDINGS
        if self.firefights:
            buildings = {side: score.buildings for side, score in self.now.scores.items()}
        row = self.chart.firefights[number - 1]
        forces = {side: self._force(row, number, side) for side in SIDES}
        self.firefights.append(Firefight(number, row.date, forces, buildings))

    def _force(self, row: ChartRow, number: int, side: str) -> CampaignForce:
        drafts, groups = self.drafts(side, number), self.chart.groups_of(side)
        purchase = Purchase.from_json(drafts[-1]) if drafts else Purchase()
        allowance, orders = row.allowance(side), {each.unit: each for each in purchase.retained}
        # A set-up with no `given` was made when groups that cost 0 were bought like any other,
        # and a group with no tanks was retained. It stands as it was played.
        given = self._set_ups.get((number, side), {"given": []}).get("given")
        as_played = given is None
        survivors = self.now.survivors(side, keep_empty=as_played) if self.firefights else []
        # Rule 35. A group bought on the date that its parent withdraws leaves on the next.
        leaving = [*allowance.withdraws]
        leaving += self.now.forces[side].allowance.withdraws if self.firefights else []
        withdrawn = tuple(unit for unit in survivors if unit.group.parent in leaving)
        units = [
            Deployment(unit, orders.get(unit.id, UnitOrders(unit.id)), retained=True)
            for unit in survivors
            if unit not in withdrawn
        ]
        lines = list(purchase.bought)
        if number == 1 and given is not None:
            lines[:0] = self._initial_orders(side, purchase, given)
        copies = self.copies(side)
        for line in lines:
            if group := groups.get(line.group):
                copies[group.id] += 1
                name = f"{group.name} ({copies[group.id]})" if copies[group.id] > 1 else group.name
                free = group.initial and (as_played or copies[group.id] == 1)
                units.append(Deployment(CampaignUnit(line.unit, group, name), line, False, free))
        unlisted = tuple(line for line in purchase.bought if line.group not in groups)
        force = CampaignForce(row.date, allowance, purchase, tuple(units), withdrawn, unlisted)
        return replace(force, problems=checks.check(force, self.fanatic_dates))

    def _initial_orders(self, side: str, purchase: Purchase, given: list[str]) -> list[UnitOrders]:
        """A group that the side set up with stays, even if a correction has given it a cost."""
        orders = {each.unit: each for each in purchase.retained}
        listed = {line.group for line in purchase.bought}
        lines = []
        for group in self.chart.groups_of(side).values():
            if (group.initial or group.id in given) and group.id not in listed:
                unit = f"{self.draft_key(side, 1)}-given-{digest(group.id)}"
                lines.append(replace(orders.get(unit, UnitOrders(unit)), group=group.id))
        return lines

    @cached_property
    def _set_ups(self) -> dict[tuple[int, str], dict[str, Any]]:
        """The values of each `ready` in effect, by firefight and side."""
        number, found = 1, {}
        for entry in self.log.in_effect:
            number += entry.action == "next"
            if entry.action == "ready":
                found[number, entry.by] = entry.values
        return found
