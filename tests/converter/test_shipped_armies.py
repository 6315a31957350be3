"""The army rules that change a list, as the shipped packs have them."""

from collections import defaultdict

import pytest

from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit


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
