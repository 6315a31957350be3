"""The figures that are rolled at the table, worked out from a unit's type and its special rules.

The tables here are keyed by the fixed words of `vocabulary`. All else is in the catalogue. A figure
that no source gives is None.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from .catalogue import SpecialRule, UnitType, Weapon
from .resolve import ResolvedUnit
from .rulebook import Rulebook
from .translation import gettext as _, ngettext
from .vocabulary import MORALE

# Keys of `fact_sources.FACT_SOURCES`, for the tables below and for an officer's command.
SOURCES = ("BK", "JAY", "WF1", "ARB")

TROOP_DAMAGE = {"inexperienced": 3, "regular": 4, "veteran": 5}
# Advance and Run, in inches. No source gives a gun's.
FOOT_MOVEMENT = (6, 12)
VEHICLE_MOVEMENT = {
    "tracked": (9, 18),
    "half-track": (9, 18),
    "wheeled": (12, 24),
}
# What a heavy weapon adds to its Pen against armour. A lower damage value is a soft-skin's.
FACING_PEN = {"front": 0, "side": 1, "rear": 2, "top": 1}
LIGHTEST_ARMOUR = 7
# What an order test adds to morale, and the range that the sum stays in.
MORALE_PER_PIN = MORALE_LEADER_LOST = MORALE_FROM_RESERVE = -1
LOWEST_MORALE, HIGHEST_MORALE = 2, 10


@dataclass(frozen=True, slots=True)
class Facing:
    """A hit here damages if D6 + the weapon's Pen + `pen` reaches `damage`."""

    damage: int
    pen: int


@dataclass(frozen=True, slots=True)
class Protection:
    """A facing as it is against only some attacks, such as the front behind a gun shield."""

    rule: str
    facing: str
    damage: int
    pen: int
    against: str


@dataclass(frozen=True, slots=True)
class Command:
    """A morale bonus within `range` inches, and how many more units it can order at once."""

    bonus: int
    range: int
    orders: int

    @property
    def text(self) -> str:
        """'+1 morale within 6", 1 extra order'."""
        if not self.orders:
            return _('{bonus:+} morale within {range}"', bonus=self.bonus, range=self.range)
        return ngettext(
            '{bonus:+} morale within {range}", {count} extra order',
            '{bonus:+} morale within {range}", {count} extra orders',
            self.orders,
            bonus=self.bonus,
            range=self.range,
        )


@dataclass(frozen=True, slots=True)
class UnitProfile:
    """`facings` has the keys of FACING_PEN for an armoured vehicle, and is otherwise empty.

    An `advance` of 0 means that it can only turn on that order.
    """

    morale: int
    damage: int | None
    facings: Mapping[str, Facing]
    protection: tuple[Protection, ...]
    advance: int | None
    run: int | None
    command: Command | None


@dataclass(frozen=True, slots=True)
class HighExplosive:
    """`template` is in inches. `pins` and `hits`, on a unit in a building, are dice."""

    template: int
    pen: int
    pins: str
    hits: str


@dataclass(frozen=True, slots=True)
class HalfStrength:
    """The rule of this name removes the unit when it has this many men left, or fewer."""

    rule: str
    men_left: int


def profile_of(unit: ResolvedUnit, rules: Sequence[SpecialRule]) -> UnitProfile:
    """`rules` are all that it has, with its options' and its army's."""
    return type_profile(unit.unit_type, unit.quality, rules)


def type_profile(unit_type: UnitType, quality: str, rules: Sequence[SpecialRule]) -> UnitProfile:
    rules = [rule for rule in rules if _applies(rule, unit_type)]
    damage = TROOP_DAMAGE[quality] if unit_type.is_troops else unit_type.damage
    advance, run = (
        FOOT_MOVEMENT
        if unit_type.is_foot or unit_type.movement == "foot"
        else VEHICLE_MOVEMENT.get(unit_type.movement, (None, None))
    )
    facings, protection = _armour(damage, unit_type.is_vehicle, rules) if damage else ({}, ())
    return UnitProfile(
        morale=MORALE[quality],
        damage=damage,
        facings=facings,
        protection=protection,
        advance=min((r.advance for r in rules if r.advance is not None), default=advance),
        run=min((r.run for r in rules if r.run is not None), default=run),
        command=_with_extra_orders(command_of([unit_type, *rules]), rules),
    )


def high_explosive(rulebook: Rulebook, weapon: Weapon) -> HighExplosive | None:
    """Its HE shell. If the weapon's own `pen` is a number, that is for its anti-tank shell."""
    shells = (shell_of(rulebook.special_rules[slug]) for slug in weapon.special_rules)
    return next(filter(None, shells), None)


def shell_of(rule: SpecialRule) -> HighExplosive | None:
    if not rule.he_template:
        return None
    return HighExplosive(rule.he_template, rule.he_pen or 0, rule.he_pins, rule.he_hits)


def weapon_rules(rulebook: Rulebook, weapon: Weapon, carrier: UnitType) -> tuple[SpecialRule, ...]:
    """Those that apply as this unit carries it: a tank's gun is neither Team nor Fixed."""
    rules = (rulebook.special_rules[slug] for slug in weapon.special_rules)
    return tuple(rule for rule in rules if _applies(rule, carrier))


def half_strength(unit: ResolvedUnit, rules: Iterable[SpecialRule]) -> HalfStrength | None:
    """`rules` are those in play, such as its terms' `special_rules`. None for a lone man."""
    rule = next((rule for rule in rules if rule.half_strength), None)
    if rule is None or not unit.unit_type.is_troops or unit.men < 2:
        return None
    return HalfStrength(rule.name, unit.men // 2)


def _applies(rule: SpecialRule, unit_type: UnitType) -> bool:
    return not (rule.not_on_vehicles and unit_type.is_vehicle)


def _armour(
    damage: int, is_vehicle: bool, rules: Sequence[SpecialRule]
) -> tuple[dict[str, Facing], tuple[Protection, ...]]:
    armoured = is_vehicle and damage >= LIGHTEST_ARMOUR
    always = [rule for rule in rules if not rule.armour_against]
    facings = _facings(damage, armoured, always)
    protection = tuple(
        Protection(rule.name, name, facing.damage, facing.pen, rule.armour_against)
        for rule in rules
        if rule.armour_against
        for name, facing in _facings(damage, armoured, [*always, rule]).items()
        if facing != facings[name]
    )
    # A soft-skin has facings only if a rule makes them differ.
    return facings if len(set(facings.values())) > 1 or armoured else {}, protection


def _facings(damage: int, armoured: bool, rules: Sequence[SpecialRule]) -> dict[str, Facing]:
    facings = {"front": Facing(damage + sum(rule.armour_front or 0 for rule in rules), 0)}
    for name in ("side", "rear", "top"):
        pen = FACING_PEN[name] + sum(getattr(rule, f"pen_{name}") or 0 for rule in rules)
        facings[name] = Facing(damage, max(pen, 0) if armoured else 0)
    return facings


def _with_extra_orders(command: Command | None, rules: Sequence[SpecialRule]) -> Command | None:
    more = sum(rule.extra_orders or 0 for rule in rules)
    return replace(command, orders=command.orders + more) if command and more else command


def command_of(holders: Iterable[UnitType | SpecialRule]) -> Command | None:
    commands = (
        Command(each.command_bonus, each.command_range or 0, each.command_orders or 0)
        for each in holders
        if each.command_bonus
    )
    return max(commands, key=lambda command: command.bonus, default=None)
