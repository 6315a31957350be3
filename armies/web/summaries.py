"""A saved force as a list of forces shows it."""

from dataclasses import dataclass

from ..engine.changes import changes_since
from ..engine.evaluate import evaluate
from ..engine.rulebook import Rulebook
from ..engine.verdict import Verdict
from ..models import SavedForce


@dataclass(frozen=True, slots=True)
class ForceSummary:
    saved: SavedForce
    verdict: Verdict

    @classmethod
    def of(cls, rulebook: Rulebook, saved: SavedForce) -> "ForceSummary":
        return cls(saved, evaluate(rulebook, saved.force))

    @property
    def changes(self) -> tuple[str, ...]:
        return changes_since(self.saved.seen, self.verdict)
