"""The engine's time on a 20-unit force."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from armies.catalogue import current_rulebook
from armies.engine.document import decode_json, read_force
from armies.engine.evaluate import evaluate

from ..figures import Figure, median_ms
from ..forces import TWENTY_UNITS


def measure() -> Iterator[Figure]:
    rulebook = current_rulebook()
    legal = read_force(rulebook, decode_json(TWENTY_UNITS))
    on_foot = [
        replace(platoon, units=tuple(replace(unit, rides_in=None) for unit in platoon.units))
        for platoon in legal.platoons
    ]
    illegal = replace(legal, platoons=tuple(on_foot))
    if len(legal.units) != 20 or not evaluate(rulebook, legal).legal:
        raise ValueError("twenty-units.json is no longer a legal force of 20 units.")

    for what, force in (("legal", legal), ("dismounted, so illegal", illegal)):
        time = median_ms(partial(evaluate, rulebook, force))
        yield Figure(f"Engine: verdict on 20 units, {what}", time, at_most=0.3)
    yield Figure(
        "Engine: reading their document",
        median_ms(lambda: read_force(rulebook, decode_json(TWENTY_UNITS))),
    )
