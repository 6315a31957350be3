from dataclasses import replace
from itertools import permutations

import pytest

from armies.engine.document import read_force
from armies.engine.edits import loadout, platoons
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.resolve import resolve_force
from armies.engine.rules import Rule
from armies.engine.starting import (
    add_platoon,
    set_setting,
    set_terms,
    start_force,
    without_untouched,
)
from armies.engine.starting.untouched import contents
from tests.notation import document, platoon

# As releases up to 1.2.0 opened them.
OLD_ZUG = platoon(
    "sicherung-zug", "german-second-lieutenant regular", "2x heer-infantry-squad regular"
)
OLD_PATROL = platoon(
    "anti-partisan-1943-44", "german-second-lieutenant regular", "2x waffen-ss-squad-early veteran"
)


def games(rulebook):
    """An empty force and its first selector, for all that the start page offers."""
    for (scenario, side), terms in rulebook.terms.items():
        if scenario:
            yield Force(side, 1000, scenario=scenario), None
        for selector in () if scenario else terms.usual_platoons:
            for setting in rulebook.settings:
                for attacker in (False, True):
                    yield Force(side, 1000, attacker=attacker, setting=setting), selector


def new(rulebook, scenario, side="german", points=1000):
    return start_force(rulebook, Force(side, points, scenario=scenario))


def changed(rulebook, force, scenario, side=None):
    return set_terms(resolve_force(rulebook, force), scenario, side or force.side)


def codes(rulebook, force):
    return [problem.code for problem in evaluate(rulebook, force).problems]


def test_a_new_force_is_legal_wherever_the_generator_finds_one(rulebook):
    for empty, selector in games(rulebook):
        with pytest.raises(NoLegalForceError) as refused:
            complete(rulebook, replace(empty, points=0), 1, selectors=[selector] * bool(selector))
        fewest = resolve_force(rulebook, empty).agreed_for(refused.value.cheapest)
        for points in (0, fewest - 1, fewest, fewest + 20, 1000):
            force = start_force(rulebook, replace(empty, points=points), selector)
            assert codes(rulebook, force) == ["over-points"] * (points < fewest), (force, points)
            later = without_untouched(rulebook, replace(force, points=777, name="Mine"))
            assert (later.units, later.emplacements) == ([], {}), force


def test_with_points_to_spare_a_new_force_is_regular_and_shares_one_truck(rulebook):
    force = new(rulebook, "police-prefecture")
    assert [(unit.quality, unit.rides_in) for unit in force.units] == [
        *[("regular", "u4")] * 3,
        ("regular", None),
    ]
    assert evaluate(rulebook, force).points == 189


def test_free_play_opens_with_a_platoon_that_the_points_cover(rulebook):
    assert codes(rulebook, new(rulebook, None, "french", points=80)) == []


def test_a_platoon_added_later_has_no_problem_of_its_own_and_is_untouched(rulebook):
    for (scenario, side), terms in rulebook.terms.items():
        force = new(rulebook, scenario, side, 5000)
        for selector in terms.platoons:
            for start in (force, replace(force, platoons=())):
                added = add_platoon(resolve_force(rulebook, start), selector).force
                assert {p.platoon for p in evaluate(rulebook, added).problems} <= {None}
                assert without_untouched(rulebook, added).units == []


def test_a_second_platoon_does_not_bring_what_the_force_needs_only_once(rulebook):
    force = new(rulebook, "gates-of-paris", "french", 2000)
    first = resolve_force(rulebook, replace(force, platoons=force.platoons[:1]))
    assert add_platoon(first, "free-french-armoured").force == force


@pytest.mark.parametrize(("points", "total"), [(465, 465), (300, 282), (200, 465)])
def test_a_later_platoon_is_the_cheapest_only_where_that_makes_it_fit(rulebook, points, total):
    before = resolve_force(rulebook, new(rulebook, None, points=points))
    assert evaluate(rulebook, add_platoon(before, "panzer-kompanie-paris").force).points == total


def test_an_untouched_force_becomes_a_new_one_under_any_other_terms(rulebook):
    for old, terms in permutations(rulebook.terms, 2):
        assert changed(rulebook, new(rulebook, *old), *terms).force == new(rulebook, *terms)


def test_a_touched_platoon_comes_back_alone_through_every_scenario(rulebook):
    for scenario, side in rulebook.terms:
        force = platoons.name_platoon(
            resolve_force(rulebook, new(rulebook, scenario, side)), 0, "Mine"
        ).force
        there = force
        for terms in (*rulebook.terms, (scenario, side)):
            there = changed(rulebook, there, *terms).force
            assert force.platoons[0] in there.platoons
        assert list(map(contents, there.platoons)) == list(map(contents, force.platoons))
        assert there.emplacements == force.emplacements


def test_only_the_untouched_platoon_goes_and_the_notes_say_so(rulebook):
    start = resolve_force(rulebook, new(rulebook, "grand-palais"))
    touched = loadout.set_quality(start, "u4", "inexperienced").force
    edited = changed(rulebook, touched, "through-the-barricades")
    assert edited.notes == (
        "Removes what you hadn't touched: Sicherung Zug.",
        "Adds what the scenario needs: 1943-44 Anti-Partisan Security Patrol.",
        "Keeps what is not allowed here: Panzer Kompanie Paris.",
    )
    back = changed(rulebook, edited.force, "grand-palais").force
    assert list(map(contents, back.platoons)) == list(map(contents, touched.platoons))


@pytest.mark.parametrize("touch", [{"name": "Mine"}, {"notes": "Painted"}, {"units": ()}])
def test_a_named_noted_or_emptied_platoon_stays(rulebook, touch):
    force = new(rulebook, "police-prefecture")
    mine = replace(force.platoons[0], **touch)
    assert (
        mine in changed(rulebook, replace(force, platoons=(mine,)), None, "french").force.platoons
    )


def test_emplacements_go_only_if_rivoli_added_them(rulebook):
    force = new(rulebook, "gates-of-paris")
    assert "Loose" in changed(rulebook, force, "grand-palais").notes[0]
    dug_in = replace(force, emplacements={"trench": 2})
    assert changed(rulebook, dug_in, "grand-palais").force.emplacements == {"trench": 2}


def test_what_an_earlier_release_added_and_left_behind_is_untouched(rulebook):
    old = read_force(rulebook, document(OLD_ZUG, OLD_PATROL, scenario="police-prefecture"))
    assert without_untouched(rulebook, old).units == []
    assert changed(rulebook, old, "grand-palais").force == new(
        rulebook, "grand-palais", points=2000
    )


def test_a_setting_rebuilds_an_untouched_platoon_only_if_it_bars_its_units(rulebook):
    bar = Rule(
        kind="bar",
        text="Not here.",
        source="A test",
        units=frozenset({"panzer-ii"}),
        settings=frozenset({"outskirts"}),
    )
    barring = replace(rulebook, general_rules=(*rulebook.general_rules, bar))
    force = start_force(barring, Force("german", 1000), "panzer-kompanie-paris")
    force = replace(force, platoons=(*force.platoons, Platoon("sicherung-zug")))
    before = resolve_force(barring, force)
    assert set_setting(before, "after-liberation").force.platoons == force.platoons
    edited = set_setting(before, "outskirts")
    assert "unit-not-allowed" not in codes(barring, edited.force)
    assert edited.notes == ("Builds again what you hadn't touched: Panzer Kompanie Paris.",)
