import pytest
from playwright.sync_api import expect

from .steps import assert_usable, open_sides, press


def test_two_phones_set_up_score_and_finish_a_game(page, new_device):
    page.goto("/games/?scenario=hotel-meurice")
    press(page, "Set up the game")
    assert_usable(page)
    other = new_device(360)
    open_sides(page, other)

    press(page, "Build a new force")
    press(page, "Complete my force")
    page.get_by_role("link", name="Back to the game").click()
    press(other, "Armour")
    expect(page.locator("#camp-french .stamp")).to_have_text("Legal")
    assert_usable(page)
    expect(page.locator("#start")).not_to_have_attribute("aria-disabled", "true")
    press(page, "Start the game")
    expect(other.locator("#total-german")).to_have_text("0")
    expect(other.locator("#due-german")).to_have_text("+5 at the end")
    assert_usable(page)

    panther = page.get_by_role("group", name="German Panther").first
    panther.get_by_role("button", name="Destroyed").click()
    other.locator("#objective-general").get_by_role("button", name="Yes").click()
    for phone in (page, other):
        expect(phone.locator("#total-french")).to_have_text("10")
        expect(phone.locator("#total-german")).to_have_text("0")

    press(other, "Turn 6")
    press(page, "End the game", exact=True)
    expect(other.locator("#result")).to_contain_text("French victory, 10–0")
    press(other, "Undo")
    expect(page.locator("#turn")).to_have_text("6")
    page.get_by_text("What has happened").click()
    expect(page.locator("#log")).to_contain_text("Undone: The game ended (by the French side)")


@pytest.mark.slow
def test_a_tap_whose_reply_is_lost_counts_once(page, new_device, console_errors):
    page.goto("/games/?scenario=police-prefecture")
    press(page, "Ready to play")
    spectator = new_device(360)
    spectator.goto(page.get_by_role("link", name="Watch").get_attribute("href"))
    page.get_by_role("link", name="Open as the German side").click()
    press(page, "Start the game")

    page.route("**/tap/", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator("#objective-buildings").get_by_role("button", name="One more").click()
    expect(page.locator("#connection")).to_contain_text("1 mark waiting")
    expect(page.locator("#connection")).to_be_hidden()
    expect(page.locator("#unsaved")).to_be_hidden()
    console_errors[:] = [e for e in console_errors if "htmx:" not in e and "ERR_FAILED" not in e]
    for phone in (page, spectator):
        expect(phone.locator("#total-german")).to_have_text("5")
