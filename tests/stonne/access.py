"""Readies a campaign for the routes in tests/access/."""

from tests.players import Tool

STONNE = "stonne/campaigns"
PLAY = "/api/v1/stonne/play/"


def both_buy(world):
    for side, group in (("german", "guards-platoon"), ("french", "gun-section")):
        Tool(world.games[STONNE][side]).put(f"{PLAY}purchase/", {"bought": [{"group": group}]})


def set_up_and_undo(world):
    """Leaves one entry to undo, and one to redo."""
    german, french = (Tool(world.games[STONNE][side]) for side in ("german", "french"))
    german.post(f"{PLAY}entries/", {"type": "ready"})
    french.post(f"{PLAY}entries/", {"type": "ready"})
    french.post(f"{PLAY}undo/")
