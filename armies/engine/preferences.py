"""What to propose for one side of a scenario. These are opinions, and judge no force."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Preferences:
    # Units to take before any other, in order. Any one of an entry's slugs will do.
    first: tuple[tuple[str, ...], ...] = ()
    prefer: frozenset[str] = frozenset()
    avoid: frozenset[str] = frozenset()
    # How many of an option each squad should have. None, if it is 0.
    options: Mapping[str, int] = field(default_factory=dict)
    # By selector: the vehicles that its squads ride in.
    rides: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # A squad grows beyond this many men only to spend the last points.
    squad_men: int | None = None
    # Every gun and squad gets an emplacement.
    dug_in: bool = False
