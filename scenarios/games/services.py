"""Setting up a game, and marking what happens in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from django.db import transaction

from armies.engine.document import write_force
from armies.engine.force import Force
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import SIDES
from armies.models import Owner, SavedForce
from armies.services.completion import complete_afresh
from armies.services.revisions import ConflictError, changing, with_click

from ..models import Game
from ..multiplayer import Seating
from .core.marks import read_mark, replay
from .state import GameState

MOST_MARKS = 5_000
# A started game keeps its rosters and rules as their view models wrote them. So a change to those
# fields needs a new format and a data migration: tests/upgrades/released/ will say so.
FORMAT = 1


def _stop_following(game: Game, side: str) -> None:
    """Whoever held a replaced link can no longer change the game by editing their force."""
    with _changing(game) as table:
        if saved := table.followed.get(side):
            table.document["forces"][side] = saved.document
            del table.document["saved"][side]


SEATING = Seating(Game, "game", page="play", on_replace=_stop_following)


@transaction.atomic
def create(owner: Owner, scenario: str, points: int, forces: dict[str, Force]) -> Game:
    documents = {side: write_force(force) for side, force in forces.items()}
    document = {"format": FORMAT, "forces": documents, "saved": {}, "marks": [], "clicks": []}
    game = Game.objects.create(owner=owner, scenario=scenario, points=points, document=document)
    SEATING.paths(game)
    return game


def usual_points(rulebook: Rulebook, scenario: str) -> int:
    return rulebook.terms[scenario, SIDES[0]].default_points


def generated(
    rulebook: Rulebook, scenario: str, points: int, side: str, style: str = "balanced"
) -> Force:
    """Raises NoLegalForceError if the points are too few."""
    return complete_afresh(rulebook, Force(side, points, scenario=scenario), style).force


def attach(game: Game, side: str, force: Force, saved: SavedForce | None = None) -> None:
    """With `saved`, the game follows that force's edits until it starts."""
    with _changing(game) as table:
        check_not_started(table)
        table.document["forces"][side] = write_force(force)
        table.document["saved"].pop(side, None)
        if saved:
            table.document["saved"][side] = str(saved.pk)


def check_not_started(table: GameState) -> None:
    if table.started:
        raise ConflictError("The game has started, so its forces are frozen.")


def start(game: Game, seen: str | None = None) -> None:
    """With `seen`, only if that is still its version. A second start does nothing."""
    with _changing(game) as table:
        if table.started:
            return
        if seen not in (None, table.version):
            raise ConflictError("A force changed just now. Look at it, and start again.")
        if table.faults:
            raise ConflictError(" ".join(["The game can't start yet.", *table.faults]))
        armies = {side: asdict(army) for side, army in table.armies.items()}
        frozen = {"rules": asdict(table.rules), **armies}
        table.document.update(frozen=frozen, forces={}, saved={})


def mark(game: Game, side: str, data: Any, click: str = "") -> None:
    """Raises DocumentError for a mark that makes no sense. One that changes nothing is dropped."""
    with _changing(game) as table:
        if not table.started:
            raise ConflictError("The game has not started.")
        if _is_retry(table, click):
            return
        made = read_mark(data, table.rules, table.pieces, table.state)
        if replay([*(logged.mark for logged in table.log), made]) == table.state:
            return
        if table.state.ended:
            raise ConflictError("The game has ended. Undo that to change the score.")
        if len(table.log) >= MOST_MARKS:
            raise ConflictError(f"A game holds at most {MOST_MARKS:,} marks.")
        # The revision never repeats, so an undone mark's number is never given again.
        entry = {"number": game.revision, "by": side, "turn": table.state.turn}
        table.document["marks"].append({**entry, "mark": asdict(made)})


def undo(game: Game, number: int | None = None, click: str = "") -> None:
    """Takes back the last mark. With `number`, only if that is still the last."""
    with _changing(game) as table:
        if _is_retry(table, click):
            return
        if not table.log:
            raise ConflictError("There is nothing to undo.")
        if number not in (None, table.log[-1].number):
            raise ConflictError("That is no longer the last mark, so nothing was undone.")
        table.document["marks"].pop()


def _is_retry(table: GameState, click: str) -> bool:
    clicks = table.document["clicks"]
    if click not in clicks:
        table.document["clicks"] = with_click(clicks, click)
    return click in clicks


@contextmanager
def _changing(game: Game) -> Iterator[GameState]:
    with changing(game):
        yield GameState(game)
