"""Who sets up, comes on and goes off where. The sides differ in shape and hatching."""

from ..models.features import ON_AN_EDGE, FeatureKind
from .layout import Feature
from .pen import INK, WHITE, Box, Pen, Point, circle, line, number, rounded, shape, side_class
from .terrain import hatch

DASHES = "9 6"
MARKER = 16
ARROW = 40
# The strokes of a tile and their weight: for the first side, the second, and both.
HATCHING = (("M-1 1 1-1M0 12 12 0M11 13 13 11", 1.8), ("M3 3h.1M9 9h.1", 3.8), ("M0 6h12", 1.8))


def define_hatching(defs: Pen) -> None:
    sides = [side.slug for side in defs.layout.sides]
    for side, (strokes, weight) in (*zip(sides, HATCHING, strict=False), ("", HATCHING[-1])):
        id = defs.id(side or "both")
        tile = defs.add("pattern", id=id, width=12, height=12, patternUnits="userSpaceOnUse")
        tile.side_path(strokes, side, stroke_width=weight, stroke_linecap="round")


def draw_area(pen: Pen, feature: Feature) -> None:
    box, reach = pen.box(feature), feature.reach * pen.scale
    if feature.kind == FeatureKind.ZONE:
        hatch(pen, shape(box.corners), feature.side)
    elif feature.kind == FeatureKind.BEYOND:
        hatch(pen, shape(pen.table.corners) + rounded(box, reach), feature.side)
    elif feature.kind != FeatureKind.RANGE:
        return
    outline = shape(box.corners) if feature.kind == FeatureKind.ZONE else rounded(box, reach)
    pen.side_path(outline, feature.side, stroke_width=2.6, stroke_dasharray=DASHES)


def draw_keyed(pen: Pen, feature: Feature, letter: str) -> None:
    at = draw_edge(pen, feature) if feature.kind in ON_AN_EDGE else pen.anchor(feature)
    draw_marker(pen, at, feature.side, letter)


def draw_marker(pen: Pen, at: Point, side: str, letter: str) -> None:
    """A solid square for the first side, a ring for the second, and a diamond for neither."""
    marker, (x, y) = pen.add("g", class_=side_class(side), stroke=INK, stroke_width=2.6), at
    if pen.is_first(side):
        marker.path(shape(Box(x, y, 0, 0).grown(MARKER - 2).corners), fill=INK)
        marker.write(at, letter).element.attrib |= {"fill": WHITE, "class": "paper"}
        return
    r = MARKER + 3
    diamond = shape([(x, y - r), (x + r, y), (x, y + r), (x - r, y)])
    marker.paper(circle(at, MARKER) if side else diamond)
    marker.write(at, letter, size=22)


def draw_edge(pen: Pen, feature: Feature) -> Point:
    """A bar along the edge and an arrow across it. Gives the place for its letter."""
    box, (x, y) = pen.box(feature), pen.anchor(feature)
    # (dx, dy) points into the table.
    if box.upright:
        x, dx, dy, angle = (box.x, -1, 0, 180) if feature.x else (box.x, 1, 0, 0)
    else:
        y, dx, dy, angle = (box.y, 0, -1, 270) if feature.y else (box.y, 0, 1, 90)
    edge = pen.add("g", class_=side_class(feature.side), stroke=INK)
    solid = pen.is_first(feature.side)
    # The second side's bar runs further out, as both may use one edge.
    gap = 13 if feature.side and not solid else 6
    ends = [(end_x - dx * gap, end_y - dy * gap) for end_x, end_y in box.corners[::2]]
    edge.path(line(*ends), stroke_width=4, stroke_dasharray="" if solid else "0.1 8")
    tail, tip = (-gap, ARROW - gap) if feature.kind == FeatureKind.ENTRY else (ARROW - gap, -gap)
    neck = tip + (tail - tip) * 0.5
    half = [(tail, 7), (neck, 7), (neck, 16), (tip, 0)]
    arrow = edge.add("g", transform=f"translate({number(x)} {number(y)}) rotate({angle})")
    outline = shape([*half, *((along, -across) for along, across in reversed(half))])
    if solid:
        arrow.path(outline, fill=INK)
    else:
        arrow.paper(outline, stroke_width=2.6)
    inset = ARROW - gap + MARKER + 5
    return x + dx * inset, y + dy * inset
