"""A list from wherever the player kept it: bytes to a force, with a report. Plain Python."""

from .importing import import_force
from .report import Choices, Imported, Report

__all__ = ["Choices", "Imported", "Report", "import_force"]
