"""Marks in words, for the log and for Undo."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from armies.engine.translation import gettext_lazy

from ...multiplayer.log import LogEntry
from ...objectives import DESTROYED, Objective, ObjectiveKind
from .cards import Card
from .marks import FATE, OBJECTIVE
from .units import GameUnit

SUMMARIES = {
    "turn": gettext_lazy("Turn {turn}"),
    "end": gettext_lazy("The game ended"),
    "reopen": gettext_lazy("The game was reopened"),
    "objective": gettext_lazy("{name}: {value}"),
    "done": gettext_lazy("{name}: yes"),
    "not-done": gettext_lazy("{name}: no"),
    "not-held": gettext_lazy("{name}: no one"),
    "tracked": gettext_lazy("{unit} ({side}): {state}"),
    "in-play": gettext_lazy("{unit} ({side}) back in play"),
    DESTROYED: gettext_lazy("{unit} ({side}) destroyed"),
    "escaped": gettext_lazy("{unit} ({side}) escaped"),
    "surrendered": gettext_lazy("{unit} ({side}) surrendered"),
    "captured": gettext_lazy("{unit} ({side}) captured"),
}


def summariser(
    sides: Mapping[str, str],
    units: Iterable[GameUnit],
    card_of: Callable[[GameUnit], Card],
    objectives: Iterable[Objective],
) -> Callable[[LogEntry], str]:
    """Each sentence is worded once, however long the log."""
    sentence = cache(lambda key, **values: str(SUMMARIES[key].format(**values)))
    by_id = {(unit.side, unit.id): unit for unit in units}
    by_slug = {objective.slug: objective for objective in objectives}

    def summary(mark: LogEntry) -> str:
        key, values = mark.action, mark.values
        if "unit" in values:
            unit = by_id[values["side"], values["unit"]]
            names = {"unit": unit.name, "side": sides[unit.side]}
            if key == FATE:
                key, values = values["fate"] or "in-play", names
            else:
                state = card_of(unit).describe(key, values["value"], values.get("weapon", ""))
                key, values = "tracked", names | {"state": state}
        elif key == OBJECTIVE:
            objective, value = by_slug[values["objective"]], values["value"]
            values = {"name": objective.name, "value": sides.get(value, value)}
            if objective.kind == ObjectiveKind.FEAT:
                key = "done" if value else "not-done"
            elif objective.kind == ObjectiveKind.HOLD and not value:
                key = "not-held"
        return sentence(key, **values)

    return summary
