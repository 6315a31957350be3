"""How long another player waits while the heaviest requests run, and what memory those take."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPResponse
from itertools import count
from pathlib import Path

from tests.server import Server

from .. import loads
from ..figures import Figure
from ..forces import TWENTY_UNITS
from ..servers import fetch, fresh_server
from ..tabs import Tab

AT_ONCE = 4
# Past a hundred units, an edit waits in a queue too.
LARGE_FORCE = 110
Request = Callable[[], int]

_edits = count()


def measure() -> Iterator[Figure]:
    with fresh_server(RIVOLI_RATE_LIMIT="on") as server:
        tabs = _tab(server, TWENTY_UNITS), _tab(server, loads.many_units(LARGE_FORCE))
        send, force = partial(_status, server), loads.many_units(500)
        order = json.dumps({"side": "german", "points": 100_000}).encode()
        kinds: dict[str, Request] = {
            "500-unit PDFs": partial(send, loads.EVERY_PART, force),
            "500-against-500 packs": partial(send, loads.largest_game(server)),
            "near-miss imports": partial(send, "/api/v1/import/", loads.near_misses(server)),
            "half-sent uploads": partial(
                send, "/api/v1/import/", b"x" * 500, "Content-Length: 999"
            ),
            "100,000-point forces": partial(send, "/api/v1/generate/", order),
            "500-unit rosters": partial(send, "/api/v1/roster/html/", force),
        }
        for what, request in kinds.items():
            yield from _under(server, tabs, f"four {what}", [request] * AT_ONCE)
        yield from _under(server, tabs, "all of those at once", [*kinds.values()] * AT_ONCE)
        club = [partial(send, loads.EVERY_PART, TWENTY_UNITS)] * 20
        yield from _under(server, tabs, "twenty ordinary PDFs", club)
        if sys.platform == "linux":
            yield Figure(
                "Typst runs on after its client leaves", _after_leaving(server), at_most=1000
            )


def _tab(server: Server, force: bytes) -> Tab:
    key = server.new_key()
    saved = fetch(server, "/api/v1/forces/", force, Authorization=f"Bearer {key}")
    return Tab(server, key, f"/forces/{json.loads(saved)['id']}/")


def _status(server: Server, path: str, body: bytes | None = None, *headers: str) -> int:
    with (
        loads.begin(server, path, body, *headers) as client,
        closing(HTTPResponse(client)) as reply,
    ):
        reply.begin()
        reply.read()
        return reply.status


def _under(
    server: Server, tabs: Sequence[Tab], what: str, requests: Sequence[Request]
) -> Iterator[Figure]:
    edits, checks, start = [], [], time.perf_counter()
    with ThreadPoolExecutor(len(requests) + 1) as threads:
        sent = [threads.submit(request) for request in requests]
        memory = threads.submit(_peak_mb, server, lambda: all(each.done() for each in sent))
        while True:
            edits.append([tab.click("name_force", name=f"Edit {next(_edits)}") for tab in tabs])
            asked = time.perf_counter()
            fetch(server, "/health/")
            checks.append(1000 * (time.perf_counter() - asked))
            if not wait(sent, timeout=0.1).not_done:
                break
    statuses = [each.result() for each in sent]
    if not {*statuses} <= {200, 408, 503}:
        raise RuntimeError(f"Under {what}, the answers were {statuses}.")
    answers = ", ".join(f"{statuses.count(each)} × {each}" for each in sorted({*statuses}))
    beside = f"/health/ {max(checks):.0f} ms; {answers} in {time.perf_counter() - start:.1f} s"
    usual, large = map(max, zip(*edits, strict=True))
    yield Figure(f"Slowest edit under {what}", usual, at_most=1000, beside=beside)
    yield Figure(f"  and of a force of {LARGE_FORCE} units", large, at_most=1000)
    if sys.platform == "linux":
        yield Figure("  and the memory of all processes", memory.result(), "MB", at_most=400)


def _peak_mb(server: Server, is_over: Callable[[], bool]) -> float:
    """The most that they held together, with each shared page counted once."""
    peak = 0
    while sys.platform == "linux" and not is_over():
        held = 0
        for pid in loads.processes(server):
            with suppress(OSError):
                pages = Path(f"/proc/{pid}/smaps_rollup").read_text()
                held += sum(map(int, re.findall(r"^Pss:\s*(\d+)", pages, re.M)))
        peak = max(peak, held)
        time.sleep(0.05)
    return peak * 1024 / 1e6


def _after_leaving(server: Server) -> float:
    with loads.begin(server, loads.EVERY_PART, loads.many_units(500)):
        while not loads.typst_processes(server):
            time.sleep(0.005)
    left = time.perf_counter()
    while loads.typst_processes(server) or " 499 " not in server.log:
        time.sleep(0.005)
    return 1000 * (time.perf_counter() - left)
