"""Heavy and stalled requests on a real server. Typst is paused, so that no test is a race."""

import json
import os
import select
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPResponse, IncompleteRead

import pytest

from armies.common import heavy
from bench.forces import TWENTY_UNITS
from bench.loads import (
    EVERY_PART,
    begin,
    many_units,
    near_misses,
    typst_processes,
)
from bench.servers import fetch
from tests.hosting.web import eventually
from tests.server import running_server

from .clients import Builder, Client, Reply, new_force

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux's /proc.")

HUGE = many_units(500)
SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.stress.short_limits"}
NOTHING_HELD = {"pdfs": 0, "large": 0, "locked": 0, "bodies": 0, "replies": 0}


@pytest.fixture(scope="module")
def shared_server(database):
    env = SETTINGS | ({"DATABASE_URL": database.postgres.url} if database.postgres else {})
    with running_server(database.folder, env) as server:
        yield server


@pytest.fixture
def server(shared_server):
    set_limits(shared_server, run=120, wait=120)
    yield shared_server
    eventually(lambda: held(shared_server) == NOTHING_HELD and not typst_processes(shared_server))
    assert "Traceback" not in shared_server.log


on_sqlite = pytest.mark.parametrize("database", ["SQLite"], indirect=True)


def set_limits(server, run, wait):
    fetch(server, "/held/", **{"X-Seconds-To-Run": str(run), "X-Seconds-To-Wait": str(wait)})


def held(server):
    return json.loads(fetch(server, "/held/"))


def answer(client):
    with client, closing(HTTPResponse(client)) as reply:
        reply.begin()
        return Reply(reply.status, reply.read().decode(errors="replace"), reply.headers)


def assert_others_are_served(server):
    tab = Builder(server, *new_force(server))
    assert tab.write(tab.read(), "meanwhile").status == 200
    assert tab.send("GET", "/health/").status == 200


def paused_typst(server):
    while True:
        for pid in typst_processes(server):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
            if pid in typst_processes(server):
                return pid


@contextmanager
def endless_pdf(server):
    with begin(server, EVERY_PART, HUGE) as client:
        paused_typst(server)
        yield client


def test_the_excess_is_told_to_try_again_and_everyone_else_is_served(server):
    owner = Client(server, server.new_key())
    id = owner.send("POST", "/api/v1/forces/", HUGE).json["id"]
    with endless_pdf(server), ExitStack() as waiting:
        for _ in range(heavy.LARGE_PDFS.waiting):
            waiting.enter_context(begin(server, EVERY_PART, HUGE))
        eventually(lambda: held(server)["pdfs"] == 1 + heavy.LARGE_PDFS.waiting)

        api = owner.send("POST", EVERY_PART, HUGE)
        page = owner.send("GET", f"/forces/{id}/download/pdf/")
        for reply in (api, page):
            assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
            assert "busy with other large jobs" in reply.text and "database" not in reply.text
        assert json.loads(api.text)["errors"] and "Try again</a>" in page.text
        assert_others_are_served(server)
        assert fetch(server, EVERY_PART, TWENTY_UNITS).startswith(b"%PDF")
        assert owner.send("GET", f"/forces/{id}/").status == 200


def test_a_club_that_opens_a_large_force_at_once_is_not_refused(server):
    owner = Client(server, server.new_key())
    id = owner.send("POST", "/api/v1/forces/", many_units(150)).json["id"]
    cookie = f"Cookie: {owner.headers['Cookie']}"
    clients = [begin(server, f"/forces/{id}/", None, cookie) for _ in range(24)]
    assert [answer(client).status for client in clients] == [200] * 24


def test_a_club_that_prints_at_once_waits_and_is_not_refused(server):
    clients = [begin(server, "/api/v1/roster/pdf/", TWENTY_UNITS) for _ in range(20)]
    assert [answer(client).text[:4] for client in clients] == ["%PDF"] * 20


@on_sqlite
def test_a_pdf_waits_only_so_long_for_its_turn(server):
    with endless_pdf(server):
        set_limits(server, run=120, wait=0.2)
        assert "busy with other" in answer(begin(server, EVERY_PART, HUGE)).text


@on_sqlite
def test_a_pdf_that_takes_too_long_is_stopped(server):
    set_limits(server, run=0.01, wait=120)
    reply = answer(begin(server, EVERY_PART, HUGE))
    assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
    assert "took too long" in reply.text and not typst_processes(server)


@on_sqlite
def test_a_pdf_and_an_import_stop_when_their_clients_leave(server):
    with endless_pdf(server):
        pass
    eventually(lambda: not typst_processes(server))
    body = near_misses(server)
    with begin(server, "/api/v1/import/", body, f"Content-Length: {len(body)}", "X-Slow: yes"):
        eventually(lambda: held(server)["large"])
    eventually(lambda: "POST /api/v1/import/ 499" in server.log)


@on_sqlite
def test_stalled_bodies_hold_up_no_one_and_are_timed_out(server):
    halves = [(b"name=ha", "Content-Length: 99"), (b"2\r\nha\r\n", "Transfer-Encoding: chunked")]
    paths = ["/import/", "/api/v1/import/", "/api/v1/validate/", "/stonne/new/", "/admin/login/"]
    clients = [begin(server, path, *half) for path in paths * 8 for half in halves]
    assert_others_are_served(server)
    for reply in map(answer, clients):
        assert reply.status == 408 and "stopped arriving" in reply.text


@on_sqlite
def test_a_slow_drip_is_timed_out_even_after_a_fast_start(server):
    client = begin(server, "/import/", b"x" * 1_000_000, "Content-Length: 2000000")
    while not select.select([client], [], [], 0.3)[0]:
        client.send(b"x")
    assert answer(client).status == 408


@on_sqlite
def test_a_slow_but_steady_body_may_take_longer_than_a_stall(server):
    client = begin(server, "/api/v1/validate/", b"", "Transfer-Encoding: chunked")
    for chunk in [b" " * 4000] * 10 + [TWENTY_UNITS, b""]:
        assert not select.select([client], [], [], 0.3)[0]
        client.sendall(b"%x\r\n%s\r\n" % (len(chunk), chunk))
    assert answer(client).json["legal"]


@on_sqlite
def test_a_body_that_was_cut_short_changes_nothing(server):
    tab = Builder(server, *new_force(server))
    headers = [f"{name}: {value}" for name, value in tab.headers.items()]
    path, body = f"/forces/{tab.id}/click/", b"do=note_force&revision=1&notes=half"
    begin(server, path, body, *headers, "Content-Length: 99").close()
    eventually(lambda: f"{path} 499" in server.log)
    assert tab.words == []


@on_sqlite
def test_uploads_have_only_so_much_memory_between_them(server):
    with begin(server, "/api/v1/import/", b"x" * 7_990_000, "Content-Length: 9000000") as first:
        while held(server)["bodies"] < 7_900_000:
            pass
        assert answer(begin(server, "/import/", b"x" * 200_000)).status == 503
        assert answer(first).status == 408


@on_sqlite
def test_a_body_past_every_limit_is_refused_unread(server):
    assert answer(begin(server, "/api/v1/import/", b"", "Content-Length: 99000000")).status == 413


@on_sqlite
def test_a_client_that_stops_reading_is_given_up(server):
    client = begin(server, "/static/long.txt")
    select.select([client], [], [])
    assert answer(begin(server, "/static/long.txt")).status == 503
    assert_others_are_served(server)
    eventually(lambda: not held(server)["replies"])
    with pytest.raises(IncompleteRead):
        answer(client)


@on_sqlite
def test_a_locked_database_stops_only_what_writes(database, server):
    tabs = [Builder(server, *new_force(server)) for _ in range(heavy.LOCKED_OUT.at_once + 1)]
    reads, order = [tab.read() for tab in tabs], b'{"side": "german", "points": 500}'
    with (
        ThreadPoolExecutor(len(tabs)) as threads,
        closing(sqlite3.connect(database.folder / "rivoli.sqlite3", timeout=60)) as intruder,
    ):
        intruder.execute("BEGIN IMMEDIATE")
        edits = threads.map(Builder.write, tabs[1:], reads[1:], ["kept"] * len(tabs))
        eventually(lambda: held(server)["locked"] == len(tabs) - 1)
        assert "reach its database" in tabs[0].write(reads[0], "refused").text
        for path, body in (
            ("/health/", None),
            ("/api/v1/roster/pdf/", TWENTY_UNITS),
            ("/api/v1/generate/", order),
            ("/api/v1/import/", TWENTY_UNITS),
        ):
            assert fetch(server, path, body)
        intruder.rollback()
        assert {reply.status for reply in edits} == {200}
