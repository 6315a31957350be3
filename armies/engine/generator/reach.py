"""How large a force a collection can field for one side, or what it lacks."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..collection import Collection
from ..document import limits
from ..force import Force
from ..rulebook import Rulebook
from .choosing import HISTORICAL
from .complete import complete


@dataclass(frozen=True, slots=True)
class Reach:
    """`points` fill the allowance of a game of `agreed`. Both are 0 if anything is `to_borrow`."""

    points: int
    agreed: int
    to_borrow: Mapping[str, int]


def reach(rulebook: Rulebook, collection: Collection, scenario: str | None, side: str) -> Reach:
    """Raises NoLegalForceError if the catalogue allows the side no force at all."""
    force = Force(side, limits.POINTS, scenario=scenario)
    completed = complete(rulebook, force, 0, HISTORICAL, collection=collection)
    if completed.to_borrow:
        return Reach(0, 0, completed.to_borrow)
    verdict = completed.verdict
    return Reach(verdict.points, verdict.resolved.agreed_for(verdict.points), {})
