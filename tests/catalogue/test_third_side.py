"""A pack adds a side, and a scenario between it and the Germans. No code knows of either."""

import shutil

import pytest
from django.conf import settings
from django.test import override_settings

from armies.models import SavedForce
from scenarios.loading import load_catalogue
from tests.players import Player, Tool
from tests.roster.pdfs import text_of

from .fixture_folder import MADE_UP_PACK

pytestmark = pytest.mark.django_db

SCENARIO = "zenda-bridge"
GUARDS = {
    "scenario": SCENARIO,
    "side": "ruritanian",
    "points": 300,
    "platoons": [
        {
            "selector": "guards-platoon",
            "units": [
                {"id": "captain", "unit": "royal-captain"},
                {"id": "guards", "unit": "royal-guards", "men": 6, "options": {"lmg": 1}},
            ],
        }
    ],
}


@pytest.fixture(scope="module", autouse=True)
def third_side(module_db, tmp_path_factory):
    folder = shutil.copytree(settings.CATALOGUE_DIR, tmp_path_factory.mktemp("third") / "fixtures")
    shutil.copytree(MADE_UP_PACK, folder / "packs/ruritania")
    with override_settings(CATALOGUE_DIR=folder):
        with module_db():
            load_catalogue()
        yield


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def api(player):
    return Tool(player.key)


def page(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return response.text


def generate(api, side, **asked):
    response = api.post("/api/v1/generate/", {"side": side, "points": 300, "seed": 1, **asked})
    assert response.status_code == 200, response.text
    return response.json()


def test_the_home_page_offers_it_in_its_colour(player):
    home = page(player, "/")
    assert f"/new/{SCENARIO}/ruritanian/" in home and f"/new/{SCENARIO}/french/" not in home
    assert "/new/ruritanian/" in home and "side-ruritanian" in home
    styles = page(player, "/generated.css")
    assert "side-ruritanian" in styles and "#7a1f5c" in styles and "#e3a1cd" in styles


def test_a_force_is_built_by_clicking(player):
    assert "Ruritanian" in page(player, f"/new/{SCENARIO}/ruritanian/")
    assert player.get(f"/new/{SCENARIO}/french/").status_code == 404
    assert player.post(f"/new/{SCENARIO}/ruritanian/", {"points": 300}).status_code == 302
    tab = player.open(SavedForce.objects.get())
    before = len(tab.force.platoons[0].units)
    assert "Royal Coach" in tab.click("add_unit", platoon=0, slug="royal-coach").text
    assert len(tab.force.platoons[0].units) == before + 1
    assert "Ruritanian force" in page(player, tab.url)
    assert "Ruritanian force" in page(player, "/forces/")


def test_a_force_is_judged_by_the_packs_rules(api):
    verdict = api.post("/api/v1/validate/", GUARDS).json()
    assert (verdict["legal"], verdict["points"], verdict["allowance"]) == (True, 99, 330)
    units = [{"unit": "royal-captain"}, {"unit": "royal-guards", "quality": "veteran"}]
    veterans = GUARDS | {"platoons": [{"selector": "guards-platoon", "units": units}]}
    problems = api.post("/api/v1/validate/", veterans).json()["problems"]
    assert [problem["code"] for problem in problems] == ["quality-not-allowed"]


def test_a_side_that_is_not_in_the_scenario_is_refused(api):
    asked = {"scenario": SCENARIO, "side": "french", "points": 300}
    for route, body in (("validate", asked | {"platoons": []}), ("generate", asked)):
        response = api.post(f"/api/v1/{route}/", body)
        assert response.status_code == 400, route
        assert [error["path"] for error in response.json()["errors"]] == ["side"]


@pytest.mark.parametrize("asked", [{"scenario": SCENARIO}, {"setting": "zenda"}, {}])
def test_a_legal_force_is_generated(api, asked):
    force = generate(api, "ruritanian", **asked)["force"]
    assert force["side"] == "ruritanian"
    assert api.post("/api/v1/validate/", force).json()["legal"]


def test_free_play_offers_the_packs_setting(player):
    assert "Around Zenda" in page(player, "/new/ruritanian/")
    player.post(
        "/new/ruritanian/", {"points": 300, "setting": "zenda", "selector": "guards-platoon"}
    )
    assert SavedForce.objects.get().force.setting == "zenda"


def test_a_force_is_printed(player):
    address = player.save(GUARDS).get_absolute_url()
    pdf = text_of(player.get(f"{address}download/pdf/").content)
    for printed in (page(player, f"{address}roster/"), pdf):
        for words in ("Ruritanian", "The Bridge at Zenda", "Royal Guards", "Royal Pride"):
            assert words.casefold() in printed.casefold()
        assert "French" not in printed


def test_a_printed_list_is_imported_again(player, api):
    text = page(player, f"{player.save(GUARDS).get_absolute_url()}download/text/")
    force = player.post("/api/v1/import/", {"text": text}).json()["force"]
    assert (force["side"], force["scenario"]) == ("ruritanian", SCENARIO)
    assert api.post("/api/v1/validate/", force).json()["points"] == 99


def test_the_scenario_has_a_page_a_map_and_an_entry_in_the_api(player, api):
    brief = page(player, f"/scenarios/{SCENARIO}/")
    for words in ("Build the Ruritanian force", "Build the German force", "Royal Pride"):
        assert words in brief
    assert "French" not in brief
    assert "The guards" in page(player, f"/scenarios/{SCENARIO}/map.svg")
    scenario = api.get(f"/api/v1/scenarios/{SCENARIO}/").json()
    assert scenario["attacker"] == "ruritanian" and "french" not in scenario
    assert scenario["ruritanian"]["bonus"] == 10 and "german" in scenario
    assert scenario["brief"]["rules"]["ruritanian"] == ["royal-pride"]


def test_the_reference_and_the_dice_tables_have_the_packs_entries(player):
    assert "Royal Army" in page(player, "/reference/units/")
    assert "Ruritanian" in page(player, "/reference/selectors/")
    assert "Guards Platoon" in page(player, "/reference/units/royal-guards/")
    assert "The guards cheer." in page(player, "/aids/trumpet-call/")


def test_a_game_is_played_and_scored(player, api):
    links = api.post("/api/v1/games/", {"scenario": SCENARIO}).json()["links"]
    assert list(links) == ["german", "ruritanian", "spectator"]
    german, guards, spectator = (Tool(link["token"]) for link in links.values())
    address = f"/play/{links['ruritanian']['token']}/"
    assert "Ruritanian" in page(player, address)

    sentries = generate(api, "german", scenario=SCENARIO)["force"]
    assert german.put("/api/v1/play/force/", sentries).status_code == 200
    assert guards.put("/api/v1/play/force/", GUARDS).status_code == 200
    assert guards.post("/api/v1/play/start/").status_code == 200
    playing = page(player, address)
    assert "Sound the trumpets." in playing and "French" not in playing
    assert "Royal Guards" in page(player, f"{address}roster/ruritanian/")

    pack = text_of(guards.get("/api/v1/play/pack/").content).casefold()
    for words in ("the bridge at zenda", "ruritanian", "royal guards", "a trumpet call"):
        assert words in pack
    assert "french" not in pack

    for mark in (
        {"type": "unit", "side": "ruritanian", "unit": "captain", "fate": "destroyed"},
        {"type": "unit", "side": "ruritanian", "unit": "guards", "fate": "escaped"},
        {"type": "objective", "objective": "flag", "done": True},
        {"type": "objective", "objective": "bridge", "holder": "german"},
        {"type": "end"},
    ):
        response = guards.post("/api/v1/play/marks/", mark)
        assert response.status_code == 200, response.text
    sides = spectator.get("/api/v1/play/").json()["sides"]
    totals = {slug: side["score"]["total"] for slug, side in sides.items()}
    assert totals == {"german": 2 + 7, "ruritanian": 13 + 11}
    assert "The Bridge at Zenda" in page(player, "/games/")
