from fractions import Fraction
from itertools import product

import pytest

from armies.common.serializers import validated
from scenarios.aids import Attempt, all_aids
from scenarios.aids.serializers import AnswersSerializer

# The faces that give each outcome, worked from the supplement's tables and not from the code.
WORKED = [
    ("tank-trap", "", "dead-stop=1 stuck=2 hung-up=34 crosses=56"),
    ("tank-trap", "damage=7-8", "dead-stop=12 stuck=3 hung-up=45 crosses=6"),
    ("tank-trap", "crew=inexperienced", "dead-stop=12 stuck=3 hung-up=45 crosses=6"),
    ("tank-trap", "obstacle=barricade", "dead-stop=123 stuck=4 hung-up=56"),
    ("tank-trap", "obstacle=barricade hung-up=yes", "dead-stop=12 stuck=3 hung-up=45 crosses=6"),
    ("tank-trap", "obstacle=hedgehogs damage=10-11", "dead-stop=123 stuck=4 hung-up=56"),
    ("tank-trap", "obstacle=hedgehogs damage=7-8 crew=inexperienced", "dead-stop=123456"),
    ("tank-trap", "obstacle=bocage crew=veteran", "hung-up=12 crosses=3456"),
    ("rubble", "", "cellar=1 bellied=23 slides=45 crosses=6"),
    ("rubble", "crew=veteran", "bellied=12 slides=34 crosses=56"),
    ("rubble", "crew=inexperienced", "cellar=12 bellied=34 slides=56"),
    ("rubble", "tank=heavy", "cellar=12 bellied=34 slides=56"),
    ("rubble", "tank=heavy crew=inexperienced solid=yes", "damaged=123 bellied=45 slides=6"),
    ("rubble", "tank=other crew=veteran", "bellied=1 slides=23 crosses=456"),
    ("wire", "", "held=12345 through=6"),
    ("wire", "attempt=2", "held=1234 through=56"),
    ("wire", "attempt=3", "held=123 through=456"),
    ("wire", "attempt=4", "held=12 through=3456"),
    ("wire", "attempt=5", "held=1 through=23456"),
    ("wire", "cutters=yes", "held=123 through=456"),
    ("wire", "cutters=yes attempt=5", "held=1 through=23456"),
    ("crowd-confusion", "", "fighter=135 civilian=246"),
    ("circus-animals", "", "left=12 straight=34 right=56"),
]


def pairs(text):
    return dict(pair.split("=") for pair in text.split())


def attempt(slug, answers=""):
    aid = all_aids()[slug]
    return Attempt(aid, validated(AnswersSerializer, pairs(answers), aid=aid))


def every_attempt(slug):
    aid = all_aids()[slug]
    for answers in product(*(question.choices for question in aid.questions.values())):
        yield Attempt(aid, dict(zip(aid.questions, answers, strict=True)))


@pytest.mark.parametrize(("slug", "answers", "faces"), WORKED)
def test_each_face_gives_what_the_supplement_prints(slug, answers, faces):
    possible = [odds for odds in attempt(slug, answers).odds if odds.chance]
    assert {o.outcome.slug: "".join(map(str, o.faces)) for o in possible} == pairs(faces)
    assert [o.chance for o in possible] == [Fraction(len(f), 6) for f in pairs(faces).values()]


def test_three_hits_spare_every_civilian_one_time_in_eight():
    assert attempt("crowd-confusion", "hits=3").odds[1].at_least_once == Fraction(7, 8)


def test_one_of_six_animals_veers_left_665_times_in_729():
    assert attempt("circus-animals").odds[0].at_least_once == Fraction(665, 729)


@pytest.mark.parametrize(("way", "outcome"), [("engineers", "cut"), ("volunteer", "bridged")])
def test_some_ways_through_wire_need_no_roll(way, outcome):
    certain = attempt("wire", f"way={way}")
    assert [(odds.outcome.slug, odds.chance) for odds in certain.odds] == [(outcome, 1)]
    assert certain.count == 0


def test_the_sum_is_spelt_out():
    reading = attempt("tank-trap", "crew=veteran obstacle=hedgehogs").read(1)
    assert reading.sum == "Rolled 1 + 1 (veteran crew) − 3 (hedgehogs or teeth) = −1"


def test_a_natural_one_at_wire_says_why_it_failed():
    reading = attempt("wire", "cutters=yes attempt=4").read(1)
    assert (reading.total, reading.outcome.slug) == (6, "held")
    assert reading.remark == "A natural 1 always fails."


def test_a_total_off_the_printed_table_says_how_it_was_read():
    veteran = attempt("tank-trap", "crew=veteran")
    assert veteran.read(5).remark == ""
    assert veteran.read(6).remark == "The printed table stops at 6. Rivoli reads more as 5–6."


@pytest.mark.parametrize("slug", all_aids())
def test_no_table_has_a_gap_or_an_overlap_below_its_top(slug):
    for each in every_attempt(slug):
        assert sum(odds.chance for odds in each.odds) == 1
        for reading in each.readings:
            rows = sum(row.covers(reading.total) for row in each.outcomes)
            assert rows == 1 or (rows == 0 and reading.total > each.outcomes[-1].high)


@pytest.mark.parametrize(("slug", "highest"), [("tank-trap", 10), ("rubble", 7)])
def test_the_oddities_name_the_highest_total(slug, highest):
    assert max(each.modifier for each in every_attempt(slug)) + 6 == highest
    assert f"can make {highest}" in " ".join(all_aids()[slug].oddities)


def test_every_rule_that_calls_for_a_table_is_in_the_catalogue(rulebook):
    assert {rule for aid in all_aids().values() for rule in aid.rules} <= {*rulebook.special_rules}
