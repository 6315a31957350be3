"""The heaviest requests that are within Rivoli's limits. The stress tests send them too."""

import json
import socket
from pathlib import Path
from random import Random
from typing import Any

from django.conf import settings

from tests.server import PATIENCE, Server

from .forces import TWENTY_UNITS
from .lists import mistyped
from .servers import fetch

EVERY_PART = "/api/v1/roster/pdf/?parts=rules,pick-list,cards,platoon-sheets"


def many_units(count: int, force: bytes = TWENTY_UNITS) -> bytes:
    """Its units over and over, ten to a platoon, and on foot, so that it has many problems."""
    document = json.loads(force)
    units = [
        {key: value for key, value in unit.items() if key not in ("id", "rides_in")}
        for platoon in document["platoons"]
        for unit in platoon["units"]
    ] * count
    selector = document["platoons"][0]["selector"]
    platoons = [{"selector": selector, "units": units[n : n + 10]} for n in range(0, count, 10)]
    return json.dumps(document | {"platoons": platoons}).encode()


def largest_game(server: Server) -> str:
    """Gives the path of its pack: 500 units against 500."""
    order: dict[str, Any] = {"scenario": "police-prefecture", "points": 1500}
    key = f"Bearer {server.new_key()}"
    game = json.loads(
        fetch(server, "/api/v1/games/", json.dumps(order).encode(), Authorization=key)
    )
    for side in ("german", "french"):
        asked = json.dumps(order | {"side": side, "seed": 1}).encode()
        force = json.dumps(json.loads(fetch(server, "/api/v1/generate/", asked))["force"])
        token, body = game["links"][side]["token"], many_units(500, force.encode())
        fetch(server, "/api/v1/play/force/", body, "PUT", Authorization=f"Bearer {token}")
    return f"/play/{token}/pack/"


def near_misses(server: Server, seed: int = 0) -> bytes:
    """499 lines, each a unit's name with a slip in every long word."""
    random, units = Random(seed), json.loads(fetch(server, "/api/v1/units/"))["results"]
    names = (random.choice(units)["name"] for _ in range(499))
    return "\n".join(mistyped(name, random) for name in names).encode()


def begin(server: Server, path: str, body: bytes | None = None, *headers: str) -> socket.socket:
    """Sends a request, and reads nothing. `headers` may promise more than the body holds."""
    if body is not None and not headers:
        headers = (f"Content-Length: {len(body)}",)
    headers = (*headers, f"Accept-Language: {settings.LANGUAGE_CODE}")
    first = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1"
    client = socket.create_connection(("127.0.0.1", server.port), 2 * PATIENCE)
    client.sendall(
        "\r\n".join([first, "Host: localhost", *headers, "", ""]).encode() + (body or b"")
    )
    return client


def processes(server: Server) -> dict[int, str]:
    """The command line of each that the server started, even if it has gone itself. Linux only."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            state, _parent, group = (folder / "stat").read_text().rpartition(")")[2].split()[:3]
            if int(group) == server.process.pid and state != "Z":
                found[int(folder.name)] = (folder / "cmdline").read_text()
        except OSError:
            continue
    return found


def typst_processes(server: Server) -> set[int]:
    return {pid for pid, command in processes(server).items() if "typst_worker" in command}
