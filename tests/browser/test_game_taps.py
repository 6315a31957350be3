"""Second taps in a Paris game: one player's double tap, and the other player's a moment later."""

import pytest
from playwright.sync_api import expect

from .steps import (
    add_latency,
    assert_usable,
    button,
    double_tap,
    hold_request,
    open_sides,
    press,
    stop_polling,
    wait_for_answers,
)


def aim_at(control):
    """Gives a tap on the spot where the control is now, to make once the page has changed."""
    control.hover()
    return lambda: (control.page.mouse.down(), control.page.mouse.up())


def marks(page):
    wait_for_answers(page)
    return page.locator("#log li")


@pytest.fixture
def scenario():
    return "police-prefecture"


@pytest.fixture
def phones(new_device, console_errors, scenario):
    """The German side's and the French side's, in the lobby, with both forces chosen."""
    german, french = new_device(360), new_device(360)
    german.goto(f"/games/?scenario={scenario}")
    press(german, "Ready to play")
    open_sides(german, french)
    for phone in (german, french):
        add_latency(phone)
    yield german, french
    console_errors[:] = [error for error in console_errors if "status of 422" not in error]


@pytest.fixture
def playing(phones):
    german, french = phones
    press(german, "Start the game")
    expect(french.locator("#turn")).to_have_text("1")
    return phones


def test_a_late_tap_on_start_marks_nothing(phones):
    german, french = phones
    double_tap(button(german, "Start the game"))
    expect(french.locator("#turn")).to_have_text("1")
    # Start may have stood anywhere, so try where a mark now is.
    box = french.locator("#turn-3").bounding_box()
    french.mouse.click(box["x"] + 9, box["y"] + 9)
    press(french, "Turn 2")
    expect(german.locator("#turn")).to_have_text("2")
    press(german, "Undo")
    expect(german.locator("#turn")).to_have_text("1")


def test_a_loss_is_taken_back_only_by_its_own_button(playing):
    german, french = playing
    destroyed = button(french.locator("#side-french"), "Destroyed", exact=True)
    late_tap, place = aim_at(destroyed), destroyed.bounding_box()
    double_tap(button(german.locator("#side-french"), "Destroyed", exact=True), gap=700)
    expect(french.locator(".gone")).to_have_count(1)
    assert destroyed.bounding_box() == place
    late_tap()
    expect(marks(french)).to_have_text([german.locator("#log li").text_content()])
    expect(french.locator(".gone")).to_have_count(1)
    assert_usable(french)

    double_tap(french.get_by_role("button", name="Put back in play"))
    expect(german.locator(".gone")).to_have_count(0)
    expect(marks(french)).to_have_count(2)


def test_undo_and_redo_act_once_and_a_stepper_counts_every_tap(playing):
    german, french = playing
    more = german.get_by_role("button", name="One more")
    for _ in range(2):
        double_tap(more)
    counts = [phone.locator("#objective-buildings .stepper b") for phone in playing]

    def expect_count(number):
        for phone, count in zip(playing, counts, strict=True):
            wait_for_answers(phone)
            expect(count).to_have_text(str(number))

    expect_count(4)
    double_tap(german.locator("#undo"))
    expect_count(3)
    # The poll has aimed this Undo at the mark before.
    press(french, "Undo")
    expect(french.locator("#notice")).to_contain_text("Another player has just undone")
    expect_count(3)
    assert_usable(french)

    press(german, "Undo")
    expect_count(2)
    double_tap(french.locator("#redo"))
    expect_count(3)
    press(german, "Redo")
    expect(german.locator("#notice")).to_contain_text("Another player has just redone")
    expect_count(3)

    # Both at once, before either has polled.
    for phone in playing:
        stop_polling(phone)
    press(german, "Undo")
    expect(counts[0]).to_have_text("2")
    press(french, "Undo")
    expect(french.locator("#notice")).to_contain_text("already been undone")
    expect_count(2)


def test_undo_before_the_answer_to_a_mark_takes_back_that_mark(playing):
    german, _ = playing
    press(german, "Turn 2")
    expect(german.locator("#turn")).to_have_text("2")
    wait_for_answers(german)
    taps = german.locator("#clicks").get_attribute("action")
    release = hold_request(german, f"**{taps}")
    press(german, "Turn 3")
    press(german, "Undo")
    release()
    expect(german.locator("#last")).to_contain_text("Undone by your side")
    expect(german.locator("#turn")).to_have_text("2")


@pytest.mark.parametrize("scenario", ["hotel-meurice"])
def test_both_players_tap_an_objective_the_turn_and_the_end(playing):
    german, french = playing
    for name, region, text in [
        ("Yes", "#last", ": yes"),
        ("Turn 6", "#turn", "6"),
        ("End the game", "#totals", "Final"),
    ]:
        late_tap = aim_at(button(french, name, exact=True))
        double_tap(button(german, name, exact=True))
        expect(french.locator(region)).to_contain_text(text)
        late_tap()
    expect(marks(french)).to_contain_text([": yes", "Turn 6: The game ended"])
    expect(marks(french)).to_have_count(2)
    for turn in "61":
        press(french, "Undo")
        expect(french.locator("#turn")).to_have_text(turn)


def test_setting_up_and_the_hosts_page(new_device, console_errors):
    page = new_device(360)
    page.goto("/games/?scenario=hotel-meurice")
    add_latency(page)
    points = page.get_by_label("Agreed points")
    points.fill("62.5")
    press(page, "Set up the game")
    expect(page.get_by_text("Enter a whole number of points")).to_be_visible()
    expect(points).to_have_value("62.5")
    console_errors[:] = [error for error in console_errors if "status of 400" not in error]
    points.fill("1 500 pts")
    double_tap(button(page, "Set up the game"))
    expect(page.locator(".kicker")).to_contain_text("1500 points")

    stale = page.context.new_page()
    stale.goto(page.url)
    for tab, said in [(page, "no longer works"), (stale, "already been replaced")]:
        tab.get_by_text("Replace a link").click()
        double_tap(button(tab, "New french link"))
        expect(tab.locator("main > .note")).to_contain_text(said)

    host_page, team_mate = page.url, new_device(360)
    page.get_by_role("link", name="Open as the German side").click()
    page.wait_for_url("**/play/*/")
    team_mate.goto(page.url)
    double_tap(button(page, "Armour As many"))
    expect(team_mate.locator("#camp-german .stamp")).to_have_text("Legal")
    press(team_mate, "Armour As many")
    expect(team_mate.locator("#notice")).to_contain_text("so it was not replaced")
    expect(page.locator("#camp-german .stamp")).to_have_text("Legal")
    expect(page.locator("#camp-german .choice[formaction]")).to_have_count(0)

    team_mate.close()
    page.goto(host_page)
    for tab, said in [(page, "It is deleted"), (stale, "already been deleted")]:
        tab.get_by_text("Delete this game").click()
        double_tap(button(tab, "Delete the game"))
        expect(tab.locator("main > .note")).to_contain_text(said)
        expect(tab.locator(".games li")).to_have_count(0)
