"""How many verdicts one worker gives in a second, beside a view that only echoes the force."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial

from tests.server import Server

from ..figures import Figure, in_turns
from ..forces import TWENTY_UNITS
from ..servers import Connection, databases, fresh_server

CONNECTIONS = 8
REQUESTS = 400
ROUNDS = 20
JSON = {"Content-Type": "application/json"}


def measure() -> Iterator[Figure]:
    for database in databases():
        with fresh_server(database, DJANGO_SETTINGS_MODULE="bench.settings") as server:
            takes = [partial(_seconds_each, server, route) for route in ("validate", "echo")]
            validate, echo = in_turns(takes, ROUNDS)
        yield Figure(
            f"validate/: its rate as a share of the echo's, {database}",
            100 * echo / validate,
            "%",
            at_least=60,
            beside=f"{1 / validate:,.0f} beside {1 / echo:,.0f} a second",
        )


def _seconds_each(server: Server, route: str) -> float:
    """Each connection sends again as soon as its reply is read, so the worker never waits."""
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(Connection(server))) for _ in range(CONNECTIONS)]
        start = time.perf_counter()
        for number in range(REQUESTS + CONNECTIONS):
            connection = connections[number % CONNECTIONS]
            if number >= CONNECTIONS:
                response = connection.getresponse()
                if not response.read() or response.status != 200:
                    raise RuntimeError(f"{route}/ answered {response.status}.")
            if number < REQUESTS:
                connection.request("POST", f"/api/v1/{route}/", TWENTY_UNITS, JSON)
        return (time.perf_counter() - start) / REQUESTS
