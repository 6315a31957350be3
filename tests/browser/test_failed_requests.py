"""A part of a page that could not be updated says so, and Retry updates it."""

import pytest
from playwright.sync_api import expect

from .steps import add_latency, assert_usable, press


def refuse_next_request(page, status):
    page.route(lambda url: "/static/" not in url, lambda r: r.fulfill(status=status), times=1)


def import_preview(page):
    page.goto("/import/")
    page.get_by_label("Or paste a list").fill("Leutnant\n2x Heer squad")
    press(page, "Preview")
    menu = page.get_by_label("Scenario")
    expect(page.locator("#preview")).to_be_visible()
    return lambda: menu.select_option("grand-palais"), ".outcome", "Grand Palais"


def reference_search(page):
    page.goto("/reference/")
    return lambda: page.get_by_role("searchbox").fill("Panther"), "#found", "match"


@pytest.mark.parametrize("prepare", [import_preview, reference_search])
def test_a_refused_update_says_why(new_device, console_errors, prepare):
    page = new_device(390)
    act, part, text = prepare(page)
    page.wait_for_load_state()
    add_latency(page)
    alert = page.get_by_role("alert")

    refuse_next_request(page, 403)
    act()
    expect(alert).to_contain_text("could not be updated. This page has expired.")
    expect(alert).to_be_in_viewport(ratio=1)
    assert_usable(page)
    refuse_next_request(page, 503)
    press(page, "Retry")
    expect(alert).to_contain_text("The server is busy")
    expect(page.locator(part)).not_to_contain_text(text)

    press(page, "Retry")
    expect(page.locator(part)).to_contain_text(text)
    expect(alert).to_be_hidden()
    console_errors.clear()
