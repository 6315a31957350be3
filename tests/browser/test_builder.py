"""The builder under a player's fingers, on a phone and at a desk."""

import pytest
from playwright.sync_api import expect

from .steps import (
    assert_usable,
    done,
    expect_points,
    expect_verdict,
    open_unit,
    press,
    remove_the_truck,
    start,
)


def test_a_full_legal_force_is_two_clicks_from_the_home_page(page):
    page.goto("/")
    assert_usable(page)
    page.get_by_role("link", name="German attacks").first.click()
    assert_usable(page)
    press(page, "Balanced")
    expect_verdict(page, "Legal")
    assert int(page.locator("#points").inner_text()) >= 1295
    first = page.locator("#force").inner_text()
    press(page, "Another balanced force")
    expect(page.locator("#force")).not_to_have_text(first, use_inner_text=True)
    expect_verdict(page, "Legal")


@pytest.mark.parametrize("scheme", ["light", pytest.param("dark", marks=pytest.mark.slow)])
def test_every_panel_is_usable(page, scheme):
    page.emulate_media(color_scheme=scheme)
    start(page, "telephone-exchange")
    assert_usable(page)
    openers = ["#open-unit-u3", "#add-0", "#open-platoon-0", "#open-settings", "#verdict"]
    for opener in openers if scheme == "light" else openers[:1]:
        page.locator(opener).click()
        expect(page.locator("#panel-title")).to_be_focused()
        expanded = [opener[1:]] if opener in openers[:2] else []
        assert page.locator("[aria-expanded=true]").evaluate_all("e => e.map(b=>b.id)") == expanded
        page.evaluate("document.querySelectorAll('#side details').forEach(d => d.open = true)")
        assert_usable(page)
        done(page)
        expect(page.locator(opener)).to_be_focused()
    page.goto("/forces/")
    assert_usable(page)


def test_a_problem_leads_to_the_unit_at_fault_and_one_click_fixes_it(page):
    start(page)
    remove_the_truck(page)
    page.locator("#verdict").click()
    page.locator("#findings a", has_text="Squad #2").click()
    expect(page.locator("#panel-title")).to_have_text("Heer Infantry Squad #2")
    done(page)
    press(page, "Mount everyone")
    expect_verdict(page, "Legal")
    expect_points(page, 189)


def test_fast_clicks_all_count_in_order(page):
    start(page, "grand-palais", "french")
    open_unit(page, "#1")
    page.evaluate("""() => {
        const [fewer, more] = document.querySelectorAll('#men button');
        for (let n = 0; n < 17; n++) more.click();
        for (let n = 0; n < 3; n++) fewer.click();
    }""")
    page.wait_for_function("() => !queue.clicks.length")
    expect(page.get_by_label("Men", exact=True)).to_have_value("17")


def test_undo_and_redo_work_by_keyboard_and_button_across_a_reload(desk):
    start(desk)
    open_unit(desk, "Second Lieutenant")
    press(desk, "Remove unit")
    expect_points(desk, 139)
    desk.reload()
    desk.keyboard.press("Control+z")
    expect_points(desk, 189)
    desk.keyboard.press("Control+Shift+z")
    expect_points(desk, 139)
    desk.locator("#undo").click()
    expect_points(desk, 189)


def test_a_lost_click_is_reported_and_retried_and_never_made_twice(page, console_errors):
    start(page)
    open_unit(page, "Second Lieutenant")
    page.route("**/click/", lambda route: route.abort())
    press(page, "One man more")
    expect(page.get_by_role("alert")).to_contain_text("was not saved. The connection dropped.")
    page.unroute("**/click/")
    press(page, "Retry")
    expect_points(page, 199)
    expect(page.locator("#unsaved")).to_be_hidden()

    # This time the server makes the change, and only its answer is lost.
    page.route("**/click/", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "One man more")
    with page.expect_response("**/click/") as retry:
        press(page, "Retry")
    assert retry.value.status == 200
    expect_points(page, 209)
    console_errors.clear()


def test_a_stale_tab_is_told_and_caught_up_and_overwrites_nothing(desk, console_errors):
    start(desk)
    remove_the_truck(desk)
    other = desk.context.new_page()
    other.goto(desk.url)
    press(desk, "Mount everyone")
    expect_points(desk, 189)
    press(other, "Complete my force")
    expect(other.locator("#notice")).to_contain_text("changed in another tab")
    expect_points(other, 189)

    press(other, "Settings")
    expect(other.locator("#panel-title")).to_have_text("Settings")
    press(desk, "Settings")
    desk.get_by_label("Force’s name").fill("Newer")
    expect(desk.locator("h1")).to_have_text("Newer")
    other.get_by_label("Force’s name").fill("Older")
    other.keyboard.press("Escape")
    expect(other.locator("#notice")).to_contain_text("was not made")
    expect(other.get_by_label("Force’s name")).to_have_value("Newer")
    other.reload()
    expect(other.locator("h1")).to_have_text("Newer")
    console_errors.clear()


def test_a_click_queued_behind_a_removed_platoon_still_finds_its_own(desk):
    start(desk, "police-prefecture", "french")
    desk.locator("#open-platoon-0").click()
    expect(desk.get_by_role("button", name="Remove platoon")).to_be_visible()
    desk.evaluate("""() => {
        document.querySelector('[data-edit*=remove_platoon]').click();
        document.querySelector('#add-1').click();
    }""")
    expect(desk.locator("#state")).to_have_attribute("data-shown", "add:0")


def test_typing_is_saved_and_never_disturbed(page):
    start(page)
    press(page, "Settings")
    name = page.get_by_label("Force’s name")
    name.press_sequentially("Libération ")
    expect(page.locator("h1")).to_have_text("Libération")
    name.press_sequentially("& Cœur")
    expect(page.locator("h1")).to_have_text("Libération & Cœur")
    expect(name).to_be_focused()


def test_focus_and_scroll_survive_a_swap(page):
    start(page, "telephone-exchange")
    more = page.get_by_role("button", name="More: Sandbags")
    more.focus()
    top = more.bounding_box()["y"]
    page.keyboard.press("Enter")
    expect(page.get_by_label("Sandbags", exact=True)).to_have_value("1")
    expect(more).to_be_focused()
    assert more.bounding_box()["y"] == top


def test_back_closes_the_panel_on_a_phone(new_device):
    page = new_device(360)
    start(page)
    open_unit(page, "Second Lieutenant")
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    expect_points(page, 189)
