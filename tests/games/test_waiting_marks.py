"""Marks that two phones made with no signal, landing one phone after the other."""

import pytest

from tests.players import Player

from .conftest import Hosted


@pytest.fixture(scope="module")
def started(module_db):
    with module_db():
        return Hosted(Player(), scenario="hotel-meurice").start()


@pytest.fixture
def game(started, db):
    return started


@pytest.fixture
def land(client, game):
    def landed(side, *taps, waited="true"):
        url = f"{game.pages[side]}tap/"
        return [client.post(url, tap | {"waited": waited}).status_code for tap in taps]

    return landed


def turn(number, during):
    return {"do": "turn", "turn": number, "during": during}


def order(unit, during):
    return {"do": "order", "side": "german", "unit": unit, "value": "run", "during": during}


def orders(game):
    return [u["id"] for u in game.now["sides"]["german"]["units"] if u["card"]["values"]["order"]]


def test_a_phone_that_is_behind_leaves_the_turn_and_its_orders_alone(game, land):
    land("french", turn(2, 1), turn(3, 2), order("s1", 3))
    assert land("german", order("s2", 1), turn(2, 1), order("mmg", 2), turn(1, 2)) == [200] * 4
    assert (game.now["turn"], orders(game)) == (3, ["s1"])
    assert [mark["turn"] for mark in game.now["marks"]][-2:] == [1, 2]


def test_a_phone_that_is_ahead_moves_the_turn_on_and_one_in_step_can_put_it_back(game, land):
    land("french", turn(2, 1))
    land("german", turn(3, 1))
    assert game.now["turn"] == 3
    land("french", turn(2, 3))
    assert game.now["turn"] == 2


def pin(click):
    return {"do": "pins", "side": "german", "unit": "p1", "step": 1, "click": click}


def panther(game):
    return next(u for u in game.now["sides"]["german"]["units"] if u["id"] == "p1")


def test_an_undo_that_waited_takes_back_its_own_mark_whatever_has_landed_since(game, land):
    loss = {"do": "unit", "side": "german", "unit": "p1", "fate": "destroyed", "click": "loss"}
    land("german", loss, pin("own"), turn(2, 1) | {"click": "turn"}, {"do": "end", "click": "end"})
    land("french", pin("other"))
    undos = [{"do": "undo", "tap": tap} for tap in ("loss", "own", "own", "turn", "end", "none")]
    assert land("german", *undos) == [200] * 6
    assert (panther(game)["fate"], panther(game)["card"]["values"]["pins"]) == (None, 1)
    assert (game.now["turn"], game.now["status"], len(game.now["marks"])) == (1, "playing", 9)


def test_an_undo_that_waited_leaves_what_has_been_marked_anew(game, land):
    land("german", order("p1", 1) | {"click": "run"})
    land("french", order("p1", 1) | {"value": "fire"})
    land("german", {"do": "undo", "tap": "run"})
    assert panther(game)["card"]["values"]["order"] == "fire"


def test_reopening_keeps_the_marks_that_landed_after_the_end(game, land):
    land("german", {"do": "end"})
    land("french", pin("late"))
    assert game.mark("reopen").json()["status"] == "playing"
    assert panther(game)["card"]["values"]["pins"] == 1
    assert game.mark("end").json()["status"] == "ended"


def test_a_loss_that_waited_counts_after_the_end_but_one_from_a_stale_page_does_not(game, land):
    loss = {"do": "unit", "side": "german", "unit": "p1", "fate": "destroyed", "during": 1}
    land("german", {"do": "end"})
    assert land("french", loss, waited="false") == [422]
    assert game.now["result"] == "German victory, 5–0"
    assert land("french", loss, {"do": "end"}) == [200, 200]
    assert (game.now["result"], len(game.now["marks"])) == ("A draw, 5–5", 2)
