"""The only code that writes a battle, or reads its secrets."""

from copy import deepcopy
from dataclasses import asdict
from typing import Any

from armies.common.conflicts import ConflictError, refuse_if_stale
from armies.engine.translation import gettext as _
from armies.models import Owner
from scenarios.multiplayer.links import Player, PlayerLinks
from scenarios.multiplayer.log import UNDO, LogWriter

from .core.actions import ACTIONS, BattleActions
from .core.pools import Pools
from .core.results import Bands
from .core.sides import SIDE_NAMES
from .core.state import BattleState
from .models import Battle
from .staleness import refuse_if_overtaken

LINKS = PlayerLinks(Battle, "dinant", page="dinant-play", sides=lambda battle: SIDE_NAMES)
MAX_SNAPSHOTS = 20
MAX_LOG_ENTRIES = 300


def create(owner: Owner, name: str) -> Battle:
    start = {"state": asdict(BattleState()), "pools": asdict(Pools.shuffled())}
    return LINKS.create(owner=owner, name=name, document={**start, "snapshots": [], "log": []})


def act(
    player: Player[Battle],
    action: str,
    revision: int | None = None,
    seen: int | None = None,
    **values: Any,
) -> None:
    """`values` have been validated by the action's serializer.

    Any move since `revision` refuses this one. Since a page's `seen`, only one that bears on it.
    """
    with player.acting() as log:
        document, bands = player.game.document, player.game.state.bands
        refuse_if_stale(revision, player.game.revision)
        # Saving the same bands twice is one move.
        if action != "bands" or Bands(**values) != bands:
            if seen is not None:
                refuse_if_overtaken(action, seen, log, bands)
            if action == UNDO:
                _undo(document, log)
            else:
                log.record(action, **_apply(document, action, values))
        log.trim(MAX_LOG_ENTRIES)


def _apply(document: dict[str, Any], action: str, values: dict[str, Any]) -> dict[str, Any]:
    """The log can't be replayed, as it holds no secret, so undo needs a snapshot of each action."""
    snapshots = [*document["snapshots"], {"state": document["state"], "pools": document["pools"]}]
    copy = deepcopy(snapshots[-1])
    battle = BattleActions(BattleState.from_json(copy["state"]), Pools(**copy["pools"]))
    logged = ACTIONS[action](battle, **values)
    document.update(state=asdict(battle.state), pools=asdict(battle.pools))
    # The players have seen a revealed chit, so undo stops there.
    document["snapshots"] = [] if action == "reveal" else snapshots[-MAX_SNAPSHOTS:]
    return logged


def _undo(document: dict[str, Any], log: LogWriter) -> None:
    if not log.to_undo or not document["snapshots"]:
        raise ConflictError(_("There is nothing to undo. A reveal, and all before it, stands."))
    log.undo(action=log.to_undo.action)
    snapshot = document["snapshots"].pop()
    # A chit's number is never given twice, so a stale page can't reveal the wrong one.
    snapshot["state"]["last_chit_number"] = document["state"]["last_chit_number"]
    document.update(snapshot)
