import re

import pytest
from django.utils.html import strip_tags

from armies.models import Unit
from scenarios.reference import SECTIONS, index_of

pytestmark = pytest.mark.django_db


def found(client, query, section=""):
    page = client.get(f"/reference/{section}", {"q": query})
    return [f"{item.section}/{item.slug}" for item in page.context["items"]]


def read(client, path):
    return " ".join(strip_tags(client.get(f"/reference/{path}/").text.replace("<", " <")).split())


def test_the_index_has_all_of_the_rulebook(rulebook):
    tables = ("selectors", "unit_types", "weapons", "emplacements", "special_rules", "rulings")
    index = index_of(rulebook)
    assert [set(index[name]) for name in SECTIONS] == [set(getattr(rulebook, t)) for t in tables]


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("section", SECTIONS)
def test_a_section_links_to_a_page_for_each_of_its_things(client, rulebook, section, step):
    assert f'href="/reference/{section}/"' in client.get("/reference/").text
    links = re.findall(
        rf'href="(/reference/{section}/[^"]+)"', client.get(f"/reference/{section}/").text
    )
    assert len(links) == len(index_of(rulebook)[section])
    assert {client.get(link).status_code for link in links[::step]} == {200}


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("KRADSCHUTZEN", "units/kradschuetzen-squad"),
        ("schürzen", "rules/schurzen"),
        ("hitler’s buzz", "rules/hitlers-buzz-saw"),
        ("pak40", "units/pak-40"),
        ("Königstiger", "units/tiger-ii"),
        ("panther", "units/panther"),
        ("r2", "rulings/r2"),
        ("elephant", "rules/circus-animals"),
        ("zug sicher", "selectors/sicherung-zug"),
        ("hotel meurice", "scenarios/hotel-meurice"),
    ],
)
def test_the_best_match_comes_first(client, query, first):
    assert found(client, query)[0] == first


def test_a_sections_search_keeps_to_it(client):
    assert found(client, "wire", "emplacements/") == [
        "emplacements/loose-wire",
        "emplacements/tight-wire",
    ]


def test_a_long_list_of_matches_is_cut_short_and_says_so(client):
    page = client.get("/reference/", {"q": "german"})
    assert len(page.context["items"]) == 40 and "These are the best 40" in page.text


@pytest.mark.parametrize("query", ["<u>zzz", "\x00", "?!", "z" * 5000])
def test_a_search_with_no_match_says_so(client, query):
    page = client.get("/reference/", {"q": query}).text
    assert "Nothing matches" in page and "<u>" not in page


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("units/milice-squad", "Inexperienced Morale 8 35 +7 1"),
        ("units/milice-squad", "Priced in the supplement"),
        ("units/milice-squad", "Light machine gun Takes 2 men. +20"),
        ("units/milice-squad", "Panzerfaust In the Sicherung Zug."),
        ("units/milice-squad", "Wire cutters In any platoon."),
        ("units/heer-infantry-squad", "+1 shot with Hitler"),
        ("units/panther", "Community data, not checked against the books"),
        ("units/supply-truck", "Scenarios The Police Prefecture"),
        ("selectors/sicherung-zug", "Squads 2–4 Heer Infantry Squad 50 pts"),
        ("selectors/sicherung-zug", "At least 2 Heer or Kradschützen squads."),
        ("selectors/prefecture-column", "Panther at most 1"),
        ("selectors/normandy-1944", "Rebuilt from community data"),
        ("weapons/molotov", "Selectors that offer it 1942-45 Liberation"),
        ("emplacements/trench", "25 points for each 6"),
        ("rules/circus-animals", "Scenarios The Grand Palais"),
        ("rules/recce", "only names it"),
        ("rulings/r19", "Scenarios The Grand Palais"),
    ],
)
def test_an_article_says(client, path, said):
    assert said in read(client, path)


@pytest.mark.parametrize("path", ["spells", "units/dragon", "scenarios/grand-palais"])
def test_an_unknown_address_is_not_found(client, path):
    assert client.get(f"/reference/{path}/").status_code == 404


def test_an_admins_change_can_be_found_at_once(client):
    assert found(client, "big cat") == []
    panther = Unit.objects.get(pk="panther")
    panther.aliases = "Big Cat"
    panther.save()
    assert found(client, "big cat") == ["units/panther"]
