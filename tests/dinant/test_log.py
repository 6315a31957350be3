import pytest

from scenarios.companions.dinant import services
from scenarios.companions.dinant.core.log import describe

from .examples import as_typed, attack

CHIT = {"colour": "black", "units": ["A", "B"], "hex": "0412", "reshuffled": False}


def test_the_log_stores_actions_and_values(battle):
    battle.hit()
    battle.do("undo", seat="french")
    fight, settle, undo = battle.document["log"]
    assert fight["values"]["shots"][0] == {
        "side": "german",
        "kind": "attack",
        "target": "Point",
        "die": 3,
        "value": 21,
        "margin": 1,
        "rolled": False,
    }
    assert (settle["action"], settle["values"]["chits"][0]["colour"]) == ("settle", "green")
    assert undo == {
        "number": 3,
        "by": "french",
        "action": "undo",
        "values": {"number": 2, "action": "settle"},
    }


@pytest.mark.parametrize(
    ("action", "values", "text"),
    [
        (
            "settle",
            {"chits": [CHIT | {"eliminated": "A", "owed": True}]},
            "A is eliminated. Every black chit is still face down, so none can be drawn until "
            "one is revealed. One is owed to A and B in 0412.",
        ),
        (
            "reveal",
            CHIT | {"reshuffled": True, "face": "2L+R", "reason": "activated"},
            "The black pool was empty, so its spent chits were reshuffled. The black chit on "
            "A and B in 0412 is 2L+R: 2 step losses and 1 retreat. Its stack is activated.",
        ),
        (
            "share",
            {
                "face": "L",
                "shares": [{"unit": "A", "losses": 1, "retreats": 0, "eliminated": True}],
            },
            "L is shared. A takes 1 step loss, and is eliminated.",
        ),
    ],
)
def test_an_entry_is_put_into_words(action, values, text):
    assert describe(action, values) == text


def test_a_retried_tap_rolls_once(battle):
    for _ in range(2):
        response = battle.submit("fight", click="1x2", **as_typed(attack(dice={})))
        assert response.status_code == 200
    assert len(battle.now["log"]) == 1


def test_a_battle_outlasts_the_shared_logs_limit(battle, monkeypatch):
    monkeypatch.setattr(services, "MAX_LOG_ENTRIES", 3)
    monkeypatch.setattr("scenarios.multiplayer.log.MAX_IN_EFFECT", 4)
    monkeypatch.setattr("scenarios.multiplayer.log.MAX_ENTRIES", 4)
    assert [battle.hit(f"Unit {n}") for n in range(3)] == [1, 2, 3]
    assert len(battle.do("undo")["log"]) == 3


@pytest.mark.parametrize("limit", ["MAX_SNAPSHOTS", "MAX_LOG_ENTRIES"])
def test_undo_goes_no_further_than_what_is_kept(battle, monkeypatch, limit):
    monkeypatch.setattr(services, limit, 1)
    battle.hit()
    assert battle.do("undo")["undoable"] is None
    assert "nothing to undo" in battle.refusal("undo", status=409)[""]
