"""A small club's data, made and checked through a running server."""

import json
import re
from pathlib import Path
from urllib.request import Request, urlopen

from tests.dinant.examples import BANDS, FIRST_ATTACK, attack
from tests.hosting.web import Browser
from tests.notation import sicherung

EXAMPLES = Path(__file__).parents[2] / "examples"
AWKWARD = sicherung(
    "panzer-ii id=t price=77",
    name='Libération – Kübelwagen & Cœur "<b>"',
    notes="Two\nlines, and 戦車",
    emplacements={"sandbags": 2},
    waived=["slot-max"],
)
NUMBERED = sicherung(number=3)
NUMBERED["platoons"][0]["units"].append(
    {"unit": "unlisted", "name": "Bike", "price": 9, "attrition": 2, "waived": ["unit-not-allowed"]}
)
COLLECTION = {
    "figures": {"ffi": {"other": 2, "pistol": 8}, "german": {"rifle": 30}},
    "models": {"motorcycle": 3, "panzer-35r": 1},
    "counts_as": {"panzer-35h": "panzer-35r"},
}


def ask(server, path, bearer="", body=None, method=None):
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {bearer}"}
    with urlopen(Request(f"{server.url}/api/v1/{path}", data, headers, method=method)) as reply:
        return json.loads(reply.read() or "null")


def documents():
    examples = sorted(EXAMPLES.glob("[156]-*.json"))
    return [AWKWARD, NUMBERED, *(json.loads(path.read_bytes()) for path in examples)]


def found(server):
    """Gives what a player could see of it: a list of things that must stay so."""
    key = server.new_key()
    saved = [ask(server, "forces/", key, document) for document in documents()]
    ask(server, f"forces/{saved[0]['id']}/", key, AWKWARD | {"points": 750}, "PUT")
    ask(server, f"forces/{saved.pop()['id']}/", key, method="DELETE")
    # Its steps are large enough to be stored as patches.
    long = ask(server, "forces/", key, sicherung(name="First", notes="é" * 5000))
    for name in ("Second", "Third"):
        ask(server, f"forces/{long['id']}/", key, long["force"] | {"name": name}, "PUT")
    ask(server, "collection/", key, COLLECTION, "PUT")
    game = ask(server, "games/", key, {"scenario": "hotel-meurice", "generate": True})
    side = game["links"]["french"]["token"]
    ask(server, "play/start/", side, {})
    ask(server, "play/marks/", side, {"type": "objective", "objective": "general", "done": True})
    # Enough for the first of them to be archived.
    for count in range(70):
        pins = {"type": "pins", "side": "german", "unit": "u1", "value": count % 3 + 1}
        ask(server, "play/marks/", side, pins)
    ask(server, "play/marks/", side, pins | {"type": "order", "value": "ambush"})
    lobby_facts, lobby_pages, owned_pages = _games_being_set_up(server)

    campaign = ask(server, "stonne/campaigns/", key, {"example": True})["links"]["german"]["token"]
    ask(server, "stonne/play/purchase/", campaign, {"bought": [{"group": "guards-platoon"}]}, "PUT")
    ask(server, "stonne/play/entries/", campaign, {"type": "ready"})
    battle = ask(server, "dinant/battles/", key, {"name": "Morville"})["links"]["german"]["token"]
    ask(server, "dinant/play/fight/", battle, FIRST_ATTACK)
    ask(server, "dinant/play/settle/", battle, {})
    ask(server, "dinant/play/bands/", battle, BANDS, "PUT")
    ask(server, "dinant/play/fight/", battle, attack(margin=9))
    ask(server, "dinant/play/settle/", battle, {})

    facts = [(f"forces/{force['id']}/", key, ["id", "force", "updated"]) for force in saved]
    facts += [("forces/", key, ["count"]), ("play/", side, ["status", "sides", "marks"])]
    facts += [("collection/", key, list(COLLECTION))]
    facts += [("stonne/play/", campaign, ["chart", "firefights"])]
    facts += [("dinant/play/", battle, ["name", "chits", "boxes", "eliminated", "log"])]
    army_facts, army_pages = _army_books(server)
    facts += lobby_facts + army_facts
    return {
        "owned": owned_pages,
        "api": [
            [path, bearer, _part(ask(server, path, bearer), keys)] for path, bearer, keys in facts
        ],
        "undone": [[long["id"], key, 2, long["force"]]],
        "pages": [
            [saved[0]["share_url"].removeprefix(server.url), "Kübelwagen &amp; Cœur"],
            [f"/play/{side}/", '<b id="total-french">5</b>'],
            [f"/play/{side}/roster/german/", "Panther"],
            *lobby_pages,
            *army_pages,
        ],
    }


def _games_being_set_up(server):
    """A free-play game, and one in which a team has a followed platoon and a replaced force."""
    key = server.new_key()
    details = {"title": "Cœur & <b>", "date": "2031-08-25", "players": {"french": "Zoë"}}
    terms = {"turns": 4, "scoring": "units", "attacker": "german"}
    free = ask(server, "games/", key, {"free_play": terms, **details})["links"]["french"]["token"]
    teams = ask(server, "games/", key, {"scenario": "gates-of-paris", "generate": True})
    side, player = teams["links"]["german"]["token"], Browser()
    page = f"/play/{side}/"
    player.get(server.url + page)
    player.submit(f"{server.url}{page}force/", {"how": "copy", "platoon": "2"})
    own_key = player.cookies["rivoli_key"]
    [platoon] = ask(server, "forces/", own_key)["results"]
    facts = [("play/", free, [*details, "free_play"]), ("play/", side, ["sides", "lobby"])]
    owned = [
        ["/games/", own_key, "Open as the German side"],
        [f"/forces/{platoon['id']}/", own_key, "follows your changes"],
    ]
    return facts, [[page, "Bring back"]], owned


def _army_books(server):
    """A force with its army's choice, and a started game between two army books."""
    key = server.new_key()
    empty = {"side": "british", "points": 500, "platoons": []}
    made = ask(server, "generate/", body={"force": empty, "seed": 1})["force"]
    saved = ask(server, "forces/", key, made | {"army_rules": ["british-rapid-fire"]})
    terms = {"free_play": {"sides": ["british", "japanese"]}, "points": 500, "generate": True}
    side = ask(server, "games/", key, terms)["links"]["british"]["token"]
    ask(server, "play/start/", side, {})
    facts = [(f"forces/{saved['id']}/", key, ["force"]), ("play/", side, ["status", "sides"])]
    return facts, [[f"/play/{side}/roster/japanese/", "Banzai"]]


def assert_whole(server, facts):
    for path, bearer, expected in facts["api"]:
        assert _holds(ask(server, path, bearer), expected), path
    for path, text in facts["pages"]:
        with urlopen(server.url + path) as page:
            assert text in page.read().decode(), path
    for path, key, text in facts.get("owned", ()):
        browser = Browser()
        browser.cookies["rivoli_key"] = key
        assert text in browser.get(server.url + path).text, path
    for id, key, steps, expected in facts.get("undone", ()):
        _click(server, id, key, ["undo"] * steps)
        assert ask(server, f"forces/{id}/", key)["force"] == expected
        _click(server, id, key, ["redo"] * steps)


def _click(server, id, key, clicks):
    browser, builder = Browser(), f"{server.url}/forces/{id}/"
    browser.cookies["rivoli_key"] = key
    for do in clicks:
        [revision] = re.findall(r'data-revision="(\d+)"', browser.get(builder).text)
        reply = browser.submit(f"{builder}click/", {"do": do, "revision": revision})
        assert reply.status_code == 200


def _part(reply, keys):
    return {key: reply[key] for key in keys}


def _holds(found, expected):
    """A later release may add keys to a reply."""
    if isinstance(expected, dict):
        return all(key in found and _holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(_holds, found, expected))
    return found == expected
