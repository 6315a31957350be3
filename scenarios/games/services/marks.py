"""Marking what happens in a game."""

from copy import deepcopy
from typing import Any

from armies.common.conflicts import ConflictError
from armies.engine.document import limits
from armies.engine.translation import gettext as _

from ...models import Game
from ...multiplayer.links import Player
from ..core.marks import replay


def mark(player: Player[Game], action: str, step: int = 0, **values: Any) -> None:
    """Takes what MarkSerializer gives. A mark that changes nothing is dropped."""
    with player.acting() as log:
        before = replay(log.in_effect)
        if step:
            # Added to the count as it stands under the lock, so that taps on two phones add up.
            count = int(before.objectives.get(values["objective"], 0)) + step
            values["value"] = min(max(count, 0), limits.COUNT)
        after = deepcopy(before)
        after.apply(action, values)
        if after == before:
            return
        if before.ended:
            raise ConflictError(_("The game has ended. Undo that to change the score."))
        record = log.record_ending if after.ended else log.record
        record(action, during=before.turn, **values)


def undo(player: Player[Game], number: int | None = None) -> None:
    """Takes back the last mark. With `number`, only if that is still the last."""
    with player.acting() as log:
        log.undo(number, _("That is no longer the last mark, so nothing was undone."))


def redo(player: Player[Game], number: int | None = None) -> None:
    """Makes the last undone mark again. With `number`, only if that is still the one."""
    with player.acting() as log:
        log.redo(number, _("That is no longer the mark to redo, so nothing was redone."))
