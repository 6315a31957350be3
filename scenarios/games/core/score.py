"""The score, as it would be if the game ended now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from armies.engine.vocabulary import SIDES

from ...objectives import DESTROYED, GameRules, Objective, ObjectiveKind, enemy
from .marks import State
from .pieces import Piece


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    """`attrition` is for the enemy's units destroyed; `dice` are this side's, still in the bag."""

    side: str
    attrition: int
    objectives: tuple[Line, ...]
    dice: int

    @property
    def victory_points(self) -> int:
        return sum(line.points for line in self.objectives)

    @property
    def total(self) -> int:
        return self.attrition + self.victory_points


def scores(rules: GameRules, pieces: Sequence[Piece], state: State) -> dict[str, Score]:
    awards = [award for o in rules.objectives for award in _awards(o, pieces, state)]
    lost = [piece for piece in pieces if state.fate_of(piece) == DESTROYED]
    return {
        side: Score(
            side=side,
            attrition=sum(piece.attrition for piece in lost if piece.side != side),
            objectives=tuple(line for scorer, line in awards if scorer == side and line.points),
            dice=sum(p.dice for p in pieces if p.side == side and not state.fate_of(p)),
        )
        for side in SIDES
    }


def leader(both: dict[str, Score]) -> str | None:
    """The supplement names no margin of victory, so one point is enough."""
    first, second = sorted(both.values(), key=lambda score: -score.total)
    return first.side if first.total > second.total else None


def result(both: dict[str, Score]) -> str:
    high, low = sorted((score.total for score in both.values()), reverse=True)
    winner = leader(both)
    return f"{winner.title()} victory, {high}–{low}" if winner else f"A draw, {high}–{low}"


def _awards(
    objective: Objective, pieces: Sequence[Piece], state: State
) -> Iterator[tuple[str, Line]]:
    marked = state.objectives.get(objective.slug, 0)
    if objective.kind == ObjectiveKind.HOLD:
        yield str(marked), Line(objective.name, objective.points)
        return
    if objective.kind == ObjectiveKind.FATE:
        fates = [state.fate_of(piece) for piece in pieces if piece.can_meet(objective)]
        met, missed = fates.count(objective.fate), len(fates) - fates.count(objective.fate)
    else:
        met, missed = int(marked), int(not marked)
    yield objective.scorer, _line(objective.name, met, objective.points)
    yield enemy(objective.scorer), _line(objective.otherwise_name, missed, objective.otherwise)


def _line(name: str, times: int, points: int) -> Line:
    return Line(name if times == 1 else f"{name} × {times}", times * points)
