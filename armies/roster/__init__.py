"""A force as it is printed: one view model for the page and every other format."""

from .build import build_roster
from .lines import Roster
from .profiles import profile_of

__all__ = ["Roster", "build_roster", "profile_of"]
