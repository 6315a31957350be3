"""What the players mark at the table. The game is the list of its marks, so undo drops one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from armies.engine import words
from armies.engine.document import limits
from armies.engine.document.fields import Fields
from armies.engine.vocabulary import SIDES

from ...objectives import GameRules, Objective, ObjectiveKind
from .pieces import Piece

KEYS = {
    "turn": ("turn",),
    "unit": ("side", "unit", "fate"),
    "objective": ("objective", "done", "count", "step", "holder"),
    "end": (),
}
VALUE_KEYS = {
    ObjectiveKind.FEAT: ("done",),
    ObjectiveKind.COUNT: ("count", "step"),
    ObjectiveKind.HOLD: ("holder",),
}
# As a form posts them.
STEPS = {"1": 1, "-1": -1}
FLAGS = {"true": True, "false": False}


@dataclass(frozen=True, slots=True)
class Mark:
    """Sets one thing to one value. So two phones that mark the same thing agree, in any order."""

    type: str
    summary: str
    side: str = ""
    about: str = ""
    value: int | str | None = None


@dataclass(slots=True)
class State:
    turn: int = 1
    ended: bool = False
    fates: dict[tuple[str, str], str] = field(default_factory=dict)
    objectives: dict[str, int | str] = field(default_factory=dict)

    def fate_of(self, piece: Piece) -> str:
        return self.fates.get((piece.side, piece.id), "")


def replay(marks: Iterable[Mark]) -> State:
    state = State()
    for mark in marks:
        if mark.type == "turn":
            state.turn = int(mark.value or 1)
        elif mark.type == "end":
            state.ended = True
        elif mark.type == "unit":
            state.fates[mark.side, mark.about] = str(mark.value)
            state.fates = {piece: fate for piece, fate in state.fates.items() if fate}
        else:
            state.objectives[mark.about] = mark.value or 0
            state.objectives = {slug: value for slug, value in state.objectives.items() if value}
    return state


def read_mark(data: Any, rules: GameRules, pieces: Sequence[Piece], state: State) -> Mark:
    """Raises DocumentError, naming the field."""
    read = Fields()
    every_key = ["type", *(key for keys in KEYS.values() for key in keys)]
    data = read.object(data, "", every_key, required=("type",))
    type = read.slug(data.get("type"), "type", "type of mark", KEYS)
    read.finish()
    keys = KEYS[type or ""]
    read.object(data, "", ("type", *keys), required=keys[: 2 if type == "unit" else 1])
    read.finish()
    if type == "turn":
        turn = read.number(data["turn"], "turn", limits.COUNT)
        if turn is not None and not 1 <= turn <= rules.turns:
            read.fault("turn", f"The turns run from 1 to {rules.turns}.")
        mark = Mark("turn", f"Turn {turn}", value=turn)
    elif type == "unit":
        mark = _unit(read, data, rules, pieces)
    elif type == "objective":
        mark = _objective(read, data, rules, state)
    else:
        mark = Mark("end", "The game ended")
    read.finish()
    return mark


def _unit(read: Fields, data: dict[str, Any], rules: GameRules, pieces: Sequence[Piece]) -> Mark:
    side = read.slug(data["side"], "side", "side", SIDES)
    read.finish()
    if "fate" not in data:
        read.fault("fate", "`fate` is required. Null puts the unit back in play.")
    own = {piece.id: piece for piece in pieces if piece.side == side}
    id = read.slug(data["unit"], "unit", "unit id", own)
    read.finish()
    piece = own[id or ""]
    fate = read.slug(data.get("fate") or None, "fate", "fate for this unit", piece.fates(rules))
    summary = f"{piece.name} ({piece.side.title()}) {fate or 'back in play'}"
    return Mark("unit", summary, piece.side, piece.id, fate or "")


def _objective(read: Fields, data: dict[str, Any], rules: GameRules, state: State) -> Mark:
    marked = {o.slug: o for o in rules.objectives if o.kind != ObjectiveKind.FATE}
    if not marked:
        read.fault("objective", "This scenario has no objective to mark. Mark its units.")
        read.finish()
    slug = read.slug(data["objective"], "objective", "objective", marked)
    read.finish()
    objective = marked[slug or ""]
    keys = VALUE_KEYS[ObjectiveKind(objective.kind)]
    read.object(data, "", ("type", "objective", *keys))
    # Only a holder can be null.
    given = [k for k in keys if data.get(k) is not None or (k == "holder" and k in data)]
    if len(given) != 1:
        read.fault(keys[0], f"Give {words.listed((f'`{key}`' for key in keys), 'or')}.")
    value, shown = _value(read, data, objective, state)
    return Mark("objective", f"{objective.name}: {shown}", about=objective.slug, value=value)


def _value(
    read: Fields, data: dict[str, Any], objective: Objective, state: State
) -> tuple[int | str, str]:
    if objective.kind == ObjectiveKind.HOLD:
        holder = read.slug(data.get("holder") or None, "holder", "side", SIDES) or ""
        return holder, holder.title() or "no one"
    if objective.kind == ObjectiveKind.FEAT:
        given = data.get("done")
        done = read.flag(FLAGS.get(str(given), given), "done")
        return int(done), "yes" if done else "no"
    count = read.number(data.get("count"), "count") or 0
    if data.get("step") is not None:
        # A step is settled against the game as it stands, so that taps on two phones add up.
        step = STEPS.get(str(data["step"]), 0)
        if not step:
            read.fault("step", "A step is 1 or -1.")
        count = min(max(int(state.objectives.get(objective.slug, 0)) + step, 0), limits.COUNT)
    return count, str(count)
