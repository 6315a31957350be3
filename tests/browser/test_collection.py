"""Filling in My collection."""

import pytest
from playwright.sync_api import expect

from .steps import add_latency, assert_usable, expect_console, press, start, wait_for_answers


@pytest.fixture
def phone(new_device):
    page = new_device(360)
    page.goto("/collection/")
    return page


def count(page, item):
    return page.locator(f"[data-typed='{item}']")


def more(page, item):
    return page.locator(".option", has=count(page, item)).get_by_role("button", name="One more")


def expect_total(page, words):
    expect(page.locator("#summary .total")).to_have_text(words)
    wait_for_answers(page)


def test_every_tap_counts_on_a_slow_network_and_no_row_moves(phone):
    add_latency(phone, 300)
    place = more(phone, "german/rifle").bounding_box()
    for pause in (0, 0, 800, 0, 800, 0):
        more(phone, "german/rifle").click()
        phone.wait_for_timeout(pause)
    count(phone, "german/smg").fill("120")
    expect_total(phone, "126 figures")
    assert more(phone, "german/rifle").bounding_box() == place
    phone.locator("#army-german-tank summary").click()
    more(phone, "panther").click()
    # Leaving at once waits for the last tap to be saved.
    phone.get_by_role("link", name="What can I field?").click()
    expect(phone.locator(".prose")).to_contain_text("126 figures and 1 model")
    assert_usable(phone)


def test_a_bad_count_is_named_and_stays_with_the_rest(phone, console_errors):
    count(phone, "german/rifle").fill("3o")
    count(phone, "german/smg").fill("4")
    expect_total(phone, "4 figures")
    expect(phone.locator(".field-error")).to_contain_text("German figure (Rifle)")
    expect(count(phone, "german/rifle")).to_have_value("3o")
    assert_usable(phone)
    count(phone, "german/rifle").fill("30")
    expect_total(phone, "34 figures")
    expect(phone.locator(".field-error")).to_have_count(0)
    expect_console(console_errors, "422")


def test_a_stale_tab_adds_its_own_count_and_overwrites_none(phone, console_errors):
    more(phone, "german/lmg").click()
    expect_total(phone, "1 figure")
    other = phone.context.new_page()
    other.goto("/collection/")
    count(other, "german/rifle").fill("30")
    expect_total(other, "31 figures")
    count(phone, "german/smg").fill("6")
    expect_total(phone, "37 figures")
    more(other, "german/smg").click()
    expect(other.locator("#notice")).to_contain_text("changed in another tab")
    expect(count(other, "german/smg")).to_have_value("6")
    expect_console(console_errors, "409", "409")


def test_another_army_is_fetched_when_it_is_unfolded_and_stays_through_a_search(phone):
    expect(count(phone, "ffi/rifle")).to_have_count(0)
    phone.locator("#army-ffi > summary").click()
    phone.locator("#army-ffi-transport summary").click()
    expect(count(phone, "ffi-truck")).to_be_visible()
    phone.get_by_role("searchbox").fill("tiger")
    expect(count(phone, "ffi-truck")).to_have_count(0)
    phone.get_by_role("searchbox").fill("")
    more(phone, "ffi-truck").click()
    expect_total(phone, "1 model")
    assert_usable(phone)


def test_from_a_force_to_a_search_a_stand_in_and_the_switch(page):
    start(page)
    page.get_by_role("link", name="Collection", exact=True).click()
    press(page, "German force 1")
    expect(page.locator("#notice")).to_contain_text("Added what German force 1")
    page.get_by_label("May stand in for").select_option("tiger-ii")
    page.get_by_role("searchbox").fill("tiger")
    expect(count(page, "tiger-ii")).to_be_visible()
    expect(count(page, "german/rifle")).to_have_count(0)
    more(page, "tiger-i").click()
    page.get_by_label("My model").select_option("tiger-i")
    more(page, "tiger-i").click()
    expect(page.locator("#count-tiger-i[value='2']")).to_be_visible()
    press(page, "Add the stand-in")
    expect(page.locator("#stand-ins")).to_contain_text("Tiger II may be fielded with your Tiger I")
    page.locator("#in-use").click()
    expect(page.locator("#in-use")).to_have_attribute("aria-pressed", "false")
    assert_usable(page)
    page.reload()
    expect(page.locator("#army-german-tank summary")).to_contain_text("2× Tiger I")
    page.get_by_role("link", name="Import a CSV or .xlsx file").click()
    page.get_by_role("textbox").fill("Item,Count\nTiger I,1\nPanter,1")
    press(page, "Preview")
    expect(page.locator(".skipped")).to_be_visible()
    assert_usable(page)
