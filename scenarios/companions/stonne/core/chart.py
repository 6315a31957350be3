"""The chart that the players copy from their own game."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from armies.engine.words import folded

from . import example
from .rules import INFANTRY, SHARED_AREA
from .sides import GERMAN


@dataclass(frozen=True, slots=True)
class ReinforcementGroup:
    """Its `id` stays the same when it is renamed."""

    id: str
    name: str
    side: str
    parent: str
    kind: str
    cost: int
    b1_bis: int
    pioniers: int
    elite: bool

    @property
    def initial(self) -> bool:
        """Whether it is part of the initial order of battle, which is given and not bought."""
        return self.cost == 0

    def price(self, area: str) -> int:
        """Rule 37.1: half as much again by area D, rounded down, unless the parent is elite."""
        surcharged = (self.side, self.kind, area) == (GERMAN, INFANTRY, SHARED_AREA)
        return self.cost * 3 // 2 if surcharged and not self.elite else self.cost


@dataclass(frozen=True, slots=True)
class SideAllowance:
    side: str
    cp: int
    parents: list[str]
    withdraws: list[str]


@dataclass(frozen=True, slots=True)
class ChartRow:
    """One firefight's line of the chart."""

    date: str
    german_cp: int
    german_parents: list[str]
    german_withdraws: list[str]
    french_cp: int
    french_parents: list[str]
    french_withdraws: list[str]

    def allowance(self, side: str) -> SideAllowance:
        if side == GERMAN:
            return SideAllowance(side, self.german_cp, self.german_parents, self.german_withdraws)
        return SideAllowance(side, self.french_cp, self.french_parents, self.french_withdraws)


@dataclass(frozen=True, slots=True)
class Chart:
    firefights: list[ChartRow]
    groups: list[ReinforcementGroup]

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Chart":
        firefights = [ChartRow(**row) for row in data["firefights"]]
        return cls(firefights, [ReinforcementGroup(**group) for group in data["groups"]])

    def groups_of(self, side: str) -> dict[str, ReinforcementGroup]:
        return {group.id: group for group in self.groups if group.side == side}

    @property
    def translated(self) -> "Chart":
        """The example's names in the reader's language. The players' own stay as they are."""
        return self.renamed(example.parent_name, example.group_name)

    def renamed(self, parent: Callable[[str], str], name: Callable[[str], str]) -> "Chart":
        """A group is renamed only with its parent."""
        groups = [
            replace(group, parent=new, name=name(group.name))
            if (new := parent(group.parent)) != group.parent
            else group
            for group in self.groups
        ]
        firefights = [
            replace(
                row,
                german_parents=[*map(parent, row.german_parents)],
                german_withdraws=[*map(parent, row.german_withdraws)],
                french_parents=[*map(parent, row.french_parents)],
                french_withdraws=[*map(parent, row.french_withdraws)],
            )
            for row in self.firefights
        ]
        return Chart(firefights, groups)


def make_groups(
    groups: list[ReinforcementGroup], earlier: list[ReinforcementGroup]
) -> list[ReinforcementGroup]:
    """Gives each group an id, and each parent one spelling and one value of `elite`."""
    ids = {(group.side, folded(group.name)): group.id for group in earlier}
    elite = {(group.side, folded(group.parent)) for group in groups if group.elite}
    claimed = {(group.side, group.id) for group in groups}
    spellings: dict[tuple[str, str], str] = {}
    made: dict[tuple[str, str], ReinforcementGroup] = {}
    for group in groups:
        side, name, parent = group.side, folded(group.name), folded(group.parent)
        id = group.id or ids.get((side, name)) or "-".join(re.findall(r"\w+", name)) or "group"
        while (side, id) in made or (id != group.id and (side, id) in claimed):
            id += "-2"
        spelling = spellings.setdefault((side, parent), group.parent)
        made[side, id] = replace(group, id=id, parent=spelling, elite=(side, parent) in elite)
    return list(made.values())
