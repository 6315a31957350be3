"""What a copy holds, and when it changes or goes."""

import re

import pytest

from ..steps import expect_points, press, remove_the_truck
from .steps import COPIES, keep, keep_roster, share, start_game, take_a_building, wait_for_copies

pytestmark = pytest.mark.slow


def test_opening_a_game_again_fetches_nothing_more(phone, server):
    _, game = start_game(phone)
    logged = len(server.log)
    phone.reload()
    take_a_building(phone)
    # The worker fetches in turn, so it has done with the game once it has these.
    phone.goto("/reference/")
    wait_for_copies(phone, lambda copies: "/reference/quick/" in copies)
    fetched = re.findall(r"GET (/(?:aids|play)/\S*(?<!poll/)) ", server.log[logged:])
    assert fetched == ["/play/[secret]/"]
    assert game in phone.evaluate(COPIES)


def test_a_rosters_copy_follows_the_builder_and_goes_with_the_force(phone):
    builder = keep_roster(phone)
    roster = f"{builder}roster/"
    phone.goto(builder)
    remove_the_truck(phone)
    expect_points(phone, 150)
    phone.goto("/forces/")
    wait_for_copies(phone, lambda copies: 'id="roster-total">150<' in copies[roster])

    with phone.expect_navigation():
        press(phone, "Delete")
    wait_for_copies(phone, lambda copies: not copies)


def test_a_link_that_its_owner_stops_leaves_at_once(phone):
    builder = keep_roster(phone)
    keep(phone, share(phone, builder))
    phone.goto(f"{builder}share/")
    phone.get_by_text("Stop sharing").click()
    with phone.expect_navigation():
        press(phone, "Revoke the link")
    wait_for_copies(phone, lambda copies: list(copies) == [f"{builder}roster/"])


def test_a_message_is_not_in_the_copy(phone):
    builder = keep_roster(phone)
    phone.goto(f"{builder}download/pdf/?parts=qr")
    message = phone.locator("[data-message]").inner_text()
    assert message not in keep(phone, "/aids/") + phone.evaluate(COPIES)[f"{builder}roster/"]


@pytest.mark.parametrize("seen_by", ["its poll", "a roster"])
def test_a_replaced_links_pages_leave(phone, new_device, console_errors, seen_by):
    host, game = start_game(phone)
    if seen_by == "a roster":
        phone.goto("/aids/")
    elsewhere = new_device()
    elsewhere.context.add_cookies(phone.context.cookies())
    elsewhere.goto(host)
    elsewhere.get_by_text("Replace a link").click()
    with elsewhere.expect_navigation():
        press(elsewhere, "New german link")
    if seen_by == "a roster":
        phone.goto(f"{game}roster/french/")
    wait_for_copies(phone, lambda copies: not any(game in address for address in copies))
    phone.goto("/scenarios/grand-palais/")
    copies = wait_for_copies(phone, lambda copies: "/scenarios/grand-palais/" in copies)
    assert "/aids/" in copies
    assert game not in copies
    console_errors[:] = [error for error in console_errors if "404" not in error]


def test_the_oldest_copies_make_room_but_only_among_their_kind(phone):
    builder = keep_roster(phone)
    html = keep(phone, "/reference/quick/?page=first")
    phone.evaluate(
        """(html) => {
            for (let n = 0; n < 100; n++) navigator.serviceWorker.controller.postMessage(
                { task: "save", address: `/${n}`, html: html.replace("page=first", `page=${n}`) });
        }""",
        html,
    )
    wait_for_copies(phone, lambda copies: "/reference/quick/?page=99" in copies)
    copies = wait_for_copies(phone, lambda copies: len(copies) == 101)
    assert f"{builder}roster/" in copies
    assert "/reference/quick/?page=first" not in copies
