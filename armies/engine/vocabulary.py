"""The fixed words of the game and of the force document."""

from enum import StrEnum

# The force document's own default. Settings themselves are in the catalogue.
DEFAULT_SETTING = "paris"

MORALE = {"inexperienced": 8, "regular": 9, "veteran": 10}
QUALITIES = tuple(MORALE)

FOOT = ("officer", "medic", "observer", "squad", "team")
TROOPS = (*FOOT, "gun")
ARMOUR = ("armoured-car", "tank", "self-propelled")
VEHICLES = (*ARMOUR, "transport")
KINDS = (*TROOPS, *VEHICLES)

UNLISTED = "unlisted"

# The two slots whose limits follow from the rest of the platoon.
TRANSPORTS = "transports"
TOWS = "tows"


class Code(StrEnum):
    """What can be wrong with a force."""

    OVER_POINTS = "over-points"
    PLATOON_NOT_ALLOWED = "platoon-not-allowed"
    PLATOON_COUNT = "platoon-count"
    UNIT_NOT_ALLOWED = "unit-not-allowed"
    SLOT_MIN = "slot-min"
    SLOT_MAX = "slot-max"
    QUALITY_NOT_ALLOWED = "quality-not-allowed"
    MEN_OUT_OF_RANGE = "men-out-of-range"
    OPTION_NOT_ALLOWED = "option-not-allowed"
    OPTION_LIMIT = "option-limit"
    SUPPORT_NOT_ALLOWED = "support-not-allowed"
    SCENARIO_REQUIRES = "scenario-requires"
    TOO_MANY_TRANSPORTS = "too-many-transports"
    TOO_MANY_TOWS = "too-many-tows"
    CANNOT_CARRY = "cannot-carry"
    OVER_CAPACITY = "over-capacity"
    MUST_BE_MOUNTED = "must-be-mounted"
    TOO_MANY_MOUNTED = "too-many-mounted"
    EMPLACEMENT_NOT_ALLOWED = "emplacement-not-allowed"
    EMPLACEMENT_LIMIT = "emplacement-limit"


# Those that one unit can be at fault for, and so can have waived for itself alone.
UNIT_CODES = (
    Code.UNIT_NOT_ALLOWED, Code.SUPPORT_NOT_ALLOWED, Code.QUALITY_NOT_ALLOWED,
    Code.MEN_OUT_OF_RANGE, Code.OPTION_NOT_ALLOWED, Code.OPTION_LIMIT, Code.CANNOT_CARRY,
    Code.OVER_CAPACITY, Code.MUST_BE_MOUNTED,
)  # fmt: skip


class Hint(StrEnum):
    """Advice that has no bearing on legality."""

    EMPTY_TRANSPORT = "empty-transport"
    SCENARIO_SUGGESTS = "scenario-suggests"
    ARMY_RULE_UNCHOSEN = "army-rule-unchosen"


class RuleKind(StrEnum):
    """What a rule does to the units that it matches."""

    REQUIRE = "require"
    SUGGEST = "suggest"
    BAR = "bar"
    BAR_SUPPORT = "bar-support"
    QUALITY = "quality"
    QUALITY_LIMIT = "quality-limit"
    MOUNT = "mount"
    MOUNT_HALF = "mount-half"
    GRANT = "grant"
    SPECIAL = "special"
    BAR_OPTION = "bar-option"
    OPTION_LIMIT = "option-limit"
    BAR_SPECIAL = "bar-special"
    PRICE = "price"
    FREE = "free"
    ARMY_RULE = "army-rule"
    CHOICE = "choice"


class Topic(StrEnum):
    """The engine's own checks that a ruling can bear on."""

    BONUS = "bonus"
    TOWING = "towing"
    TRANSPORTS = "transports"
    MOUNTING = "mounting"
