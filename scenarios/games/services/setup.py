"""Setting up a game, until it starts."""

from django.db import transaction
from django.utils import timezone

from armies.common.conflicts import ConflictError, refuse_if_stale
from armies.engine.document import write_force
from armies.engine.force import Force
from armies.engine.generator import Completed
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext as _
from armies.models import Owner, SavedForce
from armies.services import forces as saved_forces
from armies.services.completion import complete_afresh, save_completed

from ...models import Game
from ...multiplayer.links import Player, PlayerLinks, acting
from ..core.excerpt import write_excerpt
from ..state import GameState

FORMAT = 2


def _stop_following(game: Game, side: str) -> None:
    """Whoever held a replaced link can no longer change the game by editing their force."""
    with acting(game):
        if saved := GameState(game).followed.get(side):
            game.document["forces"][side] = saved.document
            del game.document["saved"][side]


LINKS = PlayerLinks(
    Game, "game", page="play", on_replace=_stop_following, sides=lambda game: game.sides
)


def create(
    rulebook: Rulebook, owner: Owner, scenario: str, points: int, forces: dict[str, Force]
) -> Game:
    document = {
        "format": FORMAT,
        "sides": [[side, rulebook.side(side).name] for side in rulebook.sides_of(scenario)],
        "forces": {side: write_force(force) for side, force in forces.items()},
        "saved": {},
        "log": [],
    }
    return LINKS.create(owner=owner, scenario=scenario, points=points, document=document)


def default_points(rulebook: Rulebook, scenario: str) -> int:
    return rulebook.terms[scenario, rulebook.sides_of(scenario)[0]].default_points


def generate_force(
    rulebook: Rulebook, scenario: str, points: int, side: str, style: str = "balanced"
) -> Force:
    """Raises NoLegalForceError if the points are too few."""
    return complete_afresh(rulebook, Force(side, points, scenario=scenario), style).force


def attach(
    player: Player[Game], force: Force, saved: SavedForce | None = None, seen: str | None = None
) -> None:
    """With `saved`, the game follows that force's edits until it starts."""
    with player.acting():
        if saved and player.game.document["saved"].get(player.side) == str(saved.pk):
            return
        check_can_attach(player, seen)
        document = player.game.document
        document["forces"][player.side] = write_force(force)
        document["saved"].pop(player.side, None)
        if saved:
            document["saved"][player.side] = str(saved.pk)


@transaction.atomic
def attach_new(
    player: Player[Game],
    owner: Owner,
    force: Force,
    seen: str | None,
    completed: Completed | None = None,
    style: str = "",
) -> SavedForce:
    """It joins the owner's forces too, unless it is refused. `completed` is what it grew into."""
    saved = saved_forces.start(owner, force)
    if completed:
        save_completed(saved, force, completed, style, is_new=True)
    attach(player, saved.force, saved, seen)
    return saved


def check_can_attach(player: Player[Game], seen: str | None) -> None:
    """`seen` is the side's choice of force as the player's page had it."""
    state = GameState(player.game)
    if state.started:
        raise ConflictError(_("The game has started, so its forces are frozen."))
    message = _("Your side’s force has just been chosen on another page, so it was not replaced.")
    refuse_if_stale(seen, state.choice_of(player.side), message)


def start(player: Player[Game], seen: str | None = None) -> None:
    """With `seen`, only if that is still its version. A second start does nothing."""
    with player.acting():
        state = GameState(player.game)
        if state.started:
            return
        message = _("A force changed just now. Look at it, and start again.")
        refuse_if_stale(seen, state.version, message)
        if faults := " ".join(state.faults):
            raise ConflictError(_("The game can't start yet. {faults}", faults=faults))
        forces = {side: verdict.resolved.force for side, verdict in state.verdicts.items()}
        units = {side: force.units for side, force in state.forces.items()}
        state.document.update(
            forces={side: write_force(force) for side, force in forces.items()},
            saved={},
            start={
                "time": timezone.now().isoformat(),
                "scoring": state.rules.as_json(),
                "units": {side: [u.scoring_json() for u in each] for side, each in units.items()},
                "catalogue": write_excerpt(state.rulebook, list(forces.values())),
            },
        )
