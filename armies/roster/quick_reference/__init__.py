"""The one-sheet quick reference: one view model, for its page and for the PDFs."""

from .build import quick_reference
from .sheet import QuickReference

__all__ = ["QuickReference", "quick_reference"]
