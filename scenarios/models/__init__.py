from .features import Feature
from .game import ArchivedEntry, Attachment, Game, Participant, SavedGame
from .objectives import Objective, Reminder
from .scenario import Scenario

__all__ = [
    "ArchivedEntry",
    "Attachment",
    "Feature",
    "Game",
    "Objective",
    "Participant",
    "Reminder",
    "SavedGame",
    "Scenario",
]
