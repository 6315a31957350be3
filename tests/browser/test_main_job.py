import pytest
from playwright.sync_api import expect

from .steps import (
    add_unit,
    choose,
    done,
    expect_points,
    expect_verdict,
    open_unit,
    press,
    remove_the_truck,
    start,
)


def test_build_break_fix_and_print_the_german_force_for_scenario_1(page):
    page.goto("/")
    page.get_by_role("link", name="German attacks").first.click()
    page.get_by_label("Name").fill("Kampfgruppe Cité")
    press(page, "Start building")
    expect_points(page, 189)
    expect(page.locator("#allowance")).to_have_text("1300")
    expect_verdict(page, "Legal")

    remove_the_truck(page)
    expect_verdict(page, "Not legal 3 problems")

    add_unit(page, 0, "transports", "Truck")
    expect_points(page, 189)
    expect_verdict(page, "Legal")
    done(page)

    open_unit(page, "Heer Infantry Squad #1")
    press(page, "One man more")
    press(page, "Light machine gun")
    press(page, "Veteran")
    expect_points(page, 237)
    expect_verdict(page, "Not legal 1 problem")
    expect(page.locator("#panel .inline-findings")).to_contain_text("can't be veteran")
    press(page, "Regular −18")
    expect_verdict(page, "Legal")
    done(page)

    press(page, "Add a platoon")
    choose(page, "Prefecture column")
    add_unit(page, 1, "armour", "Panther")
    done(page)
    expect_verdict(page, "Legal")
    total = page.locator("#points").inner_text()

    page.get_by_role("link", name="Roster").click()
    expect(page.locator("#roster-total")).to_have_text(total)
    expect(page.get_by_role("heading", name="Kampfgruppe Cité")).to_be_visible()


@pytest.mark.slow
def test_a_change_survives_a_reload_and_a_restart(desk, server):
    start(desk)
    open_unit(desk, "Second Lieutenant")
    press(desk, "One man more")
    expect_points(desk, 199)
    server.restart()
    desk.reload()
    expect_points(desk, 199)
    expect(desk.locator("#panel-title")).to_have_text("Second Lieutenant")
