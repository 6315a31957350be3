"""Stonne and Dinant, with one player who reads French and one who reads English."""

import json
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from scenarios.companions.stonne import sheet
from scenarios.companions.stonne.models import SavedCampaign
from tests.dinant.conftest import API as DINANT, HostedBattle
from tests.dinant.examples import BANDS, FIRST_ATTACK, as_typed, attack
from tests.stonne.conftest import CampaignClient, as_posted

pytestmark = pytest.mark.django_db
FRENCH = {"Accept-Language": "fr"}
EXAMPLE = sheet.EXAMPLE.read_text()


def plain(text):
    return unescape(text).replace("\N{NO-BREAK SPACE}", " ")


def speak_french(client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"


def stored(game):
    return SavedCampaign.objects.get(pk=game.id).document


def read(text, language):
    with translation.override(language):
        return sheet.read(text.encode()).chart()


@pytest.fixture
def game():
    game = CampaignClient()
    speak_french(game.link("french"))
    return game


@pytest.fixture
def battle():
    battle = HostedBattle()
    speak_french(battle.tools["french"])
    return battle


def test_each_player_reads_a_campaign_in_their_own_language(game):
    game.buy("french", "fusilier-platoon", "fusilier-platoon")
    game.set_up()
    game.enter("report", "french", unit="french-1-2", fate="eliminated", vp=4)
    game.undo("french")
    game.undo("french", "redo")
    french, english = game.state("french"), game.state("german")
    assert (french["name"], french["chart_version"]) == ("Stonne 1940", english["chart_version"])
    assert [plain(entry["text"]) for entry in french["log"]] == [
        "Déploiement des Allemands",
        "Déploiement des Français",
        "Section de voltigeurs (2) : Éliminé ou capturé ; 4 PV pour l’ennemi",
    ]
    fate = "Fusilier platoon (2): Eliminated or captured; 4 VP to the enemy"
    assert english["log"][-1]["text"] == fate
    assert "voltigeurs" not in json.dumps(stored(game))

    game.finish(winner="german")
    page = plain(game.host.get(game.page("french"), headers=FRENCH).text)
    assert "Victoire allemande" in page
    assert "Force française" in page
    assert "German victory" in game.host.get(game.page("french")).text


def test_a_side_takes_its_article(game):
    force = game.buy("french", {"group": "gun-section", "area": "A"})
    problem = "Section de canons : la zone A appartient aux Allemands."
    assert plain(force["problems"][0]["message"]) == problem
    game.enter("ready")
    game.undo()
    notice = "Les Allemands ont annulé « Déploiement des Allemands »."
    assert [*map(plain, game.notices("french", "taken-back"))] == [notice]


def test_the_example_is_stored_alike_in_either_language(game):
    for headers in (FRENCH, {}):
        game.host.post("/stonne/new/", {"example": "1"}, headers=headers)
    french, english = SavedCampaign.objects.exclude(pk=game.id)
    assert french.document == english.document

    url, before = f"/stonne/{french.pk}/chart/", french.document
    form = as_posted(page := game.host.get(url, headers=FRENCH))
    form["name"] = page.context["form"].name
    assert (form["name"], form["groups-0-name"]) == ("Campagne d’exemple", "Section de la Garde")
    assert form["firefights-0-german_parents"] == "Garde fictive, Panzers fictifs"
    assert game.host.post(url, form, headers=FRENCH).status_code == 302
    french.refresh_from_db()
    assert french.document == before


def test_a_players_own_names_are_never_translated(game):
    own = EXAMPLE.replace("Example ", "").replace("Gun section", "Section de canons")
    game.correct(None, csv=own)
    game.buy("french", "fusilier-platoon", "section-de-canons")
    game.set_up()
    game.enter("report", "french", unit="french-1-1")
    assert game.names("french") == ["Fusilier platoon", "Section de canons"]
    assert game.state("french")["log"][-1]["text"].startswith("Fusilier platoon")
    assert game.state("french")["chart"] == game.state("german")["chart"]


@pytest.mark.parametrize("language", ["en-gb", "fr"])
def test_a_french_csv_comes_back_as_the_same_chart(game, language):
    game.correct(None, csv=EXAMPLE.replace("Gun section", '"=Canons de 25, Cœur;@2"'))
    text = game.host.get(f"/stonne/{game.id}/chart.csv", headers=FRENCH).text
    assert text.startswith("\ufeffDate;PC allemands;Formations allemandes;Retraits allemands;")
    assert ";Section de la Garde;allemand;Garde fictive;7;infanterie;;;oui\r\n" in text
    assert read(text, language) == game.saved().chart
    assert read(game.host.get(f"/stonne/{game.id}/chart.csv").text, language) == game.saved().chart


@pytest.mark.parametrize("language", ["en-gb", "fr"])
def test_the_french_example_and_a_french_spreadsheets_habits(client, language):
    text = client.get("/stonne/example.csv", headers=FRENCH).text
    assert "EXEMPLE FICTIF" in text
    text = text.replace("15AMa;30", "15AMa;30,00").replace(
        "fictifs;12;véhicules", "fictifs;12 PC;Chars"
    )
    text += ";" * 14 + "FAUX\r\nTotal général;110\r\n"
    assert read(text, language) == sheet.example()


def test_a_fault_in_a_file_names_its_column_in_french(client):
    file = SimpleUploadedFile("chart.csv", EXAMPLE.replace(",Elite", ",Elit").encode())
    page = client.post("/stonne/new/", {"file": file}, headers=FRENCH)
    assert "Il manque « Élite » dans la ligne d’en-tête." in plain(page.text)


def test_a_decimal_comma_is_read_in_french(game, battle):
    game.set_up()
    assert game.attempt("end-roll", "german", die="3,0").status_code == 400
    assert game.attempt("end-roll", "french", die="3,5").status_code == 400
    assert game.enter("end-roll", "french", die="3,0")["end_rolls"][0]["die"] == 3
    battle.do("bands", BANDS | {"category_5": "9,0"}, "french")
    assert battle.document["state"]["bands"] == BANDS


def test_each_player_reads_a_battle_in_their_own_language(battle):
    battle.put_on_top("green", "LR")
    battle.do("fight", attack(), "french")
    battle.do("settle", seat="french")
    french = battle.do("reveal", {"chit": 1, "reason": "activated"}, "french")["log"]
    assert [plain(line["text"]) for line in french[:2]] == [
        "Le pion vert posé sur Point et Other indique LR : 1 pas de perte et 1 retraite. "
        "Sa pile est activée.",
        "Un pion vert est posé face cachée sur Point et Other.",
    ]
    assert french[2]["text"].startswith("Attaque allemande contre Point")
    assert battle.now["log"][1]["text"] == "A green chit lies face down on Point and Other."
    assert battle.tools["french"].get(f"{DINANT}play/").json()["log"] == french
    assert "pion" not in json.dumps(battle.document)


def test_a_roll_takes_its_article(battle):
    battle.do("bands", BANDS)
    battle.do("fight", attack())
    refused = battle.ask("superiority", {"roll": "first_shot"}, "french").json()
    assert refused["errors"][0]["message"] == "Ce combat ne comporte pas de tir antichar préalable."
    line = battle.do("superiority", {"roll": "reply"}, "french")["log"][0]
    assert line["text"] == "La Supériorité tactique fait perdre une catégorie à la riposte."


def test_the_odds_are_french_percentages(battle):
    url, typed = f"{battle.pages['french']}odds/", as_typed(FIRST_ATTACK)
    assert "<b>33\N{NO-BREAK SPACE}%</b>" in battle.host.get(url, typed, headers=FRENCH).text
    assert "<b>33%</b>" in battle.host.get(url, typed).text
