"""A list from wherever the player kept it: bytes to a force, with a report. Plain Python."""

from .corrections import Choices
from .draft import Correction
from .importing import import_force
from .report import Imported, Report

__all__ = ["Choices", "Correction", "Imported", "Report", "import_force"]
