"""Completes a force: keeps what the player chose, and spends the rest of the allowance well."""

from .complete import Completed, NoLegalForceError, complete

__all__ = ["Completed", "NoLegalForceError", "complete"]
