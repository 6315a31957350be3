"""A game's seats are the two sides of its scenario, whichever those are."""

import shutil

import pytest

from armies.catalogue import current_rulebook
from scenarios.loading import load_catalogue
from tests.catalogue.fixture_folder import MADE_UP_PACK
from tests.players import Tool


@pytest.mark.slow
def test_a_game_keeps_its_sides_when_their_pack_has_gone(host, settings, tmp_path):
    settings.CATALOGUE_DIR = shutil.copytree(settings.CATALOGUE_DIR, tmp_path / "f")
    pack = shutil.copytree(MADE_UP_PACK, settings.CATALOGUE_DIR / "packs/ruritania")
    load_catalogue()
    asked = {"scenario": "zenda-bridge", "generate": True}
    made = Tool(host.key).post("/api/v1/games/", asked).json()
    assert list(made["links"]) == ["german", "ruritanian", "spectator"]
    link = made["links"]["ruritanian"]
    player = Tool(link["token"])
    started = player.post("/api/v1/play/start/").json()

    shutil.rmtree(pack)
    load_catalogue()
    assert "ruritanian" not in current_rulebook().sides
    assert player.get("/api/v1/play/").json() == started
    hold = {"type": "objective", "objective": "bridge", "holder": "ruritanian"}
    assert player.post("/api/v1/play/marks/", hold | {"holder": "french"}).status_code == 400
    player.post("/api/v1/play/marks/", hold)
    player.post("/api/v1/play/marks/", {"type": "end"})
    page = host.get(link["url"]).text
    assert "Bridge held: Ruritanian" in page
    assert "Ruritanian victory, 7–0" in page
    assert "Open as the Ruritanian side" in host.get(f"/games/{made['id']}/").text
    assert host.get(f"{link['url']}roster/ruritanian/").status_code == 200
    assert host.post(f"/games/{made['id']}/links/french/").status_code == 404
