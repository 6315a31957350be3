"""The briefs, their maps and the table aids in French."""

import pytest
from defusedxml.ElementTree import fromstring
from django.utils import translation

from armies.models import Translation
from scenarios.briefing import brief_of
from scenarios.maps import map_svg
from tests.catalogue.admin_pages import edit

pytestmark = pytest.mark.django_db
FRENCH = {"Accept-Language": "fr"}


def french_brief(slug):
    with translation.override("fr"):
        return brief_of(slug)


def side_of(brief, slug):
    return next(side for side in brief.sides if side.side == slug)


def labels(slug, language):
    with translation.override(language):
        return {text.text for text in fromstring(map_svg(slug)).findall(".//{*}text")}


def test_a_brief_has_a_french_date_and_keeps_its_paragraphs(rulebook):
    for slug in rulebook.scenarios:
        french, english = french_brief(slug), brief_of(slug)
        assert french.date == english.date.replace("August", "août")
        for part in ("account", "setup", "first_turn", "aims", "victory"):
            ours, theirs = getattr(french, part), getattr(english, part)
            assert len(ours) == len(theirs)
            assert not set(ours) & set(theirs)


def test_names_and_numbers_agree_in_a_sides_terms(rulebook):
    germans = side_of(french_brief("gates-of-paris"), "german")
    assert "Il faut acheter au moins une fortification." in germans.conditions
    germans = side_of(french_brief("telephone-exchange"), "german")
    assert "redoute (2 au plus)" in germans.conditions[-1]
    germans = side_of(french_brief("through-the-barricades"), "german")
    assert germans.platoons[0].changes[0].endswith("le choix comprend aussi le Panther.")


def test_a_map_is_drawn_in_each_language(rulebook):
    assert {"Parvis", "Zone française"} <= labels("police-prefecture", "fr")
    assert {"Square", "French set-up"} <= labels("police-prefecture", "en-gb")


def test_an_aid_has_french_percentages_and_colons_with_or_without_scripts(client):
    page = client.get("/aids/circus-animals/?dice=1,2", headers=FRENCH)
    assert "<b>33,3\xa0%</b>" in page.text
    assert "<span>Vire à gauche\xa0: 2</span>" in page.text
    assert page.context["lookup"]["outcomes"][0]["tally"] == "Vire à gauche\xa0: {count}"


def test_an_admins_translation_reaches_what_the_script_looks_up(admin_client):
    def shorts():
        page = admin_client.get("/aids/circus-animals/", headers=FRENCH)
        return [outcome["short"] for outcome in page.context["lookup"]["outcomes"]]

    assert shorts() == ["Gauche", "Devant", "Droite"]
    ahead = Translation.slug_for("fr", "Ahead")
    assert edit(admin_client, Translation, ahead, {"text": "Avant"}) == ""
    assert shorts() == ["Gauche", "Avant", "Droite"]
