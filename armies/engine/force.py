"""A force: the player's choices, and nothing that can be worked out from them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from .vocabulary import DEFAULT_SETTING


@dataclass(frozen=True, slots=True)
class Unit:
    """One bought unit. A quality or men of None means its unit type's default.

    `price`, `attrition` and `waived` are house rules, for this unit alone.
    """

    id: str
    slug: str
    quality: str | None = None
    men: int | None = None
    options: Mapping[str, int] = field(default_factory=dict)
    rides_in: str | None = None
    name: str = ""
    notes: str = ""
    price: int | None = None
    attrition: int | None = None
    waived: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Platoon:
    selector: str
    units: tuple[Unit, ...] = ()
    name: str = ""
    notes: str = ""


@dataclass(frozen=True, slots=True)
class TeamMates:
    """What the other platoons of a team hold: their cost, units' slugs and emplacements.

    While any `are_missing`, it may yet bring what the scenario demands of the side.
    """

    points: int = 0
    units: tuple[str, ...] = ()
    emplacements: int = 0
    are_missing: bool = False


@dataclass(frozen=True, slots=True)
class Force:
    side: str
    points: int
    platoons: tuple[Platoon, ...] = ()
    scenario: str | None = None
    attacker: bool = False
    setting: str = DEFAULT_SETTING
    emplacements: Mapping[str, int] = field(default_factory=dict)
    waived: tuple[str, ...] = ()
    name: str = ""
    notes: str = ""
    # Tells it from its owner's other forces while it has no name.
    number: int | None = None
    # A selector, if this is only one player's platoon of a side that team-mates build.
    team_platoon: str = ""
    # Known only to a game, and no part of the document.
    team_mates: TeamMates | None = field(default=None, compare=False)
    # The special rules that it has chosen for the whole army.
    army_rules: tuple[str, ...] = ()

    @property
    def mates(self) -> TeamMates:
        """A whole force has none, and a team's platoon that is in no game still lacks them."""
        if not self.team_platoon:
            return _NO_MATES
        return self.team_mates or _MISSING_MATES

    @property
    def title(self) -> str:
        return self.name.strip() or f"{self.side.title()} force"

    @property
    def units(self) -> list[Unit]:
        return [unit for platoon in self.platoons for unit in platoon.units]

    def fresh_ids(self) -> Iterator[str]:
        return fresh_ids(unit.id for unit in self.units)


_NO_MATES, _MISSING_MATES = TeamMates(), TeamMates(are_missing=True)


def fresh_ids(taken: Iterable[str]) -> Iterator[str]:
    """Ids that sort after every u1, u2… in use, so that a new unit is numbered last."""
    used = set(taken)
    # Counting on from a huge number could give an id too long for a document.
    numbers = [int(id[1:]) for id in used if re.fullmatch("u[0-9]{1,9}", id)]
    ids = (f"u{number}" for number in count(max(numbers, default=0) + 1))
    return (id for id in ids if id not in used)


def with_platoon(force: Force, index: int, platoon: Platoon) -> Force:
    return replace(force, platoons=(*force.platoons[:index], platoon, *force.platoons[index + 1 :]))


def with_added(force: Force, index: int, unit: Unit) -> Force:
    platoon = force.platoons[index]
    return with_platoon(force, index, replace(platoon, units=(*platoon.units, unit)))


def with_changed(force: Force, *units: Unit) -> Force:
    """Puts each unit in the place of the one that has its id."""
    changed = {unit.id: unit for unit in units}
    platoons = [
        replace(platoon, units=tuple(changed.get(unit.id, unit) for unit in platoon.units))
        for platoon in force.platoons
    ]
    return replace(force, platoons=tuple(platoons))


def without(force: Force, ids: Iterable[str]) -> Force:
    """Whoever rode in a unit that goes is left on foot."""
    gone = set(ids)
    platoons = [
        replace(
            platoon,
            units=tuple(
                replace(unit, rides_in=None) if unit.rides_in in gone else unit
                for unit in platoon.units
                if unit.id not in gone
            ),
        )
        for platoon in force.platoons
    ]
    return replace(force, platoons=tuple(platoons))


def with_rides(force: Force, rides: Mapping[str, str | None]) -> Force:
    """`rides` maps a unit's id to its vehicle's, or to None for on foot."""
    riders = (replace(unit, rides_in=rides[unit.id]) for unit in force.units if unit.id in rides)
    return with_changed(force, *riders)
