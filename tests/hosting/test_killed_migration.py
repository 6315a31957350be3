import json
import os
import signal
import subprocess
import sys

import pytest

from tests.server import environment, running_server
from tests.upgrades import club
from tests.upgrades.release import RELEASED

from .web import rivoli

pytestmark = pytest.mark.skipif(os.name != "posix", reason="This needs SIGKILL.")

FIRST = RELEASED / "1.0.0"
# What the releases ran, which commits a migration that makes an index before it records it.
DJANGOS_MIGRATE = """
from django.core.management import call_command
from django.core.management.commands.migrate import Command
call_command(Command(), verbosity=0)
"""
# Restoring stops short of migrating, which leaves the tables of the release.
RESTORE = f"""
from config.backups import restore
restore(open({str(FIRST / "backup.jsonl.gz")!r}, "rb"))
"""


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def database(request):
    if request.param == "SQLite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture
def env(database, tmp_path):
    return environment(tmp_path, database)


def dying(env, migration):
    return env | {"DJANGO_SETTINGS_MODULE": "tests.upgrades.dying", "DIE_RECORDING": migration}


def python(env, program):
    command = [sys.executable, "-c", f"import django; django.setup()\n{program}"]
    env = {"DJANGO_SETTINGS_MODULE": "config.settings", **env}
    return subprocess.run(command, env=env, capture_output=True)


def assert_whole(tmp_path, database):
    with running_server(tmp_path, database) as server:
        club.assert_whole(server, json.loads((FIRST / "facts.json").read_bytes()))


def test_a_killed_upgrade_leaves_the_database_as_it_was(env, database, tmp_path):
    assert python(env, RESTORE).returncode == 0
    before = rivoli(env, "showmigrations").stdout
    for command in (["migrate"], ["serve", "--port", "0"]):
        killed = rivoli(dying(env, "stonne.0001_initial"), *command)
        assert killed.returncode == -signal.SIGKILL
        assert rivoli(env, "showmigrations").stdout == before
    assert_whole(tmp_path, database)


def test_an_upgrade_that_a_release_left_stuck_is_finished(env, database, tmp_path):
    # On SQLite, one that rebuilds a table happens to be recorded in time.
    migration = "armies.0010_sides" if database else "stonne.0001_initial"
    assert python(env, RESTORE).returncode == 0
    assert python(dying(env, migration), DJANGOS_MIGRATE).returncode == -signal.SIGKILL
    assert b"already exists" in python(env, DJANGOS_MIGRATE).stderr
    assert_whole(tmp_path, database)


def test_a_first_start_that_a_release_left_stuck_takes_a_backup(env, database, tmp_path):
    assert python(dying(env, "armies.0002_forces"), DJANGOS_MIGRATE).returncode == -signal.SIGKILL
    assert rivoli(env, "restore", FIRST / "backup.jsonl.gz").returncode == 0
    assert_whole(tmp_path, database)
