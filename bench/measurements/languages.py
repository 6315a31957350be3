"""Each language beside English, by turns: separate runs differ by far more."""

import json
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, product

from django.test import override_settings
from django.utils import translation

from armies.catalogue import current_rulebook
from armies.common.languages import ENGLISH, translated_languages
from armies.engine.force import Force
from armies.engine.generator.weights import STYLES
from tests.server import Server

from ..figures import Figure, in_turns, slowdown
from ..forces import TWENTY_UNITS
from ..imports import import_files, server_gc, time_import
from ..servers import fetch, fresh_server
from ..tabs import Tab
from .game import Phone
from .generator import campaign_sides, time_generator

Jobs = dict[str, Callable[[], float]]
CLICKS, ROUNDS, LONG_ROUNDS = 10, 40, 10


def measure() -> Iterator[Figure]:
    with fresh_server() as server:
        yield from _compare(partial(_requests, server), ROUNDS)
    with server_gc():
        yield from _compare(_long_jobs, LONG_ROUNDS)


def _compare(jobs_in: Callable[[str], Jobs], rounds: int) -> Iterator[Figure]:
    english = jobs_in(ENGLISH)
    for code, name in translated_languages().items():
        for what, job in jobs_in(code).items():
            time, baseline = in_turns([job, english[what]], rounds)
            yield slowdown(f"{name}: {what}", time, baseline, at_most=1.05)


def _long_jobs(language: str) -> Jobs:
    with translation.override(language):
        rulebook = current_rulebook()
        files = import_files(rulebook)

    @translation.override(language)
    def importing(raw: bytes) -> float:
        return time_import(rulebook, raw)[0]

    @translation.override(language)
    def generating() -> float:
        return statistics.mean(
            time_generator(rulebook, Force(side, 1250, scenario=scenario), 0, style)[0]
            for (scenario, side), style in product(campaign_sides(rulebook), STYLES)
        )

    imports = {f"importing {what}": partial(importing, raw) for what, raw in files.items()}
    return {"generating a force": generating, **imports}


def _requests(server: Server, language: str) -> Jobs:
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
