"""What the builder shows of a click before the server has answered it."""

import pytest
from playwright.sync_api import expect

from .steps import (
    button,
    double_tap,
    expect_console,
    expect_points,
    hold_request,
    open_unit,
    press,
    start,
)

CLICK = "**/click/"


@pytest.fixture
def squad(desk):
    """Five regulars, at 50 of the force's 255 points."""
    start(desk, "grand-palais")
    open_unit(desk, "Heer Infantry Squad #1")
    expect_points(desk, 255)
    return desk


def totals(page):
    """The force's, the platoon's, and the unit's on its line and in its panel."""
    ids = "#points, #points-platoon-0, .unit > [aria-expanded=true] [id^=points], #panel-points"
    return [int(text) for text in page.locator(ids).all_text_contents()]


def test_a_stepper_a_tick_and_a_quality_show_at_once_and_the_stamp_waits(squad):
    release = hold_request(squad, CLICK)
    press(squad, "Veteran")
    assert totals(squad) == [270, 165, 65, 65]
    expect(squad.locator("#qualities [aria-pressed=true]")).to_contain_text("Veteran")
    squad.locator("#quality-regular").click()
    for _ in range(2):
        press(squad, "One man more")
    press(squad, "Light machine gun")
    assert totals(squad) == [295, 190, 90, 90]
    expect(squad.get_by_label("Men", exact=True)).to_have_value("7")
    expect(squad.locator("#option-lmg")).to_have_attribute("aria-pressed", "true")
    expect(squad.locator("#left")).to_have_text("1005")
    expect(squad.locator("#verdict .stamp")).to_have_css("opacity", "0")
    release()
    expect_points(squad, 295)
    assert totals(squad) == [295, 190, 90, 90]
    expect(squad.locator("#verdict .stamp")).to_have_css("opacity", "1")


def test_a_run_of_taps_on_men_and_on_prices_by_the_man_shows_its_final_total(squad):
    release = hold_request(squad, CLICK)
    for name in ("One man more", "One man more", "Veteran", "Anti-tank grenades", "One man more"):
        press(squad, name)
    assert totals(squad)[0] == 205 + 8 * (13 + 2)
    release()
    expect_points(squad, 325)


def test_the_attackers_bonus_shows_at_once(desk):
    start(desk, scenario=None)
    press(desk, "Settings")
    expect(desk.locator("#panel-title")).to_have_text("Settings")
    release = hold_request(desk, CLICK)
    press(desk, "This side attacks")
    assert desk.locator("#allowance").inner_text() == "1300"
    release()


def test_no_answer_takes_back_the_taps_that_came_after_it(squad):
    squad.evaluate("""() => {
        window.seen = [];
        queue.addEventListener("changed", () => seen.push(byId("points").textContent));
        for (let n = 0; n < 7; n++) document.querySelector("#men button:last-child").click();
    }""")
    expect_points(squad, 305)
    seen = squad.evaluate("seen")
    assert (seen[:5], set(seen[5:])) == (["265", "275", "285", "295", "305"], {"305"})


def test_a_tick_can_be_taken_back_before_its_answer_but_a_double_tap_counts_once(squad):
    release = hold_request(squad, CLICK)
    double_tap(squad.locator("#option-lmg"), gap=50)
    assert totals(squad)[0] == 275
    squad.wait_for_timeout(400)
    squad.locator("#option-lmg").click()
    assert totals(squad)[0] == 255
    release()
    expect_points(squad, 255)
    expect(squad.locator("#state")).to_have_attribute("data-revision", "3")


def test_a_refused_change_goes_back_and_is_marked_with_its_reason(squad, console_errors):
    other = squad.context.new_page()
    other.goto(squad.url)
    press(other, "Wire cutters")
    expect_points(other, 265)
    release = hold_request(squad, CLICK)
    press(squad, "Light machine gun")
    assert totals(squad)[0] == 275
    release()
    expect_points(squad, 265)
    expect(squad.locator("#option-lmg.refused")).to_have_attribute("aria-pressed", "false")
    expect(squad.locator("#notice")).to_contain_text("your last change was not made")
    expect_console(console_errors, "409")
    press(squad, "Bicycles")
    expect(squad.locator(".refused")).to_have_count(0)


def test_going_over_the_allowance_shows_at_once(squad):
    press(squad, "Settings")
    squad.get_by_label("Agreed points").fill("200")
    expect(squad.locator("#allowance")).to_have_text("260")
    open_unit(squad, "Heer Infantry Squad #1")
    release = hold_request(squad, CLICK)
    press(squad, "One man more")
    expect(squad.locator(".total .under")).to_contain_text("5 over ·", use_inner_text=True)
    release()


def test_an_emplacement_shows_at_once(desk):
    start(desk, "telephone-exchange")
    before = [int(desk.locator(id).inner_text()) for id in ("#points", "#points-extras")]
    release = hold_request(desk, CLICK)
    button(desk, "More: Sandbags").click()
    foreseen = [int(desk.locator(id).inner_text()) for id in ("#points", "#points-extras")]
    assert foreseen[0] - before[0] == foreseen[1] - before[1] > 0
    release()
    expect_points(desk, foreseen[0])
