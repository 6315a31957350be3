"""A game reads the same whether or not its older entries have been archived."""

from random import Random

import pytest

from scenarios.games import archive
from scenarios.games.core.marks import Progress, replay
from scenarios.games.state import GameState
from scenarios.models import ArchivedEntry, Game
from scenarios.multiplayer import log as action_log
from scenarios.multiplayer.log import ActionLog


@pytest.fixture
def game(set_up, monkeypatch):
    monkeypatch.setattr(archive, "MARKS_KEPT", 2)
    monkeypatch.setattr(archive, "MOST_MARKS", 3)
    return set_up("police-prefecture").start()


@pytest.fixture
def tap(client, game):
    def tapped(click="", **fields):
        fields = fields or {"do": "objective", "objective": "buildings", "step": 1}
        return client.post(f"{game.pages['german']}tap/", fields | {"click": click}).status_code

    return tapped


def test_undo_goes_back_to_the_first_mark_and_redo_to_the_last(game, tap):
    for _ in range(9):
        tap()
    assert len(Game.objects.get().document["log"]) <= 3
    for route, counts in (("undo", range(8, -1, -1)), ("redo", range(1, 10))):
        replies = [game.german.post(f"/api/v1/play/{route}/").json() for _ in counts]
        assert [reply["progress"].get("buildings", 0) for reply in replies] == list(counts)
    tap()
    assert len(Game.objects.get().document["log"]) < 25
    assert (len(game.now["marks"]), len(game.now["history"])) == (10, 28)


def test_an_archived_tap_is_still_known_when_it_is_retried(game, tap):
    for click in ("a", "b", "c", "d", "e", "a"):
        assert tap(click) == 200
    assert ArchivedEntry.objects.filter(tap="a").exists()
    assert game.now["progress"] == {"buildings": 5}


def test_archived_marks_count_towards_the_limit(game, tap, monkeypatch):
    for module in (archive, action_log):
        monkeypatch.setattr(module, "MAX_IN_EFFECT", 8)
    assert [tap() for _ in range(9)] == [200] * 8 + [422]


@pytest.mark.slow
def test_any_run_of_marks_undos_and_redos(game, tap):
    random, lengths = Random(1), set()
    for _ in range(400):
        state = GameState(Game.objects.get())
        do = random.choices(["mark", "undo", "redo"], [3, 4, 4])[0]
        entry = {"undo": state.log.to_undo, "redo": state.log.to_redo}.get(do)
        assert (tap(do=do, number=entry.number) if entry else tap()) == 200

        state = GameState(Game.objects.get())
        whole = ActionLog(archive.archived_entries(state.game) + state.document["log"])
        assert state.progress == replay(whole.in_effect, Progress())
        assert (state.log.to_undo, state.log.to_redo) == (whole.to_undo, whole.to_redo)
        lengths.add(len(whole.entries) - len(state.log.entries))
    assert (len(whole.entries), len(lengths) > 20) == (400, True)
