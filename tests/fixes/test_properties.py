import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, strategies as st

from armies.engine.collection import Collection, is_model, usage_of
from armies.engine.document import decode_json, read_force, read_stored_force, write_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.vocabulary import Code
from tests.generator.half_built import half_built, seeds
from tests.strategies import forces, outdated_forces, seeded

OF_ONE_UNIT = {
    Code.UNIT_NOT_ALLOWED, Code.SUPPORT_NOT_ALLOWED, Code.MEN_OUT_OF_RANGE, Code.CANNOT_CARRY,
    Code.OPTION_NOT_ALLOWED, Code.OVER_CAPACITY, Code.MUST_BE_MOUNTED,
}  # fmt: skip


def kind(problem, by_platoon):
    """Tells problems apart in a way of its own, so as not to share the search's mistakes."""
    where = (*problem.units, problem.about)[0] if problem.code in OF_ONE_UNIT else problem.slot
    return problem.code, where, problem.platoon if by_platoon else None


def assert_fixes_are_sound(rulebook, force, read, collection=None, exclude=()):
    before = evaluate(rulebook, force)
    found = fixes_for(before, collection, exclude)
    assert set(found) == {problem.key for problem in before.problems}
    for problem in before.problems:
        for fix in found[problem.key]:
            after = evaluate(rulebook, fix.force)
            same = len(fix.force.platoons) >= len(force.platoons)
            others = Counter(kind(p, same) for p in before.problems if p is not problem)
            added = Counter(kind(p, same) for p in after.problems) - others
            excused = set() if problem.code == Code.OVER_POINTS else {Code.OVER_POINTS}
            assert {code for code, _, _ in added} <= excused, fix.label
            assert fix.cost == after.points - before.points
            assert fix.over == max(after.points - after.allowance, 0)
            assert fix.force.waived == force.waived
            assert fix.label[0].isupper()
            if collection:
                old, new = (usage_of(collection, v.resolved).to_borrow for v in (before, after))
                assert bool(new - old) == any(n.startswith("To borrow") for n in fix.notes)
            gained = Counter(u.slug for u in fix.force.units) - Counter(u.slug for u in force.units)
            assert gained.keys().isdisjoint(exclude) or any("excluded" in n for n in fix.notes)
            assert read(decode_json(json.dumps(write_force(fix.force)).encode())) == fix.force


@pytest.mark.slow
@seeded
@given(st.data())
def test_a_fix_removes_its_problem_adds_none_and_states_its_cost(rulebook, data):
    force = data.draw(forces(rulebook))
    assert_fixes_are_sound(rulebook, force, lambda written: read_force(rulebook, written))


@pytest.mark.slow
@seeded
@given(st.data())
def test_the_same_holds_when_the_catalogue_has_moved_on(rulebook, data):
    assert_fixes_are_sound(rulebook, data.draw(outdated_forces(rulebook)), read_stored_force)


@pytest.mark.slow
@seeded
@given(st.data(), st.integers(0, 1000))
def test_the_same_holds_with_a_collection_and_exclusions(rulebook, data, seed):
    random, force = Random(seed), data.draw(forces(rulebook))
    models = {s: random.choice([0, 0, 1, 2]) for s, u in rulebook.unit_types.items() if is_model(u)}
    figures = {army: {"rifle": random.randrange(30)} for army in rulebook.armies}
    exclude = [slug for slug in rulebook.unit_types if random.random() < 0.3]
    collection = Collection(figures, models)
    assert_fixes_are_sound(rulebook, force, read_stored_force, collection, exclude)


@pytest.mark.parametrize("seed", seeds(25))
def test_taking_the_first_fix_again_and_again_makes_a_half_built_force_legal(rulebook, seed):
    random = Random(seed)
    force = replace(half_built(rulebook, random), points=random.choice([900, 1200]))
    for _ in range(20):
        assert_fixes_are_sound(rulebook, force, read_stored_force)
        offered = [fixes for fixes in fixes_for(evaluate(rulebook, force)).values() if fixes]
        if not offered:
            break
        force = offered[-1][0].force
    assert evaluate(rulebook, force).problems == ()
