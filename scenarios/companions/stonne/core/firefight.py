"""One firefight, as the actions so far leave it."""

from dataclasses import dataclass, field
from typing import Any

from armies.engine.translation import gettext_lazy as _

from . import rules, victory
from .force import CampaignForce, CampaignUnit, Deployment
from .reports import UnitReport, survivor
from .sides import FRENCH, SIDES, enemy
from .victory import FirefightOutcome, FirefightScore

PURCHASE, BATTLE, REFIT = "purchase", "battle", "refit"
PHASES = {PURCHASE: _("Purchase"), BATTLE: _("Battle"), REFIT: _("Refit")}


@dataclass
class Firefight:
    """`buildings` are those held at its start. Show forces only through `seen_by`."""

    number: int
    date: str
    forces: dict[str, CampaignForce]
    buildings: dict[str, int]
    ready: set[str] = field(default_factory=set)
    declared_fanatic: bool = False
    reports: dict[str, UnitReport] = field(default_factory=dict)
    refit_losses: set[str] = field(default_factory=set)
    end_rolls: list[rules.EndRoll] = field(default_factory=list)
    result: dict[str, Any] = field(default_factory=dict)
    promotion_dice: dict[str, int] = field(default_factory=dict)

    @property
    def phase(self) -> str:
        if self.result:
            return REFIT
        return BATTLE if len(self.ready) == len(SIDES) else PURCHASE

    def seen_by(self, side: str) -> list[CampaignForce]:
        """A purchase is its side's secret until both have set up. The viewer's comes first."""
        seen = [f for f in self.forces.values() if f.side == side or self.phase != PURCHASE]
        return sorted(seen, key=lambda force: force.side != side)

    @property
    def fanatic(self) -> bool:
        planned = self.forces[FRENCH].purchase.fanatic
        return self.phase != PURCHASE and (planned or self.declared_fanatic)

    @property
    def low_visibility_turns(self) -> int:
        return rules.low_visibility_turns(self.date)

    @property
    def b1_bis_limit(self) -> int:
        return rules.b1_bis_limit(self.date)

    @property
    def assault_needs(self) -> dict[str, int]:
        """The buildings that each side needs to win an assault, if the map has that many."""
        needs = {side: victory.buildings_needed(held) for side, held in self.buildings.items()}
        return {side: need for side, need in needs.items() if need <= victory.BUILDINGS}

    @property
    def ends_on(self) -> dict[int, int]:
        """The highest die that ends it after each turn, with the date's modifier counted."""
        return {
            turn: max(die for die in range(1, 7) if rules.EndRoll(self.date, turn, die).ends)
            for turn in rules.ENDS_ON
        }

    @property
    def turn_to_roll(self) -> int | None:
        turn = min(rules.ENDS_ON) + len(self.end_rolls)
        ended = any(roll.ends for roll in self.end_rolls)
        return turn if turn in rules.ENDS_ON and not ended else None

    @property
    def units(self) -> dict[str, Deployment]:
        return {each.unit.id: each for force in self.forces.values() for each in force.units}

    def report(self, unit: CampaignUnit) -> UnitReport:
        return self.reports.get(unit.id, UnitReport())

    @property
    def scores(self) -> dict[str, FirefightScore]:
        return {side: self._score(side) for side in SIDES if self.result}

    @property
    def outcome(self) -> FirefightOutcome | None:
        if not self.result:
            return None
        if self.result["winner"]:
            reason = _("The first firefight has its own conditions, so you entered this (rule 43).")
            return FirefightOutcome(self.result["winner"], (reason,))
        return victory.decide(self.result["battle"], self.buildings, self.scores)

    @property
    def promotions(self) -> dict[str, rules.Promotion]:
        winner = self.outcome and self.outcome.winner
        return {
            side: rules.Promotion(side, die, side == winner, self.scores[side].casualties)
            for side, die in self.promotion_dice.items()
        }

    @property
    def under_way(self) -> bool:
        return bool(self.reports or self.end_rolls or self.result)

    def survivors(self, side: str, keep_empty: bool = False) -> list[CampaignUnit]:
        """A group that has lost all its B1-bis is no survivor, unless `keep_empty`."""
        kept = (each for each in self.forces[side].units if each.unit.id not in self.refit_losses)
        left = (survivor(each, self.report(each.unit), self.date) for each in kept)
        return [unit for unit in left if unit and (keep_empty or not unit.no_tanks_left)]

    def _score(self, side: str) -> FirefightScore:
        figures = {key: self.result[f"{side}_{key}"] for key in victory.FIGURES}
        losses = sum(self.report(each.unit).vp for each in self.forces[enemy(side)].units)
        return FirefightScore(losses=losses, **figures)
