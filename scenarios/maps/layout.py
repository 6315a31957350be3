"""A table as data. Every measure is in inches, from the north-west corner."""

from dataclasses import dataclass, fields

from armies.catalogue import current_rulebook
from armies.engine.catalogue import Side

from ..models import Scenario


@dataclass(frozen=True, slots=True)
class Feature:
    """A rectangle. Its label or letter stands in the middle, or else at `at_x` and `at_y`."""

    text_fields = "label"

    kind: str
    x: int
    y: int
    width: int = 0
    depth: int = 0
    label: str = ""
    side: str = ""
    reach: int = 0
    at_x: int | None = None
    at_y: int | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    """`sides` are in the scenario's order, which decides how each is drawn."""

    text_fields = "name"

    slug: str
    name: str
    width: int
    depth: int
    features: tuple[Feature, ...]
    sides: tuple[Side, ...] = ()

    @property
    def size(self) -> str:
        """As the supplement gives it, the six-foot side first: 6' × 4', 6' × 8'."""
        sides = sorted((self.width, self.depth), key=lambda inches: inches != 72)
        return " × ".join(f'{n}"' if n % 12 else f"{n // 12}'" for n in sides)


def layout_of(scenario: Scenario) -> Layout:
    rows = scenario.map_features.values_list(*(field.name for field in fields(Feature)))
    features = tuple(Feature(*row) for row in rows)
    rulebook, size = current_rulebook(), (scenario.map_width, scenario.map_depth)
    sides = tuple(map(rulebook.side, rulebook.sides_of(scenario.slug)))
    layout = Layout(scenario.slug, scenario.name, *size, features, sides)
    return rulebook.dictionary.translate(layout)
