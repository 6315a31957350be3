"""A real server, whose PostgreSQL goes away and comes back."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from tests.notation import sicherung
from tests.server import running_server

from .web import Browser, eventually


@pytest.fixture(scope="module")
def server(postgres, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data"), {"DATABASE_URL": postgres.url}) as server:
        yield server


def status_of(url):
    with Browser() as browser:
        return browser.get(url).status_code


def crowd(url, people=12):
    with ThreadPoolExecutor(people) as threads:
        return set(threads.map(status_of, [url] * people * 3))


@contextmanager
def frozen(postgres):
    """Its sockets stay open, and nothing answers."""
    with psycopg.connect(postgres.url) as connection:
        query = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
        pids = [pid for (pid,) in connection.execute(query)]
    pids.append(int((postgres.data / "postmaster.pid").read_text().split()[0]))
    try:
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def test_everything_answers_503_and_then_recovers_by_itself(postgres, server, browser):
    opened = browser.submit(f"{server.url}/new/grand-palais/german/", {"points": 900})
    builder, revision = opened.url, re.search(r'data-revision="(\d+)"', opened.text)[1]
    click = {"do": "name_force", "name": "After the outage", "revision": revision}

    def replies():
        return [
            browser.get(builder),
            browser.submit(f"{builder}click/", click),
            browser.post(f"{server.url}/api/v1/validate/", json=sicherung()),
            browser.get(f"{server.url}/health/"),
        ]

    postgres.stop("immediate")
    try:
        page, _, api, health = down = replies()
        assert crowd(server.url) == {503}
        assert status_of(f"{server.url}/static/css/base.css") == 200
    finally:
        postgres.start()
    assert {(reply.status_code, reply.headers["Retry-After"]) for reply in down} == {(503, "5")}
    assert "reach its database" in page.text
    assert "reach its database" in api.json()["errors"][0]["message"]
    assert health.json() == {"status": "unavailable"}

    eventually(lambda: status_of(f"{server.url}/health/") == 200)
    assert {reply.status_code for reply in replies()} == {200}
    assert "After the outage" in browser.get(builder).text
    assert "Traceback" not in server.log
    assert postgres.password not in server.log


def test_a_restart_between_two_requests_goes_unnoticed(postgres, server):
    assert crowd(server.url) == {200}
    postgres.restart()
    assert crowd(server.url) == {200}


def test_a_database_that_hangs_is_an_outage_too(postgres, server):
    assert status_of(server.url) == 200
    with frozen(postgres):
        assert status_of(server.url) == 503
    eventually(lambda: status_of(server.url) == 200)
