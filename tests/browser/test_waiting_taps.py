"""Marks and builder clicks that are made with the network cut, and no service worker."""

import pytest
from playwright.sync_api import expect

from scenarios.games.archive import MOST_MARKS

from .games import StartedGame, open_card, row, tap
from .steps import assert_usable, button, expect_points, open_unit, press, start, wait_for_answers

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def failed_requests(console_errors):
    yield
    expected = ("htmx:", "ERR_INTERNET", "ERR_FAILED", "status of", "Response Status")
    console_errors[:] = [e for e in console_errors if not any(word in e for word in expected)]


@pytest.fixture
def game(server):
    return StartedGame(server)


@pytest.fixture
def phone(new_device, game):
    return game.open(new_device(360), "german")


def summaries(game):
    return [mark["summary"].split("(German)")[-1].strip(": ") for mark in game.now["marks"]]


def test_marks_show_at_once_outlive_their_page_and_land_once_in_order(phone, game):
    # The first lands, and only its reply is lost.
    phone.route("**/tap/", lambda route: route.abort())
    phone.route("**/tap/", lambda route: (route.fetch(), route.abort()), times=1)
    card = open_card(phone, "Panther")
    tap(card, "One more: Pins", 2)
    expect(phone.locator("#marks-waiting")).to_have_text("2 marks waiting")
    expect(phone.locator("#last-waiting")).to_have_text("Waiting: 2 pins · Panther")
    expect(phone.locator("#watch")).to_contain_text("Out of touch")
    expect(phone.locator("#connection")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#unsaved")).to_be_hidden()
    assert_usable(phone)
    more = card.get_by_role("button", name="One more: Pins")
    fewer = card.get_by_role("button", name="One fewer: Pins")
    for _ in range(MOST_MARKS):
        for control in (more, fewer):
            control.evaluate("button => button.click()")
    tap(card, "Down")

    context = phone.context
    phone.close()
    reopened = game.open(context.new_page(), "german")
    second_tab = game.open(context.new_page(), "german")
    for page in (reopened, second_tab):
        expect(page.locator("#connection")).to_be_hidden(timeout=60_000)
        wait_for_answers(page)
        expect(row(page, "Panther").locator(".tags")).to_have_text("2 pins")
    assert summaries(game) == ["1 pin", "2 pins", *["3 pins", "2 pins"] * MOST_MARKS, "Down"]
    assert reopened.evaluate("localStorage.length") == 0


def test_two_phones_that_were_both_offline_agree(phone, new_device, game):
    other = game.open(new_device(360), "french")
    for page in (phone, other):
        page.context.set_offline(True)
        tap(row(page, "MMG"), "Destroyed")
        tap(page, "Turn 2")
    phone.get_by_text("End the game early").click()
    expect(phone.locator("#forecast")).to_be_hidden()
    tap(phone, "Turn 6")
    tap(phone, "End the game")
    expect(phone.locator("#result")).to_contain_text("once the server has your marks")
    tap(row(other, "Panther"), "Destroyed")
    expect(other.locator("#marks-waiting")).to_have_text("3 marks waiting")
    expect(other.locator("#total-french")).to_have_text("0")

    for page in (phone, other):
        page.context.set_offline(False)
        expect(page.locator("#connection")).to_be_hidden()
    for page in (phone, other):
        expect(page.locator("#result")).to_contain_text("After turn 6")
        expect(page.locator("#result")).to_contain_text("French victory, 6–5")
        expect(page.locator(".counter.gone")).to_have_count(2)


def test_undo_with_no_signal(phone, game):
    card = open_card(phone, "Panther")
    pins = card.locator(".stepper b")
    tap(card, "One more: Pins")
    wait_for_answers(phone)
    phone.context.set_offline(True)
    tap(card, "One more: Pins", 2)
    for shown, waiting in (("2", "1 mark waiting"), ("1", "2 marks waiting")):
        tap(phone, "Undo")
        expect(pins).to_have_text(shown)
        expect(phone.locator("#marks-waiting")).to_have_text(waiting)
    phone.context.set_offline(False)
    wait_for_answers(phone)
    assert summaries(game) == ["1 pin"]

    phone.context.set_offline(True)
    tap(phone, "Undo")
    expect(pins).to_have_text("0")
    phone.context.set_offline(False)
    wait_for_answers(phone)
    assert summaries(game) == []


def test_with_no_worker_and_no_signal_a_link_leaves_the_game_open(phone):
    phone.context.set_offline(True)
    for control in (phone.get_by_role("link", name="Table aids"), button(phone, "Game pack, A4")):
        control.click()
        phone.get_by_text("can’t be opened with no signal").click()
    phone.context.set_offline(False)
    with phone.expect_download():
        press(phone, "Game pack, A4")


def test_a_wifi_sign_in_page_does_not_pass_for_the_server(phone, game):
    phone.route("**/tap/", lambda route: route.fulfill(body="<h1>Sign in</h1>"), times=1)
    tap(phone, "Turn 2")
    expect(phone.locator("#marks-waiting")).to_have_text("1 mark waiting")
    wait_for_answers(phone)
    assert summaries(game) == ["Turn 2"]


def test_a_dead_link_is_reported_in_the_pinned_bar(phone):
    phone.route("**/poll/*", lambda route: route.fulfill(status=404))
    row(phone, "Panther").scroll_into_view_if_needed()
    expect(phone.locator("#watch")).to_contain_text("This link no longer works")
    expect(phone.locator("#watch")).to_be_in_viewport(ratio=1)


def test_a_mark_that_the_server_will_not_take_can_be_discarded(phone, game):
    phone.route("**/tap/", lambda route: route.fulfill(status=500))
    tap(phone, "Turn 2")
    tap(phone, "Turn 3")
    expect(phone.locator("#marks-waiting")).to_have_text("2 marks waiting")
    expect(phone.locator("#unsaved")).to_contain_text("The server had a problem")
    phone.unroute("**/tap/")
    press(phone, "Discard it")
    wait_for_answers(phone)
    assert summaries(game) == ["Turn 3"]


@pytest.mark.parametrize("first_lands", [False, True])
def test_builder_clicks_outlive_a_reload_and_count_once(desk, first_lands):
    start(desk)
    open_unit(desk, "Second Lieutenant")
    desk.route("**/click/", lambda route: route.abort())
    if first_lands:
        desk.route("**/click/", lambda route: (route.fetch(), route.abort()), times=1)
    press(desk, "One man more")
    expect(desk.locator("#unsaved")).to_be_visible()
    press(desk, "One man more")
    foreseen = int(desk.locator("#points").text_content())
    desk.reload()
    expect(desk.locator("#unsaved")).to_be_visible()
    desk.unroute("**/click/")
    wait_for_answers(desk)
    expect(desk.locator("#state")).to_have_attribute("data-revision", "3")
    expect_points(desk, foreseen)


def test_a_kept_click_is_not_made_on_a_force_that_has_changed_since(desk):
    start(desk)
    open_unit(desk, "Second Lieutenant")
    other = desk.context.new_page()
    other.goto(desk.url)
    desk.route("**/click/", lambda route: route.abort())
    press(desk, "Done", exact=True)
    press(desk, "One man more")
    press(other, "One man more")
    expect_points(other, 199)
    desk.unroute("**/click/")
    desk.reload()
    expect(desk.locator("#notice .error")).to_be_visible()
    expect_points(desk, 199)


def test_the_lobby_says_that_builder_clicks_are_waiting(desk):
    desk.goto("/games/?scenario=hotel-meurice")
    press(desk, "Set up the game")
    desk.get_by_role("link", name="Open as the German side").click()
    press(desk, "Build a new force")
    open_unit(desk, "Second Lieutenant")
    desk.route("**/click/", lambda route: route.abort())
    press(desk, "One man more")
    expect(desk.locator("#unsaved")).to_contain_text("kept on this device")
    desk.get_by_role("link", name="Back to the game").click()
    expect(desk.get_by_text("have not reached the game")).to_be_visible()
    desk.unroute("**/click/")
    desk.get_by_role("link", name="Edit", exact=True).click()
    expect(desk.locator("#state")).to_have_attribute("data-revision", "2")
    desk.get_by_role("link", name="Back to the game").click()
    expect(desk.locator("[data-unsent]")).to_have_attribute("hidden", "")
