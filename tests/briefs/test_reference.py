import re

import pytest
from django.utils.html import strip_tags

from armies.catalogue import current_rulebook
from armies.models import Unit
from scenarios.reference import SECTIONS, find, index_of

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
def test_a_section_links_to_a_page_for_each_of_its_things(client, section, step):
    assert f'href="/reference/{section}/"' in client.get("/reference/").text
    links = re.findall(
        rf'href="(/reference/{section}/[^"]+)"', client.get(f"/reference/{section}/").text
    )
    known = index_of(current_rulebook())[section].values()
    assert len(links) == sum(item.in_supplement for item in known) > 0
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


# The supplement's headings and rule names, and the ways that players type them.
SEARCHES = {
    "rules/dug-in": ["Dug-in Units", "dugin", "Dug-In Units (sandbag sections)", "Tank Assault"],
    "rules/green": ["Green Troops"],
    "rules/minefields": ["AP/AT Minefields", "ap-at minefield", "mines"],
    "rules/tank-traps": ["Anti-Tank Traps", "antitank trap", "Tank Traps"],
    "rules/anti-tank-emplacements": ["Anti-Tank Emplacements", "dragons teeth"],
    "rules/barbed-wire": ["Barbed Wire (tight)"],
    "rules/fire-and-maneuver": ["Fire and Manoeuvre", "fire & maneuver"],
    "rules/gyro-stabilisers": ["gyro stabilizers"],
    "rules/hitlers-buzz-saw": ["Hitlers Buzzsaw"],
    "rules/flak": ["Anti-aircraft vehicles"],
    "rules/command-vehicle": ["Tank War Rules"],
    "units/sdkfz-222": ["armored car", "Armoured Cars"],
    "units/sherman-75": ["shermans"],
    "units/panther": ["Tanks"],
    "units/german-second-lieutenant": ["Headquarters"],
    "units/german-light-howitzer": ["Artillery"],
    "units/german-truck": ["lorries", "Transports"],
    "units/bus": ["buses"],
    "units/m3-half-track": ["halftracks"],
    "units/flak-36-88mm": ["88s"],
    "units/sdkfz-251-1": ["Sd.Kfz. 251-1"],
    "units/milice-squad": ["French Milice Infantry Squad"],
    "units/luftwaffe-field-squad": ["Luftwaffe Field Division Squads"],
    "weapons/lmg": ["light machinegun", "LMGs"],
    "emplacements/trench": ["trenches"],
    "selectors/sicherung-zug": [
        "Sicherung (security) Reinforced Zug (platoon)",
        "New Axis Unit Selector Guides",
    ],
    "selectors/free-french-infantry": ["New Allied Platoon Selector Guides"],
    "selectors/free-french-armoured": ["Free French Reinforced Armored Platoon"],
    "rulings/r22": ["ruling 22", "R22", "r 22", "Ruling R22", "ruling #22"],
    "rulings/r2": ["ruling 2"],
    "rulings/r30": ["defenses"],
    "scenarios/around-the-barricades": ["scenario 3"],
    "scenarios/police-prefecture": ["Assault on Police Prefecture – Aug 19", "Victory Conditions"],
    "scenarios/telephone-exchange": ["Assault on the Main Telephone Exchange"],
    "scenarios/grand-palais": ["Scenario 5) Assault on the Grand Palais"],
}


def first_found(rulebook, query):
    items = [item for section in index_of(rulebook).values() for item in section.values()]
    return [f"{item.section}/{item.slug}" for item in find(items, query)[:1]]


@pytest.mark.parametrize("first", SEARCHES)
def test_the_supplements_words_find_their_entry_first(rulebook, first):
    assert [query for query in SEARCHES[first] if first_found(rulebook, query) != [first]] == []


@pytest.mark.slow
def test_each_of_the_supplements_rules_that_is_summed_up_comes_first_under_its_name(rulebook):
    for slug, rule in rulebook.special_rules.items():
        if rule.summary and index_of(rulebook)["rules"][slug].in_supplement:
            assert first_found(rulebook, rule.name) == [f"rules/{slug}"]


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
        ("units/milice-squad", "Inexperienced Morale 8 Damage 3+ 35 +7 1"),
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
        ("rules/minefields", "only names it"),
        (
            "rules/slow",
            "p. 119 From fan transcriptions, and not checked against the book: Barracks",
        ),
        ("rules/recce", "Reverses at its full Advance rate. More fully"),
        ("rules/hitlers-buzz-saw", "Rulings R31"),
        ("rulings/r31", "Special rules Hitler"),
        ("rulings/r32", "Scenarios Around the Barricades"),
        ("units/panther", "Front 10+ · Side 9+ (Pen +1)"),
        ("units/panther", "Super-heavy anti-tank gun Turret HE (3"),
        ("units/char-b1", 'Advance 6" Run 12"'),
        ("units/german-captain", "3 extra orders"),
        ("units/german-captain", "Assault rifle If so modelled"),
        ("weapons/heavy-at-gun", "Pen +2 Pins D3 Hits in a building D6"),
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
