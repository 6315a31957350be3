"""The builder on the smallest screen, with large text, and with a problem to show."""

import pytest
from playwright.sync_api import expect

from .steps import done, expect_verdict, open_unit, press, start

CUT_OFF = """() => {
  const bar = byId("status").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".total p, .stamp, #undo, #redo")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlaps = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return parts.filter((part, n) => {
    const box = boxes[n];
    const isOutside = box.left < 0 || box.right > innerWidth || box.top < bar.top || box.bottom > innerHeight;
    return isOutside || part.scrollWidth > part.clientWidth + 1 || boxes.some((other) => other !== box && overlaps(box, other));
  }).map((part) => part.outerHTML);
}"""  # noqa: E501


def break_a_rule(page):
    start(page, "grand-palais")
    open_unit(page, "Heer Infantry Squad #1")
    press(page, "Veteran")
    expect_verdict(page, "Not legal 1 problem")


@pytest.mark.parametrize(("text_size", "root_size"), [(16, 100), (24, 100), (32, 100), (16, 200)])
def test_nothing_is_cut_off_at_320_px(new_device, text_size, root_size):
    page = new_device(320)
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    break_a_rule(page)
    page.evaluate(f"document.documentElement.style.fontSize = '{root_size}%'")
    for opener in ("#add-0", "#verdict", "#open-settings", "#open-platoon-0", "#open-unit-u2"):
        assert page.evaluate("byId('side').scrollWidth <= innerWidth"), opener
        done(page)
        assert page.evaluate(CUT_OFF) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.locator(opener).click()
        expect(page.locator("#panel-title")).to_be_focused()
    panel, bar = (page.locator(id).bounding_box() for id in ("#side", "#status"))
    assert page.locator(".panel-head").bounding_box()["height"] < 300
    assert bar["height"] < (70 if (text_size, root_size) == (16, 100) else 120)
    assert panel["height"] == pytest.approx(bar["y"], abs=1)


def test_a_problem_is_shown_once_wherever_the_player_looks(page):
    break_a_rule(page)
    shown = page.get_by_text("can't be veteran").locator("visible=true")
    expect(shown).to_have_count(1)
    done(page)
    expect(shown).to_have_count(1)
    page.locator("#verdict").click()
    expect(page.locator("#findings")).to_be_visible()
    expect(shown).to_have_count(1)


def test_a_unit_moves_within_its_slot_and_the_roster_follows(page):
    start(page, "grand-palais")
    open_unit(page, "Heer Infantry Squad #2")
    expect(page.locator("#move-down")).to_be_disabled()
    press(page, "Move up")
    expect(page.locator("#move-up")).to_be_disabled()
    done(page)
    expect(page.locator(".unit b").nth(1)).to_have_text("Heer Infantry Squad #2")
    page.get_by_role("link", name="Roster").click()
    expect(page.get_by_text("Heer Infantry Squad #").first).to_contain_text("#2")


def test_a_panel_opened_at_the_foot_of_the_page_shows_its_head(desk):
    start(desk, "grand-palais")
    desk.evaluate("scrollTo(0, document.body.scrollHeight)")
    open_unit(desk, "Heer Infantry Squad #2")
    bar, head = (desk.locator(each).bounding_box() for each in ("#status", ".panel-head"))
    assert head["y"] >= bar["y"] + bar["height"]
