"""The only code that writes a battle, or reads its secrets."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from django.db import transaction

from armies.models import Owner
from armies.services.revisions import ConflictError, StaleError, changing

from ...multiplayer import Seating
from .core.moves import Moves, NotNowError
from .core.pools import Pools
from .core.table import Table
from .models import Battle

SEATING = Seating(Battle, "dinant", page="dinant-play")
UNDO_STEPS = 20
LOG_LINES = 300


@transaction.atomic
def create(owner: Owner, name: str) -> Battle:
    state = asdict(Moves(Table(), Pools.shuffled()))
    document = {**state, "steps": [], "log": []}
    battle = Battle.objects.create(owner=owner, name=name, document=document)
    SEATING.paths(battle)
    return battle


def set_bands(battle: Battle, side: str, data: Any) -> None:
    _move(battle, side, "the bands", lambda moves: moves.bands(data))


def fight(battle: Battle, side: str, data: Any) -> None:
    _move(battle, side, "the dice", lambda moves: moves.fight(data))


def play_superiority(battle: Battle, side: str, data: Any) -> None:
    _move(battle, side, "Tactical Superiority", lambda moves: moves.superiority(data))


def call_off(battle: Battle, side: str, revision: int | None = None) -> None:
    _move(battle, side, "calling off", Moves.call_off, revision)


def settle(battle: Battle, side: str, revision: int | None = None) -> None:
    _move(battle, side, "the settling", Moves.settle, revision)


def reveal(battle: Battle, side: str, data: Any) -> None:
    """What has been seen can't be unseen, so undo stops here."""
    _move(battle, side, None, lambda moves: moves.reveal(data))


def share(battle: Battle, side: str, data: Any) -> None:
    _move(battle, side, "the sharing", lambda moves: moves.share(data))


def undo(battle: Battle, side: str, revision: int | None = None) -> None:
    """The log keeps both the move and its undoing, so no die is quietly rolled again."""
    with changing(battle):
        _check_current(battle, revision)
        document = battle.document
        if not document["steps"]:
            raise ConflictError("There is nothing to undo. A reveal, and all before it, stands.")
        step = document["steps"].pop()
        # A chit's number is never given twice, so a stale page can't reveal the wrong one.
        step["table"]["numbered"] = document["table"]["numbered"]
        document.update(table=step["table"], pools=step["pools"])
        _note(battle, side, f"Undid {step['what']}.")


def _move(
    battle: Battle,
    side: str,
    undoes: str | None,
    move: Callable[[Moves], str],
    revision: int | None = None,
) -> None:
    with changing(battle):
        _check_current(battle, revision)
        document = battle.document
        before = {"what": undoes, "table": document["table"], "pools": document["pools"]}
        moves = deepcopy(Moves(battle.table, Pools(**document["pools"])))
        try:
            said = move(moves)
        except NotNowError as refusal:
            raise ConflictError(str(refusal)) from None
        steps = [*document["steps"], before][-UNDO_STEPS:] if undoes else []
        document.update(asdict(moves), steps=steps)
        _note(battle, side, said)


def _check_current(battle: Battle, revision: int | None) -> None:
    if revision not in (None, battle.revision):
        raise StaleError


def _note(battle: Battle, side: str, said: str) -> None:
    log = [*battle.document["log"], {"by": side, "text": said}]
    battle.document["log"] = log[-LOG_LINES:]
