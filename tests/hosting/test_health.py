"""A SQLite file that is damaged under a running server, whose cache would hide that."""

import sqlite3
from contextlib import closing

import pytest

from tests.server import running_server

from .test_damaged_database import junk_header, junk_page, truncated
from .web import eventually


@pytest.mark.parametrize("damage", [junk_header, junk_page, truncated])
def test_health_fails_while_the_file_is_damaged(new_data_dir, browser, damage):
    path = new_data_dir() / "rivoli.sqlite3"
    with running_server(path.parent) as server:
        health = f"{server.url}/health/"
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        assert browser.get(health).status_code == 200
        sound = path.read_bytes()
        damage(path)
        eventually(lambda: browser.get(health).status_code == 503)
        assert "rivoli restore --replace" in server.log
        path.write_bytes(sound)
        eventually(lambda: browser.get(health).status_code == 200)
