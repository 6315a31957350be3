import re

import pytest
from playwright.sync_api import expect

from scenarios.aids import all_aids

from .steps import assert_usable, press


def tap(page, face):
    page.locator(f"#face-{face}").click()


def test_a_tank_slides_on_rubble_with_real_dice(page):
    page.goto("/aids/")
    assert_usable(page)
    page.get_by_role("link", name="A tank crossing rubble").click()
    page.get_by_label("Heavy or super-heavy").check()
    expect(page.locator("#odds")).to_contain_text("Can’t happen")
    for face in (6, 5, 3):
        tap(page, face)
    expect(page.locator("#result h2")).to_have_text('Slides · Back · 3"')
    expect(page.locator("#result")).to_contain_text("Rolled 6 − 2 (heavy or super-heavy tank) = 4")
    expect(page).to_have_url(re.compile(r"/aids/rubble/\?tank=heavy&dice=6,5,3$"))
    assert_usable(page)

    press(page, "Undo")
    expect(page.locator("#result h2")).to_have_text("Slides · Back")
    page.reload()
    expect(page.locator("#wanted")).to_contain_text("Distance")
    page.get_by_label("Veteran").check()
    expect(page.locator("#result h2")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"\?tank=heavy&crew=veteran$"))


@pytest.mark.parametrize("slugs", [["tank-trap"], pytest.param(all_aids(), marks=pytest.mark.slow)])
def test_on_a_phone_an_aid_keeps_its_dice_under_the_thumb(new_device, slugs):
    page = new_device(360)
    for slug in slugs:
        page.goto(f"/aids/{slug}/")
        expect(page.locator("#faces")).to_be_in_viewport(ratio=1)
        before = page.locator("#faces").bounding_box()
        press(page, "Roll", exact=True)
        expect(page.locator("#result h2")).to_be_in_viewport()
        assert page.locator("#faces").bounding_box() == before
        assert_usable(page)


def test_taps_faster_than_the_network_all_count(desk):
    desk.goto("/aids/circus-animals/")
    desk.evaluate("[1, 1, 4, 6, 2, 2].forEach(n => document.getElementById(`face-${n}`).click())")
    expect(desk).to_have_url(re.compile(r"dice=1,1,4,6,2,2$"))


def test_an_unanswered_tap_says_so(desk, console_errors):
    desk.goto("/aids/wire/")
    desk.context.set_offline(True)
    desk.get_by_label("Wire cutters").check()
    expect(desk.locator("#outdated")).to_be_visible()
    desk.context.set_offline(False)
    tap(desk, 4)
    expect(desk.locator("#result h2")).to_have_text("Gets through")
    expect(desk.locator("#outdated")).to_be_hidden()
    console_errors.clear()
