"""The game's own two sides. They are not the Bolt Action catalogue's."""

from armies.engine.translation import pgettext_lazy

SIDE_NAMES = {
    "german": pgettext_lazy("Dinant side", "German"),
    "french": pgettext_lazy("Dinant side", "French"),
}
# Tactical Superiority is this side's chit.
GERMAN = "german"


def enemy(side: str) -> str:
    return next(other for other in SIDE_NAMES if other != side)
