import pytest
from playwright.sync_api import expect

from .steps import assert_usable, press

pytestmark = pytest.mark.slow


def test_a_free_play_game_is_set_up_changed_and_found_again(new_device, console_errors):
    host, guest = new_device(360), new_device(320)
    host.goto("/games/")
    expect(host.get_by_label("Turns")).to_be_hidden()
    host.get_by_label("Scenario").select_option("free-play")
    host.get_by_label("Turns").fill("4")
    host.get_by_label("Title").fill("Club night")
    assert_usable(host)
    press(host, "Ready to play")
    guest.goto(host.get_by_role("link", name="Open as the French side").get_attribute("href"))
    expect(guest.locator("#checks")).to_contain_text("The game lasts 4 turns.")
    expect(guest.locator("#comparison")).to_contain_text("Anti-tank weapons")
    assert_usable(guest)

    host.get_by_text("Change the title").click()
    host.get_by_label("Agreed points").fill("20")
    press(host, "Save the changes")
    expect(host.locator(".errorlist")).to_contain_text("The least that will do is")
    console_errors[:] = [error for error in console_errors if "status of 400" not in error]
    host.get_by_label("Agreed points").fill("1200")
    press(host, "Save the changes")
    expect(guest.locator("#camp-french .banner")).to_contain_text("1200 points")

    guest.goto("/games/")
    assert_usable(guest)
    guest.get_by_role("link", name="Open as the French side").click()
    expect(guest.locator("h1")).to_have_text("Club night")
