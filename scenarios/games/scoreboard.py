"""View models for a game's page."""

from dataclasses import dataclass

from armies.catalogue import current_rulebook
from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.engine.resolve import resolve_force
from armies.engine.verdict import Verdict
from armies.engine.vocabulary import SIDES
from armies.models import Owner, SavedForce

from ..objectives import Objective, ObjectiveKind
from .core.pieces import Piece
from .core.score import Score
from .state import Army, GameState

FORCES_OFFERED = 8


@dataclass(frozen=True, slots=True)
class LobbySide:
    """A side before the start. `own` is its force, if the visitor can edit that."""

    side: str
    allowance: int
    bonus: int
    army: Army | None
    own: SavedForce | None


@dataclass(frozen=True, slots=True)
class Lobby:
    camps: list[LobbySide]
    offered: list[tuple[SavedForce, Verdict]]


@dataclass(frozen=True, slots=True)
class Counter:
    piece: Piece
    fate: str
    fates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Column:
    score: Score
    army: Army
    counters: list[Counter]


@dataclass(frozen=True, slots=True)
class Scoreboard:
    turns: range
    columns: list[Column]
    objectives: list[tuple[Objective, int | str]]


def lobby(table: GameState, side: str, owner: Owner | None) -> Lobby:
    rulebook, game, camps = current_rulebook(), table.game, []
    for each in SIDES:
        due = resolve_force(rulebook, Force(each, game.points, scenario=game.scenario))
        saved = table.followed.get(each)
        own = (
            saved if saved and owner and saved.owner_id == owner.pk and not saved.deleted else None
        )
        camps.append(LobbySide(each, due.allowance, due.bonus, table.armies.get(each), own))
    suited = SavedForce.objects.filter(
        owner=owner, deleted=None, document__side=side, document__scenario=game.scenario
    ).exclude(pk__in=[saved.pk for saved in table.followed.values()])
    recent = suited.order_by("-updated")[:FORCES_OFFERED]
    return Lobby(camps, [(saved, evaluate(rulebook, saved.force)) for saved in recent])


def scoreboard(table: GameState) -> Scoreboard:
    rules, state = table.rules, table.state
    counters = [Counter(p, state.fate_of(p), p.fates(rules)) for p in table.pieces]

    def progress(objective: Objective) -> int | str:
        if objective.kind == ObjectiveKind.FATE:
            return sum(c.fate == objective.fate for c in counters if c.piece.can_meet(objective))
        return state.objectives.get(objective.slug, 0)

    return Scoreboard(
        turns=range(1, rules.turns + 1),
        columns=[
            Column(table.scores[side], army, [c for c in counters if c.piece.side == side])
            for side, army in table.armies.items()
        ],
        objectives=[(objective, progress(objective)) for objective in rules.objectives],
    )
