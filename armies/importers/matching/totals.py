"""Reads the lines so that they come to the list's total, where they can."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from ...engine.translation import gettext as _
from ...engine.vocabulary import UNLISTED
from .platoons import PlatoonPlan, PlatoonPlanner
from .prices import closing
from .rides import PlacedLine


def reread(
    planner: PlatoonPlanner, plans: Sequence[PlatoonPlan], lines: Sequence[PlacedLine], total: int
) -> bool:
    """Gives lines without a price the reading that makes up `total`. Whether any has changed."""
    gap = total - sum(line.list_price for line in lines)
    readings = {
        line: planner.readings(line.matched.line, plans[line.platoon].selector)
        for line in lines
        if gap and not line.list_prices and line.matched.line.has_readings
    }
    others = {
        line: {each.total - line.matched.total: each for each in reversed(own) if each.is_sound}
        for line, own in readings.items()
    }
    steps, changes = Counter(chain(*others.values())), closing(gap, others)
    for line, step in changes.items():
        reading = others[line][step]
        planner.taken[reading.line, plans[line.platoon].selector] = reading
        if steps[step] > 1:
            reading.faults.append(_("The list's total asks for this here, or on a line like it."))
    return bool(changes)


def reprice(lines: Sequence[PlacedLine], total: int) -> int:
    """Settles what the list asks for each line, so that keeping its prices gives `total`.

    Gives what is left over, which is nothing unless the list does not add up.
    """
    gap = total - sum(line.list_price for line in lines)
    changes = {line: [price - line.list_price for price in line.list_prices] for line in lines}
    for line, step in closing(gap, changes).items():
        line.settled_price, gap = line.list_price + step, 0
    # What is left goes to a line without a price: the likeliest to be misread, or the dearest.
    unpriced = [line for line in lines if not line.list_prices and line.draft.house_price is None]
    for line in sorted(unpriced, key=_is_doubtful, reverse=True):
        if step := max(gap, -line.points):
            line.settled_price, gap = line.points + step, gap - step
            line.notes.append(
                _("Its line has no price, so it is given the rest of the list's total.")
            )
    return gap


def _is_doubtful(line: PlacedLine) -> tuple[bool, bool, int]:
    matched = line.matched
    is_guess = bool(matched.faults or matched.assumed or matched.rivals)
    return matched.unit.slug == UNLISTED, is_guess, line.points
