"""A game as it stands. The pages, the API and the game pack all show this one object."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from armies.catalogue import current_rulebook
from armies.engine.document import read_stored_force, write_force
from armies.engine.evaluate import evaluate
from armies.engine.verdict import Verdict
from armies.engine.vocabulary import SIDES
from armies.models import SavedForce
from armies.roster import build_roster

from ..briefing import game_rules
from ..models import Game
from ..objectives import GameRules, Reminder
from .core.marks import Mark, State, replay
from .core.pairing import Check, check_pair
from .core.pieces import Piece, pieces_of
from .core.score import Score, leader, result, scores


@dataclass(frozen=True, slots=True)
class Army:
    """A side's force with all that follows from it, as JSON: this is what starting freezes."""

    force: dict[str, Any]
    verdict: dict[str, Any]
    roster: dict[str, Any]
    pieces: list[dict[str, Any]]

    @classmethod
    def of(cls, verdict: Verdict) -> "Army":
        force, roster = write_force(verdict.resolved.force), asdict(build_roster(verdict))
        return cls(force, verdict.as_json(), roster, [asdict(p) for p in pieces_of(verdict)])


@dataclass(frozen=True, slots=True)
class Logged:
    number: int
    by: str
    turn: int
    mark: Mark


class GameState:
    def __init__(self, game: Game) -> None:
        self.game, self.document = game, game.document
        self.started = "frozen" in self.document

    @cached_property
    def rules(self) -> GameRules:
        if self.started:
            return GameRules.from_json(self.document["frozen"]["rules"])
        return game_rules(self.game.scenario) or GameRules(self.game.scenario, turns=0)

    @cached_property
    def followed(self) -> dict[str, SavedForce]:
        """Until the start, a force attached from "My forces" follows its owner's edits."""
        ids = {} if self.started else self.document["saved"]
        found = {str(s.pk): s for s in SavedForce.objects.filter(pk__in=ids.values())}
        return {side: found[id] for side, id in ids.items() if id in found}

    @property
    def version(self) -> str:
        """Changes whenever anything that a page shows does."""
        if self.started:
            return str(self.game.revision)
        revisions = [saved.revision for _, saved in sorted(self.followed.items())]
        return ".".join(map(str, [self.game.revision, *revisions, current_rulebook().edition]))

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        forces = self.document["forces"] | {s: saved.document for s, saved in self.followed.items()}
        rulebook = current_rulebook()
        return {s: evaluate(rulebook, read_stored_force(forces[s])) for s in SIDES if s in forces}

    @cached_property
    def armies(self) -> dict[str, Army]:
        if self.started:
            return {side: Army(**self.document["frozen"][side]) for side in SIDES}
        return {side: Army.of(verdict) for side, verdict in self.verdicts.items()}

    @cached_property
    def checks(self) -> tuple[Check, ...]:
        """None once started, as they all passed then."""
        game = self.game
        return () if self.started else check_pair(game.scenario, game.points, self.verdicts)

    @property
    def faults(self) -> list[str]:
        return [fault for check in self.checks for fault in check.faults]

    @cached_property
    def pieces(self) -> list[Piece]:
        return [Piece(**piece) for army in self.armies.values() for piece in army.pieces]

    @cached_property
    def log(self) -> list[Logged]:
        entries = self.document["marks"]
        return [Logged(e["number"], e["by"], e["turn"], Mark(**e["mark"])) for e in entries]

    @cached_property
    def state(self) -> State:
        return replay(logged.mark for logged in self.log)

    @cached_property
    def scores(self) -> dict[str, Score]:
        return scores(self.rules, self.pieces, self.state)

    @property
    def reminders(self) -> list[Reminder]:
        return [r for r in self.rules.reminders if r.turn in (None, self.state.turn)]

    @property
    def status(self) -> str:
        return "ended" if self.state.ended else "playing" if self.started else "setting-up"

    @property
    def winner(self) -> str | None:
        return leader(self.scores) if self.state.ended else None

    @property
    def result(self) -> str | None:
        return result(self.scores) if self.state.ended else None
