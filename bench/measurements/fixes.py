"""The time to find every problem's fixes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from armies.catalogue import current_rulebook
from armies.engine.document import decode_json, limits, read_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.force import with_changed

from ..figures import Figure, median_ms
from ..forces import TWENTY_UNITS


def measure() -> Iterator[Figure]:
    rulebook = current_rulebook()
    legal = read_force(rulebook, decode_json(TWENTY_UNITS))
    units = {unit.id: unit for unit in legal.units}
    slips = replace(units["s1"], quality="veteran"), replace(units["mmg"], rides_in=None)
    few = replace(with_changed(legal, *slips), points=1400)
    afoot = with_changed(legal, *(replace(unit, rides_in=None) for unit in legal.units))
    copies = [
        replace(platoon, units=tuple(replace(u, id=f"{u.id}-{copy}") for u in platoon.units))
        for copy in range(limits.UNITS // len(units))
        for platoon in afoot.platoons
    ]
    for force, runs, target in (
        (few, 40, 5),
        (afoot, 40, None),
        (replace(afoot, platoons=tuple(copies)), 2, None),
    ):
        verdict = evaluate(rulebook, force)
        what = f"Fixes: {len(force.units)} units with {len(verdict.problems)} problems"
        yield Figure(what, median_ms(partial(fixes_for, verdict), runs, rounds=10), at_most=target)
