"""What can be bought, frozen for the engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .origins import ADDED, CHANGED, SHIPPED, Cited
from .translation import Text, gettext_lazy as _
from .vocabulary import FOOT, QUALITIES, TROOPS, VEHICLES


@dataclass(frozen=True, slots=True)
class Side:
    """Its colours are CSS, for light paper and for dark. `armies` are those that it may field."""

    text_fields = "name"

    slug: str
    name: str
    colour: str = ""
    dark_colour: str = ""
    armies: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ruling:
    """A ruling on mounting is cited for a unit that has its `option`."""

    text_fields = "title decision reason source"

    slug: str
    title: str
    decision: str
    reason: str
    source: str
    topic: str = ""
    option: str = ""


@dataclass(frozen=True, slots=True)
class SpecialRule(Cited):
    """With `weapons`, the rule concerns only a unit that carries one of them.

    Print `reminder`, of a line or two. `summary` is the same text or a fuller one. A rule with
    `fact_sources`, which are keys of FACT_SOURCES, is not checked against its book. The figures
    after those are read by `profile`, and the model's help texts say what each means.
    """

    text_fields = "name summary short_summary book armour_against"

    slug: str
    name: str
    category: str
    summary: str
    book: str
    weapons: frozenset[str] = frozenset()
    extra_shots: int = 0
    aliases: tuple[str, ...] = ()
    origin: str = SHIPPED
    short_summary: str = ""
    fact_sources: tuple[str, ...] = ()
    advance: int | None = None
    run: int | None = None
    armour_front: int | None = None
    pen_side: int | None = None
    pen_rear: int | None = None
    pen_top: int | None = None
    armour_against: str = ""
    command_bonus: int | None = None
    command_range: int | None = None
    command_orders: int | None = None
    he_template: int | None = None
    he_pen: int | None = None
    he_pins: str = ""
    he_hits: str = ""
    half_strength: bool = False
    not_on_vehicles: bool = False
    morale_per_pin: int | None = None
    morale_last_man: int | None = None
    resists_rout: bool = False
    one_shot: bool = False
    morale_from_reserve: int | None = None
    extra_orders: int | None = None

    @property
    def reminder(self) -> str:
        return self.short_summary or self.summary

    @property
    def source_lazy(self) -> Text:
        return self.book


@dataclass(frozen=True, slots=True)
class Weapon:
    text_fields = "name range shots"

    slug: str
    name: str
    range: str
    shots: str
    pen: str
    special_rules: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    origin: str = SHIPPED


@dataclass(frozen=True, slots=True)
class OptionAtQuality:
    """With a `max` of 0, that quality can't have the option."""

    quality: str
    max: int
    cost: int


@dataclass(frozen=True, slots=True)
class MenAtQuality:
    quality: str
    min: int
    max: int


@dataclass(frozen=True, slots=True)
class Option(Cited):
    """Only a granted option has a `source` and an `origin`. Any other has its unit's.

    In an offer, `had_by` is how many of the unit's men come with its weapon, and so can't buy it.
    """

    text_fields = "name source"

    slug: str
    name: str
    cost: int
    per_man: bool = False
    max: int = 1
    takes: int = 0
    group: str = ""
    requires: str = ""
    weapon: str = ""
    replaces: str = ""
    loader_weapon: str = ""
    mounts: bool = False
    adds_rule: str = ""
    removes_rule: str = ""
    source: str = ""
    origin: str = SHIPPED
    by_quality: tuple[OptionAtQuality, ...] = ()
    had_by: int = 0

    def price(self, count: int, men: int) -> int:
        return self.cost * (men if self.per_man and count else count)

    def at(self, quality: str) -> "Option":
        own = next((each for each in self.by_quality if each.quality == quality), None)
        return replace(self, max=own.max, cost=own.cost) if own else self

    def at_most(self, limit: int) -> "Option":
        by_quality = tuple(replace(own, max=min(own.max, limit)) for own in self.by_quality)
        return replace(self, max=min(self.max, limit), by_quality=by_quality)


def options_at(options: Mapping[str, Option], quality: str) -> dict[str, Option]:
    """Those that a unit of this quality may have, with its limits and prices."""
    return {slug: own for slug, option in options.items() if (own := option.at(quality)).max}


@dataclass(frozen=True, slots=True)
class Armament:
    """With `instead`, one man has it in place of the weapon that each man carries."""

    text_fields = "mount"

    weapon: str
    mount: str = ""
    each_man: bool = False
    instead: bool = False


@dataclass(frozen=True, slots=True)
class Attrition:
    points: int
    ruling: str = ""


@dataclass(frozen=True, slots=True)
class UnitType(Cited):
    """A unit as the army list has it. A vehicle's men are 0 to 0.

    `changes` are what this site changed, as keys of `labels.UNIT_CHANGES`, and `repriced_options`
    names the options that it priced. If it changed a price, `source` is "changed".

    A team that is armed as modelled has no `weapons`. Each of its men has one of `may_carry`.
    A free gun has the `model` of the gun that is paid for.
    """

    text_fields = "name book note repriced_options"

    slug: str
    name: str
    kind: str
    cost: Mapping[str, int]
    army: str = ""
    aliases: tuple[str, ...] = ()
    min_men: int = 0
    max_men: int = 0
    extra_man: Mapping[str, int] = field(default_factory=dict)
    attrition: Mapping[str, Attrition] = field(default_factory=dict)
    gun_class: str = ""
    damage: int | None = None
    movement: str = ""
    seats: int = 0
    tows: tuple[str, ...] = ()
    weapons: tuple[Armament, ...] = ()
    special_rules: tuple[str, ...] = ()
    options: Mapping[str, Option] = field(default_factory=dict)
    source: str = ""
    book: str = ""
    note: str = ""
    ruling: str = ""
    origin: str = SHIPPED
    changes: tuple[str, ...] = ()
    repriced_options: tuple[str, ...] = ()
    # What `source` was, if it is now "changed".
    shipped_source: str = ""
    may_carry: tuple[str, ...] = ()
    command_bonus: int | None = None
    command_range: int | None = None
    command_orders: int | None = None
    men_by_quality: tuple[MenAtQuality, ...] = ()
    model: str = ""
    # These follow from the rest. They are fields because every verdict reads them many times.
    default_quality: str = field(init=False)
    is_foot: bool = field(init=False)
    is_gun: bool = field(init=False)
    is_troops: bool = field(init=False)
    is_vehicle: bool = field(init=False)

    def __post_init__(self) -> None:
        priced = (quality for quality in ("regular", *QUALITIES) if quality in self.cost)
        object.__setattr__(self, "default_quality", next(priced, "regular"))
        object.__setattr__(self, "is_foot", self.kind in FOOT)
        object.__setattr__(self, "is_gun", self.kind == "gun")
        object.__setattr__(self, "is_troops", self.kind in TROOPS)
        object.__setattr__(self, "is_vehicle", self.kind in VEHICLES)

    @property
    def unchecked(self) -> bool:
        """Whether any of its figures rest on community data."""
        return (self.shipped_source or self.source) not in ("supplement", ADDED)

    @property
    def is_doubtful(self) -> bool:
        """Whether one of its figures looks like a slip in the community's data."""
        return self.source == "doubtful"

    @property
    def priced_here(self) -> bool:
        return self.source in (CHANGED, ADDED)

    @property
    def source_lazy(self) -> Text:
        if not self.unchecked:
            return self.book or self.name
        return _("{book} (community data)", book=self.book) if self.book else _("Community data")

    def nearest_men(self, men: int) -> int:
        return min(max(men, self.min_men), self.max_men)

    def price(self, quality: str, men: int) -> int:
        """Before options."""
        return self.cost[quality] + self.extra_man.get(quality, 0) * (men - self.min_men)

    def at(self, quality: str) -> "UnitType":
        """With the men and options of that quality. Any number of men costs the same."""
        own = next((each for each in self.men_by_quality if each.quality == quality), None)
        low, high = (own.min, own.max) if own else (self.min_men, self.max_men)
        cost = {each: self.price(each, low) for each in self.cost}
        options = options_at(self.options, quality)
        return replace(self, min_men=low, max_men=high, cost=cost, options=options)


@dataclass(frozen=True, slots=True)
class Emplacement(Cited):
    text_fields = "name measure source"

    slug: str
    name: str
    measure: str
    cost: int
    source: str
    special_rules: tuple[str, ...] = ()
    shelters: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    origin: str = SHIPPED
