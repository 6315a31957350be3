"""battle-1.0.0.json is a battle that release 1.0.0 stored, with what that release answered."""

import json
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from pytest_django.asserts import assertContains

from scenarios.companions.dinant.core.sides import enemy
from scenarios.companions.dinant.models import Battle

from .examples import attack

migration = import_module("scenarios.companions.dinant.migrations.0002_action_log")


@pytest.fixture
def released(battle):
    stored = json.loads(Path(__file__).with_name("battle-1.0.0.json").read_bytes())
    Battle.objects.update(document=stored["document"], revision=stored["revision"])
    migration.convert_battles(apps, SimpleNamespace(connection=connection))
    return stored


def test_it_reads_as_it_did(battle, released):
    assert battle.now == released["shown"] | {"eliminated": []}
    assertContains(battle.host.get(battle.pages["french"]), "Undid calling off.")


def test_its_face_down_chits_are_the_same(battle, released):
    assert released["faces"] == {"2": "2R"}
    assert battle.reveal(2)["chits"][0]["face"] == "2R"


def test_it_is_undone_as_it_would_have_been(battle, released):
    for expected in released["undone"]:
        now = battle.do("undo")
        assert expected == {
            "text": now["log"][0]["text"],
            "player_bands": now["player_bands"],
            "chits": [[chit["number"], chit["face"]] for chit in now["chits"]],
            "settled": now["fight"] and now["fight"]["settled"],
        }
    assert "A reveal" in battle.refusal("undo", status=409)[""]


def test_play_goes_on_from_its_piles_and_numbers(battle, released):
    number = battle.hit("Next")
    face = released["document"]["pools"]["piles"]["green"][-1]
    assert (number, battle.reveal(number)["boxes"][0]["spent"][-1]) == (3, face)
    numbers = [entry["number"] for entry in battle.document["log"]]
    assert numbers == list(range(1, battle.now["revision"]))


def test_superiority_that_was_played_on_german_fire_stands(battle, released):
    battle.do("fight", attack(on=["Next"]))
    document = battle.document
    document["state"]["fight"]["superiority"] = ["attack"]
    Battle.objects.update(document=document)
    assertContains(battle.host.get(battle.pages["german"]), "Superiority makes it category 1")
    assert battle.do("settle")["log"][0]["text"] == "The combat had no effect."


def test_a_chit_that_was_left_on_no_unit_goes_back_at_the_next_draw(battle, released):
    document = battle.document
    chit = document["state"]["chits"][0]
    chit["eliminated"] = chit["units"]
    Battle.objects.update(document=document)
    assertContains(battle.host.get(battle.pages["german"]), "No unit is left under it")
    fight = attack(on=chit["units"], side=enemy(chit["side"]))
    assert "eliminated" in battle.refusal("fight", fight, 409)[""]
    number = battle.hit("Next")
    now = battle.now
    assert [chit["number"] for chit in now["chits"]] == [number]
    assert [unit["name"] for unit in now["eliminated"]] == chit["units"]
    assert battle.document["pools"]["piles"]["green"][0] == "2R"


def test_a_log_may_begin_with_the_undoing_of_a_line_that_it_has_lost():
    lines = [{"by": "german", "text": "Undid the dice."}, {"by": "french", "text": "L is shared."}]
    log = migration.convert_log(lines, [{"what": "the bands"}, {"what": "the sharing"}], 400)
    assert [(entry["number"], entry["action"]) for entry in log] == [(398, "undo"), (399, "share")]
