"""Each language beside English, by turns on one server: separate runs differ by far more."""

import json
import statistics
from collections.abc import Callable, Iterator
from itertools import count

from django.test import override_settings

from armies.common.languages import ENGLISH, translated_languages
from tests.server import Server

from ..figures import Figure, in_turns, slowdown
from ..forces import TWENTY_UNITS
from ..servers import fetch, fresh_server
from ..tabs import Tab
from .game import Phone

CLICKS, ROUNDS = 10, 40


def measure() -> Iterator[Figure]:
    with fresh_server() as server:
        english = _jobs(server, ENGLISH)
        for code, name in translated_languages().items():
            for what, job in _jobs(server, code).items():
                time, baseline = in_turns([job, english[what]], ROUNDS)
                yield slowdown(f"{name}: {what}", time, baseline, at_most=1.05)


def _jobs(server: Server, language: str) -> dict[str, Callable[[], float]]:
    units = [unit for each in json.loads(TWENTY_UNITS)["platoons"] for unit in each["units"]]
    squad = max(units, key=lambda unit: unit.get("men", 0))["id"]
    with override_settings(LANGUAGE_CODE=language):
        key = server.new_key()
        saved = fetch(server, "/api/v1/forces/", TWENTY_UNITS, Authorization=f"Bearer {key}")
        tab = Tab(server, key, f"/forces/{json.loads(saved)['id']}/", f"unit:{squad}")
        phone = Phone(server)
    # A new total each time, so that no fix can come from a cache.
    points = count(990, -1)
    return {
        "an edit": lambda: statistics.median(
            tab.click("step_men", id=squad, step=n % 2 * 2 - 1) for n in range(CLICKS)
        ),
        "an edit, over its points": lambda: statistics.median(
            tab.click("set_points", points=next(points)) for _ in range(CLICKS)
        ),
        "a tap in a game": phone.taps,
        "an idle poll": phone.polls,
    }
