"""Whether a page's tap still means what it meant when the page showed the revision `seen`."""

from armies.common.conflicts import StaleError
from armies.engine import words
from armies.engine.translation import gettext as _
from scenarios.multiplayer.log import UNDO, LogEntry, LogWriter

from .core.results import Bands


def refuse_if_overtaken(action: str, seen: int, log: LogWriter, bands: Bands | None) -> None:
    """Only a move that bears on the tap refuses it. An entry's number is the revision before it."""
    oldest = log.entries[0].number if log.entries else log.number
    since = [entry for entry in log.public if entry.number >= seen]
    is_known = oldest <= seen <= log.number
    if not is_known or any(_overtakes(entry, action, log.by) for entry in since):
        raise StaleError(_reason(action, bands))


def _overtakes(entry: LogEntry, action: str, side: str) -> bool:
    about = entry.values["action"] if entry.action == UNDO else entry.action
    match action:
        case "bands":
            return bool(about == "bands")
        case "fight":
            return entry.action == "fight"
        case "superiority":
            return bool(about == "fight")
        case "settle" | "call-off":
            # The player's own last tap may not have been answered yet.
            return entry.by != side or entry.action not in ("superiority", "bands")
    return True


def _reason(action: str, bands: Bands | None) -> str:
    if action == "bands" and bands:
        return _(
            "The bands were changed elsewhere first, to {starts}. "
            "Save again to replace them with these.",
            starts=words.listed_lazy(map(str, bands.starts)),
        )
    if action == "fight":
        return _("Another combat was fought first, so no dice were rolled for this one.")
    return _("The battle was changed elsewhere first, so this was not done. Look at it again.")
