from random import Random

import pytest
from playwright.sync_api import expect

from .games import StartedGame, open_card, row, tap
from .steps import add_latency, assert_usable, button, double_tap, hold_request, wait_for_answers

pytestmark = pytest.mark.slow


@pytest.fixture
def game(server):
    return StartedGame(server)


def test_an_activation_shows_on_the_card_in_the_list_and_on_the_other_phone(page, new_device, game):
    game.open(page, "german")
    spectator = game.open(new_device(360), "spectator")
    card = open_card(page, "1. Gruppe")
    release = hold_request(page, "**/tap/")
    tap(card, "One more: Pins", 2)
    expect(card.locator(".test")).to_have_text("2D6, 7 or less: 58%")
    tap(card, "Second Lieutenant within")
    expect(card.locator(".test")).to_have_text("2D6, 8 or less: 72%")
    tap(card, "Advance")
    tap(card, "One fewer: Men", 5)
    expect(card.locator(".warnings")).to_contain_text("half strength. Street Fighting")
    assert_usable(page)
    release()

    page.go_back()
    expect(card).to_be_hidden()
    for phone in (page, spectator):
        expect(row(phone, "1. Gruppe")).to_contain_text("Advance")
        expect(row(phone, "1. Gruppe").locator(".tags span")).to_have_text(["2 pins", "5/10 men"])
        expect(phone.locator("#totals [data-bag=german]")).to_have_text("7")
    tap(page, "Turn 2")
    for phone in (page, spectator):
        expect(row(phone, "1. Gruppe").locator(".order")).to_be_empty()
        expect(phone.locator("#totals [data-bag=german]")).to_have_text("8")
        assert_usable(phone)


def test_the_card_says_what_the_server_does(desk, game):
    game.open(desk, "german")
    random = Random(0)
    for name, id in (("1. Gruppe", "s1"), ("MMG", "mmg"), ("Second Lieutenant", "lt")):
        card = open_card(desk, name)
        for _ in range(15):
            choices = card.locator(
                "[data-tick]:visible, [aria-label$='more: Pins'], [aria-label$='fewer: Men']"
            )
            random.choice(choices.all()).evaluate("button => button.click()")
            wait_for_answers(desk)
            said = game.card(id)
            expect(card.locator(".test")).to_have_text(said["order_test"]["text"])
            expect(card.locator(".warnings p")).to_have_text(said["warnings"])
            if said["values"]["pins"]:
                expect(card.locator(".rally")).to_contain_text(said["rally"]["text"])


def test_a_double_tap_ticks_once_and_counts_twice(new_device, game):
    page = game.open(new_device(360), "german")
    add_latency(page)
    double_tap(row(page, "1. Gruppe").get_by_role("link"))
    for name in ("NCO lost", "One more: Pins", "Fire", "Done"):
        double_tap(button(page.locator("#card"), name))
    wait_for_answers(page)
    expect(page.locator("#card")).to_be_hidden()
    marked = [mark["summary"].split(": ")[1] for mark in game.now["marks"]]
    assert marked == ["NCO lost", "1 pin", "2 pins", "Fire"]


def test_the_aids_lead_back_to_the_open_card(new_device, game):
    page = game.open(new_device(360), "french")
    open_card(page, "Panther")
    for name in ("Table aids", "Quick reference"):
        page.get_by_role("link", name=name).click()
        page.get_by_role("link", name="Back to the game").click()
        expect(page.locator("#card-title")).to_contain_text("Panther")
    tap(page, "Done")
    expect(row(page, "Panther")).to_be_visible()


def test_ending_early_asks_first_and_shows_the_result(new_device, game):
    page = game.open(new_device(320), "german")
    assert page.locator("#totals p").evaluate("turn => turn.scrollWidth <= turn.clientWidth")
    assert page.locator("#totals p").bounding_box()["height"] < 70
    page.get_by_text("End the game early").click()
    expect(page.locator("#forecast")).to_contain_text("The result would be: German victory, 5–0")
    assert game.now["status"] == "playing"
    tap(page, "Yes, end it now")
    expect(page.locator("#result")).to_contain_text("German victory, 5–0")
    expect(page.locator("#result")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Destroyed")).to_have_count(0)
    page.get_by_text("Reopen the game").click()
    tap(page, "Yes, reopen it")
    tap(row(page, "Panther"), "Destroyed")
    expect(page.locator("#total-french")).to_have_text("5")
