"""Groups that cost 0. The rifles' parent is listed on the second date, and not on the first."""

import pytest

from .conftest import cited


@pytest.fixture
def game(game):
    game.reprice(rifle_platoon=0)
    return game


def test_it_is_given_at_the_start_whatever_its_parent(game):
    (force,) = game.now("german")["forces"]
    assert [(each["unit"]["name"], each["given"]) for each in force["units"]] == [
        ("Rifle platoon", True)
    ]
    assert force["legal"]
    assert "buy-rifle-platoon" not in game.host.get(game.page("german")).text


def test_it_takes_orders_and_cannot_be_removed(game):
    id = game.units("german")[0]["id"]
    assert game.buy("german", retained=[{"unit": id, "area": "B"}])["units"][0]["area"] == "B"
    game.tap("order", unit=id, group="rifle-platoon", area="D")
    game.tap("remove", unit=id)
    assert [each["area"] for each in game.now("german")["forces"][0]["units"]] == ["D"]


def test_a_program_that_buys_it_gets_it_once(game):
    force = game.buy("german", {"group": "rifle-platoon", "area": "A"})
    assert (force["legal"], [each["area"] for each in force["units"]]) == (True, ["A"])
    assert cited(game.buy("german", "rifle-platoon", "rifle-platoon")) == [("initial", "33.1")]
    assert game.attempt("ready").status_code == 409


def test_it_is_retained_and_never_given_again(game):
    game.move_on()
    assert game.names("german") == ["Rifle platoon"]
    game.set_up()
    game.enter("report", unit=game.units("german")[0]["id"], fate="eliminated", vp=6)
    game.move_on()
    assert game.names("german") == []
    assert cited(game.buy("german", "rifle-platoon")) == [("initial", "33.1")]


def test_it_follows_a_correction_and_keeps_its_losses(game):
    game.set_up()
    game.enter("report", unit=game.units("german")[0]["id"], fate="eliminated", vp=6)
    game.reprice(rifle_platoon=7, guards_platoon=0)
    (force, _french) = game.now("german")["forces"]
    assert (game.names("german"), force["spent"]) == (["Guards platoon", "Rifle platoon"], 7)
    assert game.finish()["scores"]["french"]["casualties"] == 6
