"""The generator, and a new force, in the army books' selectors."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from armies.engine.collection import Collection, needs_of
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.generator.weights import STYLES
from armies.engine.resolve import resolve_force
from armies.engine.starting import set_terms, start_force, without_untouched
from tests.generator.test_properties import assert_completes

SIDES = ("german", "french", "american", "british", "soviet", "japanese", "italian")
ODDITIES = ("ambulance", "chaplain", "mule", "limber", "recovery", "naval-forward")


def generic(rulebook, side, seed, kind="reinforced", **options):
    selectors = [f"{side}-{kind}-platoon"]
    return complete(rulebook, Force(side, 1000), seed, selectors=selectors, **options)


def books(rulebook):
    return [selector for selector in rulebook.selectors.values() if selector.army]


def slugs_of(selector):
    return {slug for slot in selector.slots for slug in slot.units}


@pytest.mark.slow
def test_every_selector_starts_legal_and_spends_a_thousand_points(rulebook):
    for seed, selector in enumerate(books(rulebook)):
        empty = Force(selector.side, 1000)
        new = start_force(rulebook, empty, selector.slug)
        assert evaluate(rulebook, new).problems == (), selector.slug
        assert without_untouched(rulebook, new).units == []
        made = complete(rulebook, empty, seed, STYLES[seed % 4], [selector.slug])
        assert_completes(rulebook, empty, made)
        assert (made.verdict.points_left <= 5, made.verdict.hints) == (True, ()), selector.slug


@pytest.mark.slow
def test_a_selectors_cheapest_price_is_enough(rulebook):
    for selector in books(rulebook)[::3]:
        with pytest.raises(NoLegalForceError) as refusal:
            complete(rulebook, Force(selector.side, 0), 1, selectors=[selector.slug])
        tight = Force(selector.side, refusal.value.cheapest)
        assert complete(rulebook, tight, 1, selectors=[selector.slug]).verdict.legal
        assert evaluate(rulebook, start_force(rulebook, tight, selector.slug)).legal


@pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 9), marks=pytest.mark.slow)], ids=["one", "more"]
)
@pytest.mark.parametrize("side", SIDES)
def test_a_generic_platoon_is_one_theatres_usual_units(rulebook, side, seeds):
    theatres = [slugs_of(s) for s in books(rulebook) if s.side == side and s.name[0].isdigit()]
    for seed, kind in product(seeds, ("reinforced", "armoured")):
        units = generic(rulebook, side, seed, kind).verdict.resolved.units.values()
        paid = [unit.unit_type for unit in units if not unit.offer.free_rule]
        assert not [each.slug for each in paid if any(word in each.slug for word in ODDITIES)]
        assert any({each.slug for each in paid} <= theatre for theatre in theatres)
        squads = Counter(each.slug for each in paid if each.kind == "squad")
        assert 1 <= len(squads) <= 2
        assert squads.total() >= (2 if kind == "reinforced" else 1)


@pytest.mark.parametrize("kind", ["reinforced", "armoured"])
@pytest.mark.parametrize("side", ["british", "soviet", "french"])
def test_the_free_unit_is_taken_at_its_best_even_if_it_must_ride(rulebook, side, kind):
    units = generic(rulebook, side, 1, kind).verdict.resolved.units.values()
    [free] = (u for u in units if u.offer.free_rule and not u.offer.free_rule.needs_count)
    best = [quality for quality in free.offer.qualities if not free.unit_type.cost[quality]][-1]
    assert (free.quality, free.mounted or kind == "reinforced") == (best, True)


def test_the_players_squad_is_the_body_of_the_platoon_and_his_choice_stays(rulebook):
    own = Platoon("british-reinforced-platoon", (Unit("a", "british-chindit-section"),))
    force = Force("british", 1000, (own,), army_rules=("british-vengeance",))
    made = complete(rulebook, force, 1).force
    assert Counter(unit.slug for unit in made.units).most_common(1)[0][0] == own.units[0].slug
    assert made.army_rules == force.army_rules


@pytest.mark.parametrize("collection", [None, Collection()])
def test_the_command_vehicle_is_a_new_one_unless_the_player_has_them_all(rulebook, collection):
    for count in (1, 3):
        tanks = tuple(Unit(f"t{n}", "british-cromwell", price=150) for n in range(count))
        force = Force("british", 1000, (Platoon("british-armoured-platoon", tanks),))
        made = complete(rulebook, force, 1, collection=collection)
        assert_completes(rulebook, force, made)
        [commander] = (unit for unit in made.force.units if "command-vehicle" in unit.options)
        assert (commander.id == "t0") == (count == 3)


def test_an_excluded_free_unit_is_not_taken(rulebook):
    made = generic(rulebook, "soviet", 1, exclude=["soviet-free-rifle-squad"])
    assert not any(unit.offer.free_rule for unit in made.verdict.resolved.units.values())


@pytest.mark.parametrize("side", ["german", "french"])
def test_the_army_books_change_no_force_that_paris_generates(rulebook, loaded_rulebook, side):
    for seed, style in enumerate(STYLES):
        with_books, alone = (
            complete(each, Force(side, 1250), seed, style) for each in (rulebook, loaded_rulebook)
        )
        assert with_books.force == alone.force
        assert not any(p.rules.selector.army for p in with_books.verdict.resolved.platoons)


@pytest.mark.parametrize("kind", ["reinforced", "armoured"])
@pytest.mark.parametrize(
    "side", [pytest.param(s, marks=() if s == "french" else pytest.mark.slow) for s in SIDES]
)
def test_a_lists_own_miniatures_make_a_list_that_borrows_nothing(rulebook, side, kind):
    shelf = Collection().plus(needs_of(generic(rulebook, side, 2, kind).verdict.resolved))
    made = generic(rulebook, side, 3, kind, collection=shelf)
    assert (made.to_borrow, made.verdict.legal) == ({}, True)
    assert made.verdict.points >= 950


def test_a_new_side_replaces_an_untouched_platoon_and_its_choice(rulebook):
    force = start_force(rulebook, Force("british", 1000), "british-1944-normandy")
    force = replace(force, army_rules=("british-vengeance",))
    soviet = set_terms(resolve_force(rulebook, force), None, "soviet")
    assert [each.selector for each in soviet.force.platoons] == ["soviet-reinforced-platoon"]
    assert evaluate(rulebook, soviet.force).legal
    assert soviet.notes[-1] == "The army gives up Vengeance."
    back = set_terms(resolve_force(rulebook, soviet.force), None, "british", began=force)
    assert back.force == force


@pytest.mark.slow
def test_engineers_and_rearmed_loaders_are_rare(rulebook):
    def units(side):
        return [unit for seed in range(25) for unit in generic(rulebook, side, seed).force.units]

    assert sum("engineer" in unit.slug for unit in units("british")) <= 6
    assert sum("loader-smg" in unit.options for unit in units("french")) <= 12
