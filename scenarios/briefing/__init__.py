"""A scenario as plain data: the brief that players read, and the rules that score a game."""

from armies.roster.glossary import paragraphs

from .brief import Brief
from .build import brief_of, game_rules

__all__ = ["Brief", "brief_of", "game_rules", "paragraphs"]
