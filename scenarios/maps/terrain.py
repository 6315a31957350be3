"""The ground, and the names on it."""

from collections.abc import Callable, Sequence
from math import cos, sin, tau
from textwrap import wrap

from ..models.features import FeatureKind
from .layout import Feature
from .pen import FONT_SIZE, INK, WHITE, Box, Pen, circle, line, number, shape

PAVED = (FeatureKind.ROAD, FeatureKind.PLAZA)
HOUSE_INCHES = 8
TREE_INCHES = 4.5
# The width of an average capital.
LETTER_WIDTH = FONT_SIZE * 0.52


def draw_ground(pen: Pen, features: Sequence[Feature]) -> None:
    pen.wash(shape(pen.table.corners), 0.06)
    # Every kerb and then every surface, so that streets run into each other.
    paved = "".join(shape(pen.box(f).corners) for f in features if f.kind in PAVED)
    if paved:
        pen.path(paved, stroke_width=2.4)
        pen.paper(paved, stroke="none")
    for feature in features:
        if draw := DRAWERS.get(feature.kind):
            draw(pen, pen.box(feature))
        if feature.side:
            hatch(pen, shape(pen.box(feature).grown(-3).corners), feature.side)


def hatch(pen: Pen, outline: str, side: str) -> None:
    pen.path(
        outline, fill=pen.url(side or "both"), fill_rule="evenodd", stroke="none", opacity="0.7"
    )


def draw_name(pen: Pen, feature: Feature) -> None:
    box, (x, y) = pen.box(feature), pen.anchor(feature)
    lines = [feature.label]
    if feature.kind == FeatureKind.LANDMARK:
        letters = max(1, int(box.width / LETTER_WIDTH))
        lines = wrap(feature.label.upper(), letters, break_long_words=False)
    along = feature.kind in (FeatureKind.ROAD, FeatureKind.RIVER) and box.upright
    turned = f"rotate(-90 {number(x)} {number(y)})" if along else ""
    tint = "water" if feature.kind == FeatureKind.RIVER else ""
    name = pen.add("g", transform=turned, class_=tint)
    for row, text in enumerate(lines):
        at = x, y + (row - (len(lines) - 1) / 2) * FONT_SIZE * 1.1
        # A first copy in white keeps lines and hatching away from the letters.
        halo = name.write(at, text).element
        halo.attrib |= {"stroke": WHITE, "stroke-width": "9", "class": "halo"}
        name.write(at, text)


def _plaza(pen: Pen, box: Box) -> None:
    cobbles = pen.jitter((cell.middle for cell in box.cells(30)), 8)
    pen.path("".join(f"{line(at)}h5" for at in cobbles), stroke_width=1, stroke_opacity="0.4")


def _river(pen: Pen, box: Box) -> None:
    water, outline = pen.add("g", class_="water"), shape(box.corners)
    water.paper(outline)
    water.wash(outline, 0.14)
    ripples = pen.jitter((cell.middle for cell in box.cells(26)), 3)
    water.path("".join(f"{line((x - 8, y))}q4 -5 8 0t8 0" for x, y in ripples), stroke_width=1)


def _bridge(pen: Pen, box: Box) -> None:
    pen.paper(shape(box.corners), stroke="none")
    north_west, north_east, _, south_west = map(line, box.corners)
    if box.upright:
        span = number(box.height)
        parapets = f"{north_west}m-7 -7 7 7v{span}l-7 7{north_east}m7 -7 -7 7v{span}l7 7"
    else:
        span = number(box.width)
        parapets = f"{north_west}m-7 -7 7 7h{span}l7 -7{south_west}m-7 7 7 -7h{span}l7 7"
    pen.path(parapets, stroke_width=3)


def _trees(pen: Pen, box: Box) -> None:
    wood, size = pen.add("g", class_="wood", stroke_width=1.2), TREE_INCHES * pen.scale
    for x, y in pen.jitter((cell.middle for cell in box.cells(size)), size / 10):
        radius, turn = size * pen.random.uniform(0.28, 0.36), pen.random.uniform(0, tau)
        angles = [turn + lobe * tau / 7 for lobe in range(8)]
        first, *rest = (line((x + radius * cos(a), y + radius * sin(a))) for a in angles)
        arc = f"A{number(radius / 2)} {number(radius / 2)} 0 0 1 "
        crown = first + "".join(point.replace("M", arc) for point in rest)
        wood.paper(crown)
        wood.wash(crown, 0.14)


def _building(pen: Pen, box: Box, tone: float, weight: float) -> None:
    corners = pen.jitter(box.corners)
    pen.paper(shape(corners), stroke_width=weight)
    pen.wash(shape(corners), tone)
    pen.path(line(*corners[1:]), stroke_width=weight + 2)  # Its shadow, to the south-east.


def _houses(pen: Pen, box: Box) -> None:
    for plot in box.cells(HOUSE_INCHES * pen.scale):
        house = plot.grown(-pen.random.uniform(2, 4))
        _building(pen, house, tone=0.1, weight=1.3)
        ridge = house.grown(-min(house.width, house.height) / 2).corners
        hips = "".join(map(line, house.corners, ridge))
        pen.path(hips + shape(ridge), stroke_width=0.8, stroke_opacity="0.4")


def _landmark(pen: Pen, box: Box) -> None:
    _building(pen, box.grown(-1), tone=0.24, weight=2.6)


def _barricade(pen: Pen, box: Box) -> None:
    heap = min(box.width, box.height)
    for cell in box.cells(heap * 0.7):
        pen.path(shape(pen.jitter(cell.corners, heap / 3.5)), fill=INK, stroke_width=1)


def _wire(pen: Pen, box: Box) -> None:
    """Round the edge of its rectangle."""
    (left, top), (right, bottom) = box.corners[::2]
    xs = sorted({cell.x for cell in box.cells(20)} | {right})
    ys = sorted({cell.y for cell in box.cells(20)} | {bottom})
    posts = [(x, y) for x in xs for y in ys if x in (left, right) or y in (top, bottom)]
    pen.path(shape(box.corners), stroke_width=1)
    pen.path("".join(f"{line(at)}m-4 -4 8 8m0 -8 -8 8" for at in posts), stroke_width=1.6)


def _trench(pen: Pen, box: Box) -> None:
    """A line of fire bays, the length of its rectangle."""
    bays = box.cells(min(box.width, box.height))
    near, far = ((0, 3), (1, 2)) if box.upright else ((0, 1), (3, 2))
    points = [bay.corners[i] for n, bay in enumerate(bays) for i in (far if n % 2 else near)]
    pen.path(line(*pen.jitter(points)), stroke_width=4)


def _traps(pen: Pen, box: Box) -> None:
    teeth = "".join(f"{line(cell.middle)}m0 -7 7 13h-14z" for cell in box.cells(20))
    pen.path(teeth, fill=INK, stroke="none")


def _mines(pen: Pen, box: Box) -> None:
    pen.path(shape(box.corners), stroke_width=1.2)
    pen.path("".join(circle(cell.middle, 5) for cell in box.cells(22)), fill=INK, stroke="none")


DRAWERS: dict[str, Callable[[Pen, Box], None]] = {
    FeatureKind.PLAZA: _plaza,
    FeatureKind.RIVER: _river,
    FeatureKind.BRIDGE: _bridge,
    FeatureKind.TREES: _trees,
    FeatureKind.HOUSES: _houses,
    FeatureKind.LANDMARK: _landmark,
    FeatureKind.BARRICADE: _barricade,
    FeatureKind.WIRE: _wire,
    FeatureKind.TRENCH: _trench,
    FeatureKind.TRAPS: _traps,
    FeatureKind.MINES: _mines,
}
