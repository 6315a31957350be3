"""Prepares a campaign for the routes in tests/access/."""

from tests.players import Tool

STONNE = "stonne/campaigns"
PLAY = "/api/v1/stonne/play/"
TYPED = {
    "name": "Club <night>",
    "firefights-0-date": "15ama",
    "firefights-0-german_cp": 9,
    "firefights-0-german_parents": "ir 1",
    "firefights-0-french_cp": 8,
    "groups-3-name": "Zug",
    "groups-3-side": "german",
    "groups-3-parent": "IR 1",
    "groups-3-cost": 7,
    "groups-3-kind": "infantry",
    "groups-3-elite": "on",
}


def both_buy(world):
    for side, group in (("german", "guards-platoon"), ("french", "gun-section")):
        Tool(world.games[STONNE][side]).put(f"{PLAY}purchase/", {"bought": [{"group": group}]})


def set_up_and_undo(world):
    """Leaves one entry to undo, and one to redo."""
    german, french = (Tool(world.games[STONNE][side]) for side in ("german", "french"))
    german.post(f"{PLAY}entries/", {"type": "ready"})
    french.post(f"{PLAY}entries/", {"type": "ready"})
    french.post(f"{PLAY}undo/")
