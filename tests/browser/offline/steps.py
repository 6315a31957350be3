"""Steps that keep pages, and wait for their copies."""

import time

from playwright.sync_api import expect

from ..steps import press, start, wait_for_answers

COPIES = """async () => {
    const copies = {};
    for (const name of (await caches.keys()).filter((name) => name.startsWith("pages-"))) {
        const cache = await caches.open(name);
        for (const key of await cache.keys())
            copies[key.url.slice(origin.length)] = await (await cache.match(key))?.text() ?? "";
    }
    return copies;
}"""


def wait_until(page, script, is_right=bool):
    """Gives the script's result. `wait_for_function` would run an async script only once."""
    deadline = time.monotonic() + 30
    while not is_right(result := page.evaluate(script)):
        assert time.monotonic() < deadline, list(result) if result else script
        page.wait_for_timeout(50)
    return result


def wait_for_copies(page, are_right):
    """Gives each copy's HTML by its address."""
    return wait_until(page, COPIES, are_right)


def path_of(page):
    return page.evaluate("location.pathname + location.search")


def keep(page, address):
    page.goto(address)
    address = path_of(page)
    return wait_for_copies(page, lambda copies: address in copies)[address]


def keep_roster(page):
    """Gives the builder's address."""
    start(page)
    builder = path_of(page)
    keep(page, f"{builder}roster/")
    return builder


def share(page, builder):
    page.goto(f"{builder}share/")
    press(page, "Make a link")
    return page.get_by_role("link", name="See what they see").get_attribute("href")


def start_game(page):
    """Gives the host's address and the German side's, once all that the game links to is kept."""
    page.goto("/games/?scenario=police-prefecture")
    press(page, "Ready to play")
    link = page.get_by_role("link", name="Open as the German side")
    expect(link).to_be_visible()
    host = path_of(page)
    link.click()
    press(page, "Start the game")
    expect(page.locator("#total-german")).to_be_visible()
    game = path_of(page)
    wanted = {
        f"{game}roster/german/",
        f"{game}roster/french/",
        "/aids/circus-animals/",
        "/reference/quick/?scenario=police-prefecture",
    }
    wait_for_copies(page, lambda copies: wanted <= copies.keys() and "total-german" in copies[game])
    return host, game


def take_a_building(page):
    page.locator("#objective-buildings").get_by_role("button", name="One more").click()
    wait_for_answers(page)
    expect(page.locator("#total-german")).to_have_text("5")
