"""Each map small, for the home page: the table alone, with no words, lying on its long side."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from xml.etree.ElementTree import Element, tostring

from armies.engine.caching import edition_cache
from armies.engine.rulebook import Rulebook

from ..models import Scenario
from ..models.features import ON_AN_EDGE
from . import deployment
from .layout import Layout, layout_of
from .pen import Pen, number, shape, side_class
from .sheet import draw_table, start_drawing

# Fewer units than the full map has, so that its lines and hatching come out bolder.
LENGTH = 480
# Room for the bars along an edge where a side comes on.
MARGIN = 16
# An image can't be tinted by its page, so these repeat base.css.
LIGHT = {"ink": "#23211c", "paper": "#fbf7ec", "water": "#24467f", "wood": "#23633a"}
DARK = {"ink": "#ebe4d0", "paper": "#24221d", "water": "#9dbbf0", "wood": "#8ccf9e"}


@dataclass(frozen=True, slots=True)
class Thumbnail:
    """`light` and `dark` are SVG. `version` changes whenever either does."""

    size: str
    light: str
    dark: str
    version: str


# Any change to a scenario makes a new edition, and so a new rulebook.
@edition_cache(maxsize=8)
def thumbnails_of(rulebook: Rulebook) -> Mapping[str, Thumbnail]:
    """By slug, for the scenarios that have a map."""
    layouts = map(layout_of, Scenario.objects.all())
    return {layout.slug: _thumbnail(layout) for layout in layouts if layout.features}


def _thumbnail(layout: Layout) -> Thumbnail:
    svg, sides = _draw(layout), layout.sides
    light = _tinted(svg, LIGHT | {side_class(s.slug): s.colour for s in sides})
    dark = _tinted(svg, DARK | {side_class(s.slug): s.dark_colour or s.colour for s in sides})
    return Thumbnail(layout.size, light, dark, f"{zlib.crc32((light + dark).encode()):08x}")


def _draw(layout: Layout) -> Element:
    svg = Pen(Element("svg"), layout, LENGTH / max(layout.width, layout.depth), Random(layout.slug))
    table = svg.table
    size = (LENGTH + 2 * MARGIN, min(table.width, table.height) + 2 * MARGIN)
    svg.element.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": " ".join(map(number, (-MARGIN, -MARGIN, *size))),
        "class": "ink",
    }
    turned = f"translate({LENGTH} 0) rotate(90)" if table.upright else ""
    pen = start_drawing(svg).add("g", transform=turned)
    pen.paper(shape(table.corners), stroke="none")
    draw_table(pen)
    for feature in layout.features:
        if feature.kind in ON_AN_EDGE:
            deployment.draw_edge(pen, feature)
    return svg.element


def _tinted(svg: Element, colours: Mapping[str, str]) -> str:
    """`colours` are by class."""
    for element in svg.iter():
        if colour := colours.get(element.get("class", "")):
            element.set("fill" if element.get("class") == "paper" else "color", colour)
    return tostring(svg, encoding="unicode")
