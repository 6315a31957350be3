"""What the army books cost a player of Paris: every pack, beside Paris alone."""

import json
import statistics
import time
from collections.abc import Iterator
from functools import partial

from django.utils.translation import get_language

from armies.catalogue import current_rulebook
from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from scenarios.loading import loader
from tests.server import Server

from ..figures import Figure, in_turns, median_ms, slowdown
from ..forces import TWENTY_UNITS
from ..servers import fetch, fresh_server
from ..tabs import Tab

PARIS_ALONE = {"DJANGO_SETTINGS_MODULE": "bench.paris_settings"}
CLICKS = 20


def measure() -> Iterator[Figure]:
    paris_alone = loader(None, army_books=False).rulebook().in_language(get_language())
    rulebooks = current_rulebook(), paris_alone
    document = json.loads(TWENTY_UNITS)
    verdicts = [partial(evaluate, each, read_force(each, document)) for each in rulebooks]
    every, paris = in_turns([partial(median_ms, each, rounds=1) for each in verdicts], rounds=50)
    yield slowdown("Army books: a verdict", every, paris, at_most=1.1)

    squad = max(read_force(rulebooks[0], document).units, key=lambda unit: unit.men or 0).id
    with fresh_server() as whole, fresh_server("SQLite", **PARIS_ALONE) as small:
        edits = [partial(_edits, _tab(server, squad), squad) for server in (whole, small)]
        every, paris = in_turns(edits, rounds=20)
    yield slowdown("Army books: an edit", every, paris, at_most=1.1)

    every, paris = in_turns([_first_start, partial(_first_start, **PARIS_ALONE)], rounds=3)
    beside = f"{every:.1f} s beside {paris:.1f} s"
    yield Figure("Army books: a first start is longer by", every - paris, "s", 10, beside=beside)


def _tab(server: Server, squad: str) -> Tab:
    key = json.loads(fetch(server, "/api/v1/keys/", b""))["key"]
    saved = fetch(server, "/api/v1/forces/", TWENTY_UNITS, Authorization=f"Bearer {key}")
    return Tab(server, key, f"/forces/{json.loads(saved)['id']}/", f"unit:{squad}")


def _edits(tab: Tab, squad: str) -> float:
    return statistics.median(
        tab.click("step_men", id=squad, step=n % 2 * 2 - 1) for n in range(CLICKS)
    )


def _first_start(**env: str) -> float:
    """From an empty data folder to the first verdict."""
    start = time.perf_counter()
    with fresh_server("SQLite", **env) as server:
        fetch(server, "/api/v1/validate/", TWENTY_UNITS)
        return time.perf_counter() - start
