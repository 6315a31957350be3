"""What a game's page shows after the start.

The units and their cards are sent once. A tap's reply has only the score, the last of the log, and
`marked`, from which static/js/marks.js shows the rest.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from armies.engine.grammar import is_feminine
from armies.engine.translation import Message, gettext as _

from ..multiplayer.log import REDO, UNDO, LogLine
from ..objectives import FATE_NAMES, FEMININE_FATE_NAMES, Objective, ObjectiveKind
from .core import cards
from .core.marks import FATE, ORDER, TURN, change_of, objective_key, unit_key
from .core.order_tests import NEEDED, RALLY_SHEDS, OrderTest
from .core.score import objective_value, result
from .core.units import GameUnit, roster_lines
from .state import GameState, SideState

LOG_LINES = 20


def as_text(value: Any) -> str:
    """A mark's value, as a form posts it and the page compares it."""
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class UnitRow:
    """`name` is its card's place in the address. `line` is its part of the roster."""

    name: str
    unit: GameUnit
    fate: str | None
    fates: tuple[str, ...]
    marked: cards.MarkedCard
    line: dict[str, Any]
    reminders: list[dict[str, Any]]

    @property
    def fate_key(self) -> str:
        return unit_key(FATE, self.unit.side, self.unit.id)

    @property
    def fate_names(self) -> Mapping[str, Message]:
        return FEMININE_FATE_NAMES if is_feminine(self.unit.name) else FATE_NAMES

    @cached_property
    def trackers(self) -> dict[str, cards.Tracker]:
        return {tracker.action: tracker for tracker in self.marked.card.trackers}

    @property
    def order(self) -> str:
        value = self.marked.values[ORDER]
        return self.trackers[ORDER].effects[value].text if value else ""

    @property
    def counters(self) -> list[cards.Tracker]:
        return [t for t in self.marked.card.trackers if t.action in cards.COUNTERS]

    @property
    def ticks(self) -> Iterator[tuple[cards.Tracker, Any, cards.Effect]]:
        """Each value that a tick turns on."""
        for tracker in self.marked.card.trackers:
            if tracker.action not in (ORDER, cards.ABOARD, *cards.COUNTERS):
                yield from ((tracker, v, effect) for v, effect in tracker.effects.items() if v)

    def as_json(self) -> dict[str, Any]:
        effects = {
            tracker.key: {as_text(v): _effect_json(e) for v, e in tracker.effects.items()}
            for tracker in self.marked.card.trackers
        }
        keys = {name: self.trackers[name].key for name in (ORDER, cards.PINS)}
        figures = {
            "bag": self.unit.side,
            "dice": self.unit.dice,
            "morale": self.marked.card.morale,
        }
        return {**figures, **keys, "fate": self.fate_key, "effects": effects}


def _effect_json(effect: cards.Effect) -> dict[str, Any]:
    values = {name: getattr(effect, name) for name in effect.__dataclass_fields__}
    return {name: value for name, value in values.items() if value}


class GamePage:
    def __init__(self, state: GameState, own_side: str) -> None:
        self.state = state
        self.order = sorted(state.sides, key=lambda side: side != own_side)

    @cached_property
    def marked(self) -> dict[str, str]:
        state = self.state
        met = {
            objective_key(each.slug): objective_value(each, state.units, state.progress)
            for each in state.rules.objectives
            if each.kind == ObjectiveKind.FATE
        }
        return {key: as_text(value) for key, value in (state.progress.marked | met).items()}

    def shown(self, key: str) -> str:
        return as_text(self.state.progress.get(key)) or self._starts.get(key, "")

    @cached_property
    def sides(self) -> list[tuple[SideState, list[UnitRow]]]:
        sides = (self.state.side_states[slug] for slug in self.order)
        return [(side, list(_rows(side))) for side in sides if side]

    @cached_property
    def scores(self) -> list[tuple[str, str, Any]]:
        return [(slug, self.state.sides[slug], self.state.scores[slug]) for slug in self.order]

    @property
    def turns(self) -> range:
        return range(1, self.state.rules.turns + 1)

    @property
    def reminders(self) -> list[tuple[int, list[Any]]]:
        """Every turn's, so that a page with no signal has the next one's."""
        return [(turn, self.state.rules.reminders_for(turn)) for turn in self.turns]

    @property
    def objectives(self) -> list[tuple[Objective, str, str]]:
        keyed = ((each, objective_key(each.slug)) for each in self.state.rules.objectives)
        return [(each, key, self.marked.get(key, "0")) for each, key in keyed]

    @property
    def result_if_ended(self) -> str:
        return result(self.state.scores, self.state.sides)

    @property
    def undo_key(self) -> str | None:
        entry = self.state.log.to_undo
        return entry and change_of(entry.action, entry.values)[0]

    @property
    def redo_change(self) -> tuple[str, Any] | None:
        entry = self.state.log.to_redo
        return entry and change_of(entry.action, entry.values)

    @cached_property
    def recent(self) -> list[LogLine]:
        return self.state.recent_history(LOG_LINES)

    @property
    def log(self) -> SafeString:
        return log_items(self.state, self.recent)

    @property
    def has_longer_log(self) -> bool:
        return len(self.recent) == LOG_LINES

    @property
    def tables(self) -> dict[str, Any]:
        """All that the page looks up to show a unit."""
        tests = {needs: OrderTest(needs) for needs in NEEDED}
        pins = range(1, max(RALLY_SHEDS) + 2)
        return {
            "starts": self._starts,
            "units": {row.name: row.as_json() for _side, rows in self.sides for row in rows},
            "tests": {needs: test.text for needs, test in tests.items()},
            "rallies": {n: {p: test.rally_text(p) for p in pins} for n, test in tests.items()},
        }

    @cached_property
    def _starts(self) -> dict[str, str]:
        state = self.state
        trackers = chain.from_iterable(state.card_of(unit).trackers for unit in state.units)
        counted = (each for each in state.rules.objectives if each.kind != ObjectiveKind.HOLD)
        starts = {tracker.key: as_text(tracker.start) for tracker in trackers}
        return starts | {objective_key(each.slug): "0" for each in counted}


def log_items(state: GameState, lines: list[LogLine]) -> SafeString:
    """Written here, as a template's loop would take a good part of each tap's time."""
    return format_html_join("", '<li class="{}">{}</li>', _log_lines(state, lines))


def _log_lines(state: GameState, lines: list[LogLine]) -> Iterator[tuple[str, str]]:
    in_turn = _("Turn {turn}: {mark}")
    for line in lines:
        entry = line.entry
        if entry.action in (UNDO, REDO):
            side = state.sides[entry.by]
            yield "", _("{undo} (by the {side} side)", undo=line.text, side=side)
        elif entry.action != TURN:
            text = in_turn.format(turn=entry.values["during"], mark=line.text)
            yield "undone" if line.undone else "", text


def _rows(side: SideState) -> Iterator[UnitRow]:
    roster = side.force.roster
    bought = {line["id"]: line for platoon in roster["platoons"] for line in platoon["units"]}
    given = [line for line in roster["given"] if line["order_dice"]]
    lines = roster_lines(side.force.units, bought, given)
    for place, (each, line) in enumerate(zip(side.units, lines, strict=True), 1):
        assert each.card and line
        weapons = line["profile"]["weapons"] if line["profile"] else ()
        # By name, since that is all that a printed roster has of a rule.
        names = {*line["rules"], *(name for weapon in weapons for name in weapon["rules"])}
        reminders = [rule for rule in side.force.rules if rule["name"] in names]
        name = f"{side.slug}-{place}"
        yield UnitRow(name, each.unit, each.fate, each.fates, each.card, line, reminders)
