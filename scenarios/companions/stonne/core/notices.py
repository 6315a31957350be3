"""What a player must be told without having to read the log."""

from collections.abc import Iterator
from typing import NamedTuple

from armies.engine.translation import Message, gettext_lazy as _
from scenarios.multiplayer.log import REDO, UNDO, LogEntry

from .actions import ROLLED, describe
from .campaign import Campaign
from .firefight import REFIT
from .sides import SIDES

ILLEGAL, TAKEN_BACK, PROMOTIONS_DUE = "illegal-set-up", "taken-back", "promotions-due"
CODES = (ILLEGAL, TAKEN_BACK, PROMOTIONS_DUE)


class Notice(NamedTuple):
    """`firefight` is its number."""

    code: str
    firefight: int
    message: Message


def notices(campaign: Campaign, side: str) -> list[Notice]:
    """Those that this side, or a spectator, may see."""
    return [*_illegal_set_ups(campaign, side), *_taken_back(campaign), *_promotions_due(campaign)]


def _illegal_set_ups(campaign: Campaign, side: str) -> Iterator[Notice]:
    """Only a legal purchase can set up, so a problem since then is a correction's doing."""
    text = _("A correction to the chart has made the {side} set-up illegal. {why} ({source}.)")
    for firefight in campaign.firefights:
        for force in firefight.seen_by(side):
            for problem in force.problems if force.side in firefight.ready else ():
                values = {"why": problem.message, "source": problem.source}
                message = text.format(side=SIDES[force.side], **values)
                yield Notice(ILLEGAL, firefight.number, message)


def _taken_back(campaign: Campaign) -> list[Notice]:
    """An undone roll, or set-up once the forces were shown, for good. Any other undo while new."""
    by_number = {entry.number: entry for entry in campaign.log.public}
    number, ready, shown = 1, 0, set[int]()
    standing: dict[int, Notice] = {}
    for entry in campaign.log.public:
        about = by_number[entry.values["number"]] if entry.action in (UNDO, REDO) else entry
        step = -1 if entry.action == UNDO else 1
        number += step * (about.action == "next")
        ready += step * (about.action == "ready")
        if ready == number * len(SIDES):
            shown.add(number)
        if entry.action == REDO:
            standing.pop(about.number, None)
        # An undo from before the log had them does not say whose it was.
        elif entry.action == UNDO and entry.by:
            after_showing = about.action == "ready" and number in shown
            if after_showing or about.action in ROLLED or entry.number == campaign.last_number:
                message = _undo_message(entry, about, after_showing)
                standing[about.number] = Notice(TAKEN_BACK, number, message)
    return list(standing.values())


def _undo_message(undo: LogEntry, about: LogEntry, after_showing: bool) -> Message:
    if after_showing:
        text = _("The {side} side undid the {owner} set-up after both forces had been shown.")
        return text.format(side=SIDES[undo.by], owner=SIDES[about.by])
    return _("The {side} side undid “{entry}”.", side=SIDES[undo.by], entry=describe(about))


def _promotions_due(campaign: Campaign) -> Iterator[Notice]:
    for firefight in campaign.firefights:
        due = [name for side, name in SIDES.items() if side not in firefight.promotion_dice]
        if firefight.phase == REFIT and due:
            message = _("The {side} promotions have not been rolled (rule 46).", side=due[0])
            if len(due) == len(SIDES):
                message = _("Neither side's promotions have been rolled (rule 46).")
            yield Notice(PROMOTIONS_DUE, firefight.number, message)
