"""The builder for an army book: its search, the army's choice, and prices by quality."""

import pytest
from playwright.sync_api import expect

from .steps import (
    assert_usable,
    button,
    choose,
    double_tap,
    expect_console,
    expect_points,
    hold_request,
    open_unit,
    press,
    start,
    wait_for_answers,
)

CLICK = "**/click/"
pytestmark = pytest.mark.slow


def test_a_unit_is_found_and_added_by_keyboard(page):
    start(page, None, "british")
    page.locator("#add-0").click()
    expect(page.locator("#panel-title")).to_be_focused()
    search = page.get_by_role("searchbox")
    page.keyboard.type("zzz")
    expect(page.locator("#found")).to_contain_text("Nothing here matches “zzz”")
    page.keyboard.press("Escape")
    expect(page.locator("#slot-0-squads")).to_be_visible()

    # What is typed while a search is on its way is neither lost nor overwritten.
    release = hold_request(page, CLICK)
    page.keyboard.type("TEAM")
    expect(page.locator("#clicks")).to_have_attribute("aria-busy", "true")
    page.keyboard.type(" piat")
    page.keyboard.press("Enter")
    release()
    expect(page.locator("#results .choice:focus")).to_contain_text("PIAT Team")
    expect(search).to_have_value("TEAM piat")
    assert_usable(page)
    page.keyboard.press("Enter")
    expect(page.locator("#panel-title")).to_have_text("PIAT Team")


def test_the_armys_choice_survives_a_double_tap_and_a_stale_tab(desk, console_errors):
    start(desk, None, "british")
    press(desk, "Army rules")
    desk.wait_for_selector(".tap-cover", state="detached")
    double_tap(button(desk.locator("#panel"), "Rapid Fire"), gap=50)
    expect(desk.locator("#army")).to_contain_text("Army rules: Rapid Fire")
    wait_for_answers(desk)
    expect(desk.locator("#state")).to_have_attribute("data-revision", "2")
    other = desk.context.new_page()
    other.goto(desk.url)
    choose(other, "Tough as Boots")
    expect(other.locator("#army")).to_contain_text("Army rules: Tough as Boots")
    choose(desk, "Vengeance")
    expect(desk.locator("#notice")).to_contain_text("your last change was not made")
    expect(desk.locator("#panel [aria-pressed=true]")).to_contain_text("Tough as Boots")
    expect_console(console_errors, "409")
    assert_usable(desk)


def test_the_preview_does_not_guess_past_a_quality_that_changes_the_options(desk):
    start(desk, None, "british")
    open_unit(desk, "Second Lieutenant")
    before = int(desk.locator("#points").inner_text())
    veteran = int(desk.locator("#quality-veteran[data-reprices]").get_attribute("data-cost"))
    release = hold_request(desk, CLICK)
    press(desk, "Veteran")
    press(desk, "One man more")
    expect(desk.locator("#points")).to_have_text(str(before + veteran))
    release()
    expect_points(desk, before + veteran + 13)
