import pytest
from playwright.sync_api import expect

from .steps import add_latency, assert_usable, button, double_tap, press

pytestmark = pytest.mark.slow


def test_team_mates_build_at_once_and_hear_of_each_other(new_device):
    anna, ben = new_device(360), new_device(320)
    anna.goto("/games/?scenario=gates-of-paris")
    press(anna, "Ready to play")
    link = anna.get_by_role("link", name="Open as the German side").get_attribute("href")
    for phone in (anna, ben):
        phone.goto(link)
        add_latency(phone)
    assert_usable(ben)

    for number, phone in enumerate((anna, ben), 1):
        double_tap(button(phone.locator(f"#platoon-german-{number}"), "Edit a copy"))
        expect(phone.locator("#following")).to_contain_text("follows your changes")
        expect(phone.locator("#verdict")).to_have_text("Legal")
    ben.wait_for_load_state()
    assert_usable(ben)

    spent = ben.locator("#points").inner_text()
    ben.locator(".platoon [data-open^='unit:']").last.click()
    press(ben, "Remove")
    expect(ben.locator("#points")).not_to_have_text(spent)
    expect(ben.locator("#clicks")).to_have_attribute("aria-busy", "false")
    spent = ben.locator("#points").inner_text()
    expect(anna.locator("#side-left")).to_contain_text(f"has spent {spent} points")
    expect(anna.locator("#allowance")).to_have_text(str(2000 - int(spent)))

    anna.get_by_role("link", name="Back to the game").click()
    press(anna.locator("#replaced"), "Bring back")
    expect(ben.locator("#following")).to_contain_text("no longer follows this force")
    press(anna, "Start the game")
    expect(ben.locator("#following")).to_be_hidden()
