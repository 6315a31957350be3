import re

import pytest

from .conftest import API
from .examples import BANDS, FIRST_ATTACK, attack, stack, unit


def test_a_margin_without_bands_is_answered_with_a_request_for_them(battle):
    now = battle.do("fight", attack(margin=4))
    result = now["fight"]["results"][0]
    assert (result["margin"], result["category"]) == (4, None)
    assert "a margin of 4" in now["problems"][0]["message"]
    assert "a margin of 4" in battle.refusal("settle", status=409)[""]


def test_the_bands_then_read_the_same_dice(battle):
    battle.do("fight", attack(margin=4, die=2))
    now = battle.do("bands", BANDS, "french")
    result = now["fight"]["results"][0]
    assert (result["die"], result["category"], now["player_bands"]) == (2, 3, BANDS)
    assert "by your bands" in result["reading"]


def test_new_bands_leave_a_settled_combat_alone(battle):
    battle.do("bands", BANDS)
    battle.hit(margin=3)
    assert battle.do("bands", BANDS | {"category_3": 4})["fight"]["results"][0]["category"] == 3


def test_anyone_may_ask_the_odds(client):
    asked = FIRST_ATTACK | {"bands": BANDS, "revision": 3}
    rolls = client.post(f"{API}odds/", asked, "application/json").json()["rolls"]
    assert {roll["roll"]: roll["total"] for roll in rolls} == {
        "first_shot": 1,
        "attack": 4,
        "reply": 6,
    }
    assert [chance["faces"] for chance in rolls[2]["chances"]] == [[1, 2, 3], [4, 5], [6], [], []]


def test_the_odds_name_an_impossible_band(client):
    asked = FIRST_ATTACK | {"bands": BANDS | {"category_2": 2}}
    errors = client.post(f"{API}odds/", asked, "application/json").json()["errors"]
    assert [error["path"] for error in errors] == ["bands.category_2"]


def test_tactical_superiority_spares_a_chit_and_is_played_once(battle):
    battle.do("fight", FIRST_ATTACK)
    battle.do("superiority", {"roll": "reply"})
    battle.refusal("superiority", {"roll": "reply"}, 409)
    assert [chit["side"] for chit in battle.do("settle")["chits"]] == ["french"]


@pytest.mark.parametrize(("side", "german_roll"), [("german", "attack"), ("french", "reply")])
def test_tactical_superiority_is_not_played_on_german_fire(battle, side, german_roll):
    battle.do("fight", FIRST_ATTACK | {"side": side})
    assert "on French fire" in battle.refusal("superiority", {"roll": german_roll})["roll"]
    page = battle.host.get(battle.pages["german"]).text
    offered = set(re.findall(r'name="roll" value="(\w+)"', page))
    assert offered == {"attack", "reply"} - {german_roll}


def test_a_second_tap_neither_rolls_nor_draws_again(battle):
    battle.do("fight", attack())
    assert "Settle the last combat" in battle.refusal("fight", attack(), 409)[""]
    battle.do("settle")
    assert "No combat" in battle.refusal("settle", status=409)[""]


def test_a_combat_called_off_draws_nothing(battle):
    battle.do("fight", attack())
    now = battle.do("call-off")
    assert (now["fight"], now["chits"]) == (None, [])


@pytest.mark.parametrize(
    ("move", "body"),
    [("undo", {}), ("fight", attack()), ("superiority", {"roll": "reply"}), ("bands", BANDS)],
)
def test_a_move_on_an_old_revision_is_refused(battle, move, body):
    old = battle.do("fight", attack())["revision"]
    battle.do("settle", seat="french")
    assert "changed elsewhere" in battle.refusal(move, body | {"revision": old}, 409)[""]


def test_the_same_bands_twice_are_one_move(battle):
    battle.do("bands", BANDS)
    assert len(battle.do("bands", BANDS, "french")["log"]) == 1


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"side": "belgian"}, "side"),
        ({"attacker": None}, "attacker"),
        ({"attacker": stack()}, "attacker.units"),
        ({"attacker": stack(*[unit("A", 1, 9)] * 9)}, "attacker.units"),
        ({"attacker": stack(unit("A", 1))}, "attacker.units[0].quality"),
        ({"attacker": stack(unit("A", -1, 9))}, "attacker.units[0].factor"),
        ({"attacker": stack(unit("A", None, 9))}, "attacker.units[0].factor"),
        ({"attacker": stack(unit(" ", 1, 9))}, "attacker.units[0].name"),
        ({"attacker": stack(unit("A\0", 1, 9))}, "attacker.units[0].name"),
        ({"attacker": stack(unit("A", 1, 9), unit("a", 1))}, "attacker.units[1].name"),
        ({"defender": stack(unit("A", 1, 9), point=1)}, "defender.point"),
        ({"defender": stack(unit("A", 1, 9), terrain=["swamp"])}, "defender.terrain"),
        ({"defender": stack(unit("A", 1, 9), terrain=["town", "village"])}, "defender.terrain"),
        ({"dice": {"attack": 7}}, "dice.attack"),
        ({"dice": {"attack": 0}}, "dice.attack"),
        ({"dice": {"first_shot": 3}}, "dice.first_shot"),
        ({"nite": True}, "nite"),
    ],
)
def test_an_impossible_combat_names_its_field_and_changes_nothing(battle, change, path):
    assert list(battle.refusal("fight", attack() | change)) == [path]


@pytest.mark.parametrize("move", ["fight", "bands", "reveal", "share", "undo"])
def test_a_body_that_is_no_object_is_refused(battle, move):
    assert "Expected an object" in battle.refusal(move, [1])[""]
