"""What Rivoli puts into a force for the player, and takes out again if it is left untouched."""

from .platoons import add_platoon, start_force
from .terms import set_setting, set_terms
from .untouched import without_untouched

__all__ = ["add_platoon", "set_setting", "set_terms", "start_force", "without_untouched"]
