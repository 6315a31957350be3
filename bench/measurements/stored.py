"""An edit and "My forces", with 100,000 forces stored and with 100."""

import json
import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from armies.web.visitors import COOKIE
from tests.server import Server

from ..figures import Figure, in_turns, median_ms, slowdown
from ..forces import TWENTY_UNITS
from ..servers import databases, fetch, fresh_server
from ..tabs import Tab

MANY, FEW, OWN = 100_000, 100, 20
RUNS, ROUNDS = 10, 30


def measure() -> Iterator[Figure]:
    for database in databases():
        with fresh_server(database) as full, fresh_server(database) as bare:
            players = Player(full, MANY), Player(bare, FEW)
            for what, take in (("an edit", Player.edit), ("“My forces”", Player.list_forces)):
                many, few = in_turns([partial(take, player) for player in players], ROUNDS)
                yield slowdown(f"100,000 forces beside 100: {what}, {database}", many, few, 1.2)


class Player:
    """Owns a full page of the forces that are stored."""

    def __init__(self, server: Server, stored: int) -> None:
        filling = [sys.executable, "-m", "bench.filling", str(stored - OWN)]
        env = {**server.env, "DJANGO_SETTINGS_MODULE": "config.settings"}
        subprocess.run(filling, env=env, check=True)
        self.server, self.key = server, server.new_key()
        for _ in range(OWN):
            made = fetch(
                server, "/api/v1/forces/", TWENTY_UNITS, Authorization=f"Bearer {self.key}"
            )
        self.path, self.steps = f"/forces/{json.loads(made)['id']}/", cycle((-1, 1))
        self.tab = Tab(server, self.key, self.path, "unit:s1")

    def edit(self) -> float:
        steps = [next(self.steps) for _ in range(RUNS)]
        return statistics.median(self.tab.click("step_men", id="s1", step=step) for step in steps)

    def list_forces(self) -> float:
        page = partial(fetch, self.server, "/forces/", Cookie=f"{COOKIE}={self.key}")
        if self.path.encode() not in page():
            raise RuntimeError("“My forces” lacks the force that was last edited.")
        return median_ms(page, RUNS, rounds=1)
