import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, strategies as st

from armies.engine.collection import Collection
from armies.engine.document import read_stored_force, write_force
from armies.engine.evaluate import evaluate
from armies.engine.force import Unit, with_added, with_changed
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.generator.weights import STYLES
from armies.engine.vocabulary import TOWS, TRANSPORTS, Code
from bench.shelves import SHELVES
from tests.generator.half_built import half_built, seeds, with_allowance
from tests.strategies import forces, outdated_forces, seeded

RIDE_PROBLEMS = {Code.CANNOT_CARRY, Code.OVER_CAPACITY, Code.MUST_BE_MOUNTED, Code.TOO_MANY_MOUNTED}


def assert_completes(rulebook, force, completed):
    verdict = evaluate(rulebook, completed.force)
    assert verdict.legal
    assert verdict == completed.verdict
    assert (
        read_stored_force(json.loads(json.dumps(write_force(completed.force)))) == completed.force
    )
    says_so = any(f"can spend {verdict.points:,} of" in note for note in completed.notes)
    assert says_so == (verdict.points_left > 5)
    assert_keeps(evaluate(rulebook, force), verdict.resolved, " ".join(completed.notes))


def assert_keeps(verdict, after, notes):
    before = verdict.resolved
    badly_seated = {id for p in verdict.problems if p.code in RIDE_PROBLEMS for id in p.units}
    old, new = before.force, after.force
    added = {"platoons": (), "emplacements": {}, "army_rules": ()}
    assert replace(new, **added) == replace(old, **added)
    assert set(old.army_rules) <= set(new.army_rules)
    assert all(new.emplacements[slug] >= count for slug, count in old.emplacements.items())
    for was, resolved in zip(old.platoons, new.platoons[: len(old.platoons)], strict=True):
        assert replace(resolved, units=()) == replace(was, units=())
        assert [u.id for u in resolved.units[: len(was.units)]] == [u.id for u in was.units]
    for id, was in before.units.items():
        resolved = after.units[id]
        if was.vehicle and resolved.unit.rides_in != was.unit.rides_in:
            assert id in badly_seated
            assert f"moved {resolved.label} from" in notes or f"took {resolved.label} off" in notes
        same = ("slug", "name", "notes", "price")
        assert all(getattr(resolved.unit, key) == getattr(was.unit, key) for key in same)
        assert (resolved.quality, max(resolved.men, was.men)) == (was.quality, resolved.men)
        assert all(resolved.unit.options[slug] >= count for slug, count in was.unit.options.items())
        if (resolved.men, resolved.unit.options) != (was.men, was.unit.options):
            assert resolved.label in notes


def one_purchase_more(verdict):
    """Every force with one more man, option or unit than this one, empty vehicles apart."""
    resolved = verdict.resolved
    for unit in resolved.units.values():
        yield with_changed(resolved.force, replace(unit.unit, men=unit.men + 1))
        for slug in unit.offer.options:
            options = {**unit.unit.options, slug: unit.unit.options.get(slug, 0) + 1}
            yield with_changed(resolved.force, replace(unit.unit, options=options))
    for platoon in resolved.platoons:
        for slot in platoon.rules.slots.values():
            for slug in () if slot.slug in (TRANSPORTS, TOWS) else slot.units:
                for quality in resolved.rulebook.unit_types[slug].cost:
                    yield with_added(resolved.force, platoon.index, Unit("more", slug, quality))


@pytest.mark.parametrize("seed", seeds(60))
def test_a_half_built_force_is_kept_made_legal_and_spent(rulebook, seed):
    random = Random(seed)
    force = replace(half_built(rulebook, random), points=0)
    with pytest.raises(NoLegalForceError) as refusal:
        complete(rulebook, force, seed)
    if (cheapest := refusal.value.cheapest) is None:
        # The only thing that the spare vehicles can spoil beyond repair.
        assert "tows for" in str(refusal.value)
        return
    spare = random.randrange(random.choice([30, 150, 900]))
    force = with_allowance(rulebook, force, cheapest + spare)
    completed = complete(rulebook, force, seed, random.choice(STYLES))
    assert_completes(rulebook, force, completed)
    if completed.verdict.points_left > 5:
        richer = [evaluate(rulebook, more) for more in one_purchase_more(completed.verdict)]
        assert not [
            v.resolved.force for v in richer if v.legal and v.points > completed.verdict.points
        ]


@pytest.mark.slow
@seeded
@given(st.data())
def test_any_force_at_all_is_completed_or_refused_with_reasons(rulebook, data):
    force = data.draw(forces(rulebook) | outdated_forces(rulebook))
    force = replace(force, points=min(force.points, 2500))
    if data.draw(st.booleans()):
        # Few of these forces could be made legal without their faults being waived.
        faults = evaluate(rulebook, force).problems
        force = replace(force, waived=tuple({str(p.code): 1 for p in faults if not p.wanted}))
    style = data.draw(st.sampled_from(STYLES))
    collection = data.draw(st.sampled_from([None, Collection(), *SHELVES.values()]))
    try:
        completed = complete(rulebook, force, 1, style, collection=collection)
    except NoLegalForceError as refusal:
        assert all(reason.endswith(".") for reason in refusal.reasons)
    else:
        assert_completes(rulebook, force, completed)
