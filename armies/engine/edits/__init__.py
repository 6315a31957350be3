"""Changes to a force. Each is a pure function that gives a new force and says what it does."""

from .base import Edited, EditError

__all__ = ["EditError", "Edited"]
