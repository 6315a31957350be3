"""The database goes away under a running server, and comes back."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from .clients import STALE, Builder, Crowd, Phone, Program, new_force, new_game


@pytest.fixture(scope="module")
def server(database):
    with database.served(with_faults=True) as server:
        yield server


@contextmanager
def away(database):
    """PostgreSQL crashes. SQLite can't, so another program takes its write lock and keeps it."""
    if database.postgres:
        database.postgres.stop("immediate")
        try:
            yield
        finally:
            database.postgres.start()
    else:
        with closing(sqlite3.connect(database.folder / "rivoli.sqlite3", timeout=60)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            yield


def test_edits_and_taps_under_way_all_land_once_the_database_is_back(database, server):
    key, id = new_force(server)
    editors = [kind(server, key, id) for kind in (Builder, Program) * 2]
    phones = [Phone(server, side) for side in new_game(server) * 2]
    # A game remembers its last 50 taps, so here any tap that is sent again is known.
    crowd = Crowd([*editors, *phones], each=12)

    with crowd.working():
        crowd.wait_until(lambda: len(crowd.acknowledged) >= 8)
        with away(database):
            crowd.wait_until(lambda: crowd.replies[503] >= 8)

    assert set(crowd.replies) <= {200, *STALE, 503}
    assert sorted(editors[0].words) == crowd.wanted[: 4 * 12]
    assert phones[0].counts == list(range(1, 1 + 4 * 12))


def test_an_edit_meanwhile_is_told_why_it_failed_and_when_to_try_again(database, server):
    key, id = new_force(server)
    tab, program = Builder(server, key, id), Program(server, key, id)
    read = program.read()

    with away(database):
        replies = [editor.write(read, "refused") for editor in (tab, program)]

    for reply, kind in zip(replies, ("text/html", "application/json"), strict=True):
        assert (reply.status, reply.headers.get_content_type()) == (503, kind)
        assert int(reply.headers["Retry-After"]) > 0
        assert "reach its database" in reply.text
    tab.make_all(["later"])
    assert tab.words == ["later"]


def test_a_page_meanwhile_opens_if_the_database_is_only_locked(database, server):
    tab = Builder(server, *new_force(server))
    with away(database):
        page = tab.send("GET", f"/forces/{tab.id}/")
    assert page.status == (503 if database.postgres else 200)
