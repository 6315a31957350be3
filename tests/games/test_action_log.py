import pytest

from armies.common.conflicts import ConflictError, StaleError
from scenarios.multiplayer import log as action_log
from scenarios.multiplayer.log import ActionLog, LogWriter


def writer(stored, by="a", tap=""):
    return LogWriter(stored, stored[-1]["number"] + 1 if stored else 1, by, tap)


@pytest.fixture
def stored():
    stored = []
    for die in (3, 5):
        writer(stored, tap=f"tap{die}").record("roll", die=die)
    return stored


def dice(stored):
    return [entry.values["die"] for entry in ActionLog(stored).in_effect]


def lines(stored):
    said = ActionLog(stored).lines(lambda entry: f"A {entry.values['die']}")
    return [(line.entry.by, line.text, line.undone) for line in said]


def test_undo_and_redo_leave_a_trace(stored):
    writer(stored, "b").undo()
    assert dice(stored) == [3]
    assert lines(stored)[1:] == [("a", "A 5", True), ("b", "Undone: A 5", False)]
    writer(stored).redo()
    assert dice(stored) == [3, 5]
    assert lines(stored)[-1] == ("a", "Redone: A 5", False)


def test_an_undo_meant_for_another_entry_is_refused(stored):
    with pytest.raises(StaleError, match="Too late"):
        writer(stored).undo(1, "Too late")
    assert dice(stored) == [3, 5]


def test_a_private_entry_is_not_shown_or_undone_but_ends_redo(stored):
    writer(stored).undo()
    before = lines(stored)
    writer(stored).record_private("buy")
    assert lines(stored) == before
    assert ActionLog(stored).to_undo.number == 1
    with pytest.raises(ConflictError, match="nothing to redo"):
        writer(stored).redo()


def test_a_retry_is_known_however_old_and_even_once_undone(stored):
    writer(stored).undo()
    for n in range(100):
        writer(stored, tap=f"later{n}").record("roll", die=1)
    assert writer(stored, tap="tap5").is_retry
    assert not writer(stored, tap="new").is_retry
    assert not writer(stored).is_retry


def test_a_trimmed_log_may_begin_with_an_undo(stored):
    writer(stored).undo()
    log = writer(stored)
    log.record("roll", die=6)
    log.trim(2)
    assert lines(stored) == [("a", "A 6", False)]


def test_doing_and_undoing_cannot_grow_the_log_for_ever(stored, monkeypatch):
    monkeypatch.setattr(action_log, "MAX_ENTRIES", 3)
    writer(stored).undo()
    with pytest.raises(ConflictError, match="full"):
        writer(stored).redo()


@pytest.mark.parametrize("cap", ["MAX_IN_EFFECT", "MAX_ENTRIES"])
def test_a_full_log_still_takes_the_ending(stored, monkeypatch, cap):
    monkeypatch.setattr(action_log, cap, 2)
    with pytest.raises(ConflictError, match="can still be ended"):
        writer(stored).record("roll", die=1)
    writer(stored).record_ending("roll", die=6)
    assert dice(stored) == [3, 5, 6]


def test_private_entries_are_never_refused_and_do_not_grow_a_full_log(stored, monkeypatch):
    monkeypatch.setattr(action_log, "MAX_ENTRIES", 2)
    for tap in "abc":
        writer(stored, tap=tap).record_private("buy")
    assert [entry["tap"] for entry in stored] == ["tap3", "tap5", "c"]
