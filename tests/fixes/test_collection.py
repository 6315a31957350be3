"""Fixes for a player who has a collection, or has excluded units."""

import pytest

from armies.engine.collection import Collection
from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for, search
from tests.notation import SICHERUNG, document, platoon, sicherung

from .test_examples import LIEUTENANT, TRUCKED, prefecture, zug

RIFLES = {"german": {"rifle": 30}}
TWO_TANKS = document(platoon("panzer-kompanie-paris", "2x panzer-ii"))
CROWDED = sicherung("milice-squad men=8 in=t", "heavy-field-car id=t")


@pytest.fixture
def fixes(rulebook):
    def offered(force, code, models=None, exclude=(), figures=RIFLES, **keys):
        verdict = evaluate(rulebook, read_force(rulebook, force))
        collection = None if models is None else Collection(figures, models, **keys)
        problem = next(problem for problem in verdict.problems if problem.code == code)
        return fixes_for(verdict, collection, exclude)[problem.key]

    return offered


def slugs(fix):
    return [unit.slug for unit in fix.force.units]


def test_the_dearest_unit_comes_first_if_it_is_the_one_owned(fixes):
    first, second = fixes(TWO_TANKS, "slot-min", {"panzer-ii": 2, "panther": 1})
    assert (first.label, first.notes) == ("Add a Panther", ())
    assert second.notes[0].startswith("To borrow: 1× ")


def test_a_model_in_use_is_not_offered_again(fixes):
    first = fixes(TWO_TANKS, "slot-min", {"panzer-ii": 2, "panther": 1})[0]
    spare = fixes(TWO_TANKS, "slot-min", {"panzer-ii": 3, "panther": 1})[0]
    assert (slugs(first)[-1], slugs(spare)[-1]) == ("panther", "panzer-ii")


def test_a_stand_in_is_as_good_as_the_model(fixes):
    models, counts_as = {"panzer-ii": 2, "tiger-i": 1}, {"panther": "tiger-i"}
    first = fixes(TWO_TANKS, "slot-min", models, counts_as=counts_as)[0]
    assert (first.label, first.notes) == ("Add a Panther", ())


def test_units_are_mounted_in_the_vehicles_owned(fixes):
    first = fixes(prefecture(SICHERUNG), "must-be-mounted", {"bus": 1})[0]
    assert (slugs(first)[3:], first.notes) == (["bus"], ())


def test_a_follow_up_buys_the_vehicle_owned(fixes):
    force = prefecture(f"{LIEUTENANT} in=t", "heer-infantry-squad men=10 in=t", "german-truck id=t")
    first = fixes(force, "slot-min", {"german-truck": 1, "bus": 1})[0]
    assert first.label.endswith("and mount it: a Bus")


def test_a_vehicle_is_changed_for_one_that_is_owned(fixes):
    first = fixes(CROWDED, "over-capacity", {"heavy-field-car": 1, "bus": 1})[0]
    assert first.label == "Change Heavy Field Car to a Bus"


def test_a_fix_that_borrows_follows_those_that_do_not_and_says_what(fixes):
    offered = fixes(CROWDED, "over-capacity", {"heavy-field-car": 1})
    assert offered[0].label == "Dismount French Milice Squad"
    assert [fix.notes for fix in offered] == [(), (), ("To borrow: 1× Truck.",)]


def test_removing_a_platoon_stays_last(fixes):
    force = document(platoon("panzer-kompanie-paris", "panzer-ii"), scenario="police-prefecture")
    offered = fixes(force, "platoon-not-allowed", {"panzer-ii": 1}, figures={})
    assert "To borrow" in offered[0].notes[-1]
    assert offered[-1].label.startswith("Remove")


def test_a_new_platoon_arrives_with_what_is_owned(fixes):
    force = document(scenario="police-prefecture")
    [fix] = fixes(force, "platoon-count", {"bus": 1})
    assert (slugs(fix)[3:], fix.notes) == (["bus"], ())


def test_a_new_platoon_arrives_without_what_is_excluded(fixes):
    exclude = ["heer-infantry-squad", "german-truck"]
    [fix] = fixes(document(scenario="police-prefecture"), "platoon-count", exclude=exclude)
    assert set(slugs(fix)).isdisjoint(exclude)
    assert fix.notes == ()


def test_an_excluded_unit_is_not_added_or_bought(fixes):
    assert "Truck" in fixes(CROWDED, "over-capacity")[0].label
    for fix in fixes(CROWDED, "over-capacity", exclude=["german-truck"]):
        assert "german-truck" not in slugs(fix)


def test_an_excluded_unit_that_the_force_has_stops_no_fix(fixes):
    [fix] = fixes(prefecture(TRUCKED, "german-medic"), "must-be-mounted", exclude=["german-truck"])
    assert (fix.label, fix.notes) == ("Mount it: there is room", ())


def test_an_excluded_unit_is_added_if_nothing_else_would_do(rulebook, fixes):
    first = fixes(zug("2x heer-infantry-squad"), "slot-min", exclude=rulebook.unit_types)[0]
    assert first.notes == (
        "Uses what you excluded, as nothing else fixes this: Second Lieutenant.",
    )


def test_what_is_never_proposed_is_not_added(fixes, monkeypatch):
    usual = slugs(fixes(TWO_TANKS, "slot-min")[0])[-1]
    monkeypatch.setattr(search, "never_proposed", lambda *_: frozenset({usual}))
    offered = [slugs(fix)[-1] for fix in fixes(TWO_TANKS, "slot-min")]
    assert len(offered) == 2
    assert usual not in offered
