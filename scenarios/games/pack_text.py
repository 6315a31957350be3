"""Every word of the game pack that a roster lacks, by the key that its typst files use."""

from armies.engine.fact_sources import NOT_CHECKED
from armies.engine.translation import gettext_lazy as _, ngettext_lazy as ngettext
from armies.roster.pdf_text import ROSTER_TEXT

PACK_TEXT = ROSTER_TEXT | {
    "game-pack": _("Game pack"),
    "pack-title": _("{scenario}: game pack"),
    "supplement": _("The Liberation of Paris"),
    "scenario": _("Scenario {number}"),
    "game-size": ngettext("{count} point", "{count} points"),
    "checked": _("Checked"),
    "frozen": _("forces frozen"),
    "not-started": _("not yet started"),
    "failed": _("Fails its checks"),
    "cannot-start": _("This game can’t start yet"),
    "no-brief": _("No brief or map"),
    "scenario-gone": _("This scenario is no longer in the catalogue."),
    "bag": _("In the bag"),
    "dice-in-all": ngettext("{count} die in all", "{count} dice in all"),
    "dice-unit": ngettext("order die", "order dice"),
    "no-force": _("No force yet"),
    "spent": _("{points} of {allowance} points"),
    "spent-house": _("{points} of {allowance} points, with {house_rules} (see its roster)"),
    "house-rules-word": _("house rules"),
    "brief": _("The brief"),
    "brief-note": _("{source}, by David Poulin, retold. Rivoli is unofficial."),
    "map": _("Map of the table"),
    "setup": _("Set-up"),
    "first-turn": _("First turn"),
    "objectives": _("Objectives"),
    "victory": _("Length and victory"),
    "length": ngettext("The game lasts {count} turn.", "The game lasts {count} turns."),
    "winning": _(
        "Each side scores the attrition value of every enemy unit destroyed, "
        "and the higher total wins."
    ),
    "winning-by-unit": _(
        "Each side scores one point for every enemy unit destroyed, and the higher total wins."
    ),
    "free-play": _("No scenario"),
    "free-play-note": _("Agree the table, the set-up and who goes first between you."),
    "platoon-dice": _("This platoon’s dice"),
    "of-side": _("the side has {count} in all"),
    # The rules in play
    "rules-in-play": _("Rules in play"),
    "not-checked": NOT_CHECKED,
    "dice-tables": _("Dice tables"),
    "dice-tables-note": _("Roll a D6 and add any modifiers"),
    "no-roll": _("No roll"),
    "follow-up": _("{name} D6:"),
    # The score sheet
    "score-sheet": _("Score sheet"),
    "turns": _("Turns"),
    "turn": _("Turn {number}"),
    "every-turn": _("Every turn"),
    "side-units": _("{side} units"),
    "scored-by": _("The {side} side scores these"),
    "yes": _("Yes"),
    "no": _("No"),
    "neither": _("Neither"),
    "draw": _("Draw"),
    "how-many": _("How many:"),
    "from-boxes": _("From the boxes marked {fate}"),
    "score": _("Score"),
    "attrition-note": _("The value of each enemy unit destroyed"),
    "units-destroyed": _("Units destroyed"),
    "by-unit-note": _("One point for each enemy unit"),
    "tick-note": _("Any tick takes that unit’s die out of the bag"),
    "total": _("Total"),
    "total-note": _("The higher wins"),
    "destroyed": _("destroyed"),
    "escaped": _("escaped"),
    "surrendered": _("surrendered"),
    "captured": _("captured"),
}
