"""What has left the catalogue keeps its name in the forces that have it."""

import json
import re

import pytest
from django.utils.html import strip_tags

from armies import models
from armies.catalogue import current_rulebook
from armies.engine.document import read_stored_force
from armies.engine.evaluate import evaluate
from armies.roster import build_roster
from armies.roster.loadout import loadout_line
from scenarios.games.core.excerpt import read_excerpt, write_excerpt
from scenarios.games.state import GameState
from scenarios.loading import load_catalogue
from scenarios.models import Game, Scenario
from tests.games.conftest import Hosted
from tests.notation import document, platoon, sicherung
from tests.players import Player, Tool
from tests.roster.pdfs import text_of

from .admin_pages import delete, edit
from .fixture_folder import PARIS, TANKS

pytestmark = pytest.mark.django_db

NAMES = ["Tiger II", "Schürzen", "Prefecture Column", "Weapon pit", "Grand Palais"]
SLUGS = r"tiger-ii|tiger ii|[Ss]chuerzen|prefecture[- ]column|weapon[- ]pit|grand[- ]palais"


def verdict_of(document):
    return evaluate(current_rulebook(), read_stored_force(document))


def delete_one_of_each():
    models.Option.objects.filter(name="Schürzen armour skirts").delete()
    models.Unit.objects.get(pk="tiger-ii").delete()
    models.PlatoonTerms.objects.filter(selector="prefecture-column").delete()
    models.Selector.objects.get(pk="prefecture-column").delete()
    models.EmplacementTerms.objects.filter(emplacement="weapon-pit").delete()
    models.Emplacement.objects.get(pk="weapon-pit").delete()
    Scenario.objects.get(pk="grand-palais").delete()
    models.Terms.objects.filter(scenario="grand-palais").delete()


@pytest.fixture
def outdated():
    column = platoon("prefecture-column", "tiger-ii", "panzer-iv-g-h-j id=p schuerzen")
    return document(column, scenario="grand-palais", emplacements={"weapon-pit": 2})


@pytest.mark.slow
def test_no_page_or_download_shows_a_slug(outdated):
    player = Player()
    tab = player.open(player.save(outdated))
    delete_one_of_each()
    pages = [f"{tab.url}?panel=unit:p", f"{tab.url}roster/"]
    texts = [strip_tags(player.get(page).text) for page in pages]
    texts += [player.get(f"{tab.url}download/{kind}/").text for kind in ("text", "csv")]
    texts += [text_of(player.get(f"{tab.url}download/pdf/?parts=cards,pick-list").content)]
    for text in texts:
        assert [name for name in NAMES if name not in text] == []

    reply = Tool(player.key).get(f"/api/v1/forces/{tab.id}/").json()
    assert "Tiger II costs 0, not 555." in reply["changes"]
    texts += [*reply["changes"], strip_tags(player.get("/forces/").text)]
    texts += [strip_tags(tab.click("step_option", id="p", slug="schuerzen", step=-1).text)]
    texts += [strip_tags(tab.click("step_emplacement", slug="weapon-pit", step=-1).text)]
    assert tab.saved.position == 2
    assert re.findall(SLUGS, " ".join(texts)) == []
    assert "Grand Palais" in player.get("/forces/", {"q": "tiger II prefecture column"}).text


def test_a_games_excerpt_keeps_the_names(outdated):
    delete_one_of_each()
    verdict = verdict_of(outdated | {"scenario": None})
    force = verdict.resolved.force
    excerpt = read_excerpt(json.loads(json.dumps(write_excerpt(current_rulebook(), [force]))))
    assert build_roster(evaluate(excerpt, force)) == build_roster(verdict)
    assert build_roster(verdict).platoons[0].units[0].name == "Tiger II"


def test_a_deleted_option_has_the_name_that_its_own_unit_gave_it(admin_client):
    assert edit(admin_client, models.Unit, "milice-squad", {"options-1-name": "FM 24/29"}) == ""
    assert edit(admin_client, models.Unit, "milice-squad", {"options-1-DELETE": "on"}) == ""
    verdict = verdict_of(sicherung("milice-squad id=m lmg"))
    assert loadout_line(verdict.resolved.units["m"]) == "FM 24/29"
    assert "FM 24/29" in verdict.problems[0].message


def test_a_game_not_yet_started_names_its_deleted_scenario(admin_client):
    Hosted(Player(), scenario="grand-palais")
    delete(admin_client, Scenario, "grand-palais")
    assert GameState(Game.objects.get()).rules.name == "Assault on the Grand Palais"


def test_an_upgrade_keeps_the_names_of_what_it_removes_until_they_return(small_loaded):
    tanks = (small_loaded.path / TANKS).read_text(encoding="utf-8")
    tram = "tram: {name: Tramcar, army: german, kind: team, men: {min: 1, max: 1}, source: added,"
    tram += " cost: {regular: 5}, options: {bell: {name: Brass bell, cost: 1}}}"
    small_loaded.write(f"{PARIS}/units/99-trams.yaml", tram)
    load_catalogue()
    small_loaded.remove(f"{PARIS}/units/99-trams.yaml")
    load_catalogue()
    load_catalogue(force=True)
    unit = verdict_of(sicherung("tram id=t bell")).resolved.units["t"]
    assert (unit.label, loadout_line(unit)) == ("Tramcar", "Brass bell")

    small_loaded.write(TANKS, f"{tanks}\n{tram}")
    load_catalogue()
    assert ("unit", "tram") not in current_rulebook().former_names
