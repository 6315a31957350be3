"""A game as it stands. The pages, the API and the game pack all show this one object."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any
from uuid import UUID

from django.utils.translation import get_language

from armies.catalogue import current_rulebook
from armies.engine.document import read_stored_force, write_force
from armies.engine.evaluate import evaluate
from armies.engine.rulebook import Rulebook
from armies.engine.verdict import Verdict
from armies.models import SavedForce
from armies.roster import build_roster
from armies.roster.lines import as_json
from armies.roster.stored import read_stored_roster

from ..briefing import game_rules
from ..models import Game
from ..multiplayer.digests import digest
from ..multiplayer.log import ActionLog, LogEntry, LogLine
from ..objectives import GameRules, Reminder
from .core.excerpt import read_excerpt
from .core.marks import Progress, replay, summariser
from .core.pairing import PairCheck, check_pair
from .core.score import SideScore, leader, result, score_game
from .core.units import GameUnit, units_of

STARTED_GAMES_CACHED = 64


@dataclass(frozen=True, slots=True)
class GameForce:
    """A side's force document and what follows from it, in the reader's language."""

    document: dict[str, Any]
    verdict: dict[str, Any]
    roster: dict[str, Any]
    units: list[GameUnit]

    @classmethod
    def of(cls, verdict: Verdict) -> "GameForce":
        resolved, roster = verdict.resolved, as_json(build_roster(verdict))
        return cls(write_force(resolved.force), verdict.as_json(), roster, [*units_of(resolved)])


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
    """`fates` are those that it can be marked with."""

    unit: GameUnit
    fate: str | None
    fates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SideState:
    slug: str
    name: str
    force: GameForce
    units: list[MarkedUnit]
    score: SideScore


@dataclass(frozen=True)
class _StartedGame:
    """A cache key. What a game stored at its start never changes."""

    id: UUID
    time: str
    language: str | None
    document: dict[str, Any] = field(compare=False)
    sides: Mapping[str, str] = field(compare=False)


@lru_cache(maxsize=STARTED_GAMES_CACHED)
def _started_forces(started: _StartedGame) -> dict[str, GameForce]:
    forces, start = started.document["forces"], started.document["start"]
    if "reports" in start:
        # Release 1.0.0 stored these, and no catalogue to work them out from.
        return {
            side: GameForce(
                forces[side],
                kept["verdict"],
                read_stored_roster(kept["roster"], started.sides[side]),
                [GameUnit(**u) for u in kept["units"]],
            )
            for side, kept in start["reports"].items()
        }
    verdicts = _evaluate(read_excerpt(start["catalogue"], current_rulebook), forces)
    return {side: _as_scored(GameForce.of(v), start["units"][side]) for side, v in verdicts.items()}


def _as_scored(force: GameForce, stored: list[dict[str, Any]]) -> GameForce:
    """The engine only words the units, so a later change to it can't alter a score."""
    # Earlier releases stored them in the document's order. The given ones come last in both.
    places = {unit.id: place for place, unit in enumerate(force.units)}
    stored = sorted(stored, key=lambda facts: places.get(facts["id"], len(places)))
    units = [replace(unit, **facts) for unit, facts in zip(force.units, stored, strict=True)]
    return replace(force, units=units)


def _evaluate(rulebook: Rulebook, forces: dict[str, Any]) -> dict[str, Verdict]:
    return {side: evaluate(rulebook, read_stored_force(force)) for side, force in forces.items()}


class GameState:
    def __init__(self, game: Game) -> None:
        self.game, self.document, self.sides = game, game.document, game.sides
        self.started = "start" in self.document

    @cached_property
    def rules(self) -> GameRules:
        if self.started:
            return GameRules.from_json(self.document["start"]["scoring"], self.sides)
        return game_rules(self.game.scenario) or GameRules(
            self.rulebook.scenario_name(self.game.scenario), turns=0
        )

    @cached_property
    def rulebook(self) -> Rulebook:
        """Today's, which judges the forces until the start."""
        return current_rulebook()

    @cached_property
    def followed(self) -> dict[str, SavedForce]:
        """Until the start, a force attached from "My forces" follows its owner's edits."""
        ids = self.document["saved"]
        found = {str(s.pk): s for s in SavedForce.objects.filter(pk__in=ids.values())}
        return {side: found[id] for side, id in ids.items() if id in found}

    @property
    def version(self) -> str:
        """Changes whenever anything that a page shows does."""
        if self.started:
            return str(self.game.revision)
        revisions = [saved.revision for _, saved in sorted(self.followed.items())]
        return ".".join(map(str, [self.game.revision, *revisions, self.rulebook.edition]))

    def choice_of(self, side: str) -> str:
        """Changes when the side takes another force, but not as a followed one is edited."""
        chosen = self.document["saved"].get(side) or self.document["forces"].get(side)
        return digest(chosen)

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        followed = {side: saved.document for side, saved in self.followed.items()}
        return _evaluate(self.rulebook, self.document["forces"] | followed)

    @cached_property
    def forces(self) -> dict[str, GameForce]:
        """In the order of the sides. A side that has no force yet is left out."""
        if self.started:
            time = self.document["start"]["time"]
            forces = _started_forces(
                _StartedGame(self.game.pk, time, get_language(), self.document, self.sides)
            )
        else:
            forces = {side: GameForce.of(verdict) for side, verdict in self.verdicts.items()}
        return {side: forces[side] for side in self.sides if side in forces}

    @cached_property
    def checks(self) -> tuple[PairCheck, ...]:
        """None once started, as they all passed then."""
        if self.started:
            return ()
        return check_pair(self.game.scenario, self.game.points, self.sides, self.verdicts)

    @property
    def faults(self) -> list[str]:
        return [fault for check in self.checks for fault in check.faults]

    @cached_property
    def units(self) -> list[GameUnit]:
        return [unit for force in self.forces.values() for unit in force.units]

    @cached_property
    def log(self) -> ActionLog:
        return ActionLog(self.document["log"])

    @cached_property
    def history(self) -> list[LogLine]:
        """Every mark, undo and redo."""
        return self.log.lines(self._summary)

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
        return summariser(self.sides, self.units, self.rules.objectives)

    @cached_property
    def progress(self) -> Progress:
        return replay(self.log.in_effect)

    @cached_property
    def scores(self) -> dict[str, SideScore]:
        return score_game(self.sides, self.rules, self.units, self.progress)

    @cached_property
    def side_states(self) -> dict[str, SideState | None]:
        """None for a side that has no force yet."""
        states: dict[str, SideState | None] = dict.fromkeys(self.sides)
        fate_of = self.progress.fate_of
        for side, force in self.forces.items():
            units = [MarkedUnit(u, fate_of(u) or None, u.fates(self.rules)) for u in force.units]
            states[side] = SideState(side, self.sides[side], force, units, self.scores[side])
        return states

    @property
    def reminders(self) -> list[Reminder]:
        return [r for r in self.rules.reminders if r.turn in (None, self.progress.turn)]

    @property
    def status(self) -> str:
        return "ended" if self.progress.ended else "playing" if self.started else "setting-up"

    @property
    def winner(self) -> str | None:
        return leader(self.scores) if self.progress.ended else None

    @property
    def result(self) -> str | None:
        return result(self.scores, self.sides) if self.progress.ended else None
