"""The fixes for a platoon that is not allowed."""

from armies.engine.document import read_force, read_stored_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.force import Force
from armies.engine.generator import complete
from armies.engine.starting import set_terms
from tests.fixes.test_properties import assert_fixes_are_sound
from tests.notation import SICHERUNG, document, platoon

ZUG = [
    "german-first-lieutenant id=lt in=car", "heer-infantry-squad men=8 in=a",
    "heer-infantry-squad in=b", "german-mmg-team id=mmg in=a",
    "german-medium-mortar id=mortar in=b", "german-truck id=a", "german-truck id=b",
    "german-car id=car",
]  # fmt: skip


def changed(rulebook, *lines, **keys):
    """The verdict on a Zug of scenario 1 once the force is changed to scenario 2."""
    old = document(platoon("sicherung-zug", *lines), scenario="police-prefecture", **keys)
    resolved = evaluate(rulebook, read_force(rulebook, old)).resolved
    return evaluate(rulebook, set_terms(resolved, "through-the-barricades", "german").force)


def offered(verdict):
    problem = next(p for p in verdict.problems if p.code == "platoon-not-allowed")
    return fixes_for(verdict)[problem.key]


def rides(fix):
    return {unit.id: unit.rides_in for unit in fix.force.units}


def test_what_can_move_does_so_with_its_ride(rulebook):
    fix = offered(changed(rulebook, ZUG))[0]
    assert [platoon.selector for platoon in fix.force.platoons] == ["anti-partisan-1943-44"]
    assert rides(fix).items() >= {"lt": "car", "mmg": "a", "mortar": "b"}.items()


def test_the_move_comes_before_the_removal_and_names_what_goes(rulebook):
    move, removal = offered(changed(rulebook, ZUG))
    assert move.label == "Move 6 units to 1943-44 Anti-Partisan Security Patrol"
    assert move.notes == (
        "Keeps First Lieutenant, MMG Team, Medium Mortar Team, Truck #1, Truck #2 and "
        "Car (Kübelwagen).",
        "Removes Sicherung Zug, and with it Heer Infantry Squad #1 and Heer Infantry Squad #2.",
        "First Lieutenant takes the place of Second Lieutenant.",
    )
    assert (removal.label, removal.notes) == ("Remove Sicherung Zug", ("8 units go with it.",))


def test_a_unit_whose_vehicle_cannot_come_is_said_to_leave_it(rulebook):
    fix = offered(changed(rulebook, SICHERUNG, "german-mmg-team id=mmg in=t", "bus id=t"))[0]
    assert "mmg" in rides(fix)
    assert "MMG Team leaves Bus." in fix.notes


def test_a_unit_that_the_player_has_touched_keeps_its_place(rulebook):
    patrol = platoon("anti-partisan-1943-44", "german-second-lieutenant id=own men=2")
    force = document(platoon("sicherung-zug", ZUG), patrol, scenario="through-the-barricades")
    kept = rides(offered(evaluate(rulebook, read_force(rulebook, force)))[0])
    assert kept.keys() & {"own", "lt", "mmg"} == {"own", "mmg"}


def test_with_no_allowed_platoon_to_go_to_the_units_get_a_new_one(rulebook):
    force = document(platoon("sicherung-zug", ZUG), scenario="through-the-barricades")
    fix = offered(evaluate(rulebook, read_force(rulebook, force)))[0]
    assert rides(fix)["mmg"] == "a"
    assert evaluate(rulebook, fix.force).legal


def test_problems_inside_the_platoon_get_no_fixes(rulebook):
    verdict = changed(rulebook, ZUG, "tiger-i")
    found = fixes_for(verdict)
    inside = [p for p in verdict.problems if p.platoon == 0 and p.code != "platoon-not-allowed"]
    assert {found[problem.key] for problem in inside} == {()}


def test_they_get_fixes_once_the_platoon_is_waived(rulebook):
    verdict = changed(rulebook, ZUG, "tiger-i", waived=["platoon-not-allowed"])
    [tiger] = (p for p in verdict.problems if p.code == "unit-not-allowed")
    assert "Remove Tiger I" in [fix.label for fix in fixes_for(verdict)[tiger.key]]


def test_a_full_force_changed_to_any_scenario_keeps_its_mmg(rulebook):
    full = complete(rulebook, Force("german", 1000, scenario="police-prefecture"), 1)
    [mmg] = (unit.id for unit in full.force.units if unit.slug == "german-mmg-team")
    for scenario in ("through-the-barricades", "around-the-barricades", "gates-of-paris"):
        force = set_terms(full.verdict.resolved, scenario, "german").force
        assert_fixes_are_sound(rulebook, force, read_stored_force)
        assert mmg in rides(offered(evaluate(rulebook, force))[0]), scenario
