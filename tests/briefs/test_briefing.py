import json
from dataclasses import asdict, replace

import pytest

from scenarios.briefing import brief_of, game_rules
from scenarios.models import Scenario
from scenarios.objectives import Objective

pytestmark = pytest.mark.django_db


def scoring(slug, kind, points, scorer="", **rest):
    return Objective(slug, kind, "", points, scorer, **rest)


VICTORY_POINTS = {
    "police-prefecture": [
        scoring(
            "supply-truck",
            "fate",
            10,
            "french",
            fate="captured",
            side="german",
            unit="supply-truck",
        ),
        scoring("buildings", "count", 5, "german"),
    ],
    "through-the-barricades": [scoring("barricade", "feat", 5, "german", otherwise=5)],
    "around-the-barricades": [
        scoring("surrendered", "fate", 5, "french", fate="surrendered", side="german"),
        scoring("escaped", "fate", 5, "german", fate="escaped", side="german"),
    ],
    "telephone-exchange": [scoring("exchange", "hold", 5)],
    "grand-palais": [],
    "gates-of-paris": [
        scoring("breakthrough", "fate", 5, "french", fate="escaped", side="french", otherwise=5)
    ],
    "hotel-meurice": [scoring("general", "feat", 5, "french", otherwise=5)],
}


@pytest.mark.parametrize(("slug", "expected"), VICTORY_POINTS.items())
def test_each_scenario_scores_as_the_supplement_says(slug, expected):
    rules = game_rules(slug)
    assert [replace(o, name="", otherwise_name="") for o in rules.objectives] == expected
    assert rules.turns == 6


@pytest.mark.parametrize("slug", VICTORY_POINTS)
def test_both_sides_are_told_how_to_start_and_what_to_check_at_the_end(slug):
    told = {(reminder.turn, reminder.side) for reminder in game_rules(slug).reminders}
    assert {(1, "german"), (1, "french"), (6, "")} <= told


@pytest.mark.parametrize("slug", VICTORY_POINTS)
def test_each_brief_is_whole_and_plain_enough_for_json(slug):
    brief = json.loads(json.dumps(asdict(brief_of(slug))))
    assert all(brief[part] for part in ("account", "setup", "first_turn", "aims", "rulings"))
    assert [group["slug"] for group in brief["special_rules"]] == [
        "terrain",
        "french",
        "german",
        "both",
    ]


def test_an_unknown_scenario_has_no_brief_and_no_rules():
    assert (brief_of("waterloo"), game_rules("waterloo")) == (None, None)


@pytest.mark.parametrize(
    ("slug", "sides"),
    [
        ("telephone-exchange", [("Defends", 1000), ("Attacks", 1300)]),
        ("gates-of-paris", [("Equal points", 2000), ("Equal points", 2000)]),
    ],
)
def test_only_the_attacker_has_the_bonus(slug, sides):
    assert [(side.role, side.allowance) for side in brief_of(slug).sides] == sides


def test_a_scenarios_changes_to_a_selector_are_spelt_out():
    zug, kompanie = brief_of("grand-palais").sides[0].platoons
    assert zug.changes == ("Red Cross medic: up to 1, in a slot of its own.",)
    assert kompanie.changes == ("Armoured vehicles: 1–4, instead of 3–5.",)
    assert (
        "includes the Panther" in brief_of("through-the-barricades").sides[0].platoons[0].changes[0]
    )


def test_a_rule_for_both_sides_is_said_once():
    brief = brief_of("telephone-exchange")
    assert brief.conditions[0] == "Neither side may call in air strikes or barrages."
    assert [side.conditions for side in brief.sides] == [
        ("Emplacements on offer: sandbags, tight wire and redoubt (at most 2).",),
        (),
    ]


def test_the_rulings_are_those_that_its_terms_cite():
    brief = brief_of("police-prefecture")
    assert [ruling.slug for ruling in brief.rulings] == ["r1", "r14", "r15", "r16", "r21"]
    on_units = {ruling.slug for ruling in brief.unit_rulings}
    # R5, the limit of half mounted, is lifted here.
    assert {"r4", "r11", "r25"} <= on_units and not {"r5", "r8"} & on_units


def test_a_brief_is_built_once_for_each_edition(django_assert_num_queries):
    brief_of("grand-palais")
    with django_assert_num_queries(1):
        assert brief_of("grand-palais").turns == 6
    scenario = Scenario.objects.get(pk="grand-palais")
    scenario.turns = 7
    scenario.save()
    assert brief_of("grand-palais").turns == 7
