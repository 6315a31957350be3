"""A saved force says what a change of catalogue did to it."""

import pytest

from armies.models import Slot, Unit
from tests.notation import sicherung
from tests.players import Player, Tool


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def tab(player):
    return player.open(player.save(sicherung("heer-infantry-squad", points=200)))


def raise_the_lieutenants_price():
    unit = Unit.objects.get(pk="german-second-lieutenant")
    unit.cost_regular = 55
    unit.save()


def test_a_new_price_and_what_follows_from_it_are_told_everywhere(player, tab):
    raise_the_lieutenants_price()
    assert Tool(player.key).get(f"/api/v1/forces/{tab.id}/").json()["changes"] == [
        "The force is no longer legal.",
        "It costs 205 points, not 200.",
        "Second Lieutenant costs 55, not 50.",
        "New: The force costs 205 points, 5 over its allowance of 200.",
    ]
    assert "Second Lieutenant costs 55, not 50." in player.get(tab.url).text
    assert "It costs 205 points, not 200." in player.get("/forces/").text


def test_a_new_limit_is_told(player, tab):
    slot = Slot.objects.get(selector="sicherung-zug", slug="squads")
    slot.max = 2
    slot.save()
    assert "New: The Sicherung Zug may have 2 squads and has 3." in player.get(tab.url).text


def test_the_news_stays_until_it_is_noted(player, tab):
    raise_the_lieutenants_price()
    assert all("catalogue has changed" in player.get(tab.url).text for _ in range(2))
    tab.click("acknowledge")
    assert "catalogue has changed" not in player.get(tab.url).text


def test_an_open_tab_is_told_with_its_next_edit(tab):
    raise_the_lieutenants_price()
    assert "Second Lieutenant costs 55, not 50." in tab.click("name_force", name="Zug").text


def test_a_players_own_edits_and_undos_are_no_news(tab):
    for do, fields in [("step_men", {"id": "u2", "step": 1}), ("undo", {}), ("redo", {})]:
        assert "catalogue has changed" not in tab.click(do, **fields).text
