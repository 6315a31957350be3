"""A game's action log: who did what, in order. Plain Python, so a game's rules can read it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from armies.common.conflicts import ConflictError, StaleError, refuse_if_stale
from armies.engine.translation import Text, gettext as _

UNDO, REDO = "undo", "redo"
# The private entry of a tap that changed nothing.
NO_CHANGE = "tap"
MAX_IN_EFFECT = 5_000
# Undone and private entries take room too.
MAX_ENTRIES = 4 * MAX_IN_EFFECT


class LogEntry(NamedTuple):
    """`tap` is the id that a page gave its request. A private entry is never shown or undone."""

    number: int
    by: str
    action: str
    values: dict[str, Any]
    tap: str = ""
    private: bool = False


@dataclass(frozen=True, slots=True)
class LogLine:
    """A public entry in the reader's language. `about` is the entry that an undo or redo names."""

    entry: LogEntry
    about: LogEntry
    text: str
    undone: bool


class ActionLog:
    """Reads a document's `log`. Undo and redo are entries too, so nothing goes without a trace."""

    def __init__(self, stored: list[dict[str, Any]]) -> None:
        self.stored = stored
        self._read()

    def put_first(self, earlier: list[dict[str, Any]]) -> None:
        self.stored[:0] = earlier
        self._read()

    @property
    def public(self) -> list[LogEntry]:
        return [entry for entry in self.entries if not entry.private]

    @property
    def to_undo(self) -> LogEntry | None:
        return self.in_effect[-1] if self.in_effect else None

    @property
    def to_redo(self) -> LogEntry | None:
        return self.redoable[-1] if self.redoable else None

    @property
    def latest(self) -> LogEntry | None:
        """The last public entry, which may be an undo or a redo."""
        return next((entry for entry in reversed(self.entries) if not entry.private), None)

    @property
    def is_full(self) -> bool:
        return len(self.in_effect) >= MAX_IN_EFFECT

    def lines(self, describe: Callable[[LogEntry], Text], last: int = 0) -> list[LogLine]:
        """The public entries, or the `last` few, oldest first. `describe` words a game's action."""
        public = self.public
        by_number = {entry.number: entry for entry in public}
        in_effect = {entry.number for entry in self.in_effect}
        lines = []
        for entry in public[-last:]:
            if entry.action not in (UNDO, REDO):
                text = str(describe(entry))
                lines.append(LogLine(entry, entry, text, entry.number not in in_effect))
            elif about := by_number.get(entry.values["number"]):
                if entry.action == UNDO:
                    text = _("Undone: {entry}", entry=describe(about))
                else:
                    text = _("Redone: {entry}", entry=describe(about))
                lines.append(LogLine(entry, about, text, undone=False))
        return lines

    def _read(self) -> None:
        self.entries: list[LogEntry] = []
        self.in_effect: list[LogEntry] = []
        self.redoable: list[LogEntry] = []
        for entry in self.stored:
            self._follow(LogEntry(**entry))

    def _follow(self, entry: LogEntry) -> None:
        self.entries.append(entry)
        if entry.action == UNDO:
            # A trimmed log may have lost the entry that this undid.
            if self.in_effect:
                self.redoable.append(self.in_effect.pop())
        elif entry.action == REDO:
            if self.redoable:
                self.in_effect.append(self.redoable.pop())
        elif entry.action != NO_CHANGE:
            self.redoable.clear()
            if not entry.private:
                self.in_effect.append(entry)


class LogWriter(ActionLog):
    """The log during one change, which adds one entry. `values` are JSON, and never a sentence."""

    def __init__(self, stored: list[dict[str, Any]], number: int, by: str, tap: str = "") -> None:
        super().__init__(stored)
        self.number, self.by, self.tap = number, by, tap
        self.written = False

    @property
    def is_retry(self) -> bool:
        return bool(self.tap) and any(entry.tap == self.tap for entry in self.entries)

    def record(self, action: str, /, **values: Any) -> None:
        if self.is_full:
            message = _(
                "A game holds at most {limit:,} entries, so this one was not added. "
                "The game can still be ended.",
                limit=MAX_IN_EFFECT,
            )
            raise ConflictError(message)
        self._check_room()
        self._append(action, values)

    def record_ending(self, action: str, /, **values: Any) -> None:
        """For a step without which the game can't end. A full log takes it all the same.

        The rules must allow it only once, short of an undo, so that the log stays bounded.
        """
        self._append(action, values)

    def record_private(self, action: str) -> None:
        """For a change that is no part of the shared history. All but NO_CHANGE end redo.

        In a full log it takes the place of the oldest one, whose tap is long past retrying.
        """
        if len(self.stored) >= MAX_ENTRIES:
            oldest = next((entry for entry in self.stored if entry.get("private")), None)
            if oldest:
                self.stored.remove(oldest)
        self._append(action, {}, private=True)

    def undo(self, number: int | None = None, if_stale: Text = "", **values: Any) -> LogEntry:
        """Takes back the last entry in effect. With `number`, only if that is still the one."""
        if self.to_redo and self.to_redo.number == number:
            raise StaleError(_("That has already been undone, so nothing more was."))
        if (entry := self.to_undo) is None:
            raise ConflictError(_("There is nothing to undo."))
        refuse_if_stale(number, entry.number, if_stale)
        self._check_room()
        self._append(UNDO, {"number": entry.number, **values})
        return entry

    def redo(self, number: int | None = None, if_stale: Text = "") -> LogEntry:
        if self.to_undo and self.to_undo.number == number:
            raise StaleError(_("That has already been redone, so nothing more was."))
        if (entry := self.to_redo) is None:
            raise ConflictError(_("There is nothing to redo."))
        refuse_if_stale(number, entry.number, if_stale)
        self._check_room()
        self._append(REDO, {"number": entry.number})
        return entry

    def trim(self, keep: int) -> None:
        """Drops the oldest entries, for a game that stores its state and does not replay them."""
        del self.stored[:-keep]

    def _check_room(self) -> None:
        if len(self.stored) >= MAX_ENTRIES:
            message = _("This game's log is full, so nothing was changed. It can still be ended.")
            raise ConflictError(message)

    def _append(self, action: str, values: dict[str, Any], **flags: bool) -> None:
        tap = {"tap": self.tap} if self.tap else {}
        entry: dict[str, Any] = {"number": self.number, "by": self.by, "action": action}
        entry |= {"values": values, **tap, **flags}
        self.stored.append(entry)
        self._follow(LogEntry(**entry))
        self.written = True
