import gzip
import json
import subprocess

import pytest

from tests.postgres import running_postgres
from tests.server import RIVOLI, environment, running_server

from . import club
from .release import RELEASED

ADMIN = ["createsuperuser", "--noinput", "--username", "club", "--email", "club@example.org"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A backup taken while its server ran, and the facts that it must carry."""
    data = tmp_path_factory.mktemp("original")
    with running_server(data) as server:
        facts = club.found(server)
        for words in (ADMIN, ["backup", data / "club.gz"]):
            subprocess.run([*RIVOLI, *words], env=environment(data), check=True)
    return (data / "club.gz").read_bytes(), facts


def lines(backup):
    return [json.loads(line) for line in gzip.decompress(backup).splitlines()]


def tables(backup):
    """Rows in no order, as the two databases sort text differently."""
    found = {}
    for line in lines(backup)[1:-1]:
        if isinstance(line, dict):
            rows = found[line["table"]] = set()
        else:
            rows.add(json.dumps(line, sort_keys=True))
    return found


def packed(changed):
    return gzip.compress("\n".join(map(json.dumps, changed)).encode())


def test_every_row_goes_from_sqlite_to_postgresql_and_back(original, rivoli, tmp_path):
    backup, facts = original
    with running_postgres() as postgres:
        env = {"DATABASE_URL": postgres.url}
        assert rivoli("restore", "-", env=env, stdin=backup).returncode == 0
        from_postgres = rivoli("backup", "-", env=env).stdout
        with running_server(tmp_path, env) as server:
            club.assert_whole(server, facts)
            # The sequences have moved on, or these would collide with restored rows.
            club.found(server)
    assert rivoli("restore", "-", stdin=from_postgres).returncode == 0
    assert tables(rivoli("backup", "-").stdout) == tables(backup)
    assert len(tables(backup)["auth_user"]) == 1


def test_undo_steps_are_restored_as_utf8_and_still_lead_back(rivoli, tmp_path):
    def shell(program, data):
        imports = "from armies.engine.force import Force; from armies.services import forces"
        done = rivoli("shell", "-c", f"{imports}\n{program}", data=data)
        assert done.returncode == 0, done.stderr

    first = tmp_path / "first"
    rivoli("restore", RELEASED / "1.0.0" / "backup.jsonl.gz", data=first)
    shell(
        "saved = SavedForce.objects.get(undos=1)\n"
        "for points in 1, 2: forces.save(saved, Force('german', points, notes='é' * 5000), 'Set')",
        first,
    )
    rivoli("restore", "-", stdin=rivoli("backup", "-", data=first).stdout)
    assert b"\\u00e9\\u00e9" not in (tmp_path / "rivoli.sqlite3").read_bytes()
    shell(
        "saved = SavedForce.objects.get(undos=3)\n"
        "for points in 1, 750, 2000: forces.undo(saved); assert saved.force.points == points",
        tmp_path,
    )


def test_a_database_in_use_is_replaced_only_when_asked_and_is_saved_first(
    original, rivoli, tmp_path
):
    backup, _ = original
    rivoli("restore", "-", stdin=backup)
    assert b"--replace" in rivoli("restore", "-", stdin=backup).stderr
    assert rivoli("restore", "-", "--replace", stdin=backup).returncode == 0
    assert tables(next(tmp_path.glob("before-restore-*")).read_bytes()) == tables(backup)


def test_a_bad_backup_is_refused_by_its_cause_and_changes_nothing(original, rivoli):
    backup, _ = original
    header, *rest = lines(backup)
    newer = header | {"migrations": [*header["migrations"], ["armies", "9999_future"]]}
    rivoli("restore", "-", stdin=backup)
    for bad, cause in [
        (b"{}", b"not a file that `rivoli backup` wrote"),
        (backup[:-2000], b"damaged or cut short"),
        (packed([newer, *rest]), b"A newer Rivoli wrote this"),
    ]:
        refused = rivoli("restore", "-", "--replace", stdin=bad)
        assert refused.returncode == 2
        assert cause in refused.stderr
    assert tables(rivoli("backup", "-").stdout) == tables(backup)


def test_a_backup_from_before_a_migration_is_migrated(rivoli, tmp_path):
    older = tmp_path / "older"
    rivoli("migrate", "armies", "0002", data=older)
    backup = rivoli("backup", "-", data=older).stdout
    assert "armies_link" not in tables(backup)
    assert rivoli("restore", "-", stdin=backup).returncode == 0
    assert rivoli("migrate", "--check").returncode == 0


def test_a_folder_with_no_database_is_not_backed_up_as_if_it_had_one(rivoli, tmp_path):
    assert b"no Rivoli database here" in rivoli("backup", tmp_path / "club.gz").stderr
    assert not (tmp_path / "club.gz").exists()
