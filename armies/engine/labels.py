"""What players call the engine's slugs. `_NAMES` stand alone, and `_WORDS` go inside a sentence."""

from . import words
from .catalogue import UnitType
from .grammar import is_feminine
from .origins import ADDED, CHANGED
from .translation import Message, Text, gettext_lazy as _, pgettext_lazy
from .vocabulary import UNLISTED, Code


def _storable(prefix: str, labels: dict[str, Message]) -> dict[str, Message]:
    return {str(slug): label.stored_as(f"{prefix}.{slug}") for slug, label in labels.items()}


QUALITY_NAMES = _storable(
    "quality-name",
    {"inexperienced": _("Inexperienced"), "regular": _("Regular"), "veteran": _("Veteran")},
)
_FEMININE_QUALITY_NAMES = {
    "inexperienced": pgettext_lazy("of a feminine name", "Inexperienced"),
    "regular": pgettext_lazy("of a feminine name", "Regular"),
    "veteran": pgettext_lazy("of a feminine name", "Veteran"),
}
QUALITY_WORDS = _storable(
    "quality",
    {"inexperienced": _("inexperienced"), "regular": _("regular"), "veteran": _("veteran")},
)

ORDER_NAMES = {
    "fire": pgettext_lazy("order", "Fire"),
    "advance": pgettext_lazy("order", "Advance"),
    "run": pgettext_lazy("order", "Run"),
    "ambush": pgettext_lazy("order", "Ambush"),
    "rally": pgettext_lazy("order", "Rally"),
    "down": pgettext_lazy("order", "Down"),
}

KIND_NAMES = {
    "officer": _("Officer"),
    "medic": _("Medic"),
    "observer": _("Observer"),
    "squad": _("Squad"),
    "team": _("Team"),
    "gun": _("Gun"),
    "armoured-car": _("Armoured car"),
    "tank": _("Tank"),
    "self-propelled": _("Self-propelled"),
    "transport": pgettext_lazy("kind of unit", "Transport"),
    UNLISTED: _("Unlisted"),
}

MOVEMENT_NAMES = {
    "wheeled": _("Wheeled"),
    "half-track": _("Half-track"),
    "tracked": _("Tracked"),
    "foot": _("On foot"),
}
MOVEMENT_WORDS = {
    "wheeled": _("wheeled"),
    "half-track": _("half-track"),
    "tracked": _("tracked"),
    "foot": _("on foot"),
}

GUN_CLASS_NAMES = {
    "light-at": _("Light anti-tank gun"),
    "medium-at": _("Medium anti-tank gun"),
    "heavy-at": _("Heavy anti-tank gun"),
    "super-heavy-at": _("Super-heavy anti-tank gun"),
    "light-howitzer": _("Light howitzer"),
    "medium-howitzer": _("Medium howitzer"),
    "heavy-howitzer": _("Heavy howitzer"),
    "light-aa": _("Light anti-aircraft gun"),
    "heavy-aa": _("Heavy anti-aircraft gun"),
}

STYLE_NAMES = {
    "historical": _("Historical"),
    "balanced": _("Balanced"),
    "infantry": _("Infantry"),
    "armour": pgettext_lazy("style", "Armour"),
}
STYLE_DETAILS = {
    "historical": _("The force that was there, as nearly as the points allow"),
    "balanced": _("Squads, support teams and some armour"),
    "infantry": _("More and larger squads, and few vehicles"),
    "armour": _("As many tanks and armoured cars as the scenario allows"),
}
STYLE_WORDS = _storable(
    "style",
    {
        "historical": _("historical"),
        "balanced": _("balanced"),
        "infantry": _("infantry"),
        "armour": _("armour"),
    },
)

PRICE_SOURCES = {
    "supplement": _("Priced in the supplement"),
    "community": _("Community data, not checked against the books"),
    "corrected": _("Community data with a slip corrected, not checked against the books"),
    "doubtful": _("Community data that looks like a slip: check it against the book"),
    "stand-in": _("Priced as a similar unit from community data, not checked against the books"),
    ADDED: _("Added and priced by this site"),
    CHANGED: _("Price changed by this site"),
}
# What an admin can change in a unit.
UNIT_CHANGES = {
    "cost_inexperienced": _("the inexperienced price"),
    "cost_regular": _("the regular price"),
    "cost_veteran": _("the veteran price"),
    "extra_man": _("the price of an extra man"),
    "men_min": _("the fewest men"),
    "men_max": _("the most men"),
    "options": _("the options"),
    "profile": _("the profile"),
    "attrition": _("the attrition points"),
}
WEAPON_ORIGINS = {CHANGED: _("Profile changed by this site"), ADDED: _("Added by this site")}

# The rule that each kind of problem breaks. The text and CSV exports list these, with commas
# between, and the importer reads them back: it must keep reading any that is reworded.
RULE_WORDS = _storable(
    "problem-code",
    {
        Code.OVER_POINTS: _("the points limit"),
        Code.PLATOON_NOT_ALLOWED: _("the list of allowed platoons"),
        Code.PLATOON_COUNT: _("the number of platoons"),
        Code.UNIT_NOT_ALLOWED: _("the list of allowed units"),
        Code.SLOT_MIN: _("the need for compulsory units"),
        Code.SLOT_MAX: _("the limit on units of one kind"),
        Code.QUALITY_NOT_ALLOWED: _("the limits on quality"),
        Code.MEN_OUT_OF_RANGE: _("the limits on unit size"),
        Code.OPTION_NOT_ALLOWED: _("the list of allowed options"),
        Code.OPTION_LIMIT: _("the limits on options"),
        Code.SUPPORT_NOT_ALLOWED: _("the ban on air or artillery support"),
        Code.SCENARIO_REQUIRES: _("the demands of the scenario"),
        Code.TOO_MANY_TRANSPORTS: _("the limit on transports"),
        Code.TOO_MANY_TOWS: _("the limit on tows"),
        Code.CANNOT_CARRY: _("the rules on what a vehicle may carry"),
        Code.OVER_CAPACITY: _("the limit on seats"),
        Code.MUST_BE_MOUNTED: _("the order to start mounted"),
        Code.TOO_MANY_MOUNTED: _("the limit on mounted units"),
        Code.EMPLACEMENT_NOT_ALLOWED: _("the list of allowed emplacements"),
        Code.EMPLACEMENT_LIMIT: _("the limit on emplacements"),
    },
)


def quality_name(quality: str, unit_type: UnitType) -> Message:
    """It agrees with the unit's name."""
    return (_FEMININE_QUALITY_NAMES if is_feminine(unit_type.name) else QUALITY_NAMES)[quality]


def rule_words(code: str) -> Text:
    """A program may waive a code that doesn't exist."""
    return RULE_WORDS.get(code) or words.name_from_slug(code)


def price_source(unit_type: UnitType) -> Text:
    """Where its price is from, and what this site changed. It has no final full stop."""
    source = PRICE_SOURCES.get(unit_type.source, "")
    if unit_type.origin != CHANGED:
        return source
    changes = [UNIT_CHANGES[change] for change in unit_type.changes]
    changes += [_("the price of {option}", option=name) for name in unit_type.repriced_options]
    if unit_type.source != CHANGED:
        message = _("{source}. This site changed {figures}")
    elif unit_type.unchecked:
        message = _(
            "This site changed {figures}. The rest is community data, not checked against the books"
        )
    else:
        message = _("This site changed {figures}. The rest is from the supplement")
    return message.format(source=source, figures=words.listed_lazy(changes))
