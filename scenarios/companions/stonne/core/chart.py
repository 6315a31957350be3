"""The chart that the players copy from their own game."""

from dataclasses import asdict, dataclass
from typing import Any

from .rules import GERMAN, INFANTRY, SHARED_AREA


@dataclass(frozen=True, slots=True)
class Group:
    """A reinforcement group. Its `id` outlives a change of name."""

    id: str
    name: str
    side: str
    parent: str
    cost: int
    kind: str
    b1_bis: int
    pioniers: int
    elite: bool

    def price(self, area: str) -> int:
        """Rule 37.1: half as much again by area D, rounded down, unless the parent is elite."""
        dear = (self.side, self.kind, area) == (GERMAN, INFANTRY, SHARED_AREA) and not self.elite
        return self.cost * 3 // 2 if dear else self.cost


@dataclass(frozen=True, slots=True)
class Allowance:
    side: str
    cp: int
    parents: list[str]
    withdraws: list[str]


@dataclass(frozen=True, slots=True)
class Row:
    """One firefight's line of the chart."""

    date: str
    german_cp: int
    german_parents: list[str]
    german_withdraws: list[str]
    french_cp: int
    french_parents: list[str]
    french_withdraws: list[str]

    def allowance(self, side: str) -> Allowance:
        if side == GERMAN:
            return Allowance(side, self.german_cp, self.german_parents, self.german_withdraws)
        return Allowance(side, self.french_cp, self.french_parents, self.french_withdraws)


@dataclass(frozen=True, slots=True)
class Chart:
    firefights: list[Row]
    groups: list[Group]

    @classmethod
    def stored(cls, data: dict[str, Any]) -> "Chart":
        return cls([Row(**row) for row in data["firefights"]], [Group(**g) for g in data["groups"]])

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def groups_of(self, side: str) -> dict[str, Group]:
        return {group.id: group for group in self.groups if group.side == side}
