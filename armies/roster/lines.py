"""The roster and its lines, for the page, the PDF and `roster/json/`."""

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

from ..engine.fact_sources import FactSource
from ..engine.profile import HighExplosive, UnitProfile
from ..engine.translation import gettext as _

# Marks a field that typst doesn't read. Its time and memory grow with what it is given.
UNPRINTED = {"printed": False}


def as_json(value: Any) -> Any:
    """What is printed of it, as `dataclasses.asdict` would give it, but much faster."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple):
        return tuple([as_json(item) for item in value])
    return {name: as_json(getattr(value, name)) for name in _printed(value.__class__)}


def side_title(side_name: str) -> str:
    return _("{side} side", side=side_name)


@cache
def _printed(line: type) -> list[str]:
    return [each.name for each in fields(line) if each.metadata != UNPRINTED]


@dataclass(frozen=True, slots=True)
class WeaponLine:
    """`note` says so if this site changed or added the weapon.

    `shell` is `he` in words. It stands for one of its `rules`, and `other_rules` are the rest.
    """

    count: int
    name: str
    mount: str
    range: str
    shots: str
    pen: str
    rules: tuple[str, ...]
    note: str = ""
    shell: str = ""
    other_rules: tuple[str, ...] = ()
    he: HighExplosive | None = field(default=None, metadata=UNPRINTED)
    slug: str = field(default="", metadata=UNPRINTED)
    rule_slugs: tuple[str, ...] = field(default=(), metadata=UNPRINTED)


@dataclass(frozen=True, slots=True)
class Vehicle:
    """`tows` is empty if its force has no gun."""

    damage: str
    movement: str
    seats: int
    tows: str


@dataclass(frozen=True, slots=True)
class Profile:
    """What is looked up in play. A figure that is not known is empty or None.

    With no weapons, `armed` says why, and a team that is armed as modelled has `may_carry`.
    `damage`, `move`, `command` and `armour` are its `figures` in words, and `half_strength` says
    that it is `removed_at` so many men.
    """

    kind: str
    quality: str
    morale: int | None
    men: int
    weapons: tuple[WeaponLine, ...]
    armed: str
    vehicle: Vehicle | None
    may_carry: tuple[WeaponLine, ...] = ()
    damage: str = ""
    move: str = ""
    command: str = ""
    armour: tuple[str, ...] = ()
    half_strength: str = ""
    figures: UnitProfile | None = field(default=None, metadata=UNPRINTED)
    removed_at: int | None = None
    quality_slug: str | None = field(default=None, metadata=UNPRINTED)


@dataclass(frozen=True, slots=True)
class OptionLine:
    """`points` is for the whole count. An option that is not `offered` costs nothing."""

    name: str
    count: int
    points: int
    offered: bool
    slug: str = field(default="", metadata=UNPRINTED)


@dataclass(frozen=True, slots=True)
class UnitLine:
    """A bought unit.

    `entry` is the catalogue's name for it, where the player has given it another.
    `base_points` and the options add up to `points`, unless it has a `house_price`.
    It has a `site_price` if `points` rest on a price that this site changed or added.
    `problems` are the numbers, from 1, of the roster's problems that name it.
    `ride` and `carries` are in words, and `rides_in` and `riders` are their ids.
    `stand_in` says so if it is fielded with the model that it counts as.
    `own_rules` are its `rules` less those that every unit has.
    `price_note` says why it is free, or has a price of its platoon's own.
    """

    id: str
    name: str
    entry: str
    profile: Profile
    options: tuple[OptionLine, ...]
    rules: tuple[str, ...]
    ride: str
    carries: str
    base_points: int
    points: int
    house_price: bool
    price_source: str
    unchecked: bool
    attrition: int
    notes: str
    problems: tuple[int, ...]
    site_price: bool = False
    slug: str = field(default="", metadata=UNPRINTED)
    rule_slugs: tuple[str, ...] = field(default=(), metadata=UNPRINTED)
    rides_in: str | None = field(default=None, metadata=UNPRINTED)
    riders: tuple[str, ...] = field(default=(), metadata=UNPRINTED)
    stand_in: str = ""
    own_rules: tuple[str, ...] = ()
    price_note: str = ""
    doubtful: bool = False
    note: str = field(default="", metadata=UNPRINTED)


@dataclass(frozen=True, slots=True)
class PlatoonLine:
    """`selector` is empty where the platoon goes by its selector's name.

    `caution` says how far the limits of an army book's selector can be trusted.
    """

    name: str
    selector: str
    source: str
    points: int
    notes: str
    units: tuple[UnitLine, ...]
    slug: str = field(default="", metadata=UNPRINTED)
    caution: str = ""


@dataclass(frozen=True, slots=True)
class GivenLine:
    """Figures that come with the scenario. Only those that are a unit have a profile."""

    name: str
    count: int
    profile: Profile | None
    rules: tuple[str, ...]
    order_dice: int
    attrition: int
    note: str
    slug: str = field(default="", metadata=UNPRINTED)
    rule_slugs: tuple[str, ...] = field(default=(), metadata=UNPRINTED)


@dataclass(frozen=True, slots=True)
class EmplacementLine:
    name: str
    count: int
    measure: str
    cost: int
    points: int
    rules: tuple[str, ...]
    slug: str = field(default="", metadata=UNPRINTED)
    rule_slugs: tuple[str, ...] = field(default=(), metadata=UNPRINTED)


@dataclass(frozen=True, slots=True)
class ProblemLine:
    message: str
    source: str
    rulings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RulingLine:
    number: str
    title: str
    decision: str
    reason: str
    source: str


@dataclass(frozen=True, slots=True)
class RuleLine:
    """It has a `reminder` only where its `paragraphs` are longer than a line or two."""

    name: str
    paragraphs: tuple[str, ...]
    book: str
    reminder: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RollLine:
    """Each modifier is a case and its figure, under the two `headings` if there are any."""

    name: str
    roll: str
    headings: tuple[str, ...]
    modifiers: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Citation:
    """The things to be found in one source."""

    source: str
    names: tuple[str, ...]
    unchecked: bool = False


@dataclass(frozen=True, slots=True)
class Roster:
    """`special_rules` have summaries; `named_rules` are those that only their books explain.

    `caution` says what is not checked against the book, and `transcriptions` where it comes from.
    `to_borrow` has the count and name of each miniature that its owner's collection lacks.

    `army_rules` are not among `special_rules`. `choices` say which of them the army chose, and
    `shared_note` which of them every unit has. `unit_notes` say what is in doubt or left out.
    One that is `from_army_books` prints no setting and no attrition, which are the supplement's.
    """

    name: str
    side: str
    scenario: str
    setting: str
    notes: str
    points: int
    agreed_points: int
    bonus: int
    allowance: int
    allowance_note: str
    balance: str
    order_dice: int
    attrition: int
    legal: bool
    stamp: str
    problems: tuple[ProblemLine, ...]
    house_rules: tuple[str, ...]
    platoons: tuple[PlatoonLine, ...]
    given: tuple[GivenLine, ...]
    emplacements: tuple[EmplacementLine, ...]
    emplacement_points: int
    special_rules: tuple[RuleLine, ...]
    named_rules: tuple[Citation, ...]
    rulings: tuple[RulingLine, ...]
    price_sources: tuple[Citation, ...]
    credit: str
    side_name: str = ""
    side_title: str = ""
    rolls: tuple[RollLine, ...] = ()
    caution: str = ""
    transcriptions: tuple[FactSource, ...] = ()
    to_borrow: tuple[tuple[int, str], ...] = field(default=(), metadata=UNPRINTED)
    from_army_books: bool = False
    community_note: str = ""
    army_rules: tuple[RuleLine, ...] = ()
    choices: tuple[str, ...] = ()
    shared_note: str = ""
    unit_notes: tuple[Citation, ...] = ()
