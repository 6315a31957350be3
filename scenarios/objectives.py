"""What a scenario scores, and what its players must remember. All of it is data."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from armies.engine.vocabulary import SIDES

DESTROYED = "destroyed"
FATES = (DESTROYED, "escaped", "surrendered", "captured")


class ObjectiveKind(StrEnum):
    FEAT = "feat"  # Done or not, once.
    COUNT = "count"  # Done any number of times.
    HOLD = "hold"  # Held by one side, or by neither.
    FATE = "fate"  # Befalls units, one at a time.


@dataclass(frozen=True, slots=True)
class Objective:
    """`scorer` gets `points` each time it is met; the enemy gets `otherwise` each time it is not.

    A HOLD has no scorer. A FATE can befall the units of `side`, or only those that are `unit`.
    """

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

    @property
    def worth(self) -> str:
        if self.kind == ObjectiveKind.HOLD:
            return f"{self.points} to the side that alone holds it"
        each = (
            " each"
            if self.kind in (ObjectiveKind.COUNT, ObjectiveKind.FATE) and not self.unit
            else ""
        )
        otherwise = f", or else {enemy(self.scorer).title()} {self.otherwise}"
        return f"{self.scorer.title()} {self.points}{each}{otherwise if self.otherwise else ''}"


@dataclass(frozen=True, slots=True)
class Reminder:
    """With no `turn`, it is for every turn; with no `side`, for both."""

    text: str
    turn: int | None = None
    side: str = ""


@dataclass(frozen=True, slots=True)
class GameRules:
    name: str
    turns: int
    objectives: tuple[Objective, ...] = ()
    reminders: tuple[Reminder, ...] = ()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "GameRules":
        objectives = tuple(Objective(**objective) for objective in data["objectives"])
        reminders = tuple(Reminder(**reminder) for reminder in data["reminders"])
        return cls(data["name"], data["turns"], objectives, reminders)


def enemy(side: str) -> str:
    return SIDES[1 - SIDES.index(side)]
