from .features import Feature
from .game import Game, SavedGame
from .objectives import Objective, Reminder
from .scenario import Scenario

__all__ = ["Feature", "Game", "Objective", "Reminder", "SavedGame", "Scenario"]
