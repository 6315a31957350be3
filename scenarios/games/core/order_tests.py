"""The odds of an order test: two dice, against the unit's morale as it stands."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from armies.engine.profile import HIGHEST_MORALE, LOWEST_MORALE
from armies.engine.translation import gettext as _

FACES = range(1, 7)
NEEDED = range(LOWEST_MORALE, HIGHEST_MORALE + 1)
# A passed Rally sheds a D6 of pins besides the usual one.
RALLY_SHEDS = [face + 1 for face in FACES]
# A double 6 is a FUBAR, and then a 1 or a 2 is friendly fire.
FUBAR = Fraction(1, 36)
FRIENDLY_FIRE = FUBAR * Fraction(2, 6)


@dataclass(frozen=True, slots=True)
class OrderTest:
    """It passes on `needs` or less."""

    needs: int

    @classmethod
    def of(cls, morale: int) -> "OrderTest":
        return cls(min(max(morale, LOWEST_MORALE), HIGHEST_MORALE))

    @property
    def chance(self) -> Fraction:
        passes = sum(first + second <= self.needs for first, second in product(FACES, FACES))
        return Fraction(passes, len(FACES) ** 2)

    @property
    def share(self) -> float:
        return float(self.chance)

    @property
    def text(self) -> str:
        return _("2D6, {needs} or less: {chance}", needs=self.needs, chance=percent(self.chance))

    def chance_to_clear(self, pins: int) -> Fraction:
        """As a Rally: that it passes, and sheds every pin."""
        return self.chance * Fraction(sum(shed >= pins for shed in RALLY_SHEDS), len(FACES))

    def rally_text(self, pins: int) -> str:
        clear = percent(self.chance_to_clear(pins))
        return _("Rally on {test}. To shed every pin: {chance}.", test=self.text, chance=clear)


def percent(chance: Fraction) -> str:
    return _("{percent}%", percent=round(chance * 100))
