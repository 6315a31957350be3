"""Opening pages and playing on with no signal."""

import os
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.chromium import LEAN, QUIET, find_chromium
from tests.server import running_server

from ..steps import assert_usable, press, start
from .steps import (
    COPIES,
    keep,
    keep_roster,
    path_of,
    share,
    start_game,
    take_a_building,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def reopened(browser, server, tmp_path):
    """Starts a browser on the profile that the last one left."""
    return lambda: browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), args=QUIET + LEAN, base_url=server.url
    )


def assert_styled(page):
    expect(page.locator(".masthead")).to_have_css("background-color", "rgb(35, 33, 28)")
    assert page.evaluate("document.fonts.load('500 1em Oswald').then((fonts) => fonts.length)")
    page.wait_for_function(
        "() => [...document.querySelectorAll('use')]"
        ".every((use) => !use.parentNode.checkVisibility() || use.getBBox().width)"
    )


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_it_installs_and_its_first_page_opens_once_reopened(reopened, new_device, no_signal):
    owner = new_device()
    start(owner)
    shared = share(owner, path_of(owner))

    with reopened() as context:
        page = context.new_page()
        keep(page, shared)
        errors = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert errors == {"installabilityErrors": []}
        expect(page.locator(".copy-note")).to_have_count(0)
        clear_http_cache(page)

    with no_signal(), reopened() as context:
        page = context.new_page()
        page.goto("/")
        page.get_by_role("link", name="Police Prefecture, German side").click()
        expect(page.locator("#roster-total")).to_be_visible()
        expect(page.locator(".copy-note")).to_contain_text(re.compile(r"a copy from \d"))
        assert_styled(page)
        assert "default-src 'self'" in page.reload().headers["content-security-policy"]


def test_a_game_opens_as_it_was_left_with_all_that_it_links_to(phone, no_signal):
    host, game = start_game(phone)
    take_a_building(phone)
    phone.goto("/offline/")
    clear_http_cache(phone)
    with no_signal():
        phone.goto(game)
        expect(phone.locator("#total-german")).to_have_text("5")
        expect(phone.locator(".copy-note")).to_be_visible()
        for address in (f"{game}roster/french/", "/reference/quick/?scenario=police-prefecture"):
            phone.goto(address)
            expect(phone.locator("#unreachable")).to_have_count(0)
            assert_styled(phone)

        phone.goto("/aids/rubble/?tank=heavy&solid=yes&dice=6,5")
        assert_styled(phone)
        expect(phone.get_by_label("Solid ground")).to_be_checked()
        phone.locator("#face-3").click()
        phone.reload()
        expect(phone.locator("#result h2")).to_have_text('Slides · Back · 3"')
        phone.goto("/aids/rubble/?tank=paper&dice=6")
        expect(phone.get_by_label("Light or medium")).to_be_checked()
        expect(phone.locator("#result")).to_be_empty()

        phone.goto(host)
        expect(phone.locator("#unreachable")).to_be_visible()
        assert_usable(phone)
        phone.get_by_role("link", name="You are the German side").click()
    expect(phone.locator(".copy-note")).to_have_count(0)


def test_marks_made_on_a_copy_outlast_a_closed_browser_and_land_once(reopened, no_signal):
    with reopened() as context:
        _, game = start_game(page := context.new_page())
    with no_signal():
        for waiting in ("1 mark waiting", "2 marks waiting"):
            with reopened() as context:
                page = context.new_page()
                page.goto(game)
                page.locator("#objective-buildings").get_by_role("button", name="One more").click()
                expect(page.locator("#marks-waiting")).to_contain_text(waiting)
    with reopened() as context:
        page = context.new_page()
        page.goto(game)
        expect(page.locator("#total-german")).to_have_text("10")
        expect(page.locator("#marks-waiting")).to_be_hidden()


def test_the_aids_lead_back_to_the_very_address_with_no_signal(phone, no_signal):
    _, game = start_game(phone)
    back = phone.get_by_role("link", name="Back to the game")
    keep(phone, "/aids/")
    expect(back).to_be_hidden()
    phone.goto(game)
    phone.locator(".counter > a").first.click()
    left = phone.url
    phone.locator("a[data-leads-back][href='/aids/']:visible").first.click()
    expect(back).to_be_visible()
    with no_signal():
        phone.get_by_role("link", name="Getting through wire").click()
        press(phone, "Roll", exact=True)
        phone.reload()
        phone.get_by_text("Read the whole rule").scroll_into_view_if_needed()
        expect(back).to_be_in_viewport(ratio=1)
        assert_usable(phone)
        back.click()
        expect(phone).to_have_url(left)
        expect(phone.locator("#card")).to_be_visible()
        phone.go_back()
        expect(back).to_be_visible()
    assert not [a for a, html in phone.evaluate(COPIES).items() if game in html and game not in a]

    phone.goto("/forces/")
    phone.goto("/aids/")
    expect(back).to_be_hidden()


def test_a_tap_passes_the_worker_by(phone):
    start_game(phone)
    take_a_building(phone)
    routes = phone.evaluate(
        "performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('/tap/'))"
        ".map((request) => request.workerMatchedSourceType)"
    )
    assert set(routes) == {"network"}


def test_a_signal_that_hangs_gives_the_copy(phone, server):
    builder = keep_roster(phone)
    os.killpg(server.process.pid, signal.SIGSTOP)
    try:
        phone.goto(f"{builder}roster/")
        expect(phone.locator(".copy-note")).to_be_visible()
        phone.goto("/")
        expect(phone.locator("#unreachable")).to_be_visible()
    finally:
        os.killpg(server.process.pid, signal.SIGCONT)


def test_on_plain_http_an_open_aid_rolls_on_and_nothing_is_logged(browser, new_data_dir):
    """A browser trusts localhost as it does HTTPS, so the server goes by another name here."""
    flags = [*QUIET, *LEAN, "--no-proxy-server", "--host-resolver-rules=MAP club.test 127.0.0.1"]
    with (
        running_server(new_data_dir(), {"RIVOLI_ALLOWED_HOSTS": "club.test"}) as server,
        browser.browser_type.launch(executable_path=find_chromium(), args=flags) as phone,
    ):
        page, said = phone.new_page(base_url=f"http://club.test:{server.port}"), []
        page.on("console", lambda message: said.append(message.text))
        page.on("pageerror", lambda error: said.append(str(error)))
        page.goto("/offline/")
        expect(page.get_by_text("can’t keep pages from this address")).to_be_visible()
        page.goto("/aids/circus-animals/", wait_until="networkidle")
        server.kill()
        press(page, "Roll", exact=True)
        expect(page.locator(".throws li")).to_have_count(6)
        assert_styled(page)
        assert said == []
