from .features import Feature
from .game import Attachment, Game, Participant, SavedGame
from .objectives import Objective, Reminder
from .scenario import Scenario

__all__ = [
    "Attachment",
    "Feature",
    "Game",
    "Objective",
    "Participant",
    "Reminder",
    "SavedGame",
    "Scenario",
]
