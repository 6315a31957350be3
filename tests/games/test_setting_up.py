import json
import re

import pytest

from armies.models import Link, SavedForce, Unit
from armies.services import forces
from scenarios.models import Game
from tests.players import Player, Tool

from .conftest import example

pytestmark = pytest.mark.django_db

PALAIS = "grand-palais"


def failed(game):
    return [check["code"] for check in game.now["checks"] if check["faults"]]


@pytest.mark.parametrize(
    ("change", "codes"),
    [
        ({}, []),
        ({"points": 1200}, ["points"]),
        ({"platoons": []}, ["legal"]),
        ({"scenario": "telephone-exchange"}, ["scenario", "bonus"]),
        ({"scenario": None, "attacker": True}, ["scenario", "bonus"]),
        (example(PALAIS, "german"), ["sides", "bonus"]),
    ],
)
def test_the_pair_is_checked(set_up, change, codes):
    game = set_up(PALAIS)
    game.attach("german")
    french = example(PALAIS, "french")
    units = french["platoons"][0]["units"]
    units[:] = [unit for unit in units if unit["unit"] != "red-cross-medic"]
    game.attach("french", french | change)
    assert failed(game) == codes
    assert game.german.post("/api/v1/play/start/").status_code == (409 if codes else 200)


def test_a_game_does_not_start_with_one_force(set_up):
    game = set_up(PALAIS)
    game.attach("german")
    assert "French side has no force yet" in game.german.post("/api/v1/play/start/").text


def test_house_rules_are_shown_to_both_sides(client, set_up):
    game = set_up(PALAIS)
    german = example(PALAIS, "german")
    german["platoons"][0]["units"][0]["price"] = 1
    game.attach("german", german)
    assert "is priced at 1 point," in client.get(game.pages["french"]).text
    game.start(german)
    assert "is priced at 1 point," in client.get(game.pages["french"]).text


def test_starting_freezes_the_forces_and_their_prices(client, set_up):
    game = set_up(PALAIS).start()
    before = game.now["sides"], client.get(f"{game.pages['spectator']}roster/german/").context
    for unit in Unit.objects.filter(kind="officer"):
        unit.cost_regular = unit.cost_regular and unit.cost_regular + 500
        unit.save()
    assert game.now["sides"] == before[0]
    after = client.get(f"{game.pages['spectator']}roster/german/").context
    assert after["roster"] == before[1]["roster"]
    assert game.attach("german").status_code == 409


def test_an_attached_force_follows_its_owners_edits_until_the_start(set_up):
    game, player = set_up(PALAIS), Player()
    tab = player.open(player.save(example(PALAIS, "german")))
    player.post(f"{game.pages['german']}attach/{tab.id}/")
    tab.click("name_force", name="Before")
    game.attach("french")
    game.french.post("/api/v1/play/start/")
    tab.click("name_force", name="After")
    assert game.now["sides"]["german"]["force"]["name"] == "Before"


def test_someone_elses_force_cannot_be_attached(host, set_up):
    theirs = Player().save(example(PALAIS, "german"))
    assert host.post(f"{set_up(PALAIS).pages['german']}attach/{theirs.pk}/").status_code == 404


@pytest.mark.parametrize("how", ["armour", "build"])
def test_a_side_with_no_forces_can_raise_one(client, set_up, how):
    game = set_up(PALAIS, points=750)
    client.post(f"{game.pages['french']}force/", {"how": how})
    assert game.now["sides"]["french"]["force"] == SavedForce.objects.get().document
    assert failed(game) == ["attached"]


def test_one_button_makes_a_game_that_is_ready_to_start(client, rulebook):
    for scenario in rulebook.scenarios:
        page = client.post("/games/", {"scenario": scenario, "ready": "1"}, follow=True)
        state = page.context["state"]
        assert (state.faults, len(state.forces)) == ([], 2)
        assert state.game.points == (2000 if scenario == "gates-of-paris" else 1000)


def test_ready_to_play_fields_the_force_that_was_there(client, db):
    page = client.post("/games/", {"scenario": "police-prefecture", "ready": "1"}, follow=True)
    assert '"panther"' in json.dumps(page.context["state"].document["forces"]["german"])


def test_a_force_generated_in_the_lobby_keeps_to_the_collection_and_is_suggested(host, set_up):
    host.own(figures={"german": {"rifle": 12}}, models={"panzer-ii": 1})
    host.post(f"{set_up(PALAIS).pages['german']}force/", {"how": "historical"})
    saved = SavedForce.objects.get()
    units = saved.force.units
    assert sum(unit.men or 0 for unit in units) == 12
    assert [unit.slug for unit in units if not unit.men] == ["panzer-ii"]
    assert forces.suggestions_of(saved).units == {unit.id for unit in units}


@pytest.mark.parametrize("scenario", ["hotel-meurice", PALAIS, "free-play"])
def test_too_few_points_are_refused_with_the_least_that_will_do(client, scenario):
    refused = client.post("/games/", {"scenario": scenario, "points": 10})
    least = int(re.search(r"least that will do is (\d+) points", refused.text)[1])
    assert client.post("/games/", {"scenario": scenario, "points": least - 1}).status_code == 400
    assert not Game.objects.exists()
    page = client.post("/games/", {"scenario": scenario, "points": least, "ready": 1}, follow=True)
    assert page.context["state"].faults == []


def test_the_api_refuses_too_few_points_only_where_it_always_did(host):
    asked = {"scenario": PALAIS, "points": 100}
    assert Tool(host.key).post("/api/v1/games/", asked).status_code == 201
    reply = Tool(host.key).post("/api/v1/games/", asked | {"generate": True})
    assert (reply.status_code, "The least that will do is" in reply.text) == (422, True)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["through-the-barricades", "around-the-barricades"])
def test_a_generated_pair_is_no_gross_mismatch(set_up, scenario):
    """Forces generated apart come to about 17 dice against 11 here."""
    for _ in range(3):
        fewer, more = sorted(set_up(scenario, generate=True).dice)
        assert more / fewer < 1.45


def test_only_the_host_sees_the_links(host, set_up):
    game, stranger = set_up(PALAIS), Player()
    assert game.pages["german"] in host.get(f"/games/{game.id}/").text
    assert game.pages["german"] not in stranger.get(game.pages["french"]).text
    assert game.pages["french"] not in stranger.get(game.pages["spectator"]).text
    assert stranger.get(f"/games/{game.id}/").status_code == 404
    assert Tool(stranger.key).get(f"/api/v1/games/{game.id}/").status_code == 404


def test_a_replaced_link_stops_working(host, set_up):
    game = set_up(PALAIS)
    host.post(f"/games/{game.id}/links/french/")
    assert host.get(game.pages["french"]).status_code == 404
    assert host.get(game.pages["german"]).status_code == 200


def test_the_holder_of_a_replaced_link_cannot_go_on_editing_its_force(host, set_up):
    game, ousted = set_up(PALAIS), Player()
    tab = ousted.open(ousted.save(example(PALAIS, "german")))
    ousted.post(f"{game.pages['german']}attach/{tab.id}/")
    tab.click("name_force", name="Before")
    host.post(f"/games/{game.id}/links/german/")
    tab.click("name_force", name="After")
    assert game.now["sides"]["german"]["force"]["name"] == "Before"


def test_a_force_that_changed_since_the_page_was_drawn_stops_the_start(client, set_up):
    game = set_up(PALAIS, generate=True)
    seen = client.get(game.pages["french"]).context["version"]
    game.attach("german")
    response = client.post(f"{game.pages['french']}tap/", {"do": "start", "seen": seen})
    assert "changed just now" in response.text
    assert game.now["status"] == "setting-up"


def test_deleting_a_game_takes_its_links(host, set_up):
    host.post(f"/games/{set_up(PALAIS).id}/delete/")
    assert not Link.objects.exists()
