import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.chromium import LEAN, QUIET, find_chromium
from tests.server import running_server

from .steps import assert_usable, expect_points, open_unit, press, start


def test_a_limited_click_is_explained_and_the_next_one_goes_through(page, server, console_errors):
    def change_tallies(statement):
        with (
            closing(sqlite3.connect(server.data_dir / "rivoli.sqlite3")) as database,
            database,
        ):
            database.execute(statement)

    start(page)
    press(page, "Complete my force")
    expect(page.locator("#complete")).to_contain_text("Another")
    change_tallies("UPDATE armies_tally SET count = 1000000")
    try:
        press(page, "Another historical force")
        expect(page.locator("#notice")).to_contain_text("too many generated forces")
    finally:
        change_tallies("DELETE FROM armies_tally")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.locator("#undo").click()
    expect_points(page, 189)
    expect(page.locator("#complete")).to_have_text("Complete my force")
    console_errors.clear()


def test_a_click_made_in_an_outage_is_sent_again_by_itself(desk, console_errors):
    start(desk)
    open_unit(desk, "Second Lieutenant")
    desk.route("**/click/", lambda route: route.fulfill(status=503, headers={"Retry-After": "1"}))
    press(desk, "One man more")
    expect(desk.get_by_role("alert")).to_contain_text("can't reach its database")
    desk.unroute("**/click/")
    expect_points(desk, 199)
    expect(desk.locator("#unsaved")).to_be_hidden()
    console_errors.clear()


def test_an_error_page_is_usable(page, console_errors):
    page.goto("/nowhere/")
    assert_usable(page)
    console_errors.clear()


def test_a_phone_builds_a_force_over_plain_http(browser, new_data_dir):
    """A browser trusts localhost as it does HTTPS, so the server goes by another name here."""
    flags = [*QUIET, *LEAN, "--no-proxy-server", "--host-resolver-rules=MAP club.test 127.0.0.1"]
    with (
        running_server(new_data_dir(), flags=["--host=0.0.0.0"]) as server,
        browser.browser_type.launch(executable_path=find_chromium(), args=flags) as phone,
    ):
        page, said = phone.new_page(base_url=f"http://club.test:{server.port}"), []
        page.on("console", lambda message: said.append(message.text))
        start(page)
        open_unit(page, "Second Lieutenant")
        press(page, "One man more")
        expect_points(page, 199)
        page.reload()
        expect_points(page, 199)
        assert (page.evaluate("isSecureContext"), said) == (False, [])
