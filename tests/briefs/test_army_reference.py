"""The reference with every army book, from a rulebook that needs no database."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.utils.html import strip_tags

from scenarios.reference import ARTICLES, BY_ARMY, army_names, index_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _every_army(monkeypatch, rulebook):
    monkeypatch.setattr("scenarios.views.reference.current_rulebook", lambda: rulebook)


def read(client, path):
    page = client.get(f"/reference/{path}").text
    return " ".join(unescape(strip_tags(page.replace("<", " <"))).split())


def links(client, section, side=""):
    page = client.get(f"/reference/{section}/", {"side": side}).text
    return set(re.findall(rf'href="/reference/{section}/([^"]+)/"', page))


@pytest.mark.parametrize("section", BY_ARMY)
def test_each_thing_is_in_the_supplements_list_or_an_armys(client, rulebook, section):
    lists = [links(client, section, side) for side in ("", *army_names(rulebook))]
    assert set().union(*lists) == set(index_of(rulebook)[section])
    assert not any(slug.startswith("british-") for slug in lists[0])


def test_a_shared_unit_is_in_both_lists(client):
    assert "panther" in links(client, "units") & links(client, "units", "german")


def test_an_armys_list_is_kept_offline_under_its_own_address(client):
    page = client.get("/reference/units/?side=soviet").text
    assert 'name="offline-copy" content="/reference/units/?side=soviet"' in page
    assert client.get("/reference/units/?side=martian").status_code == 404


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("?q=vengeance", "Vengeance Special rule · Army · British"),
        ("?q=vengeance", "Vengeance Special rule · Army · Liberation of Paris"),
        ("units/?side=japanese&q=cromwell", "Nothing here matches"),
        ("units/?side=british", "community data, with known slips"),
        ("rules/british-vengeance/", "Army rule · British"),
        ("units/british-cromwell/", "community data, with known slips"),
        ("units/tiger-i/", "It has Hitler's Buzz Saw. In any army-book platoon that has it."),
        ("units/tiger-i/", "As veteran it costs 427. In the 1945 Last Levy platoon."),
        ("units/heer-infantry-squad/", "that has it, but the 1943 Spanish Blue Division platoon."),
        ("units/american-infantry-squad-early-mid-war/", "Damage 5+ 5–12 men"),
        ("units/american-infantry-squad-early-mid-war/", "Only veteran."),
        ("selectors/british-1944-normandy/", "Its limits are unconfirmed."),
        ("selectors/british-1944-normandy/", "Army rules Bombardment"),
        ("selectors/british-1944-normandy/", "one National Characteristic. Up and at 'em"),
        ("selectors/british-1944-normandy/", "one free regular artillery observer."),
        ("selectors/british-armoured-platoon/", "Everyone on foot in this platoon needs transport"),
    ],
)
def test_a_page_says(client, path, said):
    assert said in read(client, path)


def test_a_unit_has_only_its_own_armys_rules(rulebook):
    def rules(slug):
        return {rule.slug for rule in ARTICLES["units"](rulebook, slug)["rules"]}

    assert rules("heer-infantry-squad") == {"hitlers-buzz-saw", "initiative-training"}
    assert {"german-initiative-training"} == {
        slug for slug in rules("german-schutzen-squad") if "initiative" in slug
    }
    assert not rules("british-cromwell") & {"fanatics", "modern-communications"}


def test_a_unit_is_not_also_called_by_its_name(rulebook):
    tank = replace(rulebook.unit_types["panther"], aliases=("PANTHER", "Big Cat"))
    changed = replace(rulebook, entries={**rulebook.entries, "panther": tank})
    assert ARTICLES["units"](changed, "panther")["aliases"] == ["Big Cat"]
    # It would otherwise keep the offers of every page that was ever visited.
    ARTICLES["selectors"](changed, "german-reinforced-platoon")
    assert changed._platoon_rules == {}


@pytest.mark.slow
def test_every_article_opens(client, rulebook):
    items = [item for section in BY_ARMY for item in index_of(rulebook)[section].values()]
    assert [item.url for item in items if client.get(item.url).status_code != 200] == []
