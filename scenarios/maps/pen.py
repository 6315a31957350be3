"""Draws in black on white, with presentation attributes only.

The ink is `currentColor` and all that is white has a class, so that a page can tint both.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from xml.etree.ElementTree import Element, SubElement

from .layout import Feature, Layout

Point = tuple[float, float]

INK, WHITE = "currentColor", "#fff"
# On a 360 px screen, this is a little over 11 px.
FONT_SIZE = 24


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle in the drawing's own units."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the north-west."""
        return [
            (self.x, self.y),
            (self.right, self.y),
            (self.right, self.bottom),
            (self.x, self.bottom),
        ]

    @property
    def upright(self) -> bool:
        return self.height > self.width

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def cells(self, size: float) -> list["Box"]:
        """Equal parts, each as near to `size` square as will fit."""
        columns, rows = (max(1, round(side / size)) for side in (self.width, self.height))
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


@dataclass(frozen=True, slots=True)
class Pen:
    """Adds to one element. `scale` is units to the inch; `random` is seeded, so maps repeat."""

    element: Element
    layout: Layout
    scale: float
    random: Random

    def box(self, feature: Feature) -> Box:
        return Box(*(n * self.scale for n in (feature.x, feature.y, feature.width, feature.depth)))

    @property
    def table(self) -> Box:
        return Box(0, 0, self.layout.width * self.scale, self.layout.depth * self.scale)

    def anchor(self, feature: Feature) -> Point:
        x, y = self.box(feature).middle
        return (
            x if feature.at_x is None else feature.at_x * self.scale,
            y if feature.at_y is None else feature.at_y * self.scale,
        )

    def is_first(self, side: str) -> bool:
        return any(first.slug == side for first in self.layout.sides[:1])

    def id(self, name: str) -> str:
        """Unique even among several maps on one page."""
        return f"map-{self.layout.slug}-{name}"

    def url(self, name: str) -> str:
        return f"url(#{self.id(name)})"

    def add(self, tag: str, text: str = "", **attributes: str | float) -> "Pen":
        """`stroke_width` is written stroke-width, and `class_` class."""
        written = {
            name.strip("_").replace("_", "-"): value if isinstance(value, str) else number(value)
            for name, value in attributes.items()
            if value != ""
        }
        element = SubElement(self.element, tag, written)
        # XML has no way to write most control characters.
        element.text = "".join(letter if letter.isprintable() else " " for letter in text)
        return Pen(element, self.layout, self.scale, self.random)

    def path(self, d: str, **attributes: str | float) -> None:
        self.add("path", "", d=d, **attributes)

    def side_path(self, d: str, side: str, **attributes: str | float) -> None:
        """A line that a page tints in the side's colour."""
        self.path(d, class_=side_class(side), stroke=INK, **attributes)

    def paper(self, d: str, **attributes: str | float) -> None:
        """A shape that hides what lies under it."""
        self.path(d, fill=WHITE, class_="paper", **attributes)

    def wash(self, d: str, tone: float) -> None:
        self.path(d, fill=INK, fill_opacity=str(tone), stroke="none")

    def write(self, at: Point, text: str, size: int = FONT_SIZE, align: str = "middle") -> "Pen":
        x, y = at[0], at[1] + size * 0.4
        return self.add(
            "text", text, x=x, y=y, font_size=size, text_anchor=align, fill=INK, stroke="none"
        )

    def jitter(self, points: Iterable[Point], by: float = 1.2) -> list[Point]:
        return [
            (x + self.random.uniform(-by, by), y + self.random.uniform(-by, by)) for x, y in points
        ]


def side_class(side: str) -> str:
    return f"side-{side}" if side else ""


def number(value: float) -> str:
    return f"{round(value, 1):g}"


def line(*points: Point) -> str:
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def shape(points: Iterable[Point]) -> str:
    return line(*points) + "z"


def rounded(box: Box, radius: float) -> str:
    """The line that keeps `radius` away from the box."""
    r, width, height = number(radius), number(box.width), number(box.height)
    arc = f"a{r} {r} 0 0 1"
    return (
        f"{line((box.x, box.y - radius))}h{width}{arc} {r} {r}v{height}{arc} -{r} {r}"
        f"h-{width}{arc} -{r} -{r}v-{height}{arc} {r} -{r}z"
    )


def circle(centre: Point, radius: float) -> str:
    return rounded(Box(*centre, 0, 0), radius)
