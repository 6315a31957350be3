"""Every unit of every slot, under every set of terms."""

from dataclasses import replace

import pytest

from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit
from armies.engine.vocabulary import Code

OWN_FAULTS = {
    Code.UNIT_NOT_ALLOWED,
    Code.SUPPORT_NOT_ALLOWED,
    Code.QUALITY_NOT_ALLOWED,
    Code.MEN_OUT_OF_RANGE,
    Code.OPTION_NOT_ALLOWED,
    Code.OPTION_LIMIT,
}


@pytest.fixture(scope="module")
def offers(rulebook):
    """Each offer, with a function that judges a force of that one unit."""

    def judge_in(force, selector, slug):
        def judge(**choices):
            platoon = Platoon(selector, (Unit("u1", slug, **choices),))
            return evaluate(rulebook, replace(force, platoons=(platoon,)))

        return judge

    found = []
    for terms in rulebook.terms.values():
        force = Force(terms.side, 1000, scenario=terms.scenario, setting="after-liberation")
        for selector in terms.platoons:
            rules = rulebook.platoon_rules(force, selector)
            for slug in {slug: None for slot in rules.slots.values() for slug in slot.units}:
                offer = rules.offer(rulebook.unit_types[slug])
                if offer.available:
                    found.append((offer, judge_in(force, selector, slug)))
    return found


def own_faults(verdict):
    return [problem.message for problem in verdict.problems if problem.code in OWN_FAULTS]


def test_every_unit_but_the_supply_truck_can_be_bought_somewhere(rulebook, offers):
    assert set(rulebook.unit_types) - {offer.unit_type.slug for offer, _ in offers} == {
        "supply-truck"
    }


def test_every_unit_arrives_without_a_fault_of_its_own(offers):
    for offer, judge in offers:
        verdict = judge(quality=offer.starting_quality)
        assert (own_faults(verdict), verdict.points) == ([], offer.starting_price)


def test_every_quality_and_every_extra_man_costs_the_listed_price(offers):
    for offer, judge in offers:
        unit_type = offer.unit_type
        for quality, price in unit_type.cost.items():
            assert judge(quality=quality).points == price, unit_type.slug
            if extra := unit_type.max_men - unit_type.min_men:
                assert unit_type.extra_man[quality] > 0, unit_type.slug
                full = judge(quality=quality, men=unit_type.max_men)
                assert full.points == price + extra * unit_type.extra_man[quality], unit_type.slug


def test_every_option_moves_the_total_by_its_listed_price_at_every_quality(offers):
    for offer, judge in offers:
        men = offer.unit_type.max_men
        for quality in offer.qualities:
            for option in offer.options.values():
                needed = {option.requires: 1} if option.requires else {}
                before = judge(quality=quality, men=men, options=needed)
                after = judge(quality=quality, men=men, options=needed | {option.slug: option.max})
                listed = option.cost * (men if option.per_man else option.max)
                assert after.points - before.points == listed, (offer.unit_type.slug, option.slug)
                assert own_faults(after) == []
