"""From fixtures to the database, and from the database to the engine's Rulebook."""

from ..common.fixtures.errors import CatalogueError
from .current import current_dictionary, current_rulebook, last_rulebook

__all__ = ["CatalogueError", "current_dictionary", "current_rulebook", "last_rulebook"]
