"""The army rules that change a list, as the shipped packs have them."""

from collections import defaultdict
from itertools import product
from types import SimpleNamespace

import pytest

from armies.engine.checks.units import option_faults
from armies.engine.collection.needs import weapons_in_hand
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.force import Force, Platoon, Unit

from ..importers.lists import imported


def offer(rulebook, selector, slug, *army_rules):
    force = Force(rulebook.selectors[selector].side, 1000, army_rules=army_rules)
    return rulebook.platoon_rules(force, selector).offer(rulebook.unit_types[slug])


def special_rules(offer):
    return {*offer.unit_type.special_rules, *(rule.special_rule for rule in offer.special)}


@pytest.mark.parametrize(
    ("slug", "has_it"),
    [
        ("british-infantry-section-late-war", True),
        ("british-guards-infantry-section-early-war", False),
        ("british-irish-infantry-section", False),
    ],
)
def test_guards_and_irish_have_no_national_characteristic(rulebook, slug, has_it):
    own = offer(rulebook, "british-reinforced-platoon", slug, "british-rapid-fire")
    assert ("british-rapid-fire" in special_rules(own)) == has_it


@pytest.mark.parametrize(
    ("choice", "slug", "rule"),
    [
        ("credere", "italian-medic", "fanatics"),
        ("credere", "italian-blackshirts-m-battalion-squad", "fanatics"),
        ("obbedire", "italian-alpini-squad-case-blue", "stubborn"),
        ("combattere", "italian-bersaglieri-squad-case-blue", "italian-combattere"),
    ],
)
def test_a_case_blue_choice_goes_on_its_units(rulebook, choice, slug, rule):
    def has_it(*chosen):
        return rule in special_rules(offer(rulebook, "italian-reinforced-platoon", slug, *chosen))

    assert has_it("italian-rules-case-blue", f"italian-{choice}")
    assert not has_it("italian-rules-case-blue")
    assert not has_it("italian-rules-western-desert", f"italian-{choice}")


@pytest.mark.parametrize(
    ("selector", "costs"), [("1942-battle-of-stalingrad", [0]), ("reinforced-platoon", [])]
)
def test_the_free_soviet_squad_may_be_fanatics_at_stalingrad_alone(rulebook, selector, costs):
    options = offer(rulebook, f"soviet-{selector}", "soviet-free-rifle-squad").options.values()
    assert [option.cost for option in options if option.adds_rule == "fanatics"] == costs


def test_the_buzz_saw_is_not_for_italian_machine_guns(rulebook):
    def has_it(slug):
        rules = special_rules(offer(rulebook, "german-reinforced-platoon", slug))
        return any("buzz" in rule for rule in rules)

    assert has_it("german-panzer-i")
    assert not has_it("german-polizei-m15-42-tank-pz-kpfw-m15-42-738-i")


def test_captured_tanks_are_inexperienced_and_unreliable_outside_the_paris_uprising(rulebook):
    usual = offer(rulebook, "partisan-reinforced-platoon", "partisan-renault-ft")
    rising = offer(rulebook, "partisan-1944-paris-uprising", "partisan-renault-ft")
    assert usual.qualities == ("inexperienced",) and "unreliable" in special_rules(usual)
    assert len(rising.qualities) == 3 and "unreliable" not in special_rules(rising)
    for selector, is_unreliable in (("reinforced-platoon", True), ("1944-paris-uprising", False)):
        of_paris = offer(rulebook, f"partisan-{selector}", "ffi-captured-r35")
        assert ("unreliable" in special_rules(of_paris)) == is_unreliable


@pytest.mark.parametrize("slug", ["free-french-rifle-squad", "bazooka-team"])
def test_free_french_regulars_may_be_stubborn_for_a_point_a_man(rulebook, slug):
    own = offer(rulebook, "french-1944-45-free-french-in-europe", slug)

    def prices(quality):
        options = own.at(quality).options.values()
        return [each.price(1, men=6) for each in options if each.adds_rule == "stubborn"]

    assert (prices("regular"), prices("inexperienced")) == ([6], [])


@pytest.mark.parametrize(("paid", "is_earned"), [(1, False), (2, True)])
def test_two_ffi_squads_earn_a_free_one_that_pays_for_its_options(rulebook, paid, is_earned):
    free = Unit("free", "french-free-ffi-squad", options={"lmg": 1})
    units = (free, *(Unit(f"u{number}", "french-ffi-squad") for number in range(paid)))
    platoon = Platoon("french-1944-45-free-french-in-europe", units)
    verdict = evaluate(rulebook, Force("french", 1000, (platoon,)))
    squad = verdict.resolved.units["free"]
    assert (squad.men, squad.points) == (10, 20)
    assert all(problem.unit != "free" for problem in verdict.problems) == is_earned


def test_an_option_mounts_in_every_unit_or_in_none(rulebook):
    """The engine knows a mounting option by its slug."""
    mounts = defaultdict(set)
    for unit_type in rulebook.unit_types.values():
        for slug, option in unit_type.options.items():
            mounts[slug].add(option.mounts)
    assert [slug for slug, values in mounts.items() if len(values) > 1] == []


def test_the_last_levys_tiger_is_a_tenth_cheaper(rulebook):
    (selector,) = (slug for slug in rulebook.selectors if "last-levy" in slug)
    tiger = offer(rulebook, selector, "tiger-i")
    assert (tiger.unit_type.cost["regular"], tiger.unit_type.cost["veteran"]) == (356, 427)
    assert "BSData has 244" in tiger.price_rule.text and "slip" not in tiger.price_rule.text


@pytest.mark.parametrize(
    ("slug", "slot"),
    [
        ("british-3-inch-mortar-carrier", "support-vehicle"),
        ("british-sherman-armoured-op", "support-vehicle"),
        ("british-blacker-bombard", "anti-tank"),
    ],
)
def test_a_generic_platoon_has_one_of_these_in_the_slot_of_its_kind(rulebook, slug, slot):
    slots = rulebook.selectors["british-reinforced-platoon"].slots
    assert [(each.slug, each.max) for each in slots if slug in each.units] == [(slot, 1)]


def test_a_vehicle_with_no_seats_is_not_hinted_as_empty(rulebook):
    units = (Unit("mortar", "british-3-inch-mortar-carrier"), Unit("bren", "british-bren-carrier"))
    force = Force("british", 1000, (Platoon("british-reinforced-platoon", units),))
    hints = evaluate(rulebook, force).hints
    assert [each.units for each in hints if each.code == "empty-transport"] == [("bren",)]


def test_every_legal_squad_has_one_weapon_in_hand_for_each_man(rulebook):
    wrong = set()
    for squad in (each for each in rulebook.unit_types.values() if each.kind == "squad"):
        own = SimpleNamespace(unit_type=squad, options=squad.options)
        swaps = {slug: each.max for slug, each in squad.options.items() if each.replaces}
        for men, *counts in product(
            (squad.min_men, squad.max_men), *((0, n) for n in swaps.values())
        ):
            chosen = {slug: count for slug, count in zip(swaps, counts, strict=True) if count}
            held = sum(weapons_in_hand(own, men, chosen).values())
            if held not in (0, men) and not option_faults(squad.options, chosen, men):
                wrong.add(squad.slug)
    assert wrong == set()


def fixes_of(verdict, problem):
    return fixes_for(verdict)[problem.key]


def option_problems(rulebook, selector, *units):
    """The verdict on a platoon of (slug, men, options), and its problems with options."""
    own = tuple(Unit(f"u{n}", slug, None, men, had) for n, (slug, men, had) in enumerate(units))
    side = rulebook.selectors[selector].side
    verdict = evaluate(rulebook, Force(side, 1000, (Platoon(selector, own),)))
    return verdict, [each for each in verdict.problems if each.code.startswith("option")]


@pytest.mark.parametrize(
    ("men", "options", "is_legal"),
    [
        (10, {"assault-rifle": 5}, True),
        (7, {"assault-rifle": 2}, True),
        (7, {"assault-rifle": 3}, False),
        (5, {"assault-rifle": 1}, False),
        (5, {"lmg": 1}, True),
    ],
)
def test_men_who_come_with_an_assault_rifle_are_not_sold_another(rulebook, men, options, is_legal):
    squad = "german-volks-grenadier-squad", men, options
    _verdict, problems = option_problems(rulebook, "german-reinforced-platoon", squad)
    assert (not problems) == is_legal


def test_too_many_assault_rifles_are_fixed_with_more_men_or_fewer_rifles(rulebook):
    squad = "german-volks-grenadier-squad", 7, {"assault-rifle": 4}
    verdict, [problem] = option_problems(rulebook, "german-reinforced-platoon", squad)
    assert "Assault rifle is bought for 4 men, and it has 2 without one" in problem.message
    fixed = [fix.force.units[0] for fix in fixes_of(verdict, problem)]
    assert {(each.men, each.options["assault-rifle"]) for each in fixed} == {(9, 4), (7, 2)}


@pytest.mark.parametrize(
    ("selector", "most"),
    [
        ("reinforced-platoon", 2),
        ("1945-berlin", 2),
        ("1941-barbarossa", 0),
        ("armoured-platoon", 0),
    ],
)
def test_only_compulsory_soviet_squads_have_a_second_lmg(rulebook, selector, most):
    def problems(count):
        squads = [("soviet-light-machine-gun-squad", 8, {"lmg": 1 + (n < count)}) for n in range(3)]
        return option_problems(rulebook, f"soviet-{selector}", *squads)[1]

    assert not problems(most)
    assert [each.code for each in problems(most + 1)] == ["option-limit"]


def test_a_third_squad_with_two_lmgs_is_fixed_by_taking_one_of_them(rulebook):
    slugs = "light-machine-gun-squad", "guards-squad", "veteran-squad"
    squads = [(f"soviet-{slug}", 8, {"lmg": 2}) for slug in slugs]
    verdict, [problem] = option_problems(rulebook, "soviet-reinforced-platoon", *squads)
    [fix] = fixes_of(verdict, problem)
    assert fix.label == "Take 1× Light machine gun from Veteran Squad"
    assert [each.options["lmg"] for each in fix.force.units] == [2, 2, 1]


def test_a_loaders_weapon_needs_the_lmg_and_no_further_man(rulebook):
    options = rulebook.unit_types["french-infantry-section"].options
    assert not option_faults(options, {"lmg": 1, "loader-smg": 1}, 3)
    assert option_faults(options, {"loader-smg": 1}, 10)
    assert option_faults(options, {"lmg": 1, "loader-smg": 1, "loader-pistol": 1}, 10)


def test_a_mark_names_its_weapon(rulebook):
    assert rulebook.unit_types["british-cromwell"].options["cs"].name == "CS (medium howitzer)"


def test_a_core_names_its_squads_where_they_are_few(rulebook):
    slots = (slot for each in rulebook.selectors.values() for slot in each.slots)
    names = {slot.core_name for slot in slots}
    assert {
        "Heer Infantry Squads or Feldgendarmerie Squads",
        "squads from its compulsory list",
    } <= names


@pytest.mark.parametrize(
    ("army", "line", "slug", "options"),
    [
        ("British", "25 pounder", "british-light-artillery", {}),
        ("British", "6 pounder", "british-qf-6-pdr", {}),
        ("British", "Free FOO", "british-free-artillery-forward-observer", {}),
        ("British", "Cromwell, CS", "british-cromwell", {"cs": 1}),
        ("British", "Cromwell, MK I", "british-cromwell", {"mk-i": 1}),
        ("British", "M3 Grant I & Lee I, medium machine gun", "british-m3-grant-i-lee-i", {}),
        ("French", "Free 75mm howitzer", "french-free-light-artillery", {}),
    ],
)
def test_players_names_and_bsdatas_import(rulebook, army, line, slug, options):
    force = imported(rulebook, f"{army} reinforced platoon\n{line}\n".encode()).force
    (unit,) = force.platoons[0].units
    assert (unit.slug, dict(unit.options)) == (slug, options)
