import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.server import environment, running_server
from tests.upgrades import club
from tests.upgrades.release import RELEASED

from .web import rivoli

BACKUP = RELEASED / "1.1.0" / "backup.jsonl.gz"
FACTS = json.loads(BACKUP.with_name("facts.json").read_bytes())
CURE = "rivoli restore --replace FILE"
PAGE = 4096


def overwrite(path, offset, junk):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(junk)


def junk_header(path):
    overwrite(path, 0, b"junk" * 25)


def truncated(path):
    path.write_bytes(path.read_bytes()[: 20 * PAGE + 100])


def junk_page(path, name="armies_savedforce"):
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = database.execute(query, [name]).fetchone()
    overwrite(path, (page - 1) * PAGE, b"\xff" * PAGE)


def junk_index(path):
    """A backup never reads it, but dropping it fails."""
    junk_page(path, "django_session_expire_date_a5c62663")


def junk_text(path):
    """SQLite's own check passes it."""
    path.write_bytes(path.read_bytes().replace(b"belwagen & C", b"\xff" * 12))


def junk_schema(path):
    path.write_bytes(path.read_bytes().replace(b'TABLE "armies_owner"', b"\xff" * 20))


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    data = tmp_path_factory.mktemp("sound")
    assert rivoli(environment(data), "restore", BACKUP).returncode == 0
    return data / "rivoli.sqlite3"


@pytest.fixture
def path(sound, tmp_path):
    return shutil.copy(sound, tmp_path / sound.name)


@pytest.fixture
def env(tmp_path):
    return environment(tmp_path)


def count_forces(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return database.execute("SELECT count(*) FROM armies_savedforce").fetchone()[0]


@pytest.mark.parametrize(
    "damage", [junk_header, truncated, junk_page, junk_index, junk_text, junk_schema]
)
def test_a_damaged_file_is_set_aside_and_replaced(sound, path, env, damage):
    damage(path)
    damaged = path.read_bytes()
    done = rivoli(env, "restore", "--replace", BACKUP)
    assert done.returncode == 0, done.stderr
    (aside,) = path.parent.glob("damaged-*.sqlite3")
    assert str(aside) in done.stdout
    assert aside.read_bytes() == damaged
    assert count_forces(path) == count_forces(sound) > 0


def test_it_stays_with_its_log_until_a_whole_backup_replaces_it(path, env, tmp_path):
    junk_header(path)
    (log := tmp_path / "rivoli.sqlite3-wal").write_bytes(b"the last edits")
    (cut := tmp_path / "cut.gz").write_bytes(BACKUP.read_bytes()[:-2000])
    damaged = path.read_bytes()

    assert CURE in rivoli(env, "restore", BACKUP).stderr
    assert "damaged or cut short" in rivoli(env, "restore", "--replace", cut).stderr
    assert (path.read_bytes(), log.read_bytes()) == (damaged, b"the last edits")
    assert [*tmp_path.glob("damaged-*"), *tmp_path.glob("restoring-*")] == []

    assert rivoli(env, "restore", "--replace", BACKUP).returncode == 0
    assert next(tmp_path.glob("damaged-*-wal")).read_bytes() == b"the last edits"


@pytest.mark.parametrize(
    ("damage", "command"),
    [
        (junk_header, "serve --port 0"),
        (truncated, "migrate"),
        (junk_schema, "createsuperuser"),
        (junk_page, "backup {}/new.gz"),
        (junk_text, "backup {}/new.gz"),
        (lambda path: junk_page(path, "armies_unit"), "generate --side german --points 500"),
    ],
)
def test_other_commands_name_the_cause_and_the_cure(path, env, tmp_path, damage, command):
    damage(path)
    done = rivoli(env, *command.format(tmp_path).split())
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith(f"rivoli: The database {path} is damaged (")
    assert line.endswith(CURE)


def test_a_running_server_says_so_and_then_moves_to_the_restored_file(
    sound, path, env, tmp_path, browser
):
    junk_page(path)
    with running_server(tmp_path) as server:
        key = {"Authorization": f"Bearer {server.new_key()}"}
        forces = f"{server.url}/api/v1/forces/"
        assert browser.post(forces, json=club.AWKWARD, headers=key).status_code == 503
        assert CURE in server.log

        assert rivoli(env, "restore", "--replace", BACKUP).returncode == 0
        club.assert_whole(server, FACTS)
        key = {"Authorization": f"Bearer {server.new_key()}"}
        for _each in range(8):
            assert browser.post(forces, json=club.AWKWARD, headers=key).status_code == 201
        assert browser.get(f"{server.url}/health/").status_code == 200
        server.stop()
    assert count_forces(path) == count_forces(sound) + 8
