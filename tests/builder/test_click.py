import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armies.builder.clicks import EDITS
from tests.notation import document, platoon, sicherung
from tests.players import Player


def swapped(response):
    return set(re.findall(r'id="([^"]+)" hx-swap-oob', response.text)) - {"state", "notice"}


def test_a_click_is_saved_at_once(tab):
    response = tab.click("add_unit", platoon=0, slug="german-mmg-team")
    assert '<b id="points">200</b>' in response.text
    assert tab.force.units[-1].slug == "german-mmg-team"


def test_only_the_regions_that_changed_are_sent(tab):
    response = tab.click("step_men", id="u2", step=1)
    assert swapped(response) == {"status", "platoon-0", "unit-u2", "tallies", "kinds"}


def test_only_the_parts_of_the_open_panel_that_changed_are_sent(tab):
    assert "panel" in swapped(tab.click(panel="unit:u2"))
    assert "panel" in swapped(tab.click(panel="unit:u3"))
    sent = swapped(tab.click("step_men", id="u3", step=1))
    assert {"panel-points", "men", "qualities", "fold-price"} <= sent
    assert not {"panel", "kit", "option-lmg"} & sent


def test_a_new_platoon_sends_the_whole_page(tab):
    assert swapped(tab.click("add_platoon", selector="normandy-1944")) == {"builder"}


def test_a_changed_catalogue_sends_the_whole_page(tab):
    assert swapped(tab.click("step_men", id="u2", step=1, edition="older")) == {"builder"}


def test_opening_a_panel_saves_nothing(tab):
    assert "Anti-tank grenades" in tab.click(panel="unit:u2").text
    assert tab.saved.revision == 1


def test_a_problem_shows_on_its_unit_and_in_the_list_with_its_source(tab):
    problem = "Heer Infantry Squad #1 can&#x27;t be veteran"
    assert tab.click("set_quality", id="u2", quality="veteran").text.count(problem) == 1
    page = tab.click(panel="problems").text
    assert page.count(problem) == 1
    assert "Liberation of Paris, p. 2" in page


def test_a_stale_tab_overwrites_nothing_and_is_told(player, tab):
    stale = player.open(tab.saved)
    tab.click("name_force", name="Newer")
    response = stale.click("name_force", name="Older")
    assert response.status_code == 409
    assert "changed in another tab" in response.text
    assert "<h1>Newer</h1>" in response.text
    assert tab.force.name == "Newer"


def test_a_retried_click_counts_once(tab):
    tab.click("step_men", id="u2", step=1, click="abc")
    response = tab.click("step_men", id="u2", step=1, click="abc", revision=1)
    assert response.status_code == 200
    assert tab.force.units[1].men == 6


def test_a_retry_that_another_tab_has_overtaken_is_not_said_to_have_failed(player, tab):
    tab.click("step_men", id="u2", step=1, click="abc")
    player.open(tab.saved).click("name_force", name="Newer", click="def")
    response = tab.click("step_men", id="u2", step=1, click="abc", revision=1)
    assert (response.status_code, "was not made" in response.text) == (409, False)
    assert tab.force.units[1].men == 6


def test_points_may_be_written_as_the_page_writes_them(tab):
    tab.click("set_points", points="1,250")
    assert tab.force.points == 1250
    tab.click("price_unit", id="u2", price="1.500 pts")
    assert tab.force.units[1].price == 1500


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (
            {"do": "set_points", "points": "lots"},
            "Points: Expected a whole number, not the text “lots”",
        ),
        ({"do": "set_points", "points": ""}, "Points: Enter a whole number"),
        ({"do": "set_points", "points": "100001"}, "The limit is 100,000"),
        ({"do": "set_men", "id": "u2", "men": "11"}, "has 5–10 men"),
        ({"do": "name_force", "name": "x" * 201}, "The limit is 200 characters"),
        ({"do": "name_force", "name": "a\0b"}, "NUL"),
        ({"do": "remove_unit", "id": "gone"}, "no longer in the force"),
        ({"do": "add_unit", "platoon": "7", "slug": "bus"}, "no longer in the force"),
        ({"do": "add_unit", "platoon": "0", "slug": "maus"}, "not in the catalogue"),
        ({"do": "explode"}, "know that change"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(tab, fields, cause):
    response = tab.click(**fields)
    assert response.status_code == 422
    assert cause in response.text
    assert tab.saved.revision == 1


@pytest.mark.parametrize("do", EDITS)
def test_no_edit_breaks_on_missing_fields(tab, do):
    assert tab.click(do).status_code in (200, 422)


def test_a_force_cannot_grow_past_what_a_document_may_hold(player):
    tab = player.open(player.save(document(platoon("sicherung-zug", "300x bus"))))
    assert "The limit is 500 units" in tab.click("copy_platoon", index=0).text
    assert len(tab.force.units) == 300


def test_the_queries_do_not_grow_with_the_force(player):
    counts = []
    for squads in (1, 60):
        tab = player.open(player.save(sicherung(f"{squads}x milice-squad")))
        with CaptureQueriesContext(connection) as queries:
            tab.click("step_men", id="u2", step=1)
        counts.append(len([q for q in queries if "SAVEPOINT" not in q["sql"]]))
    assert counts == [7, 7]


def test_no_one_else_can_open_or_edit_a_force(client, tab):
    for stranger in (client, Player()):
        assert stranger.get(tab.url).status_code == 404
        assert stranger.get(f"{tab.url}roster/").status_code == 404
        assert stranger.post(f"{tab.url}click/", {**tab.state, "do": "undo"}).status_code == 404
