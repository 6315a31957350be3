"""The campaign's own two sides."""

from armies.engine.translation import pgettext_lazy

GERMAN, FRENCH = "german", "french"
SIDES = {GERMAN: pgettext_lazy("side", "German"), FRENCH: pgettext_lazy("side", "French")}


def enemy(side: str) -> str:
    return FRENCH if side == GERMAN else GERMAN
