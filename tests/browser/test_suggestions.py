"""Locking, swapping and excluding what Rivoli suggests, and the start page's collection switch."""

from playwright.sync_api import expect

from .steps import (
    assert_usable,
    done,
    double_tap,
    expect_console,
    expect_verdict,
    open_unit,
    press,
    wait_for_answers,
)


def generate(page, terms="hotel-meurice/french"):
    page.goto(f"/new/{terms}/")
    press(page, "Historical")
    expect_verdict(page, "Legal")


def key(page, control):
    page.locator(control).press("Enter")
    wait_for_answers(page)


def test_lock_swap_exclude_and_ask_again_by_keyboard(page):
    generate(page)
    open_unit(page, "Rifle Squad")
    key(page, "#lock")
    expect(page.locator("#lock")).to_be_focused()
    expect(page.locator("#swap")).to_be_disabled()
    assert_usable(page)
    done(page)
    locked = page.locator(".unit", has_text="Locked")
    expect(locked).to_have_count(2)
    points = locked.locator(".points").all_inner_texts()

    open_unit(page, "Sherman 75mm")
    key(page, "#exclude")
    key(page, "#swap")
    expect(page.locator("#panel-title")).not_to_contain_text("Sherman 75mm")
    expect(page.locator("#swap")).to_be_focused()
    done(page)
    key(page, "#spend")
    expect(page.locator("#notice")).to_contain_text("Completed")
    key(page, "#complete")
    page.reload()
    expect_verdict(page, "Legal")
    expect(page.locator(".unit", has_text="Sherman 75mm")).to_have_count(0)
    assert locked.locator(".points").all_inner_texts() == points

    key(page, "#fold-report summary")
    expect(page.locator("#fold-report li").first).to_be_visible()
    key(page, "#fold-excluded summary")
    assert_usable(page)
    key(page, "#excluded-sherman-75 button")
    expect(page.locator("#fold-excluded")).to_have_count(0)


def test_a_double_tap_acts_once_and_a_stale_tab_not_at_all(desk, console_errors):
    generate(desk)
    open_unit(desk, "Sherman 75mm")
    stale = desk.context.new_page()
    stale.goto(desk.url)
    for control, undone in (("#lock", "Locked"), ("#exclude", "Excluded"), ("#swap", "Changed")):
        double_tap(desk.locator(control))
        wait_for_answers(desk)
        key(desk, "#undo")
        expect(desk.locator("#notice")).to_contain_text(f"Undone: {undone} Sherman")
        expect(desk.locator("#suggestion")).to_contain_text("Suggested")
        expect(desk.locator("#panel-title")).to_contain_text("Sherman 75mm")
    key(stale, "#swap")
    expect(stale.locator("#notice")).to_contain_text("your last change was not made")
    expect(stale.locator("#panel-title")).to_contain_text("Sherman 75mm")
    expect_console(console_errors, "409")


def test_an_edit_moves_no_control_of_a_suggested_unit(new_device):
    page = new_device(320)
    generate(page)
    open_unit(page, "Rifle Squad")
    place = page.locator("#qualities").bounding_box()
    page.locator("#men button:not([aria-disabled=true])").first.click()
    expect(page.locator("#suggestion")).to_contain_text("Yours")
    assert page.locator("#qualities").bounding_box()["y"] == place["y"]


def test_the_start_page_says_that_the_collection_steers_and_turns_it_off(page):
    generate(page)
    [owner] = (c["value"] for c in page.context.cookies() if c["name"] == "rivoli_key")
    shelf = {"figures": {"german": {"rifle": 20}}}
    page.request.put(
        "/api/v1/collection/", data=shelf, headers={"Authorization": f"Bearer {owner}"}
    )
    generate(page, "police-prefecture/german")
    expect(page.locator("#notice")).to_contain_text("borrow")

    page.goto("/new/police-prefecture/german/?points=700")
    assert_usable(page)
    page.get_by_label("Name").fill("Wache")
    double_tap(page.locator("#use-collection"))
    expect(page.locator("#use-collection")).to_have_text("Turn on my collection")
    expect(page.get_by_label("Agreed points")).to_have_value("700")
    expect(page.get_by_label("Name")).to_have_value("Wache")
    page.locator("#use-collection").press("Enter")
    expect(page.locator("#use-collection")).to_have_text("Turn off my collection")
    expect(page.locator("#use-collection")).to_be_focused()
