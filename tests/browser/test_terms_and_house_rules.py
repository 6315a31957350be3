from playwright.sync_api import expect

from .steps import (
    add_latency,
    assert_usable,
    expect_points,
    expect_verdict,
    open_unit,
    press,
    start,
    wait_for_answers,
)


def test_arrow_keys_through_the_scenarios_and_back_leave_nothing_behind(desk):
    start(desk)
    expect_verdict(desk, "Legal")
    press(desk, "Settings")
    scenario = desk.get_by_label("Scenario")
    scenario.focus()
    add_latency(desk, 150)
    for key, slug, points in (("Down", "hotel-meurice", 715), ("Up", "police-prefecture", 189)):
        # Answers arrive between the presses, and must not move the choice back.
        for _ in range(6):
            desk.keyboard.press(f"Arrow{key}")
            desk.wait_for_timeout(90)
        wait_for_answers(desk)
        expect(scenario).to_have_value(slug)
        expect(scenario).to_be_focused()
        expect_points(desk, points)


def test_an_unlisted_unit_is_allowed_as_it_is_added(page):
    start(page)
    page.goto(f"{page.url}?panel=add:0")
    page.get_by_text("House rule: add an unlisted unit").click()
    page.get_by_label("Unit’s name").fill("Borgward")
    page.get_by_label("Its price").fill("40")
    page.get_by_label("Its quality").select_option("Veteran")
    page.get_by_label("Its attrition value").fill("3")
    press(page, "Add unlisted unit")
    expect(page.get_by_label("Attrition value", exact=True)).to_have_value("3")
    expect(page.locator("#panel select")).to_have_value("veteran")
    expect(page.locator("#verdict")).to_contain_text("Legal with house rules")
    assert_usable(page)
    press(page, "Allow this unit as a house rule")
    expect(page.locator("#verdict")).to_contain_text("Not legal")


def test_an_unlisted_units_fields_are_open_after_another_units_panel(desk):
    start(desk)
    desk.goto(f"{desk.url}?panel=add:0")
    desk.get_by_text("House rule: add an unlisted unit").click()
    desk.get_by_label("Unit’s name").fill("Borgward")
    desk.get_by_label("Its price").fill("40")
    press(desk, "Add unlisted unit")
    attrition = desk.get_by_label("Attrition value", exact=True)
    expect(attrition).to_be_visible()
    open_unit(desk, "Truck")
    expect(attrition).to_be_hidden()
    open_unit(desk, "Borgward")
    expect(attrition).to_be_visible()
