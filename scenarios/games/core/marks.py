"""What the players mark. A mark sets one thing to one value, so marking it twice does no harm."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from armies.engine.translation import gettext_lazy

from ...multiplayer.log import LogEntry
from ...objectives import DESTROYED, Objective, ObjectiveKind
from .units import GameUnit

SUMMARIES = {
    "turn": gettext_lazy("Turn {turn}"),
    "end": gettext_lazy("The game ended"),
    "objective": gettext_lazy("{name}: {value}"),
    "done": gettext_lazy("{name}: yes"),
    "not-done": gettext_lazy("{name}: no"),
    "not-held": gettext_lazy("{name}: no one"),
    "in-play": gettext_lazy("{unit} ({side}) back in play"),
    DESTROYED: gettext_lazy("{unit} ({side}) destroyed"),
    "escaped": gettext_lazy("{unit} ({side}) escaped"),
    "surrendered": gettext_lazy("{unit} ({side}) surrendered"),
    "captured": gettext_lazy("{unit} ({side}) captured"),
}


@dataclass(slots=True)
class Progress:
    """What the marks add up to. An objective's value is its count, its holder, or 1 if done."""

    turn: int = 1
    ended: bool = False
    fates: dict[tuple[str, str], str] = field(default_factory=dict)
    objectives: dict[str, int | str] = field(default_factory=dict)

    def fate_of(self, unit: GameUnit) -> str:
        return self.fates.get((unit.side, unit.id), "")

    def apply(self, action: str, values: Mapping[str, Any]) -> None:
        if action == "turn":
            self.turn = values["turn"]
        elif action == "end":
            self.ended = True
        elif action == "unit":
            _set_or_clear(self.fates, (values["side"], values["unit"]), values["fate"])
        else:
            _set_or_clear(self.objectives, values["objective"], values["value"])


def _set_or_clear(marked: dict[Any, Any], key: Any, value: Any) -> None:
    if value:
        marked[key] = value
    else:
        marked.pop(key, None)


def replay(marks: Iterable[LogEntry]) -> Progress:
    progress = Progress()
    for mark in marks:
        progress.apply(mark.action, mark.values)
    return progress


def summariser(
    sides: Mapping[str, str], units: Iterable[GameUnit], objectives: Iterable[Objective]
) -> Callable[[LogEntry], str]:
    """Puts marks into words. Each sentence is looked up once, however long the log."""
    sentence = cache(lambda key: str(SUMMARIES[key]))
    unit_names = {(unit.side, unit.id): unit.name for unit in units}
    by_slug = {objective.slug: objective for objective in objectives}

    def summary(mark: LogEntry) -> str:
        key, values = mark.action, mark.values
        if key == "unit":
            key, side = values["fate"] or "in-play", values["side"]
            values = {"unit": unit_names[side, values["unit"]], "side": sides[side]}
        elif key == "objective":
            objective, value = by_slug[values["objective"]], values["value"]
            values = {"name": objective.name, "value": sides.get(value, value)}
            if objective.kind == ObjectiveKind.FEAT:
                key = "done" if value else "not-done"
            elif objective.kind == ObjectiveKind.HOLD and not value:
                key = "not-held"
        return sentence(key).format_map(values)

    return summary
