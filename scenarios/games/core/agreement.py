"""What the players agree before they choose their forces."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from armies.engine.document import DocumentError, Fault
from armies.engine.force import Force, Platoon
from armies.engine.rulebook import Rulebook
from armies.engine.selector_groups import is_generic
from armies.engine.translation import gettext_lazy as _

from ...side_names import MIRROR_SUFFIX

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
        """As a game stores it. `side_names` words it."""
        return rulebook.english.side(self.fielded_by(side)).name

    def empty_force(self, side: str) -> Force:
        attacks = self.free_play is not None and self.free_play.attacker == side
        return Force(self.fielded_by(side), self.points, scenario=self.scenario, attacker=attacks)

    def selector_for(self, rulebook: Rulebook, side: str) -> str | None:
        """Against an army that is in no scenario, a side leaves the supplement for its own book."""
        own, fielded = self.fielded_by(side), set(map(self.fielded_by, self.sides))
        if (
            self.scenario
            or own not in rulebook.campaign_sides
            or fielded <= rulebook.campaign_sides
        ):
            return None
        slugs = rulebook.terms_for(self.empty_force(side)).platoons
        return next((slug for slug in slugs if is_generic(rulebook.selectors[slug])), None)

    def force_to_generate(self, rulebook: Rulebook, side: str) -> Force:
        selector = self.selector_for(rulebook, side)
        return replace(self.empty_force(side), platoons=(Platoon(selector),) if selector else ())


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
