"""The roster and its lines. Only strings, numbers and tuples, so `asdict` makes JSON of it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class WeaponLine:
    """`note` says so if this site changed or added the weapon."""

    count: int
    name: str
    mount: str
    range: str
    shots: str
    pen: str
    rules: tuple[str, ...]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Vehicle:
    damage: str
    movement: str
    seats: int
    tows: str


@dataclass(frozen=True, slots=True)
class Profile:
    """What is looked up in play. With no weapons, `armed` says why: 'Armed as modelled'."""

    kind: str
    quality: str
    morale: int
    men: int
    weapons: tuple[WeaponLine, ...]
    armed: str
    vehicle: Vehicle | None


@dataclass(frozen=True, slots=True)
class OptionLine:
    """`points` is for the whole count. An option that is not `offered` costs nothing."""

    name: str
    count: int
    points: int
    offered: bool


@dataclass(frozen=True, slots=True)
class UnitLine:
    """A bought unit.

    `entry` is the catalogue's name for it, where the player has given it another.
    `base_points` and the options add up to `points`, unless it has a `house_price`.
    It has a `site_price` if `points` rest on a price that this site changed or added.
    `problems` are the numbers, from 1, of the roster's problems that name it.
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


@dataclass(frozen=True, slots=True)
class PlatoonLine:
    """`selector` is empty where the platoon goes by its selector's name."""

    name: str
    selector: str
    source: str
    points: int
    notes: str
    units: tuple[UnitLine, ...]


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


@dataclass(frozen=True, slots=True)
class EmplacementLine:
    name: str
    count: int
    measure: str
    cost: int
    points: int
    rules: tuple[str, ...]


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
    name: str
    paragraphs: tuple[str, ...]
    book: str


@dataclass(frozen=True, slots=True)
class Citation:
    """The things to be found in one source."""

    source: str
    names: tuple[str, ...]
    unchecked: bool = False


@dataclass(frozen=True, slots=True)
class Roster:
    """`special_rules` have summaries; `named_rules` are those that only their books explain."""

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
