"""Real servers to measure, each on an empty database of its own."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings

from tests.postgres import MISSING, find_programs, running_postgres
from tests.server import Server, running_server


class Connection(HTTPConnection):
    """It asks for the language that is being measured."""

    def __init__(self, server: Server) -> None:
        super().__init__("127.0.0.1", server.port)
        self.language = settings.LANGUAGE_CODE

    def putrequest(self, *args: Any, **kwargs: Any) -> None:
        super().putrequest(*args, **kwargs)
        self.putheader("Accept-Language", self.language)


def databases() -> Iterator[str]:
    yield "SQLite"
    if find_programs():
        yield "PostgreSQL"
    else:
        print(MISSING)


@contextmanager
def fresh_server(database: str = "SQLite", **env: str) -> Iterator[Server]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="rivoli-bench-")))
        if database == "PostgreSQL":
            env["DATABASE_URL"] = stack.enter_context(running_postgres()).url
        yield stack.enter_context(running_server(folder, {"RIVOLI_RATE_LIMIT": "off", **env}))


def fetch(
    server: Server, path: str, body: bytes | None = None, method: str = "POST", **headers: str
) -> bytes:
    """A GET if there is no body. A refusal is quick, so it must never pass for a figure."""
    with closing(Connection(server)) as connection:
        connection.request("GET" if body is None else method, path, body, headers)
        response = connection.getresponse()
        if response.status not in (200, 201):
            raise RuntimeError(f"{path} answered {response.status}.")
        return response.read()
