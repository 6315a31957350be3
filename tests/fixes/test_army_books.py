"""Fixes in the army books' selectors."""

from dataclasses import replace
from random import Random

import pytest

from armies.engine.document import read_force, read_stored_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.force import Force
from armies.engine.generator import complete
from armies.engine.starting import start_force
from tests.fixes.breaking import broken
from tests.fixes.test_properties import assert_fixes_are_sound
from tests.notation import document, platoon


def labels(rulebook, force):
    return [[fix.label for fix in each] for each in fixes_for(evaluate(rulebook, force)).values()]


@pytest.mark.slow
def test_fixes_make_any_broken_list_legal(rulebook):
    selectors = [selector for selector in rulebook.selectors.values() if selector.army]
    for seed, selector in enumerate(selectors):
        legal = complete(rulebook, Force(selector.side, 1000), seed, selectors=[selector.slug])
        force = broken(rulebook, legal.force, Random(seed))
        assert_fixes_are_sound(rulebook, force, read_stored_force)
        while not (verdict := evaluate(rulebook, force)).legal:
            offered = [fixes for fixes in fixes_for(verdict).values() if fixes]
            assert offered, (selector.slug, verdict.problems[0].message)
            force = offered[-1][0].force


@pytest.mark.parametrize("side", ["soviet", "german"])
def test_another_armys_platoon_gives_way_to_the_sides_own(rulebook, side):
    force = start_force(rulebook, Force("british", 1000))
    force = replace(force, side=side, army_rules=("british-vengeance",))
    label = f"Remove British Reinforced Platoon, and add a {side.title()} Reinforced Platoon"
    assert labels(rulebook, force) == [[label]]


def test_a_force_with_no_platoon_is_offered_the_generic_ones(rulebook):
    assert labels(rulebook, Force("soviet", 1000)) == [
        ["Add a Soviet Reinforced Platoon", "Add a Soviet Armoured Platoon"]
    ]


def test_missing_squads_may_be_the_usual_ones_and_not_just_the_cheapest(rulebook):
    lone = platoon("british-reinforced-platoon", "british-second-lieutenant")
    [offered] = labels(rulebook, read_force(rulebook, document(lone, side="british")))
    assert "Add 2× Infantry Section (Mid/Late-War)" in offered


def test_a_gun_that_nothing_can_tow_is_removed(rulebook):
    selector = rulebook.selectors["british-armoured-platoon"]
    slots = tuple(slot for slot in selector.slots if slot.slug != "tows")
    rulebook = replace(rulebook, selectors={selector.slug: replace(selector, slots=slots)})
    lines = "british-cromwell command-vehicle", "2x british-cromwell", "british-qf-6-pdr"
    force = read_force(rulebook, document(platoon(selector.slug, lines), side="british"))
    assert labels(rulebook, force) == [["Remove QF 6-pdr"]]


@pytest.mark.parametrize("points", [750, 950, 1180])
def test_trimming_keeps_the_command_vehicle(rulebook, points):
    lines = "panzer-iv-g-h-j command-vehicle", "4x panzer-iv-g-h-j"
    armour = document(platoon("german-armoured-platoon", *lines), points=points)
    verdict = evaluate(rulebook, read_force(rulebook, armour))
    [fixes] = fixes_for(verdict).values()
    assert len(fixes) > 1
    assert all(fix.force.units[0] == verdict.resolved.force.units[0] for fix in fixes)


def unearned(rulebook, *sections):
    lines = "french-second-lieutenant", sections, "french-free-inexperienced-infantry-section men=8"
    french = platoon("french-reinforced-platoon", *lines)
    return read_force(rulebook, document(french, side="french", points=600))


def test_a_free_section_is_earned_by_a_fix_or_by_completing(rulebook):
    force = unearned(rulebook, "2x french-infantry-section")
    [[first, *_rest]] = fixes_for(evaluate(rulebook, force)).values()
    assert first.label == "Add 3× Infantry Section"
    assert evaluate(rulebook, first.force).legal
    for seed in range(3):
        assert complete(rulebook, force, seed).verdict.legal


def test_a_free_section_that_there_is_no_room_to_earn_can_only_go(rulebook):
    force = unearned(rulebook, "3x french-infantry-section")
    assert labels(rulebook, force) == [["Remove Free Inexperienced Infantry Section"]]
