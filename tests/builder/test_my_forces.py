import html
import re

import pytest

from armies.models import SavedForce
from armies.views import forces as views
from tests.notation import document, platoon, sicherung
from tests.players import Player


def titles(response):
    return [summary.verdict.resolved.title for summary in response.context["forces"]]


def test_the_list_has_totals_and_verdicts_of_only_my_forces(player):
    player.save(sicherung("2x panzer-ii price=100", name="Mine"))
    Player().save(sicherung(name="Theirs"))
    response = player.get("/forces/")
    assert titles(response) == ["Mine"]
    assert "<b>350</b>/2000" in response.text
    assert "Not legal <small>with house rules" in response.text


@pytest.mark.parametrize("query", ["LIBERATION coeur", "panhard", "cœur"])
def test_search_finds_names_and_units_whatever_the_case_or_accents(player, query):
    player.save(sicherung("panhard-178", name="Libération & Cœur"))
    player.save(sicherung(name="Other"))
    assert titles(player.get("/forces/", {"q": query})) == ["Libération & Cœur"]


@pytest.mark.parametrize(
    "query", ["armored platoon", "Free-French Reinforced", "shermans", "half track", "🐓", "bl"]
)
def test_search_finds_selectors_and_matches_words_as_the_reference_does(player, query):
    armour = platoon("free-french-armoured", "sherman-75", "m3-half-track") | {"name": "Rouge"}
    player.save(document(armour, side="french", name="Tableau 🐓"))
    player.save(sicherung(name="Other"))
    assert titles(player.get("/forces/", {"q": query})) == ["Tableau 🐓"]
    assert titles(player.get("/forces/", {"q": f"{query} sicherung"})) == []


def test_a_deleted_force_can_be_restored_with_its_history(player, tab):
    tab.click("name_force", name="Gone")
    assert "Undo" in player.post(f"{tab.url}delete/", follow=True).text
    assert titles(player.get("/forces/")) == []
    assert titles(player.get("/forces/", {"deleted": 1})) == ["Gone"]
    assert tab.click("undo").status_code == 404
    player.post(f"{tab.url}restore/")
    assert tab.click("undo").status_code == 200


def test_the_buttons_of_a_stale_list_do_no_harm(player, tab):
    for action, count in [("delete", 0), ("delete", 0), ("copy", 1), *[("restore", 2)] * 2]:
        assert player.post(f"{tab.url}{action}/").status_code == 302
        assert len(titles(player.get("/forces/"))) == count


def test_a_copy_has_the_same_units_and_its_own_name(player):
    saved = player.save(sicherung("panzer-ii price=77", name="x" * 200))
    player.post(f"{saved.get_absolute_url()}copy/")
    copy = SavedForce.objects.exclude(pk=saved.pk).get().force
    assert copy.platoons == saved.force.platoons
    assert copy.name == "x" * 196 + " (2)"


def test_a_long_list_is_paged(player):
    for _ in range(21):
        player.save(sicherung())
    assert len(titles(player.get("/forces/", {"page": 2}))) == 1


@pytest.mark.parametrize("action", ["copy", "delete", "restore"])
def test_no_one_else_can_act_on_a_force(tab, action):
    assert Player().post(f"{tab.url}{action}/").status_code == 404


def press(player, page, action):
    """Posts the first such button on the page."""
    address = re.search(rf'formaction="([^"]*/{action}/[^"]*)"', page.text)[1]
    return player.post(html.unescape(address), follow=True)


def test_names_sort_whatever_the_case_accents_or_length_of_a_number(player):
    names = ["2e DB", "10e", "“Alpha”", "école", "Est", "German force", "Œil", "zug 2", "Zug 10"]
    for name in names[::2] + names[1::2]:
        player.save(sicherung(name="" if name == "German force" else name))
    assert titles(player.get("/forces/", {"sort": "name"})) == names


@pytest.mark.parametrize(
    ("sort", "order"), [("date", "CBA"), ("points", "ACB"), ("scenario", "BAC"), ("odd", "CBA")]
)
def test_the_list_sorts_by_date_points_or_scenario(player, sort, order):
    player.save(sicherung("panzer-ii", name="A", scenario="grand-palais"))
    player.save(sicherung(name="B", scenario="police-prefecture", points=500))
    player.save(sicherung(name="C"))
    assert "".join(titles(player.get("/forces/", {"sort": sort}))) == order


def test_sorting_makes_no_query_for_each_force(player, django_assert_max_num_queries):
    for _ in range(6):
        player.save(sicherung())
    player.get("/forces/")
    with django_assert_max_num_queries(4):
        player.get("/forces/", {"sort": "points"})


def test_delete_and_undo_keep_the_search_sort_and_page(player, monkeypatch):
    monkeypatch.setattr(views, "PAGE_SIZE", 2)
    for name in ("Wache & a", "Wache & b", "Wache & c", "Other"):
        player.save(sicherung(name=name))
    last_page = player.get("/forces/", {"q": "wache &", "sort": "name", "page": 2})
    deleted = press(player, last_page, "delete")
    assert titles(deleted) == ["Wache & a", "Wache & b"]
    assert titles(press(player, deleted, "restore")) == ["Wache & c"]


def test_restore_stays_among_the_deleted_forces(player):
    for name in "AB":
        player.post(f"{player.save(sicherung(name=name)).get_absolute_url()}delete/", follow=True)
    shown = player.get("/forces/", {"deleted": 1, "sort": "name"})
    assert titles(press(player, shown, "restore")) == ["B"]


def test_a_delete_leads_only_to_the_list(player, tab):
    response = player.post(f"{tab.url}delete/?next=//example.com&q=//example.com%0a")
    assert response.url == "/forces/?q=%2F%2Fexample.com%0A"
