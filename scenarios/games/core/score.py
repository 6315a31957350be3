"""The score, as it would be if the game ended now."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from armies.engine.translation import gettext as _

from ...objectives import DESTROYED, GameRules, Objective, ObjectiveKind, other_side
from .marks import ORDER, Progress, objective_key, unit_key
from .units import GameUnit


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """One that `is_due` is won only when the game ends, if nothing changes until then."""

    name: str
    points: int
    is_due: bool = False


@dataclass(frozen=True, slots=True)
class SideScore:
    """`attrition` is for the enemy's units destroyed.

    `dice` are this side's that are still in the game, and `dice_to_draw` await an order.
    """

    attrition: int
    objectives: tuple[ScoreLine, ...]
    dice: int
    dice_to_draw: int

    @property
    def victory_points(self) -> int:
        return sum(line.points for line in self.objectives)

    @property
    def total(self) -> int:
        return self.attrition + self.victory_points

    @property
    def due(self) -> int:
        return sum(line.points for line in self.objectives if line.is_due)

    @property
    def won(self) -> int:
        return self.total - self.due


def score_game(
    sides: Collection[str], rules: GameRules, units: Collection[GameUnit], progress: Progress
) -> dict[str, SideScore]:
    awards = [award for each in rules.objectives for award in _awards(each, units, progress)]
    lost = [unit for unit in units if progress.fate_of(unit) == DESTROYED]
    in_play = [unit for unit in units if not progress.fate_of(unit)]
    to_order = [unit for unit in in_play if not progress.get(unit_key(ORDER, unit.side, unit.id))]
    return {
        side: SideScore(
            attrition=sum(unit.attrition for unit in lost if unit.side != side),
            objectives=tuple(line for scorer, line in awards if scorer == side and line.points),
            dice=sum(unit.dice for unit in in_play if unit.side == side),
            dice_to_draw=sum(unit.dice for unit in to_order if unit.side == side),
        )
        for side in sides
    }


def leader(scores: Mapping[str, SideScore]) -> str | None:
    """The supplement names no margin of victory, so one point is enough."""
    first, second = sorted(scores, key=lambda side: -scores[side].total)
    return first if scores[first].total > scores[second].total else None


def result(scores: Mapping[str, SideScore], sides: Mapping[str, str]) -> str:
    high, low = sorted((score.total for score in scores.values()), reverse=True)
    if winner := leader(scores):
        return _("{side} victory, {high}–{low}", side=sides[winner], high=high, low=low)
    return _("A draw, {high}–{low}", high=high, low=low)


def objective_value(
    objective: Objective, units: Collection[GameUnit], progress: Progress
) -> int | str:
    """Who holds it, or how many times it has been met."""
    if objective.kind == ObjectiveKind.FATE:
        return sum(progress.fate_of(u) == objective.fate for u in units if u.can_meet(objective))
    return progress.get(objective_key(objective.slug)) or 0


def _awards(
    objective: Objective, units: Collection[GameUnit], progress: Progress
) -> Iterator[tuple[str, ScoreLine]]:
    value = objective_value(objective, units, progress)
    if objective.kind == ObjectiveKind.HOLD:
        yield str(value), ScoreLine(objective.name, objective.points, not progress.ended)
        return
    yield objective.scorer, _line(objective.name, int(value), objective.points)
    if objective.otherwise:
        is_fate = objective.kind == ObjectiveKind.FATE
        chances = sum(unit.can_meet(objective) for unit in units) if is_fate else 1
        line = _line(objective.otherwise_name, max(chances - int(value), 0), objective.otherwise)
        yield (
            other_side(objective.sides, objective.scorer),
            replace(line, is_due=not progress.ended),
        )


def _line(name: str, times: int, points: int) -> ScoreLine:
    return ScoreLine(name if times == 1 else f"{name} × {times}", times * points)
