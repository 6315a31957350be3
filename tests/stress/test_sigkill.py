"""The server is killed outright in the middle of an edit, and started again."""

import pytest

from .clients import CUT_OFF, REFUSED, STALE, Builder, Crowd, Phone, Program, new_force, new_game


@pytest.fixture(scope="module")
def server(database):
    with database.served(with_faults=True) as server:
        yield server


def start_again(server):
    server.kill()
    server.start()


def test_every_acknowledged_edit_outlives_two_kills_under_load(server):
    key, id = new_force(server)
    editors = [kind(server, key, id) for kind in (Builder, Program) * 4]
    crowd = Crowd(editors, each=10)

    with crowd.working():
        for edits in (20, 50):
            crowd.wait_until(lambda edits=edits: len(crowd.acknowledged) >= edits)
            start_again(server)

    # This server gives up on SQLite's lock so soon that a busy machine may see a 503.
    assert set(crowd.replies) <= {200, *STALE, CUT_OFF, REFUSED, 503}
    words = editors[0].words
    assert sorted(words) == crowd.wanted
    assert crowd.acknowledged.items() <= {word: n for n, word in enumerate(words, 2)}.items()


def test_an_edit_killed_before_its_commit_leaves_no_trace(server):
    tab = Builder(server, *new_force(server))
    tab.make_all(["kept"])
    read = tab.read()

    # The force's row has been updated by then, and this is its step for undo.
    assert tab.write(read, "lost", {"X-Die-After": "INSERT"}).status == CUT_OFF
    start_again(server)

    assert tab.read().json == read.json
    assert tab.write(read, "again").status == 200
    assert tab.click("undo", read.revision + 1).status == 200
    assert tab.words == ["kept"]


def test_a_click_killed_after_its_commit_counts_once_when_it_is_sent_again(server):
    tab = Builder(server, *new_force(server))
    read = tab.read()

    assert tab.write(read, "once", {"X-Die-After": "reply"}).status == CUT_OFF
    start_again(server)

    assert tab.words == ["once"]
    again = tab.write(read, "once")
    assert (again.status, again.revision) == (200, read.revision + 1)


@pytest.mark.parametrize(("moment", "saved"), [("UPDATE", []), ("reply", [1])])
def test_a_killed_tap_counts_once_when_it_is_sent_again(server, moment, saved):
    phone = Phone(server, new_game(server)[0])

    assert phone.tap("once", {"X-Die-After": moment}).status == CUT_OFF
    start_again(server)

    assert phone.counts == saved
    assert phone.tap("once").status == 200
    assert phone.counts == [1]
