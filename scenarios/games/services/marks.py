"""Marking what happens in a game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from armies.common.conflicts import ConflictError
from armies.engine.document import limits
from armies.engine.translation import gettext as _

from ...models import Game
from ...multiplayer.links import AlreadyAppliedError, Player
from ...multiplayer.log import LogWriter
from .. import archive
from ..core.marks import END, TURN, change_of
from ..state import GameState


@contextmanager
def _acting(player: Player[Game]) -> Iterator[LogWriter]:
    with player.acting() as log:
        if archive.has_archived_tap(player.game, player.tap):
            raise AlreadyAppliedError
        archive.restore_if_needed(player.game, log)
        yield log


def mark(
    player: Player[Game], action: str, step: int = 0, waited: bool = False, **values: Any
) -> None:
    """Takes what MarkSerializer gives. A mark that changes nothing is dropped.

    One that has `waited` for a signal was made in play, so it counts even after the end.
    """
    with _acting(player) as log:
        state = GameState(player.game)
        progress = state.progress
        values = {"during": progress.turn, **values}
        start, most = _bounds(state, action, values)
        if step:
            # Added to the count as it stands under the lock, so that taps on two phones add up.
            key = change_of(action, values | {"value": None})[0]
            values["value"] = min(max(progress.get(key, start) + step, 0), most)
        key, value = change_of(action, values)
        # A phone that is catching up must not put the turn back.
        is_behind = action == TURN and values["during"] != progress.turn > values["turn"]
        if is_behind or _is_same(progress.get(key, start), value):
            return
        if progress.ended and not waited:
            raise ConflictError(_("The game has ended. Undo that to change the score."))
        (log.record_ending if action == END else log.record)(action, **values)
        archive.archive_older_entries(player.game, log)


def _bounds(state: GameState, action: str, values: dict[str, Any]) -> tuple[Any, int]:
    """The value before any mark, and the most that a count can be."""
    card = "unit" in values and state.forces[values["side"]].cards[values["unit"]]
    tracker = card and card.tracker(action, values.get("weapon", ""))
    return (tracker.start, tracker.most) if tracker else (0, limits.COUNT)


def _is_same(old: Any, new: Any) -> bool:
    """0, "" and None all stand for nothing marked, but dismounted is not the same as unmarked."""
    return (
        old is new if isinstance(old, bool) or isinstance(new, bool) else (old or 0) == (new or 0)
    )


def undo(player: Player[Game], number: int | None = None) -> None:
    """Takes back the last mark. With `number`, only if that is still the last."""
    with _acting(player) as log:
        log.undo(number, _("That is no longer the last mark, so nothing was undone."))


def redo(player: Player[Game], number: int | None = None) -> None:
    """Makes the last undone mark again. With `number`, only if that is still the one."""
    with _acting(player) as log:
        log.redo(number, _("That is no longer the mark to redo, so nothing was redone."))
