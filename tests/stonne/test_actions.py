import pytest

from .conftest import API, CampaignClient, paths


@pytest.fixture(scope="module")
def new_battle(module_db):
    with module_db():
        game = CampaignClient()
        game.buy("german", "guards-platoon", "pionier-section")
        game.buy("french", "heavy-tank-pair")
        game.set_up()
    return game


@pytest.fixture
def battle(new_battle, db):
    return new_battle


def test_the_french_start_with_every_building(game):
    assert game.now()["buildings"] == {"german": 0, "french": 29}


def test_survivors_and_buildings_carry_forward(battle):
    battle.move_on(german=11, french=17)
    assert battle.names("german") == ["Guards platoon", "Pionier section"]
    assert battle.now("german")["forces"][0]["spent"] == 0
    assert battle.now()["buildings"] == {"german": 11, "french": 17}


def test_a_withdrawing_parents_groups_leave_and_score_nothing(battle):
    battle.move_on()
    battle.move_on()
    assert battle.names("german") == ["Guards platoon"]
    assert battle.now("german")["forces"][0]["withdrawn"][0]["name"] == "Pionier section"
    assert battle.finish()["scores"]["french"]["casualties"] == 0


@pytest.mark.parametrize(
    ("exit", "retained"),
    [
        ({"exit": "B"}, True),
        ({"exit": "B", "broken": True, "check": "passed"}, True),
        ({"exit": "B", "broken": True, "check": "reduced", "vp": 1}, True),
        ({"exit": "B", "broken": True, "check": "eliminated", "vp": 6}, False),
        ({"exit": "B", "broken": False, "check": "eliminated"}, True),
        ({"exit": "B", "check": "reduced"}, True),
        ({"exit": "F", "vp": 6}, False),
        ({"exit": "elsewhere", "vp": 6}, False),
    ],
)
def test_only_an_exit_by_an_eligible_area_is_retained(battle, exit, retained):
    battle.enter("report", unit="german-1-1", fate="exited", **exit)
    assert battle.finish()["scores"]["french"]["casualties"] == exit.get("vp", 0)
    battle.enter("next")
    assert ("Guards platoon" in battle.names("german")) == retained


@pytest.mark.parametrize(
    ("report", "path"),
    [
        ({"fate": "exited", "exit": "A", "broken": True}, "check"),
        ({"fate": "exited"}, "exit"),
        ({"fate": "eliminated"}, "vp"),
        ({"charges_used": 1}, "charges_used"),
        ({"unit": "nobody"}, "unit"),
    ],
)
def test_an_impossible_report_names_its_field(battle, report, path):
    assert paths(battle.attempt("report", **{"unit": "german-1-1"} | report)) == [path]


def test_a_lost_b1_bis_still_counts_as_on_the_map_and_is_not_retained(battle):
    now = battle.enter("report", "french", unit="french-1-1", b1_bis_lost=1, vp=7)
    assert now["forces"][0]["b1_bis"] == 2
    battle.move_on()
    assert battle.units("french")[0]["b1_bis"] == 1


def test_a_group_with_no_tanks_left_is_not_retained(battle):
    battle.enter("report", unit="french-1-1", b1_bis_lost=1, vp=7)
    battle.move_on()
    battle.set_up()
    battle.enter("report", unit="french-1-1", fate="exited", exit="E", b1_bis_lost=1, vp=7)
    assert "No tanks left, so eliminated" in battle.state()["log"][-1]["text"]
    assert '"unit gone" id="unit-french-1-1"' in battle.host.get(battle.page("french")).text
    battle.move_on()
    assert battle.units("french") == []


def test_a_tank_kept_off_the_map_keeps_its_group(game):
    game.buy("french", {"group": "heavy-tank-pair", "held": 1})
    game.set_up()
    game.enter("report", unit="french-1-1", b1_bis_lost=1, vp=7)
    game.move_on()
    assert game.units("french")[0]["b1_bis"] == 1


@pytest.mark.parametrize(
    "entry",
    [
        {"type": "end-roll", "die": 1},
        {"type": "end-roll", "die": 6},
        {"type": "report", "unit": "german-1-1", "fate": "eliminated", "vp": 6},
    ],
)
def test_fanaticism_is_refused_once_play_has_begun(battle, entry):
    assert "Declare fanaticism" in battle.host.get(battle.page("french")).text
    battle.enter(**entry)
    assert "Declare fanaticism" not in battle.host.get(battle.page("french")).text
    refused = battle.attempt("fanatic", "french")
    assert (refused.status_code, "rule 38" in refused.text) == (409, True)


def test_a_pionier_that_used_its_charge_is_a_pz_1b_for_good(battle):
    battle.enter("report", unit="german-1-2", charges_used=1)
    battle.move_on()
    assert battle.units("german")[1]["details"] == ["1× Pionier Pz 1", "1× Pz 1B"]
    battle.set_up()
    assert paths(battle.attempt("report", unit="german-1-2", charges_used=2)) == ["charges_used"]


def test_prisoners_score_and_refit_losses_do_not(battle):
    battle.finish(french_prisoners=4)
    assert battle.enter("refit-loss", unit="german-1-1")["scores"]["french"]["casualties"] == 4
    battle.enter("next")
    assert battle.names("german") == ["Pionier section"]


def test_a_3_after_turn_6_ends_a_late_firefight(game):
    game.move_on()
    game.move_on()
    game.set_up()
    now = game.enter("end-roll", die=3)
    assert (now["date"], now["end_rolls"][0]["ends"], now["turn_to_roll"]) == ("15PMb", True, None)


def test_a_die_left_out_is_rolled_and_a_7_is_refused(battle):
    assert paths(battle.attempt("end-roll", die=7)) == ["die"]
    assert battle.enter("end-roll")["end_rolls"][0]["die"] in range(1, 7)


def test_the_players_name_only_the_first_winner(battle):
    buildings = {"german_buildings": 0, "french_buildings": 29}
    assert paths(battle.attempt("result", **buildings)) == ["winner"]
    battle.move_on(german=11, french=18)
    assert (
        battle.finish(german=14, french=15, battle="german-assault")["outcome"]["winner"]
        == "german"
    )


def test_the_sides_cannot_hold_more_than_the_map_has(battle):
    held = {"german_buildings": 15, "french_buildings": 15, "german_terrain": 8}
    refused = battle.attempt("result", winner="german", **held)
    assert paths(refused) == ["french_buildings", "german_terrain"]


def test_promotions_count_the_win_and_the_casualties(battle):
    battle.finish(french_other=55)
    assert battle.enter("promotion", "french", die=4)["promotions"]["french"]["count"] == 6


def test_the_bonus_four_times_running_wins_the_campaign(game):
    for _ in range(3):
        game.move_on(german=4, french=25)
    game.finish(german=5, french=24)
    assert (game.state()["sudden_death"], game.state()["streaks"]["french"]) == (None, 0)
    game.finish(german=4, french=25)
    assert (game.state()["sudden_death"], game.state()["over"]) == ("french", True)
    assert game.attempt("next").status_code == 409


def test_undo_and_redo_lose_nothing_even_across_firefights(battle):
    battle.move_on()
    battle.buy("german", "rifle-platoon")
    before = battle.state("german")
    battle.link("french").post(f"{API}play/undo/")
    assert battle.now()["date"] == "15AMa"
    battle.link("french").post(f"{API}play/redo/")
    after = battle.state("german")
    assert [line["action"] for line in after["history"][-2:]] == ["undo", "redo"]
    assert after | {"history": after["history"][:-2]} == before


def test_a_stale_undo_or_action_changes_nothing(battle):
    before = battle.state()
    assert battle.link("german").post(f"{API}play/undo/", {"number": 999}).status_code == 409
    assert battle.attempt("end-roll", firefight="15AMb").status_code == 409
    assert battle.attempt("next").status_code == 409
    assert battle.state() == before
