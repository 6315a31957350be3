"""Double taps, stale forms and failed saves in a Stonne campaign, with 400 ms of latency."""

import pytest
from playwright.sync_api import expect

from tests.upgrades.club import ask

from .steps import (
    add_latency,
    assert_usable,
    button,
    double_tap,
    expect_console,
    press,
    stop_polling,
    wait_for_answers,
)

SIDES = ("german", "french")


class Campaign:
    """A new example campaign. The French play through the API."""

    def __init__(self, server, page):
        self.server, self.page = server, page
        page.goto("/stonne/")
        press(page, "Try the made-up example")
        links = {side: page.get_by_role("link", name=f"Open as the {side} side") for side in SIDES}
        self.paths = {side: link.get_attribute("href") for side, link in links.items()}
        self.chart = f"{page.url}chart/"

    def ask(self, side, path="", body=None, method=None):
        token = self.paths[side].split("/")[-2]
        return ask(self.server, f"stonne/play/{path}", token, body, method)

    def buy(self, side, *groups):
        self.ask(side, "purchase/", {"bought": [{"group": group} for group in groups]}, "PUT")

    def enter(self, side, type, **values):
        self.ask(side, "entries/", {"type": type, **values})

    def set_up(self):
        self.buy("german", "guards-platoon")
        for side in SIDES:
            self.enter(side, "ready")

    def open(self):
        self.page.goto(self.paths["german"])
        add_latency(self.page)
        return self.page

    def history(self):
        return [line["action"] for line in self.ask("german")["history"]]

    def report(self):
        return self.ask("german")["firefights"][-1]["reports"]["german-1-1"]


@pytest.fixture
def game(server, new_device):
    return Campaign(server, new_device(390))


# The second tap comes before the answer, or just after it, on whatever has slid under the finger.
# From 600 ms, a second tap on a button that has not moved is meant, and counts.
@pytest.mark.parametrize("gap", [150, 500])
def test_each_button_acts_once_under_a_double_tap(game, gap):
    game.buy("german", "guards-platoon", "anti-tank-section", "pionier-section")
    game.enter("french", "ready")
    page = game.open()

    def twice(name):
        double_tap(page.get_by_role("button", name=name, exact=name == "Undo"), gap)
        wait_for_answers(page)
        expect(page.locator("#notice")).to_be_empty()

    for name, units in (("Remove Guards platoon", 2), ("Buy Panzer platoon", 3), ("Undo", 2)):
        twice(name)
        expect(page.locator("#force .unit")).to_have_count(units)
    twice("Set up with this force")
    page.locator("#end").get_by_label("Die").fill("6")
    for name in ("Roll after turn 6", "Undo", "Redo"):
        twice(name)
    page.get_by_label("Winner").select_option("french")
    page.get_by_label("German buildings").fill("4")
    page.get_by_label("French buildings").fill("25")
    for name in ("Work out the result", "Roll German promotions", "On to 15AMb"):
        twice(name)
    expected = ["ready", "ready", "end-roll", "undo", "redo", "result", "promotion", "next"]
    assert game.history() == expected
    expect(page.locator("#force .unit")).to_have_count(2)


def test_an_open_record_form_keeps_the_other_players_loss(game, console_errors):
    game.set_up()
    page = game.open()
    guards = page.locator("#unit-german-1-1")
    guards.locator("summary").click()
    guards.get_by_label("Note").fill("Shaken ly")
    for _ in "ly":
        page.keyboard.press("ArrowLeft")
    game.enter("french", "report", unit="german-1-1", fate="eliminated", vp=6)
    expect(guards.get_by_label("Casualty VP")).to_have_value("6")
    page.keyboard.type("bad")
    # Refused for a field first, which is not to have been told of the other entry.
    guards.get_by_label("Casualty VP").fill("x")
    press(page, "Record it")
    expect(guards.locator(".errorlist")).to_be_visible()
    guards.get_by_label("Casualty VP").fill("6")
    press(page, "Record it")
    expect(guards.locator(".overtaken")).to_contain_text("Eliminated or captured; 6 VP")
    expect_console(console_errors, "422", "422")
    assert game.report()["note"] == ""
    assert_usable(page)
    press(page, "Record it")
    expect(guards.locator(".fate")).to_have_text(
        "Eliminated or captured; 6 VP to the enemy; Shaken badly"
    )
    expect(guards.locator(".unsaved").first).to_be_hidden()


def test_unticking_broken_drops_the_task_check(game):
    game.set_up()
    page = game.open()
    guards = page.locator("#unit-german-1-1")
    guards.locator("summary").click()
    expect(guards.get_by_label("Left by")).to_be_hidden()
    guards.get_by_label("Fate").select_option("exited")
    guards.get_by_label("Left by").select_option("A")
    guards.get_by_label("It was broken").check()
    guards.get_by_label("Its task check").select_option("eliminated")
    guards.get_by_label("It was broken").uncheck()
    expect(guards.get_by_label("Its task check")).to_be_hidden()
    press(page, "Record it")
    expect(guards.locator(".fate")).to_have_text("Left by area A, so retained")


def test_typed_numbers_outlast_a_reload_and_the_other_players_entries(game):
    game.set_up()
    page = game.open()
    guards, buildings = page.locator("#unit-german-1-1"), page.get_by_label("German buildings")
    guards.locator("summary").click()
    guards.get_by_label("Casualty VP").fill("3")
    buildings.fill("12")
    page.reload()
    expect(buildings).to_have_value("12")
    expect(guards.locator("summary")).to_contain_text("Not saved", use_inner_text=True)

    game.enter("french", "result", winner="french", german_buildings=4, french_buildings=25)
    page.get_by_text("Correct the result").click()
    expect(buildings).to_have_value("12")
    page.locator("#result").get_by_role("button", name="Discard").click()
    expect(buildings).to_have_value("4")

    game.enter("french", "next")
    expect(page.locator("#notice")).to_contain_text("What you typed was not saved")
    game.ask("french", "undo/", {})
    expect(guards.get_by_label("Casualty VP")).to_have_value("3")


def test_a_choice_that_failed_to_save_does_not_show(game, console_errors):
    game.buy("german", "guards-platoon")
    page = game.open()
    starts = page.get_by_label("Starts")
    page.route("**/act/", lambda route: route.abort(), times=1)
    starts.select_option("A")
    expect(page.locator("#unsaved")).to_be_visible()
    expect(starts).to_have_value("map")
    press(page, "Retry")
    expect(starts).to_have_value("A")

    # Another tab removes a group, and this one has not polled since.
    stop_polling(page)
    game.buy("german", "panzer-platoon")
    starts.select_option("B")
    expect(page.locator("#notice")).to_contain_text("The purchase has changed")
    expect(starts).to_have_value("map")
    expect_console(console_errors, "afterRequest", "sendError", "ERR_FAILED", "422")


def test_the_opponent_is_shown_an_undone_roll_and_set_up(game):
    game.set_up()
    page = game.open()
    game.enter("french", "end-roll", die=1)
    for _ in range(2):
        game.ask("french", "undo/", {})
    game.enter("french", "ready")
    expect(page.locator("#taken-back p")).to_have_text(
        [
            "The French side undid “A 1 was entered after turn 6”.",
            "The French side undid the French set-up after both forces had been shown.",
        ]
    )


def test_a_tap_just_after_the_other_players_does_not_act_on_the_next_thing(game):
    game.set_up()
    page = game.open()
    game.enter("french", "end-roll", die=6)
    press(page, "Roll after turn 7")
    expect(page.locator("#notice")).to_contain_text("has just rolled")
    game.ask("french", "undo/", {})
    expect(page.locator("#bar")).to_contain_text("Undone: A 6")
    press(page, "Undo", exact=True)
    expect(page.locator("#notice")).to_contain_text("has just undone")
    assert game.history() == ["ready", "ready", "end-roll", "undo"]


def test_a_correction_is_told_to_its_side_and_outlasts_a_stale_tab(game, console_errors):
    game.buy("german", "guards-platoon")
    game.enter("german", "ready")
    page = game.open()
    first, stale = (page.context.new_page() for _ in range(2))
    for tab in (first, stale):
        tab.goto(game.chart)
        add_latency(tab)
    first.locator("#chart-groups-0-cost").fill("31")
    first.reload()
    expect(first.locator(".bar")).to_contain_text("Not saved yet", use_inner_text=True)
    double_tap(button(first, "Save the chart"))
    expect(page.locator("#illegal-set-up")).to_contain_text("31 CP, which is 1 over 30")
    assert_usable(page)

    stale.locator("#chart-firefights-1-french_cp").fill("41")
    press(stale, "Save the chart")
    expect(stale.locator("#differences")).to_contain_text("Cost: saved as 31, and 7 here")
    assert_usable(stale)
    with stale.expect_navigation():
        stale.locator("#chart-firefights-1-french_cp").press("Enter")
    assert game.ask("german")["chart"]["groups"][0]["cost"] == 31
    expect_console(console_errors, "400", "400")
    press(stale, "Replace it with this form")
    expect(page.locator("#illegal-set-up")).to_be_hidden()
    assert game.ask("german")["chart"]["firefights"][1]["french_cp"] == 41
