"""A side's force for one firefight: what it retained, what it bought, and where each starts."""

from dataclasses import dataclass
from typing import Any

from armies.engine.verdict import Problem

from . import rules
from .chart import Allowance, Group

CREWED = "crewed"
STARTS = {
    CREWED: "Crewed and armed",
    "abandoned": "Abandoned",
    "stripped": "Weapons removed",
    "abandoned-stripped": "Abandoned, weapons removed",
}


def area_name(area: str) -> str:
    if area in rules.CENTRES:
        first, *_, last = rules.area_hexes(rules.CENTRES[area])
        return f"Area {area} ({first}–{last})"
    return {rules.ON_MAP: "On the map", rules.RESERVE: "Kept off the map"}.get(area, f"Area {area}")


@dataclass(frozen=True, slots=True)
class Line:
    """A side's orders for one unit. `held` of its B1-bis stay off the map."""

    unit: str
    group: str = ""
    area: str = rules.ON_MAP
    start: str = CREWED
    held: int = 0


@dataclass(frozen=True, slots=True)
class Purchase:
    bought: tuple[Line, ...] = ()
    retained: tuple[Line, ...] = ()
    fanatic: bool = False

    @classmethod
    def stored(cls, data: dict[str, Any]) -> "Purchase":
        bought, retained = (tuple(Line(**x) for x in data[key]) for key in ("bought", "retained"))
        return cls(bought, retained, data["fanatic"])


@dataclass(frozen=True, slots=True)
class Unit:
    """A group once bought, with what the campaign has done to it."""

    id: str
    group: Group
    name: str
    bought: str
    b1_bis_lost: int = 0
    charges_used: int = 0
    notes: tuple[str, ...] = ()

    @property
    def b1_bis(self) -> int:
        return max(self.group.b1_bis - self.b1_bis_lost, 0)

    @property
    def pioniers(self) -> int:
        return max(self.group.pioniers - self.charges_used, 0)

    @property
    def details(self) -> list[str]:
        """Rule 47: a Pionier Pz 1 that has used its charge is a Pz 1B for good."""
        tanks = {"B1-bis": self.b1_bis, "Pionier Pz 1": self.pioniers, "Pz 1B": self.charges_used}
        return [*(f"{count}× {tank}" for tank, count in tanks.items() if count), *self.notes]


@dataclass(frozen=True, slots=True)
class Fielded:
    unit: Unit
    line: Line
    retained: bool

    @property
    def price(self) -> int:
        return 0 if self.retained else self.unit.group.price(self.line.area)

    @property
    def fights(self) -> bool:
        return self.line.area != rules.RESERVE

    @property
    def b1_bis_used(self) -> int:
        return max(self.unit.b1_bis - self.line.held, 0) if self.fights else 0

    @property
    def orders(self) -> str:
        start = [STARTS[self.line.start].lower()] if self.line.start != CREWED else []
        held = [f"{self.line.held} B1-bis kept off"] if self.line.held and self.fights else []
        return ", ".join([area_name(self.line.area), *start, *held])


@dataclass(frozen=True, slots=True)
class Force:
    """`strays` were bought, and have since been taken off the chart."""

    date: str
    allowance: Allowance
    purchase: Purchase
    units: tuple[Fielded, ...]
    withdrawn: tuple[Unit, ...]
    strays: tuple[Line, ...]
    problems: tuple[Problem, ...] = ()

    @property
    def side(self) -> str:
        return self.allowance.side

    @property
    def spent(self) -> int:
        return sum(fielded.price for fielded in self.units)

    @property
    def left(self) -> int:
        return self.allowance.cp - self.spent

    @property
    def b1_bis(self) -> int:
        return sum(fielded.b1_bis_used for fielded in self.units)

    @property
    def legal(self) -> bool:
        return not self.problems
