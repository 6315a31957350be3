from .features import Feature
from .game import ArchivedEntry, Attachment, FrozenCatalogue, Game, Participant, SavedGame
from .objectives import Objective, Reminder
from .scenario import Scenario

__all__ = [
    "ArchivedEntry",
    "Attachment",
    "Feature",
    "FrozenCatalogue",
    "Game",
    "Objective",
    "Participant",
    "Reminder",
    "SavedGame",
    "Scenario",
]
