"""A force as it is printed: one view model for the page and every other format."""

from .build import build_roster
from .lines import Roster

__all__ = ["Roster", "build_roster"]
