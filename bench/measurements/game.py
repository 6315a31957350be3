"""A tap and an idle poll in the four-player game, early on and with a long log."""

import gzip
import json
import re
import statistics
import time
from collections.abc import Iterator
from itertools import count, cycle
from random import Random
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import get_language
from playwright.sync_api import sync_playwright

from tests.chromium import MISSING, QUIET, add_latency, find_chromium
from tests.server import Server

from ..figures import Figure, in_turns, median_ms
from ..servers import Connection, fetch, fresh_server
from ..tabs import CSRF

FEW, MANY = 50, 2000
RUNS, ROUNDS = 10, 5
LATENCY = 150
# From the tap to the end of the next frame, which must show the new count.
TAP_TO_PAINT = """(button) => new Promise((done, fail) => {
  const counter = button.parentElement.querySelector("b");
  const [before, start] = [counter.textContent, performance.now()];
  button.click();
  requestAnimationFrame(() => {
    if (counter.textContent === before) fail(new Error("The next frame does not show the tap."));
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - start);
    channel.port2.postMessage(null);
  });
})"""


def measure() -> Iterator[Figure]:
    with fresh_server() as server:
        for marks in (FEW, MANY):
            phone = Phone(server)
            for _ in range(marks):
                phone.tap()
            poll, tap = in_turns([phone.polls, phone.taps], ROUNDS)
            yield Figure(f"Game: a tap, after {marks:,} marks", tap, at_most=15)
            yield Figure(f"Game: an idle poll, after {marks:,} marks", poll, at_most=5)
            yield Figure(f"Game: a tap's reply, after {marks:,} marks", phone.size / 1000, "KB")
            whole = median_ms(phone.mark_by_api, runs=4, rounds=ROUNDS)
            yield Figure(f"Game: a mark through the API, after {marks:,} marks", whole)
        yield from _in_a_browser(server.url + phone.path)


class Phone:
    """Starts a game, and gives each unit in turn a pin, and then takes each one's away."""

    def __init__(self, server: Server) -> None:
        asked = json.dumps({"scenario": "gates-of-paris", "generate": True}).encode()
        made = fetch(server, "/api/v1/games/", asked, Authorization=f"Bearer {server.new_key()}")
        token = json.loads(made)["links"]["german"]["token"]
        started = fetch(server, "/api/v1/play/start/", b"", Authorization=f"Bearer {token}")
        self.marks = cycle(
            {"do": "pins", "side": slug, "unit": unit["id"], "step": step, "during": 1}
            for step in (1, -1)
            for slug, side in json.loads(started)["sides"].items()
            for unit in side["units"]
        )
        self.path, self.ids, self.version, self.size = f"/play/{token}/", count(10**20), "", 0
        self.server, self.token = server, token
        self.connection = Connection(server)
        self.headers = {
            "Cookie": f"csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
        }

    def taps(self) -> float:
        return statistics.median(self.tap() for _ in range(RUNS))

    def polls(self) -> float:
        poll = f"poll/?version={self.version}"
        return statistics.median(self._send("GET", poll, None, 204)[0] for _ in range(RUNS))

    def tap(self) -> float:
        body = urlencode({**next(self.marks), "click": next(self.ids)})
        elapsed, reply = self._send("POST", "tap/", body, 200)
        page = gzip.decompress(reply)
        [self.version], self.size = re.findall(r'data-version="(\d+)"', page.decode()), len(page)
        return elapsed

    def mark_by_api(self) -> None:
        """Its reply has the whole history."""
        mark = dict(next(self.marks))
        body = json.dumps({"type": mark.pop("do"), **mark}).encode()
        fetch(self.server, "/api/v1/play/marks/", body, Authorization=f"Bearer {self.token}")

    def _send(self, method: str, path: str, body: Any, expected: int) -> tuple[float, bytes]:
        start = time.perf_counter()
        self.connection.request(method, self.path + path, body, self.headers)
        response = self.connection.getresponse()
        reply = response.read()
        if response.status != expected:
            raise RuntimeError(f"{path} answered {response.status}.")
        return 1000 * (time.perf_counter() - start), reply


def _in_a_browser(url: str) -> list[Figure]:
    if (chromium := find_chromium()) is None:
        print(MISSING)
        return []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_page(viewport={"width": 390, "height": 800}, locale=get_language())
        page.goto(f"{url}#card-german-1", wait_until="networkidle")
        add_latency(page, LATENCY)
        times, random = [], Random(0)
        pins = page.locator("#card .stepper", has=page.locator("[data-shows*=pins]"))
        for sign in ("+", "−") * 20:
            # So that the taps fall anywhere in a frame, as a player's do.
            page.wait_for_timeout(random.uniform(200, 250))
            times.append(pins.get_by_text(sign).evaluate(TAP_TO_PAINT))
    what = f"Game: tap to paint, {LATENCY} ms of latency"
    return [Figure(what, statistics.median(times), at_most=20)]
