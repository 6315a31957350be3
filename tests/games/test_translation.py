"""No page of a game, and nothing that its API says, is left in English."""

import pytest

from tests.pseudo_locale import accent_the_catalogue, plain_words, pseudo_language, untranslated

from .conftest import example

# Between them they have every kind of objective.
MARKS = {
    "police-prefecture": [
        {"type": "objective", "objective": "buildings", "step": 1},
        {"type": "unit", "side": "german", "unit": "supply-truck", "fate": "captured"},
        {"type": "unit", "side": "german", "unit": "supply-truck", "fate": None},
    ],
    "telephone-exchange": [
        {"type": "objective", "objective": "exchange", "holder": "french"},
        {"type": "objective", "objective": "exchange", "holder": None},
    ],
    "hotel-meurice": [
        {"type": "objective", "objective": "general", "done": True},
        {"type": "men", "side": "german", "unit": "s1", "value": 2},
        {"type": "spent", "side": "german", "unit": "s1", "value": 1},
        {"type": "order", "side": "german", "unit": "s1", "value": "run"},
        {"type": "officer", "side": "german", "unit": "s1", "value": "lt"},
    ],
}


def unnamed(scenario, side):
    force = example(scenario, side) | {"name": "", "notes": ""}
    for platoon in force["platoons"]:
        for part in (platoon, *platoon["units"]):
            part.update(name="", notes="")
    return force


@pytest.fixture
def pseudo(db):
    accent_the_catalogue()
    with pseudo_language():
        yield


@pytest.mark.parametrize("scenario", MARKS)
@pytest.mark.slow
def test_a_game_from_the_lobby_to_the_result(pseudo, host, set_up, scenario):
    game, found = set_up(scenario), set()

    def look(*paths):
        for path in (game.pages["german"], game.pages["spectator"], *paths):
            # HE is a weapon's penetration, which the catalogue gives.
            found.update(untranslated(host.get(path).content, allowed=["HE"]))

    look()
    game.attach("french", unnamed(scenario, "german") | {"points": 300})
    look()
    game.start(unnamed(scenario, "german"), unnamed(scenario, "french"))
    for mark in [*MARKS[scenario], {"type": "turn", "turn": 6}]:
        assert game.mark(**mark).status_code == 200
    look(f"{game.pages['german']}roster/french/", f"{game.pages['german']}history/")
    for route in ("undo", "undo", "redo"):
        game.german.post(f"/api/v1/play/{route}/")
        look()
    game.mark("end")
    look("/games/", f"/games/{game.id}/")
    found |= plain_words(" ".join(line["text"] for line in game.now["history"]))
    assert found == set()


def test_refusals(pseudo, host, set_up):
    game = set_up("hotel-meurice")
    replies = [
        host.post(f"{game.pages['german']}tap/", {"do": do}) for do in ("start", "undo", "end")
    ]
    replies += [
        host.post(f"{game.pages['spectator']}tap/"),
        host.get("/play/nothing/"),
        host.post("/games/", {"scenario": "hotel-meurice", "points": 1, "ready": 1}),
        host.post(f"/games/{game.id}/links/french/", follow=True),
        host.post(f"/games/{game.id}/delete/", follow=True),
    ]
    assert {word for reply in replies for word in untranslated(reply.content)} == set()


def test_a_started_game_is_worded_for_each_reader(set_up):
    game = set_up("hotel-meurice").start()
    game.mark("end")
    with pseudo_language():
        assert game.now["marks"][0]["summary"] != "The game ended"
    assert game.now["marks"][0]["summary"] == "The game ended"
