import pytest
from pytest_django.asserts import assertContains

from scenarios.companions.dinant.core import actions

from .examples import BANDS, FIRST_ATTACK, GUN, attack, french_attack, stack, unit

# The first shot lays a green chit on 3/66 alone. The attack misses.
FIRST_SHOT_HITS = FIRST_ATTACK | {"dice": {"first_shot": 6, "attack": 2, "reply": 5}}


@pytest.fixture(autouse=True)
def _with_bands(battle):
    battle.do("bands", BANDS)


def pools(now):
    return [box["pool"] for box in now["boxes"]]


def eliminate_by_sharing(battle, number, name):
    battle.reveal(number)
    shares = [{"unit": name, "losses": 1, "eliminated": True}]
    return battle.do("share", {"chit": number, "shares": shares})


def test_a_unit_that_category_5_eliminated_does_not_fight_on_either_end(battle):
    battle.hit("17 GRCA", "Other", margin=9)
    assert battle.now["eliminated"] == [{"side": "french", "name": "17 GRCA"}]
    attacking = french_attack() | {"attacker": stack(unit("17grca", 1, 1))}
    for fight in (attack(on=["17grca"]), attacking):
        assert "17grca was eliminated" in battle.refusal("fight", fight, 409)[""]


def test_nor_does_one_that_a_sharing_eliminated_once_its_chit_has_gone(battle):
    battle.put_on_top("green", "L")
    assert eliminate_by_sharing(battle, battle.hit(), "Point")["chits"] == []
    assert "Point was eliminated" in battle.refusal("fight", attack(), 409)[""]


def test_the_other_sides_unit_of_that_name_still_fights(battle):
    battle.do("fight", attack(9, on=["1/7"]))
    battle.do("settle")
    assert battle.ask("fight", french_attack(on=["1/7"])).status_code == 200


def test_undo_brings_a_unit_back(battle):
    battle.hit(margin=9)
    assert battle.do("undo")["eliminated"] == []


def test_a_lone_unit_is_eliminated_with_no_chit(battle):
    battle.do("fight", attack(9, on=["Lone"]))
    page = battle.host.get(battle.pages["german"])
    assertContains(page, "No unit is left to take the chit")
    assertContains(page, "Done: no chit to draw")
    now = battle.do("settle")
    assert (now["chits"], pools(now)) == ([], [14, 10, 8])
    assert now["log"][0]["text"] == "Lone is eliminated. No unit is left to take a chit."


def test_a_first_shots_chit_is_not_drawn_for_a_unit_that_the_reply_eliminates(battle):
    battle.do("fight", FIRST_SHOT_HITS | {"defender": stack(unit("Heavy", 20, 9), GUN)})
    now = battle.do("settle")
    assert [(chit["colour"], chit["eliminated"]) for chit in now["chits"]] == [("black", ["3/66"])]
    assert now["log"][0]["text"] == "3/66 is eliminated. A black chit lies face down on 2/66."


def test_a_chit_whose_last_unit_is_eliminated_goes_back_unseen(battle):
    battle.put_on_top("green", "2R", "L")
    battle.do("fight", FIRST_SHOT_HITS)
    alone, shared = battle.do("settle")["chits"]
    now = eliminate_by_sharing(battle, shared["number"], "3/66")
    assert (now["chits"], pools(now)) == ([], [13, 10, 8])
    assert "on 3/66, so it goes back to its pool unseen" in now["log"][0]["text"]
    assert "2R" not in str(now)
    secrets = battle.document["pools"]
    assert (len(secrets["piles"]["green"]), secrets["face_down"]) == (13, {})
    assert battle.do("undo")["chits"][0] == alone
    assert battle.reveal(alone["number"])["chits"][0]["face"] == "2R"


def test_a_face_up_chit_whose_last_unit_is_eliminated_stays_spent(battle):
    battle.put_on_top("green", "2R", "L")
    battle.do("fight", FIRST_SHOT_HITS)
    alone, shared = battle.do("settle")["chits"]
    battle.reveal(alone["number"])
    now = eliminate_by_sharing(battle, shared["number"], "3/66")
    assert (now["chits"], now["boxes"][0]["spent"], pools(now)) == ([], ["2R", "L"], [12, 10, 8])


def test_the_list_is_bounded_without_stopping_the_battle(battle, monkeypatch):
    monkeypatch.setattr(actions, "MAX_ELIMINATED", 2)
    for name in "ABC":
        battle.do("fight", attack(9, on=[name]))
        now = battle.do("settle")
    assert [unit["name"] for unit in now["eliminated"]] == ["B", "C"]
