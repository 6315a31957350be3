import pytest

from scenarios.games.services import marks
from scenarios.games.services.setup import LINKS
from scenarios.models import Game
from scenarios.seating import SEATS, SPECTATOR, Seat, Seating
from tests.players import Player

from .conftest import Hosted, example

PREFECTURE = "police-prefecture"


@pytest.fixture(scope="module")
def started(module_db):
    with module_db():
        return Hosted(Player(), scenario=PREFECTURE).start()


@pytest.fixture
def game(started, db):
    return started


def test_a_turn_brings_its_reminders(game):
    first = game.now["reminders"]
    second = game.mark("turn", turn=2).json()
    assert second["turn"] == 2
    assert any("reserve" in r["text"].lower() for r in second["reminders"] if r not in first)


def test_undo_takes_back_the_last_mark_even_the_end(game):
    game.mark("objective", objective="buildings", step=1)
    game.mark("end")
    assert game.mark("turn", turn=2).status_code == 409
    assert game.german.post("/api/v1/play/undo/").json()["status"] == "playing"
    assert game.totals == (5, 0)
    game.german.post("/api/v1/play/undo/")
    assert game.totals == (0, 0)
    assert game.german.post("/api/v1/play/undo/").status_code == 409


def test_two_phones_undoing_the_same_mark_undo_only_that(game):
    game.mark("turn", turn=2)
    last = {"number": game.mark("turn", turn=3).json()["marks"][-1]["number"]}
    assert game.german.post("/api/v1/play/undo/", last).status_code == 200
    assert game.french.post("/api/v1/play/undo/", last).status_code == 409
    assert game.now["turn"] == 2


def test_redo_brings_back_undone_marks_in_order_until_something_else_is_marked(game):
    for turn in (2, 3, 4):
        game.mark("turn", turn=turn)
    for _ in range(3):
        game.german.post("/api/v1/play/undo/")
    assert [game.french.post("/api/v1/play/redo/").json()["turn"] for _ in range(2)] == [2, 3]
    assert game.now["history"][-1]["text"] == "Redone: Turn 3"
    game.mark("turn", turn=6)
    assert game.french.post("/api/v1/play/redo/").status_code == 409


def test_two_phones_redoing_the_same_mark_redo_only_that_and_the_second_is_told(client, game):
    for turn in (2, 3):
        game.mark("turn", turn=turn)
    for _ in range(2):
        undone = game.german.post("/api/v1/play/undo/").json()["history"][-1]["about"]
    # A tap that changes nothing leaves the redo.
    client.post(f"{game.pages['german']}tap/", {"do": "turn", "turn": 1, "click": "abc"})
    assert game.german.post("/api/v1/play/redo/", {"number": undone}).status_code == 200
    second = client.post(f"{game.pages['french']}tap/", {"do": "redo", "number": undone})
    assert (second.status_code, "already been redone" in second.text) == (422, True)
    assert game.now["turn"] == 2


def test_an_unknown_fate_is_answered_with_only_that_units_fates(game):
    [error] = game.mark("unit", side="german", unit="supply-truck", fate="zzz").json()["errors"]
    assert error["path"] == "fate"
    assert "`captured`" in error["message"]
    assert "`escaped`" not in error["message"]


def test_two_phones_marking_the_same_loss_count_it_once(game):
    for _ in range(2):
        game.mark("unit", side="german", unit="supply-truck", fate="captured")
    assert (game.totals, len(game.now["marks"])) == ((0, 10), 1)


def test_taps_made_on_the_same_reading_are_both_kept(game):
    token = game.pages["german"].split("/")[2]
    for player in [LINKS.find(token), LINKS.find(token)]:
        marks.mark(player, "objective", objective="buildings", step=1)
    assert game.totals == (10, 0)


def test_a_retried_tap_counts_once(client, game):
    tap = {"do": "objective", "objective": "buildings", "step": "1", "click": "abc"}
    for _ in range(2):
        assert client.post(f"{game.pages['german']}tap/", tap).status_code == 200
    assert game.totals == (5, 0)


@pytest.mark.parametrize(
    ("mark", "path"),
    [
        ({"type": "turn", "turn": 7}, "turn"),
        ({"type": "turn", "turn": 2, "side": "german"}, "side"),
        ({"type": "trun"}, "type"),
        ({"type": "objective", "objective": "buildings", "step": 2}, "step"),
        ({"type": "unit", "side": "german", "unit": "nobody", "fate": "destroyed"}, "unit"),
        ({"type": "unit", "side": "german", "unit": "supply-truck", "fate": "escaped"}, "fate"),
        ({"type": "unit", "side": "german", "unit": "supply-truck"}, "fate"),
        ({"type": "unit", "side": "german", "unit": "supply-truck", "fate": [1]}, "fate"),
        ({"type": "objective", "objective": "general", "done": True}, "objective"),
        ({"type": "objective", "objective": "buildings", "count": -1}, "count"),
        ({"type": "objective", "objective": "buildings", "count": None}, "count"),
        ({"type": "objective", "objective": "buildings", "count": 1, "step": 1}, "count"),
    ],
)
def test_a_mark_that_makes_no_sense_names_its_field(game, mark, path):
    response = game.mark(**mark)
    assert (response.status_code, response.json()["errors"][0]["path"]) == (400, path)
    assert game.now["marks"] == []


def test_nothing_is_marked_before_the_start(set_up):
    assert set_up(PREFECTURE).mark("turn", turn=2).status_code == 409


def test_a_spectator_only_reads(client, game):
    page = game.pages["spectator"]
    assert "data-edit" not in client.get(page).text
    assert client.post(f"{page}tap/", {"do": "turn", "turn": 2}).status_code == 403
    assert game.spectator.post("/api/v1/play/marks/", {"type": "end"}).status_code == 403


def test_a_poll_sends_the_game_only_when_it_has_changed(client, game):
    poll = f"{game.pages['spectator']}poll/"
    seen = {"version": client.get(poll).context["version"]}
    assert client.get(poll, seen).status_code == 204
    game.mark("turn", turn=4)
    assert 'data-shows="turn">4</b>' in client.get(poll, seen).text


def test_an_undo_leaves_a_trace_that_the_other_side_sees(client, game):
    game.mark("unit", side="german", unit="supply-truck", fate="captured")
    reply = game.german.post("/api/v1/play/undo/").json()
    made, undo = reply["history"]
    assert reply["marks"] == []
    assert (made["by"], made["undone"]) == ("french", True)
    assert (undo["by"], undo["action"], undo["about"]) == ("german", "undo", made["number"])
    assert f"Undone: {made['text']}" in client.get(game.pages["french"]).text


def test_a_retried_undo_takes_back_one_mark_and_is_no_error(client, game):
    game.mark("turn", turn=2)
    number = game.mark("turn", turn=3).json()["marks"][-1]["number"]
    for _ in range(2):
        tap = {"do": "undo", "number": number, "click": "abc"}
        assert client.post(f"{game.pages['german']}tap/", tap).status_code == 200
    assert game.now["turn"] == 2


def test_a_tap_that_changed_nothing_changes_nothing_when_it_is_retried(client, game):
    tap = {"do": "turn", "turn": 1, "click": "abc"}
    client.post(f"{game.pages['german']}tap/", tap)
    game.mark("turn", turn=2)
    client.post(f"{game.pages['german']}tap/", tap)
    assert (game.now["turn"], len(game.now["history"])) == (2, 1)


def test_the_released_seating_finds_a_games_links(game):
    seating, stored = Seating(Game, "game", "play"), Game.objects.get()
    assert seating.paths(stored) == game.pages
    assert tuple(game.pages) == SEATS
    seat = seating.find(seating.token(stored, seat="french"))
    assert seat == Seat(stored, seat.token, "french", "play")
    assert seating.find(seating.token(stored, SPECTATOR)).side == ""
    assert Seating(Game, "other", "play").find(seat.token) is None


def test_a_units_own_attrition_value_is_scored(set_up):
    german = example(PREFECTURE, "german")
    maus = {"id": "maus", "unit": "unlisted", "name": "Maus", "price": 0, "attrition": 7}
    german["platoons"][0]["units"].append(maus | {"waived": ["unit-not-allowed"]})
    game = set_up(PREFECTURE).start(german)
    [unit] = (unit for unit in game.now["sides"]["german"]["units"] if "Maus" in unit["name"])
    game.mark("unit", side="german", unit=unit["id"], fate="destroyed")
    assert game.totals == (0, 7)
