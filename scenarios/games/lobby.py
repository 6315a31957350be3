"""What a game's page shows before the start."""

from dataclasses import dataclass

from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.engine.resolve import resolve_force
from armies.engine.verdict import Verdict
from armies.models import Owner, SavedForce

from .forces import GameForce
from .state import GameState

MAX_FORCES_OFFERED = 8


@dataclass(frozen=True, slots=True)
class LobbySide:
    """`own` is its saved force, if the visitor can edit that. `choice` names its force."""

    slug: str
    name: str
    allowance: int
    bonus: int
    force: GameForce | None
    own: SavedForce | None
    choice: str


def lobby_sides(state: GameState, owner: Owner | None) -> list[LobbySide]:
    game, sides = state.game, []
    for slug, name in state.sides.items():
        agreed = resolve_force(state.rulebook, Force(slug, game.points, scenario=game.scenario))
        saved = state.followed.get(slug)
        is_own = saved and owner and saved.owner_id == owner.pk and not saved.deleted
        force, own = state.forces.get(slug), saved if is_own else None
        choice = state.choice_of(slug)
        sides.append(LobbySide(slug, name, agreed.allowance, agreed.bonus, force, own, choice))
    return sides


def attachable_forces(
    state: GameState, side: str, owner: Owner | None
) -> list[tuple[SavedForce, Verdict]]:
    suited = SavedForce.objects.filter(
        owner=owner, deleted=None, document__side=side, document__scenario=state.game.scenario
    ).exclude(pk__in=[saved.pk for saved in state.followed.values()])
    recent = suited.order_by("-updated")[:MAX_FORCES_OFFERED]
    return [(saved, evaluate(state.rulebook, saved.force)) for saved in recent]
