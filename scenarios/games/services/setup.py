"""Setting up a game, and starting it."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from django.utils import timezone

from armies.common.conflicts import ConflictError, refuse_if_stale
from armies.engine.document import write_force
from armies.engine.force import Force
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext as _
from armies.models import Owner

from ...models import Attachment, FrozenCatalogue, Game
from ...multiplayer.links import Player, PlayerLinks, acting
from ..core.agreement import Agreement
from ..core.excerpt import write_excerpt
from ..generating import check_points
from ..state import GameState
from .attaching import stop_following

FORMAT = 3
LINKS = PlayerLinks(
    Game, "game", page="play", on_replace=stop_following, sides=lambda game: game.sides
)


def create(
    rulebook: Rulebook,
    owner: Owner,
    agreement: Agreement,
    forces: Mapping[str, Force],
    details: Mapping[str, Any],
) -> Game:
    document = {
        "format": FORMAT,
        "sides": [[side, agreement.name_of(rulebook, side)] for side in agreement.sides],
        "forces": {side: write_force(force) for side, force in forces.items()},
        "saved": {},
        "log": [],
    }
    if agreement.free_play:
        document["free_play"] = asdict(agreement.free_play)
    _describe(document, details)
    scenario = agreement.scenario or ""
    return LINKS.create(owner=owner, scenario=scenario, points=agreement.points, document=document)


def change(game: Game, changes: Mapping[str, Any]) -> None:
    """Any of `title`, `date`, `players` and `points`. Raises NoLegalForceError for too few."""
    with acting(game):
        if changes.get("points", game.points) != game.points:
            _set_points(GameState(game), changes["points"])
        _describe(game.document, changes)


def _describe(document: dict[str, Any], details: Mapping[str, Any]) -> None:
    if "title" in details:
        document["title"] = details["title"]
    if "date" in details:
        document["date"] = str(details["date"] or "")
    if "players" in details:
        document["players"] = document.get("players", {}) | details["players"]


def _set_points(state: GameState, points: int) -> None:
    """The game's own copies take the new points. A followed force is its owner's to change."""
    if state.started:
        raise ConflictError(_("The game has started, so its points are fixed."))
    check_points(state.rulebook, replace(state.agreement, points=points))
    for force in state.document["forces"].values():
        force["points"] = points
    state.game.points = points
    state.game.save(update_fields=["points"])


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
        attachments = Attachment.objects.filter(link__subject=player.game.pk)
        attachments.exclude(force__in=state.followed.values()).delete()
        state.document.pop("replaced", None)
        state.document.update(
            forces={side: write_force(force) for side, force in forces.items()},
            saved={},
            start={
                "time": timezone.now().isoformat(),
                "scoring": state.rules.as_json(),
                "units": {side: [u.scoring_json() for u in each] for side, each in units.items()},
            },
        )
        excerpt = write_excerpt(state.rulebook.english, list(forces.values()))
        FrozenCatalogue.objects.create(game=player.game, excerpt=excerpt)
