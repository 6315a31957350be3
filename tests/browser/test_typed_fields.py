"""What is typed in the builder is saved, or stays in its field with the reason."""

import re

import pytest
from playwright.sync_api import expect

from .steps import (
    add_latency,
    add_unit,
    assert_usable,
    done,
    expect_points,
    hold_request,
    open_unit,
    press,
    start,
    wait_for_answers,
)


@pytest.fixture
def phone(new_device):
    page = new_device(390)
    start(page, "telephone-exchange")
    add_latency(page)
    return page


def open_price(page):
    open_unit(page, "#1")
    page.get_by_text("House rule: set its price").click()
    return page.get_by_label("Price, options and all")


def expect_refused(field, text, reason):
    wait_for_answers(field.page)
    expect(field).to_have_value(text)
    expect(field).to_be_in_viewport()
    expect(field).to_have_accessible_description(re.compile(reason))
    expect(field.page.locator(".field-error")).to_be_in_viewport()


def test_done_leaves_a_refused_field_open_until_it_is_right(page, console_errors):
    start(page, "telephone-exchange")
    add_latency(page)
    open_unit(page, "Squad #1")
    men = page.get_by_label("Men", exact=True)
    men.fill("12")
    for _ in range(2):
        press(page, "Done", exact=True)
        expect_refused(men, "12", "has 5–10 men")
        expect(men).to_be_focused()
    assert_usable(page)

    press(page, "Veteran")
    expect_refused(men, "12", "has 5–10 men")
    men.fill("10")
    done(page)
    expect(page.locator(".field-error")).to_have_count(0)
    expect(page.locator("#open-unit-u3")).to_contain_text("10 men")
    console_errors.clear()


def test_a_refused_field_can_be_put_back_or_stepped_on(phone, console_errors):
    price = open_price(phone)
    price.fill("62.5")
    press(phone, "Done", exact=True)
    expect_refused(price, "62.5", "Expected a whole number, not 62.5")
    phone.go_back()
    expect_refused(price, "62.5", "Expected a whole number")
    press(phone, "Put it back")
    expect(price).to_have_value("")

    men = phone.get_by_label("Men", exact=True)
    men.fill("many")
    expect(men).to_have_attribute("aria-invalid", "true")
    press(phone, "One man more")
    expect(men).to_have_value("6")
    expect(phone.locator(".field-error")).to_have_count(0)
    done(phone)
    console_errors.clear()


def test_a_pause_after_the_point_does_not_make_62_5_into_625(phone, console_errors):
    price = open_price(phone)
    price.press_sequentially("62.")
    expect(phone.locator("#panel-points")).to_have_text("62")
    price.press_sequentially("5")
    expect(price).to_have_attribute("aria-invalid", "true")
    expect_refused(price, "62.5", "not 62.5")
    console_errors.clear()


def test_numbers_are_saved_without_leaving_their_field(phone):
    def type_and_reload(field, text):
        with phone.expect_response("**/click/"):
            field.fill(text)
        wait_for_answers(phone)
        phone.reload()

    start(phone, "gates-of-paris")
    wire = phone.get_by_label("Loose wire", exact=True)
    type_and_reload(wire, "36")
    expect(wire).to_have_value("36")

    type_and_reload(price := open_price(phone), "36")
    expect(price).to_have_value("36")
    done(phone)

    press(phone, "Settings")
    wait_for_answers(phone)
    type_and_reload(points := phone.get_by_label("Agreed points"), "1 500 pts")
    expect(points).to_have_value("1500")


def test_a_refusal_outlasts_the_clicks_queued_behind_it(phone, console_errors):
    add_unit(phone, 0, "mmg", "MMG Team")
    done(phone)
    phone.locator("#add-0").click()
    phone.get_by_text("add an unlisted unit").click()
    phone.get_by_label("Unit’s name").fill("Goliath")
    phone.get_by_label("Its price").fill("62.5")
    release = hold_request(phone, "**/click/")
    press(phone, "Add unlisted unit")
    phone.locator("#undo").click()
    press(phone, "Done", exact=True)
    release()
    wait_for_answers(phone)
    expect(phone.locator(".unit", has_text="MMG Team")).to_have_count(0)
    expect(phone.locator("#notice")).to_contain_text("not 62.5")
    expect(phone.get_by_label("Its price")).to_have_value("62.5")
    console_errors.clear()


def test_the_start_page_reads_points_as_they_are_typed(desk):
    add_latency(desk)
    desk.goto("/new/german/")
    desk.get_by_label("Agreed points").press("Control+a")
    desk.keyboard.type("1.500")
    press(desk, "Start building")
    expect(desk.locator("#allowance")).to_have_text("1500")
    expect_points(desk, 150)


def test_a_number_typed_before_the_scripts_have_come_is_saved(phone):
    release = hold_request(phone, "**/builder.js*")
    phone.reload(wait_until="commit")
    sandbags = phone.get_by_label("Sandbags", exact=True)
    sandbags.fill("3")
    with phone.expect_response("**/click/"):
        release()
    wait_for_answers(phone)
    phone.reload()
    expect(sandbags).to_have_value("3")


def stale_tab(page, opener):
    page.locator(opener).click()
    expect(page.locator("#panel")).to_be_visible()
    stale = page.context.new_page()
    stale.goto(page.url)
    add_latency(stale)
    return stale


def test_a_note_typed_in_a_stale_tab_is_saved_if_it_overwrites_nothing(phone, console_errors):
    stale = stale_tab(phone, "#open-platoon-0")
    phone.get_by_label("Name", exact=True).fill("Zug")
    expect(phone.locator("#panel-title")).to_have_text("Zug")
    with stale.expect_response(lambda reply: reply.url.endswith("/click/") and reply.ok):
        stale.get_by_label("Notes").fill("Holds the door")
    wait_for_answers(stale)
    expect(stale.get_by_label("Notes")).to_be_focused()
    expect(stale.locator("#notice")).not_to_contain_text("was not made")
    stale.reload()
    expect(stale.get_by_label("Notes")).to_have_value("Holds the door")
    expect(stale.locator("#panel-title")).to_have_text("Zug")
    console_errors.clear()


def test_a_stale_note_does_not_go_to_the_platoon_that_took_its_place(phone, console_errors):
    phone.locator("#open-platoon-0").click()
    press(phone, "Copy platoon")
    expect(phone.locator("#panel")).to_be_hidden()
    stale = stale_tab(phone, "#open-platoon-0")
    press(phone, "Remove platoon")
    expect(phone.locator("#open-platoon-1")).to_have_count(0)
    stale.get_by_label("Notes").fill("Holds the door")
    expect(stale.locator("#notice")).to_contain_text("was not made")
    wait_for_answers(stale)
    stale.reload()
    expect(stale.get_by_label("Notes")).to_have_value("")
    console_errors.clear()
