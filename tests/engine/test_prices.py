"""Every unit of every slot, under every set of terms."""

from dataclasses import replace

import pytest

from armies.engine.edits.units import add_unit
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit
from armies.engine.resolve import resolve_force
from armies.engine.vocabulary import Code

OWN_FAULTS = {
    Code.UNIT_NOT_ALLOWED,
    Code.SUPPORT_NOT_ALLOWED,
    Code.QUALITY_NOT_ALLOWED,
    Code.MEN_OUT_OF_RANGE,
    Code.OPTION_NOT_ALLOWED,
    Code.OPTION_LIMIT,
}


def empty_platoons(rulebook, of_books):
    for terms in rulebook.terms.values():
        force = Force(terms.side, 1000, scenario=terms.scenario, setting="after-liberation")
        for selector in terms.platoons:
            if bool(rulebook.selectors[selector].army) == of_books:
                yield resolve_force(rulebook, replace(force, platoons=(Platoon(selector),)))


def available(resolved):
    offers = resolved.platoons[0].rules.offers(resolved.rulebook.unit_types)
    return [offer for offer in offers if offer.available]


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(False, id="paris"),
        pytest.param(True, id="books", marks=pytest.mark.slow),
    ],
)
def of_books(request):
    return request.param


@pytest.fixture(scope="module")
def offers(rulebook, of_books):
    """Each offer, with a function that judges a force of that one unit.

    An army book's theatres make mostly the same offers, and each of those is here once.
    """

    def judge_in(force, slug):
        def judge(**choices):
            platoon = replace(force.platoons[0], units=(Unit("u1", slug, **choices),))
            return evaluate(rulebook, replace(force, platoons=(platoon,)))

        return judge

    found = {}
    for number, empty in enumerate(empty_platoons(rulebook, of_books)):
        for offer in available(empty):
            slug = offer.unit_type.slug
            alike = (offer.qualities, offer.price_rule, *offer.options.values())
            found[slug, alike if of_books else number] = offer, judge_in(empty.force, slug)
    return list(found.values())


def own_faults(verdict):
    """A free unit that is yet to be earned is no fault of its own."""
    [unit] = verdict.resolved.units.values()
    unearned = unit.offer.free_rule and unit.offer.free_rule.needs_count
    faults = OWN_FAULTS - {Code.UNIT_NOT_ALLOWED} if unearned else OWN_FAULTS
    return [problem.message for problem in verdict.problems if problem.code in faults]


def test_every_unit_but_the_supply_truck_can_be_bought_somewhere(rulebook, offers, of_books):
    in_books = rulebook.unit_types.keys() - rulebook.campaign_units - {"supply-truck"}
    expected = in_books if of_books else rulebook.campaign_units - {"supply-truck"}
    assert expected - {offer.unit_type.slug for offer, _ in offers} == set()


def test_every_unit_arrives_without_a_fault_of_its_own(rulebook, of_books):
    for empty in empty_platoons(rulebook, of_books):
        for offer in available(empty):
            verdict = evaluate(rulebook, add_unit(empty, 0, offer.unit_type.slug).force)
            assert (own_faults(verdict), verdict.points) == ([], offer.starting_price)


def test_every_quality_and_every_extra_man_costs_the_listed_price(offers, of_books):
    for offer, judge in offers:
        listed = offer.unit_type
        for quality, price in listed.cost.items():
            own, each = offer.at(quality).unit_type, listed.extra_man.get(quality, 0)
            is_fixed = own.min_men == own.max_men or offer.free_rule
            assert each > 0 or is_fixed or (of_books and listed.kind != "squad"), listed.slug
            assert judge(quality=quality).points == price + each * (own.min_men - listed.min_men)
            full = judge(quality=quality, men=own.max_men or None)
            assert full.points == price + each * (own.max_men - listed.min_men), listed.slug


def test_every_option_moves_the_total_by_its_listed_price_at_every_quality(offers):
    for offer, judge in offers:
        for quality in offer.qualities:
            men = offer.at(quality).unit_type.max_men
            for option in offer.options.values():
                own = next((each for each in option.by_quality if each.quality == quality), option)
                needed = {option.requires: 1} if option.requires else {}
                count = min(own.max, (men - 1) // option.takes) if option.takes else own.max
                before = judge(quality=quality, men=men, options=needed)
                after = judge(quality=quality, men=men, options=needed | {option.slug: count or 1})
                listed = own.cost * (men if option.per_man else count) if own.max else 0
                where = offer.unit_type.slug, quality, option.slug
                assert after.points - before.points == listed, where
                assert bool(own_faults(after)) == (not own.max), where
