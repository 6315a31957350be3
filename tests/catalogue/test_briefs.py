"""A scenario's brief, scoring and map, in its fixture and in the admin."""

import pytest

from armies.catalogue import CatalogueError
from armies.models import SpecialRule
from scenarios.briefing import brief_of, game_rules
from scenarios.loading import load_catalogue
from scenarios.models import Scenario
from scenarios.objectives import GameRules, Reminder

from .admin_pages import act, delete, edit

BARE = """
number: 8
name: Encore
date: 1944-08-25
place: Paris
summary: Once more.
both: {name: Encore, source: House rules, setting: paris}
german: {platoons: [sicherung-zug]}
french: {platoons: [liberation-1942-45]}
"""
FEAT = "kind: feat, name: Won, points: 5"
# fmt: off
FAULTS = {
    "objectives: {won: {" + FEAT + "}}": "objectives.won.scorer: A feat needs this.",
    "objectives: {won: {" + FEAT + ", scorer: french, fate: escaped}}": "A feat has no use for",
    "objectives: {won: {" + FEAT + ", scorer: french, otherwise: 5}}": "won.otherwise_name: Name",
    "reminders: [{turn: 7, text: Late.}]": "reminders.1.turn: The game ends with turn 6.",
    "objectives: {won: {" + FEAT + ", scorer: polish}}": "scorer: “polish” is not one of german or",
    "reminders: [{side: polish, text: Hello.}]": "reminders.1.side: “polish” is not one of",
    "map: {features: [{kind: spot, x: 0, y: 0, side: polish}]}": "1.side: “polish” is not one of",
    "rules: {terrain: [ruble]}": "Did you mean “rubble”?",
    "map: {features: [{kind: moat, x: 0, y: 0}]}": "“moat” is not one of road,",
    "map: {features: [{kind: road, x: 70, y: 0, width: 6, depth: 6}]}": "off the table",
    "map: {features: [{kind: road, x: 0, y: 0, width: 6}]}": "needs a width and a depth",
    "map: {features: [{kind: spot, x: 0, y: 0}]}": "needs a label",
    "map: {features: [{kind: range, x: 0, y: 0, label: Near}]}": "needs a reach",
    "map: {features: [{kind: entry, x: 0, y: 9, width: 6, label: In}]}": "along an edge",
}
# fmt: on


def test_a_bare_scenario_has_a_page_and_can_be_scored(client, small_loaded):
    small_loaded.write("scenarios/encore.yaml", BARE)
    load_catalogue()
    assert game_rules("encore") == GameRules("Encore", turns=6)
    page = client.get("/scenarios/encore/").text
    assert "Build the French force" in page and "<svg" not in page
    for image in ("map.svg", "thumbnail.svg"):
        assert client.get(f"/scenarios/encore/{image}").status_code == 404
    home = client.get("/").text
    assert "/new/encore/french/" in home and "encore/thumbnail" not in home
    assert client.get("/api/v1/scenarios/encore/").json()["brief"]["objectives"] == []


@pytest.mark.parametrize(("line", "why"), FAULTS.items(), ids=FAULTS.values())
def test_a_fault_is_named_with_its_place(small, line, why):
    small.write("scenarios/encore.yaml", BARE + line)
    with pytest.raises(CatalogueError, match=r"^scenarios/encore\.yaml: ") as refused:
        load_catalogue(force=True)
    assert why in str(refused.value)


def test_a_reload_replaces_the_parts(small_loaded):
    small_loaded.write("scenarios/encore.yaml", BARE + "reminders: [First., Second.]")
    load_catalogue()
    small_loaded.change("scenarios/encore.yaml", "First., ", "")
    load_catalogue()
    assert game_rules("encore").reminders == (Reminder("Second."),)


@pytest.mark.slow
def test_an_admins_change_survives_a_reload_until_it_is_undone(admin_client):
    shipped = brief_of("hotel-meurice")
    changes = {"objectives-0-points": 9, "setup": "One.\r\n\r\nTwo."}
    assert edit(admin_client, Scenario, "hotel-meurice", changes) == ""
    load_catalogue(force=True)
    assert game_rules("hotel-meurice").objectives[0].points == 9
    assert brief_of("hotel-meurice").setup == ("One.", "Two.")
    act(admin_client, Scenario, "restore", "hotel-meurice")
    assert brief_of("hotel-meurice") == shipped


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"turns": 5}, "The game ends with turn 5."),
        ({"map_width": 48}, "off the table"),
        ({"map_features-0-x": "", "map_width": "", "turns": ""}, "This field is required"),
    ],
)
def test_the_admin_makes_the_same_checks(admin_client, changes, why):
    assert why in edit(admin_client, Scenario, "hotel-meurice", changes)


def test_a_rule_in_play_is_not_deleted(admin_client):
    assert "At the Gates of Paris" in delete(admin_client, SpecialRule, "minefields")
    assert SpecialRule.objects.filter(pk="minefields").exists()
