from .features import Feature
from .objectives import Objective, Reminder
from .scenario import Scenario

__all__ = ["Feature", "Objective", "Reminder", "Scenario"]
