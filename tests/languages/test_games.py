"""A game stores no language, and each of its players reads it in their own."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from html import unescape
from io import BytesIO
from urllib.request import Request, urlopen

import pytest
from pypdf import PdfReader

from armies.models import Translation
from scenarios.models import FrozenCatalogue, Game
from tests.games.conftest import example
from tests.players import Player, Tool
from tests.server import running_server
from tests.upgrades.release import RELEASED

pytestmark = pytest.mark.django_db


def plain(text):
    return " ".join(unescape(text).split())


class Reader:
    """Someone who holds every link of a game, and asks for one language."""

    def __init__(self, language, links=None, **asked):
        self.headers = {"Accept-Language": language}
        self.browser = Player(headers=self.headers)
        if links is None:
            made = Tool(self.browser.key).post("/api/v1/games/", asked, headers=self.headers).json()
            self.id, links = made["id"], made["links"]
        self.links = links

    def api(self, route="", body="", seat="german", method="post", status=200):
        send = getattr(Tool(self.links[seat]["token"]), method if route else "get")
        reply = send(f"/api/v1/play/{route}", body, headers=self.headers)
        assert reply.status_code == status, reply.json()
        return reply.json()

    def path(self, rest="", seat="german"):
        return f"/play/{self.links[seat]['token']}/{rest}"

    def page(self, rest="", seat="german"):
        return plain(self.browser.get(self.path(rest, seat)).text)

    def start(self, scenario):
        for side in ("german", "french"):
            self.api("force/", example(scenario, side), side, "put")
        self.api("start/")

    def mark(self, type, **fields):
        return self.api("marks/", {"type": type, **fields})

    @property
    def stored(self):
        document = Game.objects.get(pk=self.id).document
        del document["start"]["time"]
        return document, FrozenCatalogue.objects.get(game=self.id).excerpt


@pytest.fixture
def readers():
    """Of a started game, French and then English."""
    french = Reader("fr", scenario="police-prefecture")
    french.start("police-prefecture")
    return french, Reader("en", french.links)


def play_pasted(language):
    reader = Reader(language, scenario="police-prefecture")
    reader.start("police-prefecture")
    reader.mark("unit", side="german", unit="supply-truck", fate="captured")
    reader.mark("objective", objective="buildings", step=1)
    reader.api("undo/")
    return reader


def play_attached(language):
    """Each team-mate has a platoon generated in the lobby, against one of a player's own forces."""
    reader = Reader(language, scenario="gates-of-paris")
    saved = reader.browser.save(example("gates-of-paris", "german"))
    reader.browser.post(reader.path(f"attach/{saved.pk}/"))
    for platoon in (1, 2):
        reader.browser.post(
            reader.path("force/", "french"), {"how": "balanced", "platoon": platoon}
        )
    return reader


def play_mirror(language):
    return Reader(language, free_play={"sides": ["german", "german"]}, points=500, generate=True)


@pytest.mark.parametrize(
    "play", [play_pasted, play_mirror, pytest.param(play_attached, marks=pytest.mark.slow)]
)
def test_a_game_played_in_french_stores_what_an_english_one_does(play, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    stored = []
    for language in ("fr", "en"):
        reader = play(language)
        unit = reader.api("start/")["sides"]["german"]["units"][0]["id"]
        reader.mark("order", side="german", unit=unit, value="run")
        reader.mark("unit", side="german", unit=unit, fate="destroyed")
        reader.mark("end")
        stored.append(reader.stored)
    assert stored[0] == stored[1]


def test_each_player_reads_the_log_and_the_result_in_their_own_language(readers):
    french, english = readers
    french.mark("unit", side="french", unit="s1", fate="destroyed")
    english.mark("unit", side="german", unit="supply-truck", fate="captured")
    english.api("undo/")
    french.mark("pins", side="german", unit="s1", value=2)
    french.mark("end")
    expected = {
        french: [
            "Escouade FFI n° 1 (Français) détruite",
            "Camion de ravitaillement (Allemands) capturé",
            "Annulé : Camion de ravitaillement (Allemands) capturé",
            "1. Gruppe (Allemands) : 2 suppressions",
            "Partie terminée",
            "Victoire allemande, 2 à 0",
        ],
        english: [
            "FFI Squad #1 (French) destroyed",
            "Supply truck (German) captured",
            "Undone: Supply truck (German) captured",
            "1. Gruppe (German): 2 pins",
            "The game ended",
            "German victory, 2–0",
        ],
    }
    for reader, lines in expected.items():
        game = reader.api()
        assert [*(plain(line["text"]) for line in game["history"]), game["result"]] == lines
        for page in (reader.page(), reader.page("poll/?version=1&has=units")):
            assert [line for line in lines if line not in page] == []


def test_the_frozen_objectives_reminders_cards_and_rosters_are_in_french(readers):
    french, english = readers
    game = french.api()
    assert game["title"] == "Assaut sur la préfecture de police"
    assert [(each["name"], plain(each["worth"])) for each in game["objectives"]] == [
        ("Camion de ravitaillement capturé", "10 PV pour les Français"),
        ("Bâtiments de la Préfecture pris", "5 PV à chaque fois pour les Allemands"),
    ]
    assert not {r["text"] for r in game["reminders"]} & {
        r["text"] for r in english.api()["reminders"]
    }
    page = french.page()
    assert "Vous jouez les Allemands" in page
    assert "Régulier, 2 hommes · vaut " in page
    assert "Mitrailleuse moyenne" in french.page("roster/german/")
    assert "Mitrailleuse" not in english.page("roster/german/")


def test_a_fate_button_agrees_with_its_unit(readers):
    page = readers[0].page()
    for name, fate in [("Escouade FFI n° 1", "Détruite"), ("Camion n° 1", "Détruit")]:
        buttons = page.partition(f' {name}"><button')[2].partition("</button>")[0]
        assert buttons.endswith(f">{fate}")


def test_a_corrected_translation_reaches_a_started_game(readers):
    french, _english = readers
    assert "Camion de ravitaillement</b>" in french.page()
    row = Translation.objects.get(language="fr", english="Supply truck")
    row.text = "camion de vivres"
    row.save()
    assert "Camion de vivres</b>" in french.page()


@pytest.mark.slow
def test_each_player_prints_the_game_pack_in_their_own_language(readers):
    expected = [
        ["Camion de ravitaillement capturé : 10 PV pour les Français.", "Escouade FFI n° 1"],
        ["Supply truck captured: French 10.", "FFI Squad #1"],
    ]
    for reader, texts in zip(readers, expected, strict=True):
        pages = PdfReader(BytesIO(reader.browser.get(reader.path("pack/")).content)).pages
        printed = plain(" ".join(page.extract_text() for page in pages))
        assert [text for text in texts if text not in printed] == []


def test_a_mirror_match_letters_its_sides_in_each_language():
    french = Reader("fr", free_play={"sides": ["german", "german"], "scoring": "units"}, points=500)
    assert [plain(fault) for fault in french.api()["checks"][0]["faults"]] == [
        "Le camp allemand A n’a pas encore de force.",
        "Le camp allemand B n’a pas encore de force.",
    ]
    assert "Nouveau lien des Allemands B" in plain(french.browser.get(f"/games/{french.id}/").text)
    for seat in ("german", "german-b"):
        french.api("generate/", seat=seat)
    unit = french.api("start/")["sides"]["german"]["units"][0]["id"]
    french.mark("unit", side="german", unit=unit, fate="destroyed")
    assert plain(french.mark("end")["result"]) == "Victoire allemande B, 1 à 0"
    assert Reader("en", french.links).api()["result"] == "German B victory, 1–0"


def test_a_page_drawn_in_english_is_not_stale_in_french():
    english = Reader("en", scenario="police-prefecture", points=1000, generate=True)
    french = Reader("fr", english.links)
    assert "1300 points" in english.page()
    assert "1 300 points" in french.page()
    seen = english.browser.get(english.path()).context
    version, choice = seen["version"], seen["sides"][0].whole.choice
    assert french.browser.get(french.path()).context["sides"][0].whole.choice == choice
    poll = french.browser.get(french.path("poll/"), {"version": version})
    assert (poll.status_code, poll["Content-Language"]) == (204, "fr")
    french.browser.post(french.path("tap/"), {"do": "start", "seen": version})
    assert french.api()["status"] == "playing"


@pytest.mark.slow
@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
def test_a_released_game_opens_in_french(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "rivoli.sqlite3")) as database:
        database.executescript(gzip.decompress((release / "database.sql.gz").read_bytes()).decode())
    facts = json.loads((release / "facts.json").read_bytes())
    paths = [path for path, _text in facts["pages"] if path.startswith("/play/")]
    paths = [*paths[:2], f"{paths[0]}history/"]
    with running_server(tmp_path) as server:
        asked = (Request(server.url + path, headers={"Accept-Language": "fr"}) for path in paths)
        game, roster, log = (plain(urlopen(each).read().decode()) for each in asked)
    assert '<b id="total-french">5</b>' in game
    assert "Tour 1 – Général capturé : oui" in log
    assert "Mitrailleuse légère" in roster
    assert re.findall(r".{40}\b(?:Regular|Squad|Legal|German force|\d men)\b", game + roster) == []
