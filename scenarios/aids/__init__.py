"""The supplement's dice tables: their figures, their odds and their rolls."""

from .attempt import Attempt
from .loading import all_aids
from .tables import Aid

__all__ = ["Aid", "Attempt", "all_aids"]
