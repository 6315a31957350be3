"""Moves a long log's older entries out of the game's document, so that a tap stays quick.

The document's `archive` then says how many there are, and what their marks add up to.
"""

from typing import Any

from ..models import ArchivedEntry, Game
from ..multiplayer.log import MAX_IN_EFFECT, ActionLog
from .core.marks import Progress, replay

# The marks that stay in the document, and how many it may reach before the rest are moved.
MARKS_KEPT, MOST_MARKS = 30, 60


def archived_entries(game: Game) -> list[dict[str, Any]]:
    # Rows never change, so a reader needs no lock: it takes those that its document counts.
    rows = ArchivedEntry.objects.filter(game=game, position__lt=_length(game)).order_by("position")
    return list(rows.values_list("entry", flat=True)) if _length(game) else []


def archived_progress(game: Game) -> Progress:
    archive = game.document.get("archive")
    return Progress(dict(archive["marked"])) if archive else Progress()


def has_archived_tap(game: Game, tap: str) -> bool:
    return bool(tap and _length(game)) and ArchivedEntry.objects.filter(game=game, tap=tap).exists()


def archive_older_entries(game: Game, log: ActionLog) -> None:
    """Just after a mark, as nothing can then be redone."""
    if len(log.in_effect) <= MOST_MARKS or _is_near_limit(game):
        return
    older, kept = log.in_effect[:-MARKS_KEPT], log.in_effect[-MARKS_KEPT:]
    cut, length = log.entries.index(kept[0]), _length(game)
    if ActionLog(log.stored[cut:]).in_effect != kept:
        # An undo in what would stay reached further back. A later mark will find a better place.
        return
    rows = [
        ArchivedEntry(game=game, position=position, tap=entry.get("tap", ""), entry=entry)
        for position, entry in enumerate(log.stored[:cut], length)
    ]
    ArchivedEntry.objects.bulk_create(rows, ignore_conflicts=True)
    marked = replay(older, archived_progress(game)).marked
    game.document.update(log=log.stored[cut:], archive={"length": length + cut, "marked": marked})


def restore_if_needed(game: Game, log: ActionLog) -> None:
    """Before Undo runs out of marks, and before the log's limits could be reached."""
    if _length(game) and (len(log.in_effect) <= 1 or _is_near_limit(game)):
        log.put_first(archived_entries(game))
        del game.document["archive"]


def _length(game: Game) -> int:
    return int(game.document.get("archive", {}).get("length", 0))


def _is_near_limit(game: Game) -> bool:
    return _length(game) + len(game.document["log"]) >= MAX_IN_EFFECT
