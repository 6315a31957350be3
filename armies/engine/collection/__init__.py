"""The miniatures that a player owns, and what a force needs of them. No verdict reads this."""

from .items import MOTORCYCLE, OTHER, Collection, describe, listed, name_of
from .needs import has_own_model, is_model, needs, needs_of, unit_needs
from .usage import Usage, usage_of

__all__ = [
    "MOTORCYCLE",
    "OTHER",
    "Collection",
    "Usage",
    "describe",
    "has_own_model",
    "is_model",
    "listed",
    "name_of",
    "needs",
    "needs_of",
    "unit_needs",
    "usage_of",
]
