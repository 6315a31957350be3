"""The sentences of problems. A force's last verdict is stored, so each has a lasting code."""

from ..translation import gettext_lazy as _, ngettext_lazy, pgettext_lazy

# The force. Translators: {game} is "free play" or "this scenario", and {rule} a whole sentence.
OVER_POINTS = _("The force costs {points}, {over:,} over its allowance of {limit:,}.").stored_as(
    "over-points"
)
SIDE_OVER_POINTS = _(
    "With your team-mate's, the side costs {points}, {over:,} over its allowance of {limit:,}."
).stored_as("over-points.side")
PLATOON_NOT_ALLOWED = _("The {side} side can't field the {platoon} in {game}.").stored_as("barred")
TOO_FEW = _("{game} needs {limit}, and the force has {has:,}.").stored_as("too-few")
TOO_FEW_NONE = _("{game} needs {limit}, and the force has none.").stored_as("too-few.none")
TOO_MANY_PLATOONS = _("{game} allows {limit}, and the force has {has:,}.").stored_as("too-many")
NO_PLATOON = _("A force needs at least one platoon, and this has none.").stored_as("no-platoon")
RULE_HAS = _("{rule} {holder} has {has:,}.").stored_as("rule")
RULE_HAS_NONE = _("{rule} {holder} has none.").stored_as("rule.none")
NOT_FOR_SALE = _("{name} can't be bought by the {side} side in {game}.").stored_as("not-for-sale")
EMPLACEMENT_MAX = _("{name}: {game} allows {limit}, and the force has {has:,}.").stored_as(
    "emplacement.max"
)
MIN_EMPLACEMENTS = ngettext_lazy(
    "at least {count:,} emplacement", "at least {count:,} emplacements"
).stored_as("emplacement.min")
THE_FORCE = _("The force").stored_as("force.subject")
FREE_PLAY = _("free play").stored_as("free-play")
FREE_PLAY_SUBJECT = _("Free play").stored_as("free-play.subject")
THIS_SCENARIO = _("this scenario").stored_as("scenario")
THIS_SCENARIO_SUBJECT = _("This scenario").stored_as("scenario.subject")
ONE_PLAYER = _("one player's part of a team").stored_as("team")
ONE_PLAYER_SUBJECT = _("One player's part of a team").stored_as("team.subject")
LOST_SCENARIO = _("a scenario that is no longer in the catalogue").stored_as("scenario.lost")

# A platoon
SLOT_MIN = _("{platoon} needs {limit} {units} and has {has:,}.").stored_as("slot.min")
SLOT_EMPTY = _("{platoon} needs {limit} {units} and has none.").stored_as("slot.empty")
SLOT_MAX = _("{platoon} may have {limit} {units} and has {has}.").stored_as("slot.max")
UNIT_MAX = pgettext_lazy(
    "{units} is one unit's name", "{platoon} may have {limit} {units} and has {has}."
).stored_as("slot.cap")
TWO_SENTENCES = _("{first} {second}").stored_as("two-sentences")

# The army's own rules
ARMY_RULE_BARRED = _("{name} is not on offer to these platoons.").stored_as("army-rule.barred")
ARMY_RULE_CLASH = _("{rule} The force has {names}.").stored_as("army-rule.clash")
FREE_TAKEN = _("{rule} Another platoon has it.").stored_as("free.taken")
FREE_UNEARNED = _("{rule} The force has {has:,} of them.").stored_as("free.unearned")
FREE_NOT_A_COPY = _("{rule} It has more men or options than {unit}.").stored_as("free.not-a-copy")

# A unit
UNLISTED = _("{unit} is not in the catalogue.").stored_as("unit.not-listed")
LOST_UNIT = _("{unit} is no longer in the catalogue.").stored_as("unit.lost")
BARRED = _("{unit} can't be taken. {rule}").stored_as("unit.barred")
NO_SLOT = _("{unit} is not among the choices of the {platoon}.").stored_as("unit.no-slot")
QUALITY_BARRED = _("{unit} can't be {quality}. {rule}").stored_as("unit.quality-barred")
QUALITY_UNPRICED = _("{unit} can't be {quality}: it comes only as {priced}.").stored_as(
    "unit.quality-unpriced"
)
MEN = _("{unit} has {men}, and must have {range}.").stored_as("unit.men")
MEN_IN_VEHICLE = _("{unit} has {men}, but a vehicle takes none.").stored_as("unit.men-in-vehicle")
NOT_ON_OFFER = ngettext_lazy(
    "{unit} has an option that is not open to it here: {options}.",
    "{unit} has options that are not open to it here: {options}.",
).stored_as("option.not-on-offer")
OPTION_FAULTS = _("{unit}: {faults}.").stored_as("option.faults")
OPTION_MAX = _("the limit for {option} is {limit}, and it has {has:,}").stored_as("option.max")
OPTION_HAD = _("{option} is bought for {men}, and it has {has} without one").stored_as("option.had")
OPTION_NEEDS = _("{option} needs the {other}").stored_as("option.needs")
OPTION_CLASH = _("{option} can't go with {other}").stored_as("option.clash")
OPTION_MEN = _("the weapons need {men}, and it has {has} besides its leader").stored_as(
    "option.men"
)
