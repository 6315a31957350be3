"""What the players agree before they choose their forces."""

from collections.abc import Sequence
from dataclasses import dataclass

from armies.engine.document import DocumentError, Fault
from armies.engine.force import Force
from armies.engine.rulebook import Rulebook
from armies.engine.translation import gettext_lazy as _

ATTRITION, UNITS = "attrition", "units"
SCORING_NAMES = {
    ATTRITION: _("Attrition values"),
    UNITS: _("One point a unit"),
}
# As in each of the supplement's scenarios.
USUAL_TURNS = 6
MAX_TURNS = 30
# Of a title, or of the names of a side's players.
MAX_NAME = 80
# If both players field one side, the second goes by its slug and this.
MIRROR_SUFFIX = "-b"


@dataclass(frozen=True, slots=True)
class FreePlay:
    """In place of a scenario. A game stores these fields, so a rename takes a migration."""

    turns: int = USUAL_TURNS
    scoring: str = ATTRITION
    attacker: str = ""


@dataclass(frozen=True, slots=True)
class Agreement:
    """It has either a `scenario` or `free_play`."""

    scenario: str | None
    points: int
    sides: tuple[str, ...]
    free_play: FreePlay | None = None

    @property
    def is_mirror(self) -> bool:
        return self.free_play is not None and self.sides[1] == self.sides[0] + MIRROR_SUFFIX

    def fielded_by(self, side: str) -> str:
        """The catalogue's side, for one of the game's."""
        return self.sides[0] if self.is_mirror else side

    def name_of(self, rulebook: Rulebook, side: str) -> str:
        name = rulebook.side(self.fielded_by(side)).name
        return f"{name} {'AB'[self.sides.index(side)]}" if self.is_mirror else name

    def empty_force(self, side: str) -> Force:
        attacks = self.free_play is not None and self.free_play.attacker == side
        return Force(self.fielded_by(side), self.points, scenario=self.scenario, attacker=attacks)


def agree(
    rulebook: Rulebook, game: str | FreePlay, points: int | None, sides: Sequence[str] = ()
) -> Agreement:
    """`game` is a scenario, or free play between `sides`, by default the first two that have it."""
    scenario, free_play = (game, None) if isinstance(game, str) else (None, game)
    sides = tuple(sides or rulebook.sides_of(scenario)[:2])
    if len(sides) != 2:
        raise DocumentError(Fault("free_play.sides", _("A game needs two sides.")))
    if sides[0] == sides[1]:
        sides = (sides[0], sides[0] + MIRROR_SUFFIX)
    if free_play and free_play.attacker not in ("", *sides):
        message = _("The attacker must be one of the two sides.")
        raise DocumentError(Fault("free_play.attacker", message))
    if points is None:
        points = rulebook.terms[scenario, sides[0]].default_points
    return Agreement(scenario, points, sides, free_play)


@dataclass(frozen=True, slots=True)
class Place:
    """What one player fills: a side's whole force, or a team's `platoon`, counted from 1."""

    side: str
    platoon: int = 0

    @classmethod
    def from_key(cls, key: str) -> "Place":
        side, _slash, platoon = key.partition("/")
        return cls(side, int(platoon or 0))

    @property
    def key(self) -> str:
        """In the game's `forces` and `saved`."""
        return f"{self.side}/{self.platoon}" if self.platoon else self.side
