"""Each scenario's table, drawn to scale."""

from .layout import Layout, layout_of

__all__ = ["Layout", "layout_of"]
