"""A PostgreSQL server of a test's own, on a free loopback port.

`python -m tests.postgres COMMAND…` runs a command with DATABASE_URL set to one.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

MISSING = "No PostgreSQL server programs (initdb, pg_ctl). Install PostgreSQL to run this test."
# PostgreSQL refuses to run as root.
AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find_programs() -> Path | None:
    """On PATH, or where Debian keeps them."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    folders = [path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    return max(folders, key=lambda folder: float(folder.parent.name), default=None)


class Postgres:
    """`url` names an empty database, and stays the same after a restart."""

    def __init__(self, programs: Path, folder: Path, password: str = "") -> None:
        self.programs, self.folder, self.data = programs, folder, folder / "data"
        self.password = password or secrets.token_hex(16)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = self.url_of("postgres")
        (folder / "password").write_text(self.password)
        if AS_ROOT:
            for path in (folder, folder / "password"):
                shutil.chown(path, "postgres")
        access = ["--username=rivoli", "--pwfile=password", "--auth=scram-sha-256"]
        self._run("initdb", "--no-sync", "--encoding=UTF8", "--no-locale", *access)
        with (self.data / "postgresql.conf").open("a") as conf:
            conf.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            conf.write("unix_socket_directories = ''\n")

    def url_of(self, name: str) -> str:
        return f"postgres://rivoli:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        """The URL of another empty database, which is quicker than another server."""
        name = f"rivoli_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url_of(name)

    @property
    def running(self) -> bool:
        return (self.data / "postmaster.pid").exists()

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self, mode: str = "fast") -> None:
        """The mode "immediate" is a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def restart(self) -> None:
        self.stop()
        self.start()

    def _run(self, program: str, *words: str) -> None:
        as_owner = [shutil.which("runuser") or "/sbin/runuser", "-u", "postgres", "--"] * AS_ROOT
        command = [*as_owner, self.programs / program, f"--pgdata={self.data}", *words]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        if done.returncode:
            log = self.folder / "log"
            raise RuntimeError(f"{program}: {done.stderr}{log.read_text() if log.exists() else ''}")


@contextmanager
def running_postgres(password: str = "") -> Iterator[Postgres]:
    """Skips the test if there is no PostgreSQL."""
    if (programs := find_programs()) is None:
        pytest.skip(MISSING)
    # Not under pytest's tmp_path, which the user postgres can't enter.
    with tempfile.TemporaryDirectory(prefix="rivoli-postgres-") as folder:
        postgres = Postgres(programs, Path(folder), password)
        try:
            postgres.start()
            yield postgres
        finally:
            if postgres.running:
                postgres.stop("immediate")


if __name__ == "__main__":
    if find_programs() is None:
        sys.exit(MISSING)
    with running_postgres() as server:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": server.url})
    sys.exit(status)
