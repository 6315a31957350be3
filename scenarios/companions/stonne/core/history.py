"""Puts the log's entries into words."""

from typing import Any

from armies.engine.translation import Message
from armies.engine.translation import gettext_lazy as _
from scenarios.multiplayer.log import LogEntry

from .reports import UnitReport
from .sides import SIDES

SENTENCES = {
    "ready": _("The {side} side set up"),
    "fanatic": _("The French declared fanaticism"),
    "report": _("{name}: {report}"),
    "end-roll": _("A {die} was entered after turn {turn}"),
    "result": _("The result was entered"),
    "promotion": _("A {die} was entered for {side} promotions"),
    "refit-loss": _("{name} was lost in the refit phase"),
    "next": _("The campaign moved on to {next_date}"),
}
ROLLED = {
    "end-roll": _("A {die} was rolled after turn {turn}"),
    "promotion": _("A {die} was rolled for {side} promotions"),
}


def describe(entry: LogEntry) -> Message:
    values: dict[str, Any] = entry.values | {"side": SIDES[entry.values.get("side", entry.by)]}
    if entry.action == "report":
        values["report"] = UnitReport(**values["report"]).summary(values["lost"])
    return (ROLLED if values.get("rolled") else SENTENCES)[entry.action].format(**values)
