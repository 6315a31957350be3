"""From fixtures to the database, and from the database to the engine's Rulebook."""

from .current import current_rulebook, last_rulebook
from .errors import CatalogueError

__all__ = ["CatalogueError", "current_rulebook", "last_rulebook"]
