import os
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.postgres import Postgres, running_postgres
from tests.server import running_server


@dataclass(frozen=True)
class Database:
    folder: Path
    postgres: Postgres | None = None

    @contextmanager
    def served(self, with_faults=False):
        env = {"RIVOLI_RATE_LIMIT": "off", "RIVOLI_LOG_LEVEL": "warning"}
        if self.postgres:
            env["DATABASE_URL"] = self.postgres.url
        if with_faults:
            if os.name != "posix":
                pytest.skip("This needs SIGKILL and process groups.")
            env["DJANGO_SETTINGS_MODULE"] = "tests.stress.fault_injection"
        with running_server(self.folder, env) as server:
            yield server


@pytest.fixture(scope="package", params=["SQLite", "PostgreSQL"])
def database(request, tmp_path_factory):
    with ExitStack() as stack:
        postgres = None if request.param == "SQLite" else stack.enter_context(running_postgres())
        yield Database(tmp_path_factory.mktemp("stress"), postgres)
