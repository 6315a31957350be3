import json
import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from armies.engine.document import limits, read_force, write_force
from armies.engine.force import Force
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.generator.selectors import with_platoons
from armies.engine.generator.weights import STYLES
from tests.generator.brute_force import legal_force_under
from tests.generator.half_built import with_allowance
from tests.generator.test_properties import assert_completes
from tests.notation import SICHERUNG, document, platoon, sicherung
from tests.server import environment

LIEUTENANT = "german-second-lieutenant"


@pytest.fixture
def completed(rulebook):
    """From a document to its completion, checked for all that always holds."""

    def run(document, seed=1, **options):
        force = read_force(rulebook, document)
        result = complete(rulebook, force, seed, **options)
        assert_completes(rulebook, force, result)
        return result

    return run


def refusal(rulebook, force):
    with pytest.raises(NoLegalForceError) as raised:
        complete(rulebook, force, 1)
    return raised.value


def prefecture(*lines, points=1000):
    return document(platoon("sicherung-zug", *lines), scenario="police-prefecture", points=points)


@pytest.mark.parametrize("style", STYLES)
def test_every_side_gets_a_legal_force_within_five_points(rulebook, completed, style):
    random = Random(style)
    for scenario, side in rulebook.terms:
        for points in (random.randrange(610, 1000), random.randrange(1000, 2001)):
            result = completed(document(scenario=scenario, side=side, points=points), style=style)
            assert result.verdict.points_left <= 5, (scenario, side, points)


def test_every_selector_can_be_asked_for_in_free_play(rulebook, completed):
    for side in ("german", "french"):
        selectors = list(rulebook.terms[None, side].usual_platoons)
        for asked in (selectors, *([slug] for slug in selectors)):
            result = completed(document(side=side, points=800 * len(asked)), selectors=asked)
            assert [platoon.selector for platoon in result.force.platoons] == asked
            assert result.verdict.points_left <= 5


def test_the_cheapest_price_is_enough_and_one_less_is_not(rulebook):
    for scenario, side in rulebook.terms:
        empty = Force(side, 0, scenario=scenario)
        price = refusal(rulebook, empty).cheapest
        enough = with_allowance(rulebook, empty, price)
        assert price <= complete(rulebook, enough, 1).verdict.points <= price + 1
        assert refusal(rulebook, replace(enough, points=enough.points - 1)).cheapest == price


@pytest.mark.parametrize(
    "start",
    [
        document(scenario="police-prefecture"),
        document(scenario="around-the-barricades"),
        document(scenario="through-the-barricades", side="french"),
        document(scenario="telephone-exchange"),
        document(scenario="gates-of-paris", emplacements={"loose-wire": 1}),
        document(scenario="gates-of-paris", side="french"),
        # The tightest fit for each in turn would need a third vehicle.
        prefecture(f"{LIEUTENANT} men=3", "3x milice-squad men=6", "german-medic men=3")
        | {"waived": ["slot-min"]},
        prefecture("heer-infantry-squad men=7", "heer-infantry-squad men=6", "german-mmg-team"),
        pytest.param(prefecture("4x german-car"), marks=pytest.mark.slow),
        prefecture("pak-36", "heavy-field-car", "sdkfz-7"),
        document(platoon("luftwaffe-flak-zug", "8x german-truck")),
        document(platoon("sicherung-zug", "heer-infantry-squad in=t", "bus id=t")),
        document(
            platoon("free-french-armoured"),
            platoon("free-french-armoured", "dodge-truck"),
            scenario="gates-of-paris",
            side="french",
        ),
    ],
)
@pytest.mark.slow
def test_a_brute_force_finds_the_cheapest_price_and_nothing_under_it(rulebook, start):
    force = with_platoons(rulebook, read_force(rulebook, start | {"points": 0}), ())
    price = refusal(rulebook, force).cheapest
    assert legal_force_under(rulebook, force, price) is None
    assert legal_force_under(rulebook, force, price + 1)


def test_too_few_points_for_an_attacker_names_the_game_that_would_do(rulebook):
    assert refusal(rulebook, Force("german", 100, scenario="police-prefecture")).reasons == (
        "The cheapest legal force costs 181 points, and the allowance is 130.",
        "With the attacker's bonus, that takes a game of 140 points.",
    )


def test_choices_that_cost_too_much_are_named(rulebook):
    force = read_force(rulebook, sicherung("panzer-ii", points=200))
    assert "Your dearest: Panzer II (105)" in str(refusal(rulebook, force))


def test_choices_that_cannot_be_made_legal_are_named_and_what_is_merely_missing_is_not(rulebook):
    force = read_force(rulebook, prefecture("tiger-i", "heer-infantry-squad veteran"))
    error = refusal(rulebook, force)
    _, tiger, veteran = error.reasons
    assert tiger.startswith("Tiger I is not among")
    assert veteran.startswith("Heer Infantry Squad #1 can't be veteran")
    assert error.cheapest is None


def test_an_allowance_beyond_the_selectors_gets_all_that_they_can_spend(completed):
    officers, squads, teams, tank = 95 + 170 + 43, 4 * 168, 50 + 60 + 80, 150
    gun_and_tow, trucks, column = 110 + 44, 10 * 54, 2 * 125 + 370 + 25
    for seed in range(3):
        result = completed(document(scenario="police-prefecture", points=limits.POINTS), seed)
        assert (
            result.verdict.points
            == officers + squads + teams + tank + gun_and_tow + trucks + column
        )
        assert result.verdict.hints == ()


def test_fitted_out_units_are_left_alone_while_anything_else_can_be_bought(completed):
    squads = "heer-infantry-squad men=5", "heer-infantry-squad nco-smg"
    result = completed(document(platoon("sicherung-zug", LIEUTENANT, squads), points=1000))
    assert [result.verdict.resolved.units[id].points for id in ("u1", "u2", "u3")] == [50, 50, 53]
    assert result.notes == ()


def test_a_squad_that_the_player_has_not_touched_is_fitted_out(completed):
    squad = completed(sicherung(points=1000)).force.units[1]
    assert squad.men >= 7
    assert "lmg" in squad.options


def test_the_last_few_points_go_on_the_players_units_and_a_note_says_so(completed):
    force = document(
        platoon("sicherung-zug", LIEUTENANT, "2x heer-infantry-squad men=5"), points=160
    )
    result = completed(force)
    assert result.verdict.points_left <= 5
    assert result.notes[0].startswith("Gave more men or equipment to ")


def test_a_force_that_is_already_complete_comes_back_as_it_is(completed):
    force = completed(document(scenario="police-prefecture", points=1000)).force
    assert completed(write_force(force), seed=2).force == force


@pytest.mark.parametrize("scenario", ["police-prefecture", "grand-palais"])
def test_the_players_empty_vehicles_are_put_to_use(completed, scenario):
    vehicles = platoon("sicherung-zug", "2x german-truck", "german-car", "kettenkrad")
    for seed in range(5):
        assert (
            completed(document(vehicles, scenario=scenario, points=1000), seed).verdict.hints == ()
        )


def test_house_rules_are_kept_and_counted(completed):
    force = sicherung("tiger-i price=100", points=800, waived=["unit-not-allowed"])
    force["platoons"][0]["units"].append({"unit": "unlisted", "name": "Goliath", "price": 60})
    assert completed(force | {"emplacements": {"loose-wire": 7}}).verdict.points_left <= 5


def test_a_waived_order_to_mount_buys_no_trucks_for_it(completed):
    result = completed(prefecture(SICHERUNG, points=300) | {"waived": ["must-be-mounted"]})
    assert not [unit for unit in result.force.units if unit.rides_in]


@pytest.mark.slow
def test_different_seeds_give_different_forces(rulebook):
    for scenario, side in rulebook.terms:
        empty = Force(side, 1000, scenario=scenario)
        assert len({repr(complete(rulebook, empty, seed).force) for seed in range(4)}) == 4


@pytest.mark.slow
def test_a_seed_gives_the_same_force_in_every_process(rulebook, tmp_path):
    script = """if True:
        import json
        import django
        django.setup()
        from armies.engine.document import write_force
        from armies.engine.force import Force
        from armies.engine.generator import complete
        from scenarios.loading import rulebook_from_fixtures
        rulebook = rulebook_from_fixtures()
        for scenario, side in sorted(rulebook.terms, key=str):
            force = complete(rulebook, Force(side, 1500, scenario=scenario), 7).force
            print(json.dumps(write_force(force)))
    """
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    env = environment(
        tmp_path, {"PYTHONHASHSEED": other, "DJANGO_SETTINGS_MODULE": "config.settings"}
    )
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert printed.splitlines() == [
        json.dumps(write_force(complete(rulebook, Force(side, 1500, scenario=scenario), 7).force))
        for scenario, side in sorted(rulebook.terms, key=str)
    ]


@pytest.mark.parametrize("selectors", [(), ["free-french-armoured"] * limits.PLATOONS])
def test_the_largest_game_is_spent_within_the_documents_limits(completed, selectors):
    result = completed(document(side="french", points=limits.POINTS), selectors=selectors)
    assert result.verdict.points_left <= 5


def test_a_force_that_would_outgrow_the_document_is_refused(rulebook):
    full = platoon("sicherung-zug", "7x german-truck", "panzer-ii", "pak-36", "kettenkrad")
    force = read_force(rulebook, document(*[full] * limits.PLATOONS, points=limits.POINTS))
    assert "limit of 500 units" in str(refusal(rulebook, force))
