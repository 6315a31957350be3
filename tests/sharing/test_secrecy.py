"""Keys and tokens stay out of caches, search engines, referrers and logs."""

import logging
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from armies.services import tokens
from config.logs import Redact
from tests.players import Player
from tests.server import environment, running_server

TOKEN, KEY = tokens.random(tokens.LINK), tokens.random(tokens.KEY)


def logged(message, *arguments, error=None):
    exc_info = (type(error), error, None) if error else None
    record = logging.LogRecord("test", logging.ERROR, "", 0, message, arguments, exc_info)
    Redact().filter(record)
    return logging.Formatter().format(record)


def test_pages_with_secrets_are_not_stored_indexed_or_named_in_referrers(
    player, stranger, share_page, link
):
    pages = [player.get(path) for path in (share_page, link, "/devices/", "/shared/dead/")]
    pages += [stranger.post("/devices/join/", {"key": key}) for key in (player.key, "wrong")]
    for page in pages:
        assert "no-store" in page["Cache-Control"]
        assert "noindex" in page["X-Robots-Tag"]
        assert page["Referrer-Policy"] == "strict-origin"


def test_every_change_needs_a_post_with_a_csrf_token(share_page, link):
    browser = Player(enforce_csrf_checks=True)
    actions = [f"{share_page}revoke/", f"{link}copy/"]
    actions += ["/devices/new-key/", "/devices/sign-out-others/"]
    assert {browser.get(path).status_code for path in actions} == {405}
    actions += [share_page, "/devices/join/"]
    assert {browser.post(path).status_code for path in actions} == {403}


@pytest.mark.parametrize("text", [KEY, TOKEN, TOKEN[:20], TOKEN[4:], TOKEN.upper()], ids=range(5))
def test_a_secret_is_redacted_even_when_damaged(text):
    assert logged("Not Found: %s", f"/any/{text}/") == "Not Found: /any/[secret]/"


def test_a_secret_is_redacted_in_a_traceback():
    assert logged("Failed", error=KeyError(KEY)) == "Failed\nKeyError: '[secret]'"


def test_ordinary_lines_are_left_alone():
    line = "TransactionManagementError at /forces/0b0e6a52-7d1c-4c8e-9a55-3f2f6f1d2b7a/: 100%"
    assert logged(line) == line


def test_a_badly_formed_log_call_neither_raises_nor_leaks():
    assert logged("%d", KEY) == "%d % ('[secret]',)"


def test_a_real_server_logs_each_failure_and_no_secret(new_data_dir):
    def status(method, path):
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request(method, path, headers={"Cookie": f"rivoli_key={KEY}"})
            return connection.getresponse().status

    data, link = new_data_dir(), f"/shared/{TOKEN}/"
    with running_server(data) as server:
        assert status("GET", link) == 404
        assert status("GET", f"/devices/join/%23{KEY}") == 404
        assert status("GET", f"/api/v1/{KEY}/") == 404
        assert status("GET", f"{link}copy/") == 405
        assert status("POST", f"{link}copy/") == 403
        with closing(sqlite3.connect(data / "rivoli.sqlite3")) as database:
            database.execute("DROP TABLE armies_link")
        assert status("GET", link) == 500
    assert "Not Found: /shared/[secret]/" in server.log
    assert "Not Found: /devices/join/#[secret]" in server.log
    assert "Method Not Allowed (GET): /shared/[secret]/copy/" in server.log
    assert "(CSRF cookie not set.): /shared/[secret]/copy/" in server.log
    assert "Internal Server Error: /shared/[secret]/\nTraceback" in server.log
    assert TOKEN[4:] not in server.log
    assert KEY[4:] not in server.log


def test_granians_own_lines_are_redacted_too(tmp_path):
    worker = f"""
from granian import log
log.configure_logging(log.LogLevels.warning)
import config.wsgi
log.logger.getChild("utils").error("Failed on {TOKEN}")
log.access_logger.info("GET %(path)s", {{"path": "/shared/{TOKEN}/"}})
"""
    command = [sys.executable, "-c", worker]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True)
    lines = [line.split(" ", 3)[3] for line in (done.stdout + done.stderr).splitlines()]
    assert lines == ["_granian.utils Failed on [secret]", "granian.access GET /shared/[secret]/"]
