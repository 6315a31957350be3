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
        killed = rivoli(dying(env, "armies.0010_sides"), *command)
        assert killed.returncode == -signal.SIGKILL
        assert rivoli(env, "showmigrations").stdout == before
    assert_whole(tmp_path, database)


def test_a_killed_first_start_leaves_nothing_in_the_way(env):
    killed = rivoli(dying(env, "armies.0002_forces"), "serve", "--port", "0")
    assert killed.returncode == -signal.SIGKILL
    assert python(env, DJANGOS_MIGRATE).returncode == 0


def leave_stuck(env, migration):
    assert python(dying(env, migration), DJANGOS_MIGRATE).returncode == -signal.SIGKILL
    assert b"already exists" in python(env, DJANGOS_MIGRATE).stderr


@pytest.mark.parametrize("command", [["migrate"], ["restore", FIRST / "backup.jsonl.gz"]])
def test_a_first_start_that_a_release_left_stuck_is_finished(env, command):
    leave_stuck(env, "armies.0002_forces")
    assert rivoli(env, *command).returncode == 0
    assert rivoli(env, "migrate", "--check").returncode == 0


# On SQLite, each migration since 1.0.0 happens to be recorded in time.
@pytest.mark.parametrize("database", ["PostgreSQL"], indirect=True)
def test_an_upgrade_that_a_release_left_stuck_is_finished(env, database, tmp_path):
    assert python(env, RESTORE).returncode == 0
    leave_stuck(env, "armies.0010_sides")
    assert_whole(tmp_path, database)
