"""What each release stored must open whole, today."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from armies.engine.document import read_force, write_force
from tests.postgres import MISSING, find_programs, running_postgres
from tests.server import running_server

from . import club
from .release import RELEASED


@pytest.fixture(params=sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


def assert_serves_it_all(release, data, env=None):
    with running_server(data, env) as server:
        club.assert_whole(server, json.loads((release / "facts.json").read_bytes()))


def test_its_database_opens(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "rivoli.sqlite3")) as database:
        database.executescript(gzip.decompress((release / "database.sql.gz").read_bytes()).decode())
    assert_serves_it_all(release, tmp_path)


def test_its_backup_restores(release, rivoli, tmp_path):
    assert rivoli("restore", release / "backup.jsonl.gz").returncode == 0
    assert_serves_it_all(release, tmp_path)


@pytest.mark.skipif(not find_programs(), reason=MISSING)
def test_its_backup_is_migrated_on_postgresql_too(release, rivoli, tmp_path):
    """Restoring rebuilds the release's own tables, and then migrates them."""
    with running_postgres() as postgres:
        env = {"DATABASE_URL": postgres.url}
        assert rivoli("restore", release / "backup.jsonl.gz", env=env).returncode == 0
        assert_serves_it_all(release, tmp_path, env)


def test_its_documents_are_read_with_nothing_lost(release, rulebook):
    documents = [
        json.loads(line) for line in (release / "documents.jsonl").read_text().splitlines()
    ]
    assert documents
    for document in documents:
        again = write_force(read_force(rulebook, document))
        assert again | {"format": document["format"]} == document
