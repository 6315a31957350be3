"""Prepares a battle: its next chits, and the state that each route needs in tests/access/."""

from scenarios.companions.dinant.models import Battle
from tests.players import Tool

from .examples import attack

DINANT = "dinant/battles"
REVEAL = {"chit": 1, "reason": "activated"}
SHARE = {"chit": 1, "shares": [{"unit": "Point", "losses": 1}]}


def put_on_top(id, colour, *faces):
    """Those faces are drawn next, in that order."""
    battle = Battle.objects.get(pk=id)
    pile = battle.document["pools"]["piles"][colour]
    for face in faces:
        pile.remove(face)
    pile += reversed(faces)
    battle.save()


def fight(world):
    put_on_top(world.games[DINANT]["id"], "green", "L")
    _post(world, "fight", attack())


def settle(world):
    fight(world)
    _post(world, "settle", "")


def reveal(world):
    settle(world)
    _post(world, "reveal", REVEAL)


def _post(world, move, data):
    Tool(world.games[DINANT]["german"]).post(f"/api/v1/dinant/play/{move}/", data)
