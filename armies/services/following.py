"""What a game makes of a force that was attached to it.

This app knows no game, so the one that does hands over a function when it starts.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine.force import TeamMates
from ..engine.verdict import short_key
from ..models import SavedForce


@dataclass(frozen=True, slots=True)
class Following:
    """`path` is the owner's way back. Only a game that `follows` takes the force's changes."""

    title: str
    path: str
    follows: bool
    started: bool
    points: int
    team_mates: TeamMates | None = None

    @property
    def key(self) -> str:
        """A tab posts it back, to show whether it is up to date."""
        return short_key(self)


_finders: list[Callable[[SavedForce], Following | None]] = []


def register(finder: Callable[[SavedForce], Following | None]) -> None:
    _finders.append(finder)


def following(saved: SavedForce) -> Following | None:
    return next(filter(None, (finder(saved) for finder in _finders)), None)
