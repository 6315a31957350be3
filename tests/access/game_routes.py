"""The Paris game's part of routes.py."""

from armies.engine.document import read_stored_force, write_force
from scenarios.multiplayer.digests import digest
from tests.notation import sicherung

from .kinds import (
    ANYONE,
    API_ANY_KEY,
    API_HOST,
    API_PLAYER,
    API_WATCHER,
    HOST,
    OWNER,
    PLAYER,
    PLAYER_AND_OWNER,
    WATCHER,
    Route,
)
from .world import GAME, World

FORCE = sicherung()
REPLACED = {"id": digest([0, write_force(read_stored_force(FORCE))])}
GERMAN = {"side": "german"}

# fmt: off
GAME_ROUTES = {
    "GET /games/": Route(ANYONE),
    "POST /games/": Route(ANYONE, GAME),
    "GET /games/<id>/": Route(HOST),
    "POST /games/<id>/change/": Route(HOST, {"title": "Friday", "points": 1000}),
    "POST /games/<id>/delete/": Route(HOST),
    "POST /games/<id>/links/<seat>/": Route(HOST, at={"seat": "german"}),
    "GET /play/<token>/": Route(WATCHER, after=World.attach_forces, remembers=True),
    "GET /play/<token>/poll/": Route(WATCHER, after=World.start_game),
    "POST /play/<token>/tap/": Route(PLAYER, {"do": "end"}, after=World.start_game),
    "GET /play/<token>/history/": Route(WATCHER, after=World.start_game),
    "GET /play/<token>/pack/": Route(WATCHER, after=World.attach_forces, pdf=True),
    "GET /play/<token>/roster/<side>/": Route(WATCHER, at=GERMAN, after=World.attach_forces),
    "POST /play/<token>/force/": Route(PLAYER),
    "POST /play/<token>/attach/<id>/": Route(PLAYER_AND_OWNER, after=World.suit_force),
    "POST /play/<token>/restore/": Route(PLAYER, REPLACED, after=World.replace_forces),
    "GET /forces/<id>/game/": Route(OWNER),
    "GET /api/v1/games/": Route(API_ANY_KEY),
    "POST /api/v1/games/": Route(API_ANY_KEY, GAME),
    "GET /api/v1/games/<id>/": Route(API_HOST),
    "PATCH /api/v1/games/<id>/": Route(API_HOST, {"title": "Friday"}),
    "DELETE /api/v1/games/<id>/": Route(API_HOST),
    "GET /api/v1/play/": Route(API_WATCHER, after=World.attach_forces),
    "GET /api/v1/play/pack/": Route(API_WATCHER, after=World.attach_forces, pdf=True),
    "PUT /api/v1/play/force/": Route(API_PLAYER, FORCE),
    "POST /api/v1/play/generate/": Route(API_PLAYER),
    "POST /api/v1/play/restore/": Route(API_PLAYER, REPLACED, after=World.replace_forces),
    "POST /api/v1/play/start/": Route(API_PLAYER, after=World.attach_forces),
    "POST /api/v1/play/marks/": Route(API_PLAYER, {"type": "end"}, after=World.start_game),
    "POST /api/v1/play/undo/": Route(API_PLAYER, after=World.end_game),
    "POST /api/v1/play/redo/": Route(API_PLAYER, after=World.undo_end),
}
# fmt: on
