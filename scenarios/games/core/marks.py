"""What the players mark. A mark sets one thing to one value, so marking it twice does no harm."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from armies.engine.translation import gettext as _
from armies.engine.translation import gettext_lazy

from ...multiplayer.log import LogEntry
from ...objectives import DESTROYED, Objective, ObjectiveKind
from .units import GameUnit

FATE_SUMMARIES = {
    "": gettext_lazy("{unit} ({side}) back in play"),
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


def summary(
    mark: LogEntry,
    sides: Mapping[str, str],
    units: Mapping[tuple[str, str], GameUnit],
    objectives: Iterable[Objective],
) -> str:
    values = mark.values
    if mark.action == "turn":
        return _("Turn {turn}", turn=values["turn"])
    if mark.action == "end":
        return _("The game ended")
    if mark.action == "unit":
        unit = units[values["side"], values["unit"]]
        return str(FATE_SUMMARIES[values["fate"]].format(unit=unit.name, side=sides[unit.side]))
    objective = next(each for each in objectives if each.slug == values["objective"])
    name, value = objective.name, values["value"]
    if objective.kind == ObjectiveKind.FEAT:
        return _("{name}: yes", name=name) if value else _("{name}: no", name=name)
    if objective.kind == ObjectiveKind.HOLD and not value:
        return _("{name}: no one", name=name)
    return _("{name}: {value}", name=name, value=sides.get(value, value))
