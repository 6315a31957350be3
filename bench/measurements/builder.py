"""The builder on a 20-unit force, through a real server and a real browser."""

import json
import statistics
from collections.abc import Iterator
from random import Random

from django.conf import settings
from django.utils.translation import get_language
from playwright.sync_api import Page, sync_playwright

from armies.catalogue import current_rulebook
from armies.engine.document import read_force
from armies.services import forces, owners
from armies.web.visitors import COOKIE
from tests.chromium import MISSING, QUIET, add_latency, find_chromium
from tests.server import Server, running_server

from ..figures import Figure
from ..forces import TWENTY_UNITS
from ..tabs import Tab

CLICKS = 200
LATENCIES = (0, 150)
# From the click to the end of the first frame that has the new total, and to that with the verdict.
CLICK_TO_PAINT = """async (selector) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - start);
    channel.port2.postMessage(null);
  }));
  const total = byId("points").textContent;
  const verdict = new Promise((done) => queue.addEventListener("answered", done, { once: true }));
  const start = performance.now();
  document.querySelector(selector).click();
  if (byId("points").textContent === total) await verdict;
  return Promise.all([painted(), verdict.then(painted)]);
}"""
# A stepper, a tick and a quality, each there and back.
CONTROLS = (
    "#men button:first-child",
    "#men button:last-child",
    *2 * ["#kit .tick[data-cost]"],
    *2 * ["#qualities [aria-pressed=false][data-cost]"],
)
TRANSFERRED = (
    """() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""
)


def measure() -> Iterator[Figure]:
    owner, key = owners.create_owner()
    force = read_force(current_rulebook(), json.loads(TWENTY_UNITS))
    squad = max(force.units, key=lambda unit: unit.men or 0).id
    edited, clicked = (forces.create(owner, force).get_absolute_url() for _ in range(2))
    with running_server(settings.DATA_DIR) as server:
        tab = Tab(server, key, edited, f"unit:{squad}")
        times = [tab.click("step_men", id=squad, step=n % 2 * 2 - 1) for n in range(CLICKS)]
        yield Figure("Builder: an edit, legal force", statistics.median(times), at_most=15)
        # A new total each time, so that no fix can come from a cache.
        times = [tab.click("set_points", points=990 - n) for n in range(CLICKS)]
        yield Figure("Builder: an edit, over its points", statistics.median(times), at_most=15)
        yield from _in_a_browser(server, key, f"{clicked}?panel=unit:{squad}")


def _in_a_browser(server: Server, key: str, path: str) -> list[Figure]:
    if (chromium := find_chromium()) is None:
        print(MISSING)
        return []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        context = browser.new_context(
            viewport={"width": 1280, "height": 800}, locale=get_language()
        )
        context.add_cookies([{"name": COOKIE, "value": key, "url": server.url}])
        page = context.new_page()
        page.goto(server.url + path, wait_until="networkidle")
        size = page.evaluate(TRANSFERRED)
        figures = [
            Figure("Builder: transferred, with an empty cache", size / 1000, "KB", at_most=100)
        ]
        for latency in LATENCIES:
            figures += _clicks(page, latency)
    return figures


def _clicks(page: Page, latency: int) -> Iterator[Figure]:
    add_latency(page, latency)
    times, random = [], Random(0)
    for control in CONTROLS * 10:
        # So that the clicks fall anywhere in a frame, as a player's do.
        page.wait_for_timeout(random.uniform(50, 100))
        times.append(page.evaluate(CLICK_TO_PAINT, control))
    to_paint, to_verdict = map(statistics.median, zip(*times, strict=True))
    yield Figure(f"Builder: click to paint, {latency} ms of latency", to_paint, at_most=20)
    yield Figure(f"Builder: click to verdict, {latency} ms of latency", to_verdict)
