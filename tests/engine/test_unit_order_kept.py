"""A player's order of units outlasts whatever Rivoli does to the force."""

from dataclasses import replace

from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.force import Force
from armies.engine.generator import complete


def test_completing_and_fixing_keep_the_order(rulebook):
    for scenario in ("police-prefecture", "gates-of-paris"):
        half = complete(rulebook, Force("german", 700, scenario=scenario), 1).force
        backwards = tuple(replace(p, units=p.units[::-1]) for p in half.platoons)
        force = replace(half, platoons=backwards)
        results = [complete(rulebook, replace(force, points=1200), 2).force]
        on_foot = tuple(
            replace(p, units=tuple(replace(u, rides_in=None) for u in p.units)) for p in backwards
        )
        broken = evaluate(rulebook, replace(force, points=500, platoons=on_foot))
        results += [fix.force for fixes in fixes_for(broken).values() for fix in fixes]
        assert len(results) > 2
        order = [unit.id for unit in force.units]
        for result in results:
            kept = [unit.id for unit in result.units if unit.id in order]
            assert kept == sorted(kept, key=order.index)
