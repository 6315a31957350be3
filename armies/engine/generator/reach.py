"""How large a force a collection can field for one side, or what it lacks."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from ..collection import Collection
from ..document import limits
from ..force import Force, Platoon
from ..resolve import resolve_force
from ..rulebook import Rulebook
from .complete import prepared
from .owned.attempts import CollectionAttempts
from .wishes import HISTORICAL, Wishes


@dataclass(frozen=True, slots=True)
class Reach:
    """`points` fill the allowance of a game of `agreed`. Both are 0 if anything is `to_borrow`."""

    points: int
    agreed: int
    to_borrow: Mapping[str, int]


def reach(
    rulebook: Rulebook, collection: Collection, scenario: str | None, side: str, selector: str = ""
) -> Reach:
    """Its first platoon is of `selector`, if there is one.

    Raises NoLegalForceError if the catalogue allows the side no force at all.
    """
    platoons = (Platoon(selector),) if selector else ()
    given = resolve_force(rulebook, Force(side, limits.POINTS, platoons, scenario))
    plan, starts, least = prepared(given, Wishes.of(given.terms, HISTORICAL, collection), Random(0))
    attempts = CollectionAttempts(plan, collection, starts, least)
    if attempts.borrowed:
        return Reach(0, 0, attempts.to_borrow())
    points = max(verdict.points for verdict in attempts.dearest(attempts.starts))
    return Reach(points, given.agreed_for(points), {})
