"""Who may use each route. A route or a method that is not here fails the tests."""

from tests.dinant import access as dinant
from tests.dinant.access import DINANT
from tests.dinant.examples import BANDS, attack
from tests.notation import sicherung
from tests.stonne.access import STONNE, TYPED, both_buy, set_up_and_undo

from .game_routes import GAME_ROUTES
from .kinds import (
    ANYONE,
    API_ANY_KEY,
    API_HOST,
    API_OWNER,
    API_PLAYER,
    API_WATCHER,
    HOST,
    JOINER,
    NO_ONE,
    OWNER,
    PLAYER,
    READER,
    STAFF,
    WATCHER,
    Route,
)
from .world import GAME, World

FORCE = sicherung()
START = {"points": 500, "selector": "sicherung-zug", "setting": "paris"}
FREE_PLAY = {"side": "german"}
SCENARIO = {"scenario": "police-prefecture", "side": "german"}
PREFECTURE = {"slug": "police-prefecture"}
RUBBLE = {"slug": "rubble"}
PDF = {"format": "pdf"}
FIRST = {"number": "1"}

# Each kind of game: the API route that sets one up, and what to post to it.
GAMES = {
    "games": GAME,
    DINANT: {"name": "Morville"},
    STONNE: {"example": True},
}

# fmt: off
ROUTES = {
    **GAME_ROUTES,
    "GET /": Route(ANYONE),
    "GET /generated.css": Route(ANYONE),
    "GET /manifest.webmanifest": Route(ANYONE),
    "GET /service-worker.js": Route(ANYONE),
    "GET /offline/": Route(ANYONE),
    "GET /scenarios/": Route(ANYONE),
    "GET /scenarios/<slug>/": Route(ANYONE, at=PREFECTURE),
    "GET /scenarios/<slug>/map.svg": Route(ANYONE, at=PREFECTURE),
    "GET /scenarios/<slug>/thumbnail.svg": Route(ANYONE, at=PREFECTURE),
    "GET /reference/": Route(ANYONE),
    "GET /reference/quick/": Route(ANYONE),
    "GET /reference/<section>/": Route(ANYONE, at={"section": "units"}),
    "GET /reference/<section>/<slug>/": Route(ANYONE, at={"section": "units", "slug": "panther"}),
    "GET /aids/": Route(ANYONE),
    "GET /aids/<slug>/": Route(ANYONE, at=RUBBLE),
    "GET /more-games/": Route(ANYONE),

    "GET /new/<side>/": Route(ANYONE, at=FREE_PLAY),
    "POST /new/<side>/": Route(ANYONE, START, at=FREE_PLAY),
    "GET /new/<scenario>/<side>/": Route(ANYONE, at=SCENARIO),
    "POST /new/<scenario>/<side>/": Route(ANYONE, START, at=SCENARIO),
    "GET /import/": Route(ANYONE),
    "POST /import/": Route(ANYONE, {"text": "Panther", "do": "save"}),
    "GET /forces/": Route(ANYONE),
    "GET /forces/<id>/": Route(OWNER),
    "POST /forces/<id>/click/": Route(OWNER, {"do": "set_points", "points": 1, "revision": 1}),
    "GET /forces/<id>/roster/": Route(OWNER),
    "GET /forces/<id>/roster/text/": Route(OWNER),
    "GET /forces/<id>/download/<format>/": Route(OWNER, at=PDF, pdf=True),
    "POST /forces/<id>/copy/": Route(OWNER),
    "POST /forces/<id>/delete/": Route(OWNER),
    "POST /forces/<id>/restore/": Route(OWNER, after=World.delete_force),
    "GET /forces/<id>/share/": Route(OWNER),
    "POST /forces/<id>/share/": Route(OWNER, after=World.revoke_link),
    "POST /forces/<id>/share/revoke/": Route(OWNER),
    "GET /shared/<token>/": Route(READER),
    "POST /shared/<token>/copy/": Route(READER),
    "GET /shared/<token>/text/": Route(READER),
    "GET /shared/<token>/download/<format>/": Route(READER, at=PDF, pdf=True),

    "GET /collection/": Route(ANYONE),
    "POST /collection/click/": Route(ANYONE, {"do": "set_count", "item": "panther", "count": 3}),
    "GET /collection/csv/": Route(ANYONE),
    "GET /collection/import/": Route(ANYONE),
    "POST /collection/import/": Route(ANYONE, {"text": "Item,Count\nPanther,3"}),
    "GET /collection/what-can-i-field/": Route(ANYONE, counted=True),

    "GET /devices/": Route(ANYONE),
    "GET /devices/join/": Route(ANYONE),
    "POST /devices/join/": Route(JOINER, {"key": "<token>", "confirm": "yes"}),
    "POST /devices/new-key/": Route(ANYONE),
    "POST /devices/sign-out-others/": Route(ANYONE),


    "GET /stonne/": Route(ANYONE),
    "GET /stonne/new/": Route(ANYONE),
    "POST /stonne/new/": Route(ANYONE, {"example": "1"}),
    "GET /stonne/example.csv": Route(ANYONE),
    "GET /stonne/<id>/": Route(HOST, game=STONNE),
    "GET /stonne/<id>/chart/": Route(HOST, game=STONNE),
    "POST /stonne/<id>/chart/": Route(HOST, TYPED, game=STONNE),
    "GET /stonne/<id>/chart.csv": Route(HOST, game=STONNE),
    "POST /stonne/<id>/delete/": Route(HOST, game=STONNE),
    "POST /stonne/<id>/links/<seat>/": Route(HOST, at={"seat": "german"}, game=STONNE),
    "GET /stonne/play/<token>/": Route(WATCHER, game=STONNE),
    "GET /stonne/play/<token>/poll/": Route(WATCHER, game=STONNE),
    "POST /stonne/play/<token>/act/": Route(PLAYER, {"type": "ready"}, game=STONNE),
    "GET /stonne/play/<token>/<number>/": Route(WATCHER, at=FIRST, game=STONNE),
    "GET /stonne/play/<token>/<number>/order/": Route(WATCHER, at=FIRST, game=STONNE),
    "GET /api/v1/stonne/campaigns/": Route(API_ANY_KEY),
    "POST /api/v1/stonne/campaigns/": Route(API_ANY_KEY, GAMES[STONNE]),
    "GET /api/v1/stonne/campaigns/<id>/": Route(API_HOST, game=STONNE),
    "DELETE /api/v1/stonne/campaigns/<id>/": Route(API_HOST, game=STONNE),
    "PUT /api/v1/stonne/campaigns/<id>/chart/": Route(API_HOST, GAMES[STONNE], game=STONNE),
    "GET /api/v1/stonne/play/": Route(API_WATCHER, game=STONNE),
    "PUT /api/v1/stonne/play/purchase/": Route(API_PLAYER, {"bought": []}, game=STONNE),
    "POST /api/v1/stonne/play/purchase/undo/": Route(API_PLAYER, game=STONNE, after=both_buy),
    "POST /api/v1/stonne/play/entries/": Route(API_PLAYER, {"type": "ready"}, game=STONNE),
    "POST /api/v1/stonne/play/undo/": Route(API_PLAYER, game=STONNE, after=set_up_and_undo),
    "POST /api/v1/stonne/play/redo/": Route(API_PLAYER, game=STONNE, after=set_up_and_undo),

    "GET /admin/login/": Route(ANYONE),
    "POST /admin/login/": Route(ANYONE, {"username": "admin", "password": "admin"}),
    # This stands for each of the admin's other routes.
    "GET /admin/": Route(STAFF),

    "GET /api/v1/": Route(NO_ONE),
    "GET /api/v1/schema/": Route(ANYONE),
    "GET /api/v1/docs/": Route(ANYONE),
    "GET /api/v1/units/": Route(ANYONE),
    "GET /api/v1/units/<slug>/": Route(ANYONE, at={"slug": "panther"}),
    "GET /api/v1/weapons/": Route(ANYONE),
    "GET /api/v1/weapons/<slug>/": Route(ANYONE, at={"slug": "rifle"}),
    "GET /api/v1/selectors/": Route(ANYONE),
    "GET /api/v1/selectors/<slug>/": Route(ANYONE, at={"slug": "sicherung-zug"}),
    "GET /api/v1/sides/": Route(ANYONE),
    "GET /api/v1/sides/<slug>/": Route(ANYONE, at={"slug": "french"}),
    "GET /api/v1/emplacements/": Route(ANYONE),
    "GET /api/v1/emplacements/<slug>/": Route(ANYONE, at={"slug": "barricade"}),
    "GET /api/v1/rules/": Route(ANYONE),
    "GET /api/v1/rules/<slug>/": Route(ANYONE, at={"slug": "slow"}),
    "GET /api/v1/rulings/": Route(ANYONE),
    "GET /api/v1/rulings/<slug>/": Route(ANYONE, at={"slug": "r1"}),
    "GET /api/v1/scenarios/": Route(ANYONE),
    "GET /api/v1/scenarios/<slug>/": Route(ANYONE, at=PREFECTURE),
    "GET /api/v1/aids/": Route(ANYONE),
    "GET /api/v1/aids/<slug>/": Route(ANYONE, at=RUBBLE),
    "POST /api/v1/aids/<slug>/roll/": Route(ANYONE, at=RUBBLE),
    "POST /api/v1/choices/": Route(ANYONE, FORCE),
    "POST /api/v1/validate/": Route(ANYONE, FORCE),
    "POST /api/v1/generate/": Route(ANYONE, {"side": "german", "points": 300}),
    "POST /api/v1/import/": Route(ANYONE, FORCE),
    "POST /api/v1/roster/pdf/": Route(ANYONE, FORCE),
    "POST /api/v1/roster/html/": Route(ANYONE, FORCE),
    "POST /api/v1/roster/text/": Route(ANYONE, FORCE),
    "POST /api/v1/roster/csv/": Route(ANYONE, FORCE),
    "POST /api/v1/roster/json/": Route(ANYONE, FORCE),
    "POST /api/v1/keys/": Route(ANYONE),

    "GET /api/v1/forces/": Route(API_ANY_KEY),
    "POST /api/v1/forces/": Route(API_ANY_KEY, FORCE),
    "GET /api/v1/forces/<id>/": Route(API_OWNER),
    "PUT /api/v1/forces/<id>/": Route(API_OWNER, FORCE),
    "DELETE /api/v1/forces/<id>/": Route(API_OWNER),
    "POST /api/v1/forces/<id>/share/": Route(API_OWNER, after=World.revoke_link),
    "DELETE /api/v1/forces/<id>/share/": Route(API_OWNER),

    "GET /api/v1/collection/": Route(API_ANY_KEY),
    "PUT /api/v1/collection/": Route(API_ANY_KEY, {"models": {"panther": 2}}),


    "GET /dinant/": Route(ANYONE),
    "POST /dinant/": Route(ANYONE),
    "GET /dinant/<id>/": Route(HOST, game=DINANT),
    "POST /dinant/<id>/delete/": Route(HOST, game=DINANT),
    "POST /dinant/<id>/links/<seat>/": Route(HOST, at={"seat": "german"}, game=DINANT),
    "GET /dinant/play/<token>/": Route(WATCHER, game=DINANT, after=dinant.settle),
    "GET /dinant/play/<token>/poll/": Route(WATCHER, game=DINANT, after=dinant.settle),
    "GET /dinant/play/<token>/odds/": Route(WATCHER, game=DINANT),
    "POST /dinant/play/<token>/move/": Route(PLAYER, {"do": "bands", **BANDS}, game=DINANT),
    "POST /api/v1/dinant/odds/": Route(ANYONE, attack()),
    "GET /api/v1/dinant/battles/": Route(API_ANY_KEY),
    "POST /api/v1/dinant/battles/": Route(API_ANY_KEY, {"name": "Houx"}),
    "GET /api/v1/dinant/battles/<id>/": Route(API_HOST, game=DINANT),
    "DELETE /api/v1/dinant/battles/<id>/": Route(API_HOST, game=DINANT),
    "GET /api/v1/dinant/play/": Route(API_WATCHER, game=DINANT, after=dinant.settle),
    "PUT /api/v1/dinant/play/bands/": Route(API_PLAYER, BANDS, game=DINANT),
    "POST /api/v1/dinant/play/fight/": Route(API_PLAYER, attack(), game=DINANT),
    "POST /api/v1/dinant/play/superiority/":
        Route(API_PLAYER, {"roll": "reply"}, game=DINANT, after=dinant.fight),
    "POST /api/v1/dinant/play/settle/": Route(API_PLAYER, game=DINANT, after=dinant.fight),
    "POST /api/v1/dinant/play/call-off/": Route(API_PLAYER, game=DINANT, after=dinant.fight),
    "POST /api/v1/dinant/play/undo/": Route(API_PLAYER, game=DINANT, after=dinant.fight),
    "POST /api/v1/dinant/play/reveal/":
        Route(API_PLAYER, dinant.REVEAL, game=DINANT, after=dinant.settle),
    "POST /api/v1/dinant/play/share/":
        Route(API_PLAYER, dinant.SHARE, game=DINANT, after=dinant.reveal),
}
# fmt: on
