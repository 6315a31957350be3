"""What a player does in the browser."""

import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.chromium import add_latency as add_latency

SMALL_TARGETS = """() => [...document.querySelectorAll('button, summary, select, a.button, input')]
    .filter(e => e.checkVisibility() && !['checkbox', 'radio'].includes(e.type))
    .filter(e => e.offsetHeight < 44 || e.offsetWidth < 44).map(e => e.outerHTML)"""


def button(within, name, exact=False):
    return within.get_by_role("button", name=name, exact=exact).first


def press(page, name, exact=False):
    button(page, name, exact).click()


def hold_request(page, pattern):
    """Holds the next such request back, and gives the function that lets it go."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)

    def release():
        for _ in range(500):
            if held:
                break
            page.wait_for_timeout(10)
        held.pop().continue_()

    return release


def double_tap(control, gap=150):
    """Twice on one spot, `gap` milliseconds apart, whatever is there by then."""
    control.hover()
    mouse = control.page.mouse
    for pause in (gap, 0):
        mouse.down()
        mouse.up()
        time.sleep(pause / 1000)


def wait_for_answers(page):
    """Until no tap is waiting for the server."""
    expect(page.locator("#clicks[aria-busy=true]")).to_have_count(0)


def expect_console(console_errors, *words):
    """Just these errors, in order, which are then forgotten."""
    assert len(console_errors) == len(words), console_errors
    assert all(word in error for word, error in zip(words, console_errors, strict=True))
    console_errors.clear()


def open_sides(host, other):
    """From a game's host page: the host plays the Germans, and the other device the French."""
    other.goto(host.get_by_role("link", name="Open as the French side").get_attribute("href"))
    with host.expect_navigation():
        host.get_by_role("link", name="Open as the German side").click()


def stop_polling(page):
    """The page hears of the other player's moves only in the answer to a tap."""
    page.route("**/poll/*", lambda route: route.fulfill(status=204))


def choose(page, name):
    """In the open panel, as a fix behind it may name the same thing."""
    page.locator("#panel").get_by_role("button", name=name).first.click()


def start(page, scenario="police-prefecture", side="german"):
    page.goto(f"/new/{scenario}/{side}/" if scenario else f"/new/{side}/")
    press(page, "Start building")
    page.wait_for_function("() => typeof queue !== 'undefined'")


def open_unit(page, name):
    page.locator(".unit > button", has=page.locator("b", has_text=name)).first.click()
    expect(page.locator("#panel-title")).to_contain_text(name)


def add_unit(page, platoon, slot, name):
    page.locator(f"#add-{platoon}").click()
    fold = page.locator(f"#slot-{platoon}-{slot}, #slot-{platoon}-{slot}-open")
    if fold.get_attribute("open") is None:
        fold.locator("summary").first.click()
    choose(page, name)
    expect(page.locator("#panel-title")).to_contain_text(name)


def done(page):
    press(page, "Done", exact=True)
    expect(page.locator("#panel")).to_be_hidden()


def remove_the_truck(page):
    """Scenario 1's Germans then have three problems."""
    open_unit(page, "Truck")
    press(page, "Remove unit")
    expect_points(page, 150)
    expect(page.locator("#panel")).to_be_hidden()


def expect_points(page, points):
    """As the server has them, and not only as the page foresees."""
    expect(page.locator("#verdict[aria-busy]")).to_have_count(0)
    expect(page.locator("#points")).to_have_text(str(points))


def expect_verdict(page, words):
    expect(page.locator("#verdict")).to_have_text(words)


def assert_usable(page):
    """No serious accessibility fault, no sideways scroll, and on a phone no small target."""
    violations = Axe().run(page).response["violations"]
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if page.viewport_size["width"] < 400:
        assert not (small := page.evaluate(SMALL_TARGETS)), small
