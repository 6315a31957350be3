"""Every search knows the names of both languages."""

import pytest

from armies.engine.searching import Match, Words
from tests.notation import sicherung
from tests.players import Player

pytestmark = pytest.mark.django_db
either_language = pytest.mark.parametrize("language", ["en", "fr"])


@pytest.mark.parametrize(
    ("query", "match"),
    [
        ("fusil d'assaut", Match.EXACT),
        ("FUSILS ASSAUT", Match.SAME_WORDS),
        ("fusil", Match.WORDS),
        ("fusil assa", Match.STARTS),
        ("fus", Match.NONE),
        ("rif", Match.STARTS),
    ],
)
def test_a_foreign_name_needs_more_than_its_first_letters(query, match):
    assert Words("Assault rifle", ["Fusil d’assaut"]).match(Words(query)) == match


@either_language
@pytest.mark.parametrize(
    ("section", "query", "slug"),
    [
        ("weapons", "mitrailleuse", "mmg"),
        ("weapons", "medium machine gun", "mmg"),
        ("units", "mitrailleuses", "german-mmg-team"),
        ("units", "equipe de mortier lourd", "german-heavy-mortar"),
        ("units", "heavy field car", "heavy-field-car"),
    ],
)
def test_the_reference_and_the_api(client, language, section, query, slug):
    headers = {"Accept-Language": language}
    page = client.get("/reference/", {"q": query}, headers=headers)
    assert f"/reference/{section}/{slug}/" in page.text
    found = client.get(f"/api/v1/{section}/", {"search": query}, headers=headers).json()
    assert slug in [each["slug"] for each in found["results"]]


@either_language
@pytest.mark.parametrize("query", ["mitrailleuse", "MMG team"])
def test_the_builder_my_forces_and_the_collection(language, query):
    player = Player()
    player.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    tab = player.open(player.save(sicherung()))
    assert "german-mmg-team" in tab.click(shown="add:0", search=query).text
    assert "german-mmg-team" in player.get("/collection/", {"q": query}).text

    player.save(sicherung("german-mmg-team", name="With one"))
    found = player.get("/forces/", {"q": query}).context["forces"]
    assert [force.saved.force.name for force in found] == ["With one"]
