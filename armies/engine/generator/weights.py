"""What players think worth its points. These are opinions, not rules, and judge no force.

Each figure is worth per point spent. About 1 is an even buy; a typical force takes everything
above that, and only a very rich one takes what is far below.
"""

from math import prod

from ..catalogue import Option, UnitType, Weapon
from ..offers import Offer
from ..rulebook import Rulebook
from ..vocabulary import ARMOUR

STYLES = ("balanced", "infantry", "armour", "historical")

# A squad's men, by how many it has with them: the sixth and seventh make it useful.
MEN = ((7, 6.0), (8, 2.4), (10, 1.4), (12, 0.9))
LARGE_SQUAD_MAN, UNWANTED_MAN = 0.45, -0.1
ESCORTS = (0.9, 0.4)
BETTER_QUALITY, WORSE_QUALITY = 0.7, 4.2
DOWNGRADE = 8.0
# An option that the side's preferences ask for.
WANTED_OPTION = 4.0
# The range of a random factor on each squad's men and options, so that squads differ.
SQUAD_VARIATION = (0.75, 1.3)
# The share of squads that would rather be veterans, and how much rather.
ELITE_SQUADS, ELITE = 0.2, 0.5

# A unit, by its kind and by how many of that slot the platoon has before it.
SQUADS = (3.0, 3.0, 2.3, 1.6, 1.1, 0.8)
KINDS = {"officer": 0.5, "medic": 1.0, "observer": 1.4, "team": 2.0, "gun": 1.2}
ARMOUR_WORTH = 2.2
FURTHER = 0.7
FIRST_SQUAD = 5.0
# In free play, a platoon spends this much more than it would like before another joins it.
STRETCH = 1.25
# From this allowance on, a platoon of tanks alone is given infantry to go with it.
COMBINED_ARMS = 750
COMPULSORY = 2.2
ANTI_TANK = 7.0
SHELTER, SHELTER_IN_FREE_PLAY, DUG_IN = 1.7, 0.2, 8.0
# The worth of a vehicle that a squad should ride in.
WANTED_RIDE = 2.0
# A unit is taken first only if the cheapest force that holds it leaves the rest of the points free.
FIRST = 0.8
# Style to its factors for troops on foot, and for armour.
STYLE_FACTORS = {"balanced": (1.0, 1.0), "infantry": (1.4, 0.28), "armour": (0.78, 1.8)}
# Style to the worth of a better ride than a squad needs.
CARRIERS = {"balanced": 0.8, "infantry": 0.4, "armour": 1.9}
LUXURY, TEAM_CAR = 0.3, 0.1
# What a man's seat in a shared vehicle usually comes to, in points.
SEAT_PRICE = 3

# From a collection: a platoon's officer, and the choice of its compulsory troops.
BEFORE_ALL = 9.0
# To spend the most on few miniatures: first what gives the most points for a figure or a seat.
DEAREST_FIRST = {
    purchase: float(rank)
    for rank, purchase in enumerate(
        ("ride", "quality", "option", "man", "medic", "squad", "model", "observer", "officer",
         "replacement", "platoon"),
        1,
    )
}  # fmt: skip

MIN_ANTI_TANK_PEN = 4

# In an army book's platoon, a slot has this many unit types to choose from, and leans to one.
SHORTLIST, MAIN = 2, 6.0
# A theatre's odds of being a generic platoon's theme are its number of units to this power.
LARGE_THEATRES = 4
# Factors on the odds of a place on the shortlist. A unit that no theatre has is RARE.
PREFERRED, WITH_ANTI_TANK, TANK, RARE = 15.0, 2.5, 2.0, 0.05
# A unit that a campaign has picked from the army.
WELL_KNOWN = 8.0
# The factor on a squad of engineers, and the share of lists that re-arm a squad's odd man.
SPECIALISTS, ODD_SWAPS = 0.05, 0.15
# The most of the allowance that one slot's compulsory units should take.
ONE_SLOT = 0.65
FULL_SQUAD = 9
# Prices: the least for a squad's own automatic weapon, and the most for an ordinary observer.
SQUAD_WEAPON, DEAR_OBSERVER = 5, 150


def of_man(unit_type: UnitType, number: int, squad_men: int | None = None) -> float:
    if unit_type.kind != "squad":
        return ESCORTS[min(number - unit_type.min_men, len(ESCORTS)) - 1]
    if squad_men and number > squad_men:
        return UNWANTED_MAN * (number - squad_men)
    return next((worth for most, worth in MEN if number <= most), LARGE_SQUAD_MAN)


def of_option(rulebook: Rulebook, unit_type: UnitType, option: Option, number: int) -> float:
    """The worth of a unit's `number`th purchase of the option."""
    weapon = rulebook.weapons.get(option.weapon)
    if option.cost < 0:
        return DOWNGRADE
    if weapon is None:
        return 0.6 if unit_type.kind != "squad" or option.mounts else 0.25
    if unit_type.kind != "squad":
        return 1.8 if option.replaces else 0.6
    if option.takes > 1 and not pen(weapon):
        return 7.0 if number == 1 else 1.0
    if pen(weapon):
        return 2.6 / number
    return 2.6 if not option.takes else 1.5 * 0.8 ** (number - 1)


def of_unit(unit_type: UnitType, before: int, style: str) -> float:
    foot, armour = STYLE_FACTORS[style]
    if unit_type.kind in ARMOUR:
        return ARMOUR_WORTH * armour * FURTHER ** min(before, 2)
    if unit_type.kind == "squad":
        return max(SQUADS[min(before, len(SQUADS) - 1)] * foot, 0 if before else FIRST_SQUAD)
    return KINDS.get(unit_type.kind, LUXURY) * foot * FURTHER**before


def of_dearer(unit_type: UnitType, style: str) -> float:
    """The worth of what a unit costs beyond the one that was wanted."""
    return 1.0 if unit_type.kind in ARMOUR and style == "armour" else 0.55


def odds(unit_type: UnitType, price: int, allowance: int, style: str) -> float:
    """How likely a unit is to be wanted: regulars, tanks, and what takes a fair share."""
    share = price / max(allowance, 1)
    if unit_type.kind == "officer":
        return 1 / max(price, 1) ** 2
    if unit_type.is_vehicle:
        armour = max((unit_type.damage or 0) - 5, 1) ** (2 if style == "armour" else 1)
        fair = share <= 0.2 * STYLE_FACTORS[style][1] + 0.1
        return armour * (3 if unit_type.kind == "tank" else 1) * (1 if fair else 0.05)
    # Troops who can have transport of their own are scouts, and seldom the body of a platoon.
    scouts = any(option.mounts for option in unit_type.options.values())
    line = "regular" in unit_type.cost and not scouts
    return (3 if line else 1) * (1 if share <= 0.2 else 0.2)


def of_line_squad(offer: Offer, is_usual: bool, is_first: bool, is_core: bool) -> float:
    """A factor on the odds for what makes the body of a platoon: ordinary men, with a machine gun.

    `is_usual` is the army's first squad. `is_first` and `is_core` say where its theatre has it.
    """
    unit_type, options = offer.unit_type, offer.options.values()
    signs = (
        # Men who can be had at a discount are penal troops or militia, unless they are the line.
        (is_usual or not any(o.per_man and o.cost < 0 for o in options), 8),
        (is_first, 4),
        (is_core, 2),
        (unit_type.max_men >= FULL_SQUAD, 10),
        (offer.qualities != ("inexperienced",), 10),
        (any(o.weapon and o.takes and o.cost >= SQUAD_WEAPON for o in options), 10),
        (not any(option.mounts for option in options), 3),
        (len(unit_type.special_rules) < 2, 5),
        (not unit_type.special_rules, 2),
    )
    return prod(factor for holds, factor in signs if holds)


def are_specialists(rulebook: Rulebook, offer: Offer) -> bool:
    """Engineers and their like may crew a weapon that harms armour."""
    crewed = (o.weapon for o in offer.options.values() if o.weapon and o.takes > 1)
    return any(pen(rulebook.weapons[weapon]) for weapon in crewed)


def is_odd_swap(option: Option) -> bool:
    is_one_private = option.max == 1 and (option.takes == 1 or option.requires)
    return bool(is_one_private and option.replaces) and option.cost < SQUAD_WEAPON


def is_unusual(rulebook: Rulebook, offer: Offer) -> bool:
    """What few lists have: the unarmed, mules and limbers, ambulances, a battleship's observer."""
    unit_type = offer.unit_type
    if unit_type.kind == "transport":
        rules = (rulebook.special_rules[slug] for slug in unit_type.special_rules)
        is_slow = unit_type.movement == "foot" or any(rule.advance is not None for rule in rules)
        return not (offer.takes_riders and (unit_type.seats or (unit_type.tows and not is_slow)))
    if unit_type.kind == "observer":
        return offer.starting_price > DEAR_OBSERVER
    return not (unit_type.weapons or unit_type.may_carry)


def another_platoon(style: str, free_play: bool, chose_platoons: bool) -> float:
    """The worth below which a force would rather have another platoon."""
    if free_play:
        return 0.45 if chose_platoons else 1.05
    return {"balanced": 2.0, "infantry": 0.9, "armour": 2.6}[style]


def pen(weapon: Weapon) -> int:
    return int(weapon.pen) if weapon.pen.lstrip("+").isdecimal() else 0


def is_anti_tank(rulebook: Rulebook, unit_type: UnitType) -> bool:
    """A one-shot weapon is a last resort, so it does not count."""
    weapons = (rulebook.weapons[arm.weapon] for arm in unit_type.weapons)
    return any(pen(w) >= MIN_ANTI_TANK_PEN and "one-shot" not in w.special_rules for w in weapons)
