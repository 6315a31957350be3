"""Forces that a player has left half built."""

from dataclasses import replace

import pytest

from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Unit, without
from armies.engine.generator import complete
from armies.engine.generator.weights import STYLES


def seeds(count):
    """All but the first dozen are left to the slow tests."""
    return [pytest.param(n, marks=pytest.mark.slow if n >= 12 else ()) for n in range(count)]


def half_built(rulebook, random):
    """A legal force with parts deleted, and with names, prices and spare vehicles of its own."""
    scenario, side = random.choice(list(rulebook.terms))
    empty = Force(side, random.randrange(700, 1800), scenario=scenario, name="Mine")
    force = complete(rulebook, empty, random.randrange(100), random.choice(STYLES)).force
    kept = random.choice([0.2, 0.5, 0.8, 0.95])
    force = without(force, [unit.id for unit in force.units if random.random() > kept])
    platoons = [_personalised(rulebook, force, platoon, random) for platoon in force.platoons]
    return replace(force, platoons=tuple(platoons))


def _personalised(rulebook, force, platoon, random):
    units = []
    for unit in platoon.units:
        change = random.choice(
            [{"name": "Fritz", "notes": "Wounded"}, {"price": 33}, {"rides_in": None}, *[{}] * 7]
        )
        units.append(replace(unit, **change))
    slots = rulebook.platoon_rules(force, platoon.selector).slots
    vehicles = [
        slug for name in ("transports", "tows") if name in slots for slug in slots[name].units
    ]
    for _ in range(random.choice([0, 0, 0, 1, 2]) if vehicles else 0):
        units.append(Unit(f"spare{random.getrandbits(32)}", random.choice(vehicles)))
    return replace(platoon, units=tuple(units), name=random.choice(["", "First"]))


def with_allowance(rulebook, force, allowance):
    """The smallest game that gives at least this allowance."""
    bonus = evaluate(rulebook, force).resolved.bonus
    return replace(force, points=-(-allowance * 100 // (100 + bonus)))
