"""The builder on a 20-unit force, through a real server and a real browser."""

import json
import statistics
from collections.abc import Iterator

from django.conf import settings
from playwright.sync_api import sync_playwright

from armies.catalogue import current_rulebook
from armies.engine.document import read_force
from armies.services import forces, owners
from armies.web.visitors import COOKIE
from tests.chromium import MISSING, QUIET, find_chromium
from tests.server import Server, running_server

from ..figures import Figure
from ..forces import TWENTY_UNITS
from ..tabs import Tab

CLICKS = 200
# From the click to the frame after the one in which the total changed.
CLICK_TO_PAINT = """(label) => new Promise((done) => {
  const start = performance.now();
  queue.addEventListener("answered", () => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - start);
    channel.port2.postMessage(null);
  }), { once: true });
  document.querySelector(`[aria-label="${label}"]`).click();
})"""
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
        context = browser.new_context(viewport={"width": 1280, "height": 800})
        context.add_cookies([{"name": COOKIE, "value": key, "url": server.url}])
        page = context.new_page()
        page.goto(server.url + path, wait_until="networkidle")
        size = page.evaluate(TRANSFERRED)
        times = []
        for label in ("One man fewer", "One man more") * 30:
            page.wait_for_timeout(50)
            times.append(page.evaluate(CLICK_TO_PAINT, label))
    return [
        Figure("Builder: click to paint", statistics.median(times), at_most=35),
        Figure("Builder: transferred, with an empty cache", size / 1000, "KB", at_most=100),
    ]
