"""What a game was set up with: its rules, its forces, and whether they can play each other."""

from functools import cached_property

from armies.catalogue import current_rulebook
from armies.engine.rulebook import Rulebook
from armies.engine.verdict import Verdict
from armies.models import SavedForce

from ..briefing import game_rules
from ..models import Game
from ..multiplayer.digests import digest
from ..objectives import GameRules
from .core.pairing import PairCheck, check_pair
from .forces import GameForce, evaluate_forces, started_forces


class GameSetup:
    def __init__(self, game: Game) -> None:
        self.game, self.document, self.sides = game, game.document, game.sides
        self.started = "start" in self.document

    @property
    def title(self) -> str:
        return self.document.get("title") or self.rules.name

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
        return evaluate_forces(self.rulebook, self.document["forces"] | followed)

    @cached_property
    def forces(self) -> dict[str, GameForce]:
        """In the order of the sides. A side that has no force yet is left out."""
        if self.started:
            forces = started_forces(self.game)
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
