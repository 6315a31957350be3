"""A force ten times the size, from the document's bytes to the reply's."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from armies.catalogue import current_rulebook
from armies.engine.document import decode_json, read_force, write_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import verdict_json
from armies.engine.force import Force, Unit, with_changed
from armies.engine.rulebook import Rulebook

from ..figures import Figure, in_turns, median_ms, slowdown
from ..forces import TWENTY_UNITS

TIMES = 10


def measure() -> Iterator[Figure]:
    rulebook = _with_any_number_of_platoons(current_rulebook())
    legal = read_force(rulebook, decode_json(TWENTY_UNITS))
    afoot = with_changed(legal, *(replace(unit, rides_in=None) for unit in legal.units))
    for what, force in (
        ("legal", legal),
        ("on foot, with its fixes", afoot),
        ("over its points, with its fixes", replace(legal, points=1000)),
    ):
        takes = []
        for sized in (_copied(force, TIMES), _copied(force, 1)):
            if evaluate(rulebook, sized).legal != (force is legal):
                raise ValueError(f"The force of {len(sized.units)} units is not {what}.")
            raw = json.dumps(write_force(sized)).encode()
            takes.append(partial(median_ms, partial(_validate, rulebook, raw), runs=5, rounds=1))
        large, small = in_turns(takes, rounds=30)
        yield slowdown(f"200 units beside 20: {what}", large, small, at_most=12)


def _validate(rulebook: Rulebook, raw: bytes) -> str:
    return json.dumps(verdict_json(evaluate(rulebook, read_force(rulebook, decode_json(raw)))))


def _with_any_number_of_platoons(rulebook: Rulebook) -> Rulebook:
    """Or ten copies of a scenario's force could not be legal."""
    terms = {
        key: replace(terms, platoons={s: replace(p, max=None) for s, p in terms.platoons.items()})
        for key, terms in rulebook.terms.items()
    }
    return replace(rulebook, terms=terms)


def _copied(force: Force, times: int) -> Force:
    def twin(unit: Unit, copy: int) -> Unit:
        ride = unit.rides_in and f"{unit.rides_in}-{copy}"
        return replace(unit, id=f"{unit.id}-{copy}", rides_in=ride)

    platoons = tuple(
        replace(platoon, units=tuple(twin(unit, copy) for unit in platoon.units))
        for copy in range(times)
        for platoon in force.platoons
    )
    return replace(force, platoons=platoons, points=force.points * times)
