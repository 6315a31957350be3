"""What the players mark. A mark sets one key to one value, so marking it twice does no harm."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...multiplayer.log import LogEntry
from .units import GameUnit

Value = int | str | None

TURN, END, REOPEN = "turn", "end", "reopen"
FATE, OBJECTIVE, ORDER = "unit", "objective", "order"
# Stands for the turn in an order's key. Each turn has its own orders, so a new one has none.
THIS_TURN = "*"


def unit_key(action: str, side: str, id: str, weapon: str = "", turn: int | str = THIS_TURN) -> str:
    """The id comes last, as it may hold any character."""
    return f"{turn if action == ORDER else weapon}/{action}/{side}/{id}"


def objective_key(slug: str) -> str:
    return f"{OBJECTIVE}/{slug}"


def change_of(action: str, values: Mapping[str, Any]) -> tuple[str, Value]:
    """The key that a mark sets, and its value."""
    if "unit" in values:
        weapon, turn = values.get("weapon", ""), values["during"]
        key = unit_key(action, values["side"], values["unit"], weapon, turn)
        return key, values["fate" if action == FATE else "value"]
    if action == OBJECTIVE:
        return objective_key(values["objective"]), values["value"]
    return (TURN, values["turn"]) if action == TURN else (END, int(action == END))


def with_value(entry: LogEntry, value: Value) -> tuple[str, dict[str, Any]]:
    """The action and values of a mark that gives this one's key another value."""
    if entry.action in (END, REOPEN):
        return END if value else REOPEN, dict(entry.values)
    if entry.action == FATE:
        return FATE, entry.values | {"fate": value or ""}
    return entry.action, entry.values | {"turn" if entry.action == TURN else "value": value}


@dataclass(slots=True)
class Progress:
    """What the marks add up to. `replaced` is the value that the last of them changed."""

    marked: dict[str, Any] = field(default_factory=lambda: {TURN: 1})
    replaced: Value = None

    @property
    def turn(self) -> int:
        return int(self.marked[TURN])

    @property
    def ended(self) -> bool:
        return bool(self.marked.get(END))

    @property
    def objectives(self) -> dict[str, int | str]:
        """Each one's count, its holder, or 1 if done."""
        prefix = objective_key("")
        found = ((key, value) for key, value in self.marked.items() if key.startswith(prefix))
        return {key.removeprefix(prefix): value for key, value in found if value}

    def fate_of(self, unit: GameUnit) -> str:
        return str(self.marked.get(unit_key(FATE, unit.side, unit.id), ""))

    def get(self, key: str, default: Value = None) -> Any:
        return self.marked.get(f"{self.turn}{key[1:]}" if key[0] == THIS_TURN else key, default)

    def apply(self, action: str, values: Mapping[str, Any]) -> None:
        key, value = change_of(action, values)
        self.replaced, self.marked[key] = self.marked.get(key), value


def replay(marks: Iterable[LogEntry], progress: Progress) -> Progress:
    for mark in marks:
        progress.apply(mark.action, mark.values)
    return progress
