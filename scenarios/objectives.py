"""What a scenario scores, and what its players must remember. All of it is data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from armies.engine.grammar import in_english
from armies.engine.translation import gettext as _, pgettext_lazy

DESTROYED = "destroyed"
FATE_NAMES = {
    DESTROYED: pgettext_lazy("a unit's fate", "Destroyed"),
    "escaped": pgettext_lazy("a unit's fate", "Escaped"),
    "surrendered": pgettext_lazy("a unit's fate", "Surrendered"),
    "captured": pgettext_lazy("a unit's fate", "Captured"),
}
FEMININE_FATE_NAMES = {
    DESTROYED: pgettext_lazy("the fate of a unit whose name is feminine", "Destroyed"),
    "escaped": pgettext_lazy("the fate of a unit whose name is feminine", "Escaped"),
    "surrendered": pgettext_lazy("the fate of a unit whose name is feminine", "Surrendered"),
    "captured": pgettext_lazy("the fate of a unit whose name is feminine", "Captured"),
}
FATES = tuple(FATE_NAMES)
# What a started game stores. Renaming one of these fields takes a data migration.
OBJECTIVE_FIELDS = "slug kind name points scorer otherwise otherwise_name fate side unit"
REMINDER_FIELDS = "text turn side"


class ObjectiveKind(StrEnum):
    FEAT = "feat"  # Done or not, once.
    COUNT = "count"  # Done any number of times.
    HOLD = "hold"  # Held by one side, or by neither.
    FATE = "fate"  # Happens to units, one at a time.


@dataclass(frozen=True, slots=True)
class Objective:
    """`scorer` gets `points` each time it is met; the enemy gets `otherwise` each time it is not.

    A HOLD has no scorer. A FATE applies to the units of `side`, or only to those that are `unit`.
    `sides` are the scenario's two, from slug to name.
    """

    text_fields = "name otherwise_name"

    slug: str
    kind: str
    name: str
    points: int
    scorer: str = ""
    otherwise: int = 0
    otherwise_name: str = ""
    fate: str = ""
    side: str = ""
    unit: str = ""
    sides: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def worth(self) -> str:
        if self.kind == ObjectiveKind.HOLD:
            return _("{points} to the side that alone holds it", points=self.points)
        each = self.kind != ObjectiveKind.FEAT and not self.unit
        values = {"side": self.sides.get(self.scorer, self.scorer), "points": self.points}
        if not self.otherwise:
            return _("{side} {points} each", **values) if each else _("{side} {points}", **values)
        enemy = self.sides.get(other_side(self.sides, self.scorer), "")
        values |= {"enemy": enemy, "else": self.otherwise}
        if each:
            return _("{side} {points} each, or else {enemy} {else}", **values)
        return _("{side} {points}, or else {enemy} {else}", **values)


@dataclass(frozen=True, slots=True)
class Reminder:
    """With no `turn`, it is for every turn; with no `side`, for both."""

    text_fields = "text"

    text: str
    turn: int | None = None
    side: str = ""


@dataclass(frozen=True, slots=True)
class GameRules:
    text_fields = "name"

    name: str
    turns: int
    objectives: tuple[Objective, ...] = ()
    reminders: tuple[Reminder, ...] = ()

    @classmethod
    def from_json(cls, data: dict[str, Any], sides: Mapping[str, str] | None = None) -> "GameRules":
        objectives = tuple(Objective(**{"sides": sides or {}, **row}) for row in data["objectives"])
        reminders = tuple(Reminder(**row) for row in data["reminders"])
        return cls(data["name"], data["turns"], objectives, reminders)

    def reminders_for(self, turn: int) -> list[Reminder]:
        return [reminder for reminder in self.reminders if reminder.turn in (None, turn)]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": in_english(self.name),
            "turns": self.turns,
            "objectives": [_stored(objective, OBJECTIVE_FIELDS) for objective in self.objectives],
            "reminders": [_stored(reminder, REMINDER_FIELDS) for reminder in self.reminders],
        }


def _stored(row: Objective | Reminder, names: str) -> dict[str, Any]:
    return {name: in_english(getattr(row, name)) for name in names.split()}


def other_side(sides: Iterable[str], side: str) -> str:
    return next((other for other in sides if other != side), "")
