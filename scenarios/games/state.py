"""A game as it stands. The pages, the API and the game pack all show this one object."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ..multiplayer.log import ActionLog, LogEntry, LogLine
from ..objectives import Reminder
from .archive import archived_entries, archived_progress
from .core.cards import Card, MarkedCard
from .core.marks import Progress, replay
from .core.score import SideScore, leader, result, score_game
from .core.summaries import summariser
from .core.units import GameUnit
from .forces import GameForce
from .setup_state import GameSetup


@dataclass(frozen=True, slots=True)
class Mark:
    number: int
    by: str
    turn: int
    summary: str

    @classmethod
    def of(cls, entry: LogEntry, summary: str) -> "Mark":
        return cls(entry.number, entry.by, entry.values["during"], summary)


@dataclass(frozen=True, slots=True)
class MarkedUnit:
    """`fates` are those that it can be marked with. It has no `card` until the start."""

    unit: GameUnit
    fate: str | None
    fates: tuple[str, ...]
    card: MarkedCard | None


@dataclass(frozen=True, slots=True)
class SideState:
    slug: str
    name: str
    force: GameForce
    units: list[MarkedUnit]
    score: SideScore


class GameState(GameSetup):
    def card_of(self, unit: GameUnit) -> Card:
        return self.forces[unit.side].cards[unit.id]

    @cached_property
    def units(self) -> list[GameUnit]:
        return [unit for force in self.forces.values() for unit in force.units]

    @cached_property
    def log(self) -> ActionLog:
        """The recent entries, which are all that Undo and Redo need."""
        return ActionLog(self.document["log"])

    @cached_property
    def history(self) -> list[LogLine]:
        """Every mark, undo and redo."""
        return ActionLog(archived_entries(self.game) + self.document["log"]).lines(self._summary)

    def recent_history(self, count: int) -> list[LogLine]:
        return self.log.lines(self._summary, last=count)

    @property
    def marks(self) -> list[Mark]:
        """Those that have not been undone."""
        return [
            Mark.of(line.entry, line.text)
            for line in self.history
            if line.about is line.entry and not line.undone
        ]

    @property
    def to_undo(self) -> Mark | None:
        return Mark.of(entry, self._summary(entry)) if (entry := self.log.to_undo) else None

    @property
    def to_redo(self) -> Mark | None:
        return Mark.of(entry, self._summary(entry)) if (entry := self.log.to_redo) else None

    @cached_property
    def _summary(self) -> Callable[[LogEntry], str]:
        return summariser(self.sides, self.units, self.card_of, self.rules.objectives)

    @cached_property
    def progress(self) -> Progress:
        return replay(self.log.in_effect, archived_progress(self.game))

    @cached_property
    def scores(self) -> dict[str, SideScore]:
        return score_game(self.sides, self.rules, self.units, self.progress)

    @cached_property
    def side_states(self) -> dict[str, SideState | None]:
        """None for a side that has no force yet."""
        states: dict[str, SideState | None] = dict.fromkeys(self.sides)
        for side, force in self.forces.items():
            units = [self._marked(unit) for unit in force.units]
            states[side] = SideState(side, self.sides[side], force, units, self.scores[side])
        return states

    def _marked(self, unit: GameUnit) -> MarkedUnit:
        card = MarkedCard(self.card_of(unit), self.progress) if self.started else None
        return MarkedUnit(unit, self.progress.fate_of(unit) or None, unit.fates(self.rules), card)

    @property
    def reminders(self) -> list[Reminder]:
        return self.rules.reminders_for(self.progress.turn)

    @property
    def status(self) -> str:
        return "ended" if self.progress.ended else "playing" if self.started else "setting-up"

    @property
    def winner(self) -> str | None:
        return leader(self.scores) if self.progress.ended else None

    @property
    def result(self) -> str | None:
        return result(self.scores, self.sides) if self.progress.ended else None
