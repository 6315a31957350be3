"""Each scenario's table, drawn to scale."""

from .layout import Layout, layout_of
from .sheet import map_svg

__all__ = ["Layout", "layout_of", "map_svg"]
