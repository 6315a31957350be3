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


def reprice(lines: Sequence[PlacedLine], total: int) -> None:
    """Settles what the list asks for each line, so that keeping its prices gives `total`."""
    gap = total - sum(line.list_price for line in lines)
    changes = {line: [price - line.list_price for price in line.list_prices] for line in lines}
    unpriced = [line for line in lines if not line.list_prices]
    # A line that Rivoli can't price is the likeliest to hold what is missing.
    unpriced = [line for line in unpriced if line.matched.unit.slug == UNLISTED][:1] or unpriced
    steps = closing(gap, changes)
    if gap and not steps and len(unpriced) == 1 and unpriced[0].list_price + gap >= 0:
        steps = {unpriced[0]: gap}
        unpriced[0].notes.append(_("The list's price for it is what its total leaves."))
    for line, step in steps.items():
        line.settled_price = line.list_price + step
