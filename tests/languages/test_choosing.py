"""Who gets which language."""

import json

import pytest

from config.cli import dispatch
from tests.notation import sicherung
from tests.players import Player
from tests.roster.pdfs import text_of

pytestmark = pytest.mark.django_db
FRENCH = {"Accept-Language": "fr-FR,fr;q=0.9,en;q=0.8"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en-gb"),
        ("*", "en-gb"),
        ("fr", "fr"),
        ("FR-ca", "fr"),
        ("en-US,en;q=0.9,fr;q=0.8", "en-gb"),
        ("en;q=0.5,fr", "fr"),
        ("de,fr;q=0.5", "fr"),
        ("de", "en-gb"),
        ("fr;q=0", "en-gb"),
        ("fry", "en-gb"),
        (";;;", "en-gb"),
    ],
)
def test_a_page_follows_the_browser(client, header, language):
    page = client.get("/more-games/", headers={"Accept-Language": header})
    assert page["Content-Language"] == language
    assert f'<html lang="{language}">' in page.text
    assert {"Accept-Language", "Cookie"} <= set(page["Vary"].split(", "))


def test_the_switch_is_remembered_and_keeps_the_address(client):
    assert 'href="?q=char&amp;language=fr"' in client.get("/reference/?q=char").text
    assert client.get("/reference/?q=char&language=fr").url == "/reference/?q=char"
    assert client.cookies["rivoli_language"]["max-age"] > 365 * 24 * 60 * 60
    assert ">Mes forces<" in client.get("/", headers={"Accept-Language": "en"}).text

    client.get("/?language=en-gb")
    assert ">My forces<" in client.get("/", headers=FRENCH).text


def test_an_error_page_has_the_switch(client):
    page = client.get("/nowhere/", headers=FRENCH)
    assert page.status_code == 404
    assert 'href="?language=en-gb"' in page.text
    assert ">Mes forces<" in page.text


def test_the_switch_leads_to_no_other_site(client):
    response = client.get("/", {"language": "fr"}, PATH_INFO="//elsewhere.test/")
    assert response.url == "/%2Felsewhere.test/"


def test_an_unknown_language_changes_nothing(client):
    assert client.get("/?language=xx").status_code == 200
    assert "rivoli_language" not in client.cookies
    client.cookies["rivoli_language"] = "xx"
    assert client.get("/", headers=FRENCH)["Content-Language"] == "fr"


def test_the_admin_stays_in_english(client):
    assert "Username" in client.get("/admin/login/", headers=FRENCH).text


def test_the_api_follows_the_header_and_never_the_cookie(client):
    client.get("/?language=fr")
    english = client.get("/api/v1/weapons/rifle/")
    french = client.get("/api/v1/weapons/rifle/", headers=FRENCH)
    assert french.json() == english.json() | {"name": "Fusil"}
    assert english.json()["name"] == "Rifle"
    assert "Accept-Language" in english["Vary"]
    assert "Cookie" not in english["Vary"]


def test_a_catalogue_etag_knows_its_language(client):
    def status(tag, **headers):
        response = client.get("/api/v1/units/", headers={"If-None-Match": tag, **headers})
        assert "Accept-Language" in response["Vary"]
        return response.status_code

    english = client.get("/api/v1/units/")["ETag"]
    french = client.get("/api/v1/units/", headers=FRENCH)["ETag"]
    assert (status(english), status(french, **FRENCH)) == (304, 304)
    assert (status(french), status(english, **FRENCH)) == (200, 200)


def outline(value, texts, key=""):
    """A reply with its words left out."""
    if isinstance(value, dict):
        return {name: outline(item, texts, name) for name, item in value.items()}
    if isinstance(value, list):
        return [outline(item, texts, key) for item in value]
    return None if isinstance(value, str) and key in texts else value


def test_only_the_words_of_a_verdict_change(client):
    document = sicherung("panther", "german-truck", "german-truck", points=100)
    english, french = (
        client.post("/api/v1/validate/", document, "application/json", headers=headers).json()
        for headers in ({}, FRENCH)
    )
    texts = {"message", "source", "name", "label"}
    assert french != english
    assert outline(french, texts) == outline(english, texts)


def test_the_schema_is_the_same_in_any_language(client):
    french = client.get("/api/v1/schema/", headers=FRENCH).text
    assert "é" not in json.dumps(json.loads(french)["paths"], ensure_ascii=False)


def test_each_language_has_offline_copies_of_its_own(client):
    english, french = (client.get("/service-worker.js", headers=h).text for h in ({}, FRENCH))
    assert french == english.replace('-en-gb"', '-fr"') != english


@pytest.fixture
def rivoli(tmp_path, monkeypatch, capsysbinary):
    monkeypatch.setattr("config.cli.prepare", lambda: None)
    (file := tmp_path / "zug.json").write_text(json.dumps(sicherung("german-truck")))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)

    def run(command, *words, **env):
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        dispatch([command, str(file), *words])
        return capsysbinary.readouterr().out

    return run


@pytest.mark.parametrize(
    ("env", "is_french"),
    [
        ({}, False),
        ({"LANG": "fr_FR.UTF-8"}, True),
        ({"LANG": "fr_BE@euro"}, True),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, False),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "fr_CA"}, True),
        ({"LANG": "de_DE", "LANGUAGE": "br:fr:en"}, True),
        ({"LANG": "de_DE"}, False),
    ],
)
def test_the_command_line_follows_the_locale(rivoli, env, is_french):
    assert (b"VALIDE" in rivoli("validate", **env)) == is_french


def test_print_takes_a_language_over_the_locale(rivoli):
    assert "Camion" in text_of(rivoli("print", "--language", "fr"))
    assert b"Truck" in rivoli("print", "--format", "text", "--language", "en", LANG="fr_FR")


def test_print_names_the_languages_that_it_has(rivoli, capsysbinary):
    with pytest.raises(SystemExit):
        rivoli("print", "--language", "de")
    assert b"Rivoli has no language 'de'. Use en or fr." in capsysbinary.readouterr().err


def test_an_open_builder_takes_a_new_language_whole_at_its_next_click():
    player = Player()
    tab = player.open(player.save(sicherung("german-truck")))
    player.get("/?language=fr")
    assert "Camion" in tab.click(panel="settings").text
