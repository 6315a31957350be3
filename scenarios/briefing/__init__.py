"""A scenario as plain data: the brief that players read, and the rules that score a game."""

from .brief import Brief
from .build import brief_of, game_rules, paragraphs

__all__ = ["Brief", "brief_of", "game_rules", "paragraphs"]
