"""What each edit is called. An undo step stores it, so each has a lasting code."""

import re

from ..labels import RULE_WORDS
from ..translation import Text, gettext_lazy as _, ngettext_lazy

# The force
SET_TERMS = _("Changed to {scenario}, {side} side").stored_as("edit.terms")
SET_POINTS = _("Set the game to {points}").stored_as("edit.points")
ATTACKER = _("Took the attacker's bonus").stored_as("edit.attacker")
NOT_ATTACKER = _("Gave up the attacker's bonus").stored_as("edit.not-attacker")
TEAM_PLATOON = _("Made it one platoon of a team").stored_as("edit.team-platoon")
WHOLE_FORCE = _("Made it a whole force").stored_as("edit.whole-force")
SET_SETTING = _("Set the game: {setting}").stored_as("edit.setting")
RENAMED_FORCE = _("Renamed the force").stored_as("edit.force-name")
FORCE_NOTES = _("Changed the force's notes").stored_as("edit.force-notes")
CHOSE = _("Chose {name}").stored_as("edit.army-rule")
UNCHOSE = _("Gave up {name}").stored_as("edit.no-army-rule")
SET_COUNT = _("Set {name} to {amount}").stored_as("edit.count")

# Waivers. Translators: {problem} is a whole sentence where it is quoted, and otherwise a rule.
WAIVED = _("Waived {problem}").stored_as("edit.waive")
WAIVED_ONE = _("Waived “{problem}” as a house rule").stored_as("edit.waive-one")
WAIVED_MANY = ngettext_lazy(
    "Waived “{problem}” and {count} more like it", "Waived “{problem}” and {count} more like it"
).stored_as("edit.waive-many")
ENFORCED = _("Enforced {problem} again").stored_as("edit.enforce")
ENFORCED_ONE = _("Made “{problem}” a problem again").stored_as("edit.enforce-one")
ENFORCED_MANY = ngettext_lazy(
    "Made “{problem}” and {count} more like it problems again",
    "Made “{problem}” and {count} more like it problems again",
).stored_as("edit.enforce-many")

# A platoon or a unit
ADDED = _("Added {name}").stored_as("edit.add")
COPIED = _("Copied {name}").stored_as("edit.copy")
REMOVED = _("Removed {name}").stored_as("edit.remove")
CHANGED = _("Changed {name} to {new}").stored_as("edit.change")
RENAMED = _("Renamed {name}").stored_as("edit.name")
NOTES = _("Changed the notes on {name}").stored_as("edit.notes")

# A unit
MOVED = _("Moved {unit} to {platoon}").stored_as("edit.move")
MOVED_UP = _("Moved {unit} up").stored_as("edit.move-up")
MOVED_DOWN = _("Moved {unit} down").stored_as("edit.move-down")
PRICED = _("Changed the price of {unit}").stored_as("edit.price")
SET_ATTRITION = _("Changed the attrition value of {unit}").stored_as("edit.attrition")
NO_QUALITY = _("Left the quality of {unit} unstated").stored_as("edit.no-quality")
SET_QUALITY = _("Made {unit} {quality}").stored_as("edit.quality")
GAVE_OPTION = _("Gave {option} to {unit}").stored_as("edit.give")
TOOK_OPTION = _("Took {option} from {unit}").stored_as("edit.take")
ADDED_RIDE = _("Added {vehicle} for {unit}").stored_as("edit.add-ride")
MOUNTED = _("Mounted {unit} in {vehicle}").stored_as("edit.mount")
DISMOUNTED = _("Dismounted {unit}").stored_as("edit.dismount")


def from_text(stored: str) -> Text:
    """Release 1.0.0 stored a summary as English text, in which a waiver has its problem's code."""
    found = re.fullmatch("(Waived|Enforced) “([a-z ]+)”(?: again)?", stored)
    if found and (rule := RULE_WORDS.get(found[2].replace(" ", "-"))):
        return (WAIVED if found[1] == "Waived" else ENFORCED).format(problem=rule)
    return stored
