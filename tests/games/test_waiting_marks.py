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


def test_a_loss_that_waited_counts_after_the_end_but_one_from_a_stale_page_does_not(game, land):
    loss = {"do": "unit", "side": "german", "unit": "p1", "fate": "destroyed", "during": 1}
    land("german", {"do": "end"})
    assert land("french", loss, waited="false") == [422]
    assert game.now["result"] == "German victory, 5–0"
    assert land("french", loss, {"do": "end"}) == [200, 200]
    assert (game.now["result"], len(game.now["marks"])) == ("A draw, 5–5", 2)
