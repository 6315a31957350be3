"""Completes a force: keeps what the player chose, and spends the rest of the allowance well."""

from .complete import Completed, NoLegalForceError, complete
from .reach import Reach, reach
from .request import Order, read_order

__all__ = ["Completed", "NoLegalForceError", "Order", "Reach", "complete", "reach", "read_order"]
