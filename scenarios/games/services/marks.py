"""Marking what happens in a game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from armies.common.conflicts import ConflictError
from armies.engine.document import limits
from armies.engine.translation import gettext as _

from ...models import Game
from ...multiplayer.links import AlreadyAppliedError, Player
from ...multiplayer.log import ActionLog, LogWriter
from .. import archive
from ..core.marks import END, REOPEN, TURN, Progress, change_of, replay, with_value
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
        key, value = change_of(action, {"value": None, **values})
        if step:
            # Added to the count as it stands under the lock, so that taps on two phones add up.
            value = values["value"] = min(max(progress.get(key, start) + step, 0), most)
        # A phone that is catching up must not put the turn back.
        is_behind = action == TURN and values["during"] != progress.turn > values["turn"]
        if is_behind or _is_same(progress.get(key, start), value):
            return
        if progress.ended and not (waited or action == REOPEN):
            raise ConflictError(_("The game has ended. Reopen it to change the score."))
        (log.record_ending if action == END else log.record)(action, **values)
        archive.archive_older_entries(player.game, log)


def undo(player: Player[Game], number: int | None = None) -> None:
    """Takes back the last mark. With `number`, only if that is still the last."""
    with _acting(player) as log:
        log.undo(number, _("That is no longer the last mark, so nothing was undone."))


def undo_late(player: Player[Game], number: int, tap: str) -> None:
    """For an undo that waited, and names its mark by `number` or by `tap`.

    If others have marked since, their marks stand, and a new one puts back what this one changed.
    """
    with _acting(player) as log:
        whole = ActionLog(archive.archived_entries(player.game) + log.stored).in_effect
        entry = next((e for e in whole if (e.tap == tap if tap else e.number == number)), None)
        if entry is None or any(e.values.get("takes_back") == entry.number for e in whole):
            return
        if entry == log.to_undo:
            log.undo()
            return
        state, (key, value) = GameState(player.game), change_of(entry.action, entry.values)
        start, most = _bounds(state, entry.action, entry.values)
        before = replay(whole[: whole.index(entry)], Progress()).get(key, start)
        now = state.progress.get(key, start)
        if now != value:
            # Later steps of a count still stand. Anything else has been marked anew.
            if not all(type(each) is int for each in (before, value, now)) or key in (TURN, END):
                return
            before = min(max(now + before - value, 0), most)
        action, values = with_value(entry, before)
        log.record(action, **values | {"takes_back": entry.number})


def redo(player: Player[Game], number: int | None = None) -> None:
    """Makes the last undone mark again. With `number`, only if that is still the one."""
    with _acting(player) as log:
        log.redo(number, _("That is no longer the mark to redo, so nothing was redone."))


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
