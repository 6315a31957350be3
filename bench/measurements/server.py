"""How soon `rivoli serve` is ready, and how much memory its worker takes."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from armies.catalogue import current_rulebook
from tests.server import Server

from ..figures import Figure, in_turns
from ..forces import TWENTY_UNITS
from ..servers import databases, fetch, fresh_server

PAGES = ("/", "/scenarios/police-prefecture/", "/reference/units/", "/import/", "/admin/login/")
ROUNDS = 50
AT_ONCE = 4


def measure() -> Iterator[Figure]:
    for database in databases():
        with fresh_server(database) as server:
            start, django = in_turns([partial(_restart, server), _bare_django], rounds=5)
            beside = f"{django:.2f} s to start Python and import Django"
            yield Figure(f"A second start, {database}", start, "s", at_most=2, beside=beside)
            if sys.platform == "linux":
                yield from _memory(server, database)


def _restart(server: Server) -> float:
    """Until it has given a verdict, since the first request is the slowest."""
    server.stop()
    start = time.perf_counter()
    server.start()
    fetch(server, "/api/v1/validate/", TWENTY_UNITS)
    return time.perf_counter() - start


def _bare_django() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import django.contrib.admin"], check=True)
    return time.perf_counter() - start


def _memory(server: Server, database: str) -> Iterator[Figure]:
    beside = f"{_peak_mb(server):.0f} MB after one verdict"
    fetch(server, "/api/v1/schema/")
    for what, work in (("pages, imports and generating", _use), ("PDFs too", _print)):
        _repeat(partial(work, server))
        peak = _peak_mb(server)
        yield Figure(f"A worker after {what}, {database}", peak, "MB", at_most=150, beside=beside)


def _repeat(work: Callable[[int], None]) -> None:
    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(work, range(ROUNDS)))


def _use(server: Server, number: int) -> None:
    fetch(server, PAGES[number % len(PAGES)])
    fetch(server, "/api/v1/import/", fetch(server, "/api/v1/roster/text/", _force(server, number)))


def _print(server: Server, number: int) -> None:
    fetch(server, "/api/v1/roster/pdf/?parts=rules,pick-list,cards", _force(server, number))


def _force(server: Server, seed: int) -> bytes:
    """Another each time, so that every cache fills."""
    sides = current_rulebook().sides_of(None)
    order = {"side": sides[seed % len(sides)], "points": 1500, "seed": seed}
    generated = json.loads(fetch(server, "/api/v1/generate/", json.dumps(order).encode()))
    return json.dumps(generated["force"]).encode()


def _peak_mb(server: Server) -> float:
    """The most that the largest child has had resident, with the pages that it shares."""
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    children = [pid for listed in lists for pid in listed.read_text().split()]
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in children)
    return max(int(kib) for kib in re.findall(r"VmHWM:\s*(\d+)", statuses)) * 1024 / 1e6
