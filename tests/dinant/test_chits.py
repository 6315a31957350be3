from collections import Counter

import pytest
from django.db import transaction

from scenarios.companions.dinant.core.pools import Pools
from scenarios.companions.dinant.models import Battle

from .examples import BANDS, FIRST_ATTACK, SECOND_ATTACK, attack

POOLS = {
    "green": "X X R R 2R 2R L L L L LR LR 2L 2L",
    "red": "R 2R L LR 2L 2L 2L 2L+R 2L+R 3L",
    "black": "L 2L 2L+R 3L 3L 3L+R 3L+R 4L",
}


@pytest.fixture(scope="module")
def document_with_blacks(module_battle, module_db):
    with module_db(), transaction.atomic():
        module_battle.do("bands", BANDS)
        for n in range(8):
            module_battle.hit(f"Unit {n}", margin=6)
        document = module_battle.document
        transaction.set_rollback(True)
    return document


@pytest.fixture
def blacks(document_with_blacks, battle):
    """The numbers of all eight black chits, which lie face down."""
    Battle.objects.update(document=document_with_blacks, revision=100)
    return [chit["number"] for chit in document_with_blacks["state"]["chits"]]


def black_box(now):
    box = now["boxes"][2]
    return box["pool"], box["face_down"], len(box["spent"])


@pytest.mark.parametrize("colour", POOLS)
def test_a_pool_holds_the_counter_mix(colour):
    assert Counter(Pools.shuffled().piles[colour]) == Counter(POOLS[colour].split())


def test_any_chit_may_come_first():
    assert {Pools.shuffled().piles["red"][-1] for _ in range(400)} == set(POOLS["red"].split())


def test_a_reshuffle_does_not_keep_the_order_of_the_spent_box():
    def reshuffled():
        pools = Pools({"red": ["R", "L", "3L"]}, {"red": []}, {})
        for number in range(3):
            pools.draw("red", number)
            pools.turn_over("red", number)
        pools.reshuffle("red")
        return tuple(pools.piles["red"])

    assert len({reshuffled() for _ in range(300)}) == 6


def test_chits_are_drawn_without_replacement(battle, blacks):
    for number in blacks:
        now = battle.reveal(number)
    assert Counter(now["boxes"][2]["spent"]) == Counter(POOLS["black"].split())


def test_an_empty_pool_is_reshuffled_from_its_spent_box_alone(battle, blacks):
    battle.reveal(blacks[0])
    spent = battle.reveal(blacks[1])["boxes"][2]["spent"]
    first = battle.hit("Late", margin=6)
    assert black_box(battle.now) == (1, 7, 0)
    assert "reshuffled" in battle.now["log"][0]["text"]
    second = battle.hit("Later", margin=6)
    battle.reveal(first)
    assert Counter(battle.reveal(second)["boxes"][2]["spent"]) == Counter(spent)


def test_when_every_chit_is_face_down_it_says_so_and_one_is_owed(battle, blacks):
    owed = battle.hit("Late", margin=6)
    now = battle.now
    assert (now["chits"][-1]["owed"], black_box(now)) == (True, (0, 8, 0))
    assert [problem["code"] for problem in now["problems"]] == ["all-face-down"]
    refusal = battle.refusal("reveal", {"chit": owed, "reason": "activated"}, 409)
    assert "Every black chit is still face down" in refusal[""]


def test_an_owed_chit_is_drawn_once_there_is_one_to_draw(battle, blacks):
    owed = battle.hit("Late", margin=6)
    face = battle.reveal(blacks[0])["chits"][0]["face"]
    now = battle.reveal(owed)
    assert (now["chits"][-1]["face"], black_box(now)) == (face, (0, 7, 1))


@pytest.mark.parametrize("reason", ["activated", "attacked", "reacts", "superiority"])
def test_a_lawful_reveal_shows_the_chit_and_spends_it(battle, reason):
    battle.put_on_top("green", "LR")
    now = battle.reveal(battle.hit(), reason)
    assert now["chits"][0]["face"] == "LR"
    assert now["boxes"][0] == {"colour": "green", "pool": 13, "face_down": 0, "spent": ["LR"]}


@pytest.mark.parametrize("reason", [None, "curious"])
def test_there_is_no_reveal_without_a_lawful_reason(battle, reason):
    assert list(battle.refusal("reveal", {"chit": battle.hit(), "reason": reason})) == ["reason"]


def test_an_x_needs_no_sharing(battle):
    battle.put_on_top("green", "X")
    assert battle.reveal(battle.hit())["chits"] == []


def test_category_5_eliminates_the_point_unit_and_lays_a_black_chit(battle):
    battle.do("bands", BANDS)
    battle.hit(margin=9)
    assert [(c["colour"], c["eliminated"]) for c in battle.now["chits"]] == [("black", ["Point"])]


def test_a_stack_under_a_chit_does_not_fight_however_it_is_spelt(battle):
    battle.hit("17 GRCA")
    refusal = battle.refusal("fight", attack(on=["17grca"]), 409)
    assert refusal == {"": "Reveal the green chit on 17 GRCA first."}


def test_the_examples_of_play_run_from_end_to_end(battle):
    battle.put_on_top("red", "2L+R")
    battle.put_on_top("green", "X", "LR")
    battle.do("fight", FIRST_ATTACK)
    red, green = battle.do("settle")["chits"]
    assert [(c["colour"], c["side"]) for c in (red, green)] == [
        ("red", "french"),
        ("green", "german"),
    ]
    battle.reveal(red["number"])
    assert "Share the red chit" in battle.refusal("fight", SECOND_ATTACK, 409)[""]
    shares = [{"unit": "17 GRCA", "losses": 1, "retreats": 1}, {"unit": "1/23 RTA", "losses": 1}]
    battle.do("share", {"chit": red["number"], "shares": shares}, "french")
    battle.do("fight", SECOND_ATTACK)
    last = battle.do("settle")["chits"][-1]["number"]
    battle.reveal(last)
    shares = [
        {"unit": "1/23 RTA", "losses": 1, "eliminated": True},
        {"unit": "33 BDAC", "retreats": 1},
    ]
    battle.do("share", {"chit": last, "shares": shares})
    now = battle.reveal(green["number"], "reacts")
    assert (now["chits"], now["boxes"][0]["spent"]) == ([], ["LR", "X"])
