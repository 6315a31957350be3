"""The whole map: its heading, the table, the scale, the compass and the key."""

from dataclasses import replace
from itertools import cycle
from random import Random
from string import ascii_uppercase
from xml.etree.ElementTree import Element, tostring

from django.utils.translation import get_language

from armies.engine.caching import edition_cache
from armies.engine.catalogue import Side
from armies.engine.translation import gettext as _, pgettext

from ..models import Scenario
from ..models.features import KEYED, FeatureKind
from . import deployment, terrain
from .layout import Layout, layout_of
from .pen import INK, Box, Pen, line, number, shape

WIDTH = 690
MARGIN = 25
HEADING = 66
MAX_DEPTH = 800
KEY_LINE = 39
MAX_SCALE_BAR = 135
FONTS = "Oswald, 'Arial Narrow', sans-serif"


def map_svg(source: str | Layout) -> str:
    """A standalone SVG, from a scenario's slug or its layout. Empty if there is nothing to draw."""
    if isinstance(source, str):
        scenario = Scenario.objects.filter(slug=source).first()
        return map_svg(layout_of(scenario)) if scenario else ""
    return _draw(source, get_language()) if source.features else ""


@edition_cache(maxsize=32)
def _draw(layout: Layout, language: str) -> str:
    if not layout.sides:
        # Release 1.0.0's layouts had no sides, and it ordered and named them like this.
        slugs = sorted({feature.side for feature in layout.features if feature.side}, reverse=True)
        layout = replace(layout, sides=tuple(Side(slug, slug.title()) for slug in slugs))
    scale = min((WIDTH - 2 * MARGIN) / layout.width, MAX_DEPTH / layout.depth)
    svg = Pen(Element("svg"), layout, scale, Random(layout.slug))
    keyed = dict.fromkeys((f.side, f.label) for f in layout.features if f.kind in KEYED)
    letters = dict(zip(keyed, cycle(ascii_uppercase)))
    foot = HEADING + svg.table.height + 52
    height = foot + KEY_LINE * (len(letters) + 1) + 6

    svg.element.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {WIDTH} {number(height)}",
        "class": "map",
        "role": "img",
        "color": "#000",
        "font-family": FONTS,
        "font-weight": "500",
    }
    title = _("Suggested layout for {name}, on a {size} table", name=layout.name, size=layout.size)
    svg.add("title", title)
    svg.add("desc", ". ".join(dict.fromkeys(f.label for f in layout.features if f.label)))
    pen = start_drawing(svg)
    pen.paper(shape(Box(0, 0, WIDTH, height).corners), stroke="none")
    pen.write((MARGIN, 26), _("SUGGESTED LAYOUT"), align="start").element.set("letter-spacing", "3")
    pen.write((WIDTH - MARGIN, 26), _("{size} table", size=layout.size), align="end")
    left = (WIDTH - svg.table.width) / 2
    _labelled_table(pen.add("g", transform=f"translate({number(left)} {HEADING})"), letters)
    _legend(pen.add("g", transform=f"translate({MARGIN} {number(foot)})"), letters)
    return tostring(svg.element, encoding="unicode")


def start_drawing(svg: Pen) -> Pen:
    defs = svg.add("defs")
    deployment.define_hatching(defs)
    defs.add("clipPath", id=svg.id("table_edge")).path(shape(svg.table.corners))
    return svg.add("g", fill="none", stroke=INK, stroke_linejoin="round", stroke_linecap="round")


def draw_table(pen: Pen) -> None:
    """The ground and the set-up areas, with no words."""
    ground = [feature for feature in pen.layout.features if feature.kind not in KEYED]
    keyed = [feature for feature in pen.layout.features if feature.kind in KEYED]
    inside = pen.add("g", clip_path=pen.url("table_edge"), stroke_width=1.4)
    terrain.draw_ground(inside, ground)
    for feature in keyed:
        deployment.draw_area(inside, feature)
    _frame(pen)


def _labelled_table(pen: Pen, letters: dict[tuple[str, str], str]) -> None:
    draw_table(pen)
    for feature in pen.layout.features:
        if feature.label and feature.kind not in KEYED:
            terrain.draw_name(pen, feature)
    for feature in pen.layout.features:
        if feature.kind in KEYED:
            deployment.draw_keyed(pen, feature, letters[feature.side, feature.label])


def _frame(pen: Pen) -> None:
    """A grid of one-foot squares, to lay the table out by."""
    table, foot = pen.table, 12 * pen.scale
    xs = [n * foot for n in range(1, -(-pen.layout.width // 12))]
    ys = [n * foot for n in range(1, -(-pen.layout.depth // 12))]
    grid = [line((x, 0), (x, table.height)) for x in xs]
    grid += [line((0, y), (table.width, y)) for y in ys]
    pen.path("".join(grid), stroke_width=0.7, stroke_opacity="0.35")
    pen.path(shape(table.corners), stroke_width=2.6)


def _legend(pen: Pen, letters: dict[tuple[str, str], str]) -> None:
    inches = 12 if 12 * pen.scale <= MAX_SCALE_BAR else 4
    bar, right = inches * pen.scale, WIDTH - 2 * MARGIN
    pen.path(shape(Box(0, -4, bar, 9).corners), stroke_width=1.4)
    pen.wash(shape(Box(0, -4, bar / 2, 9).corners), 1)
    pen.write((bar + 8, 0), f'{inches}"', align="start")

    zones = (FeatureKind.ZONE, FeatureKind.BEYOND)
    hatched = {f.side for f in pen.layout.features if f.kind in zones or f.kind not in KEYED}
    for place, side in enumerate(side for side in pen.layout.sides if side.slug in hatched):
        x = right - 455 + place * 215
        swatch = shape(Box(x, -13, 30, 26).corners)
        terrain.hatch(pen, swatch, side.slug)
        pen.side_path(swatch, side.slug, stroke_width=1.4)
        pen.write((x + 37, 0), _("{side} set-up", side=side.name), align="start")

    compass = pen.add("g", transform=f"translate({right - 12} 0)", stroke_width=1.4)
    compass.path("M0-24 11 20 0 11-11 20z")
    compass.wash("M0-24 11 20 0 11z", 1)
    compass.write((0, 38), pgettext("north", "N"))

    for row, ((slug, label), letter) in enumerate(letters.items(), 1):
        deployment.draw_marker(pen, (deployment.MARKER, row * KEY_LINE + 6), slug, letter)
        pen.write((2 * deployment.MARKER + 13, row * KEY_LINE + 6), label, align="start")
