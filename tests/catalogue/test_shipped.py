"""What the shipped fixtures say, once frozen."""

import re

import pytest
from django.conf import settings
from django.utils.text import slugify

from armies.engine.catalogue import Attrition
from armies.engine.force import Force
from armies.engine.vocabulary import TOWS, TRANSPORTS, Topic
from armies.models import SpecialRule
from scenarios.models import Scenario

pytestmark = pytest.mark.django_db


def every_rule(rulebook):
    terms = rulebook.terms.values()
    platoons = [platoon for side in terms for platoon in side.platoons.values()]
    owners = [*rulebook.selectors.values(), *terms, *platoons]
    return [*rulebook.general_rules, *(rule for owner in owners for rule in owner.rules)]


def test_the_scenarios_are_in_the_books_order_with_their_attackers(rulebook):
    attackers = {scenario.slug: scenario.attacker for scenario in Scenario.objects.all()}
    assert list(attackers) == list(rulebook.scenarios)
    assert list(attackers.items()) == [
        ("police-prefecture", "german"),
        ("through-the-barricades", "german"),
        ("around-the-barricades", "german"),
        ("telephone-exchange", "french"),
        ("grand-palais", "german"),
        ("gates-of-paris", None),
        ("hotel-meurice", None),
    ]


def test_slots_and_their_units_are_in_the_books_order(rulebook):
    slots = rulebook.selectors["luftwaffe-flak-zug"].slots
    assert [slot.slug for slot in slots] == ["lieutenant", "squads", "gun", TRANSPORTS, TOWS]
    assert slots[2].units == ("flak-38", "flakvierling-38", "flak-36-37mm", "flak-36-88mm")


def test_free_play_offers_everything_but_the_prefecture_column(rulebook):
    free_play = [rulebook.terms[None, side] for side in rulebook.sides]
    offered = {slug for terms in free_play for slug in terms.platoons}
    assert rulebook.selectors.keys() - offered == {"prefecture-column"}
    for terms in free_play:
        assert (list(terms.emplacements), terms.bonus) == (list(rulebook.emplacements), 30)


def test_every_unit_but_the_supply_truck_can_be_bought_somewhere(rulebook):
    offered = {
        slug
        for (scenario, side), terms in rulebook.terms.items()
        for selector in terms.platoons
        for slot in rulebook.platoon_rules(Force(side, 1, (), scenario), selector).slots.values()
        for slug in slot.units
    }
    assert rulebook.unit_types.keys() - offered == {"supply-truck"}


def test_every_quality_of_every_unit_has_an_attrition_value(rulebook):
    for unit_type in rulebook.unit_types.values():
        assert unit_type.attrition.keys() == unit_type.cost.keys(), unit_type.slug


@pytest.mark.parametrize(
    ("slug", "points", "ruling"),
    [
        ("red-cross-medic", 0, "r23"),
        ("motorcycle-mmg-sidecar", 1, ""),
        ("sdkfz-234-2", 2, ""),
        ("sdkfz-251-1", 2, "r24"),
        ("german-medium-howitzer", 1, "r23"),
        ("flak-36-37mm", 2, "r23"),
        ("flak-36-88mm", 3, "r23"),
        ("char-b1", 4, ""),
        ("panther", 5, ""),
        ("jagdpanther", 5, "r24"),
    ],
)
def test_attrition_is_the_first_line_that_matches(rulebook, slug, points, ruling):
    assert rulebook.unit_types[slug].attrition["regular"] == Attrition(points, ruling)


def test_a_squads_attrition_follows_its_quality(rulebook):
    values = rulebook.unit_types["waffen-ss-squad-late"].attrition.values()
    assert [value.points for value in values] == [1, 2, 3]


def test_every_rule_is_a_sentence_with_a_source(rulebook):
    for rule in every_rule(rulebook):
        assert re.fullmatch(r"[A-Z].+[.!?”]", rule.text) and rule.source, rule


def test_every_ruling_is_cited_by_something(rulebook):
    cited = repr([rulebook.unit_types, rulebook.selectors, rulebook.terms, rulebook.general_rules])
    by_engine = {slug for topic in Topic for slug in rulebook.rulings_on(topic)}
    assert set(re.findall(r"'(r\d+)'", cited)) | by_engine == rulebook.rulings.keys()


def test_a_name_means_one_unit_within_an_army(rulebook):
    meanings = {}
    for unit_type in rulebook.unit_types.values():
        for name in (unit_type.name, *unit_type.aliases):
            assert meanings.setdefault((unit_type.army, name.casefold()), unit_type) is unit_type, (
                name
            )


def test_the_core_and_paris_rules_are_keyed_by_their_names():
    rules = SpecialRule.objects.filter(pack__in=["core", "paris"])
    assert [slugify(rule.name) for rule in rules] == [rule.slug for rule in rules] != []


def test_the_rulings_page_matches_the_fixture(rulebook):
    page = (settings.SHIPPED_DIR / "docs/rulings.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| R\d+ \|.*", page, re.MULTILINE) == [
        f"| {ruling.slug.upper()} | {ruling.decision} | {ruling.reason} |"
        for ruling in rulebook.rulings.values()
    ]
