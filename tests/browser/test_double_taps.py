"""A second tap acts once, on a slow network and a fast one."""

import pytest
from playwright.sync_api import expect

from .steps import (
    add_latency,
    done,
    double_tap,
    expect_points,
    hold_request,
    open_unit,
    press,
    remove_the_truck,
    start,
    wait_for_answers,
)


@pytest.fixture(params=[400, 0], ids=["slow", "fast"])
def player(request, new_device):
    """With no latency, the second tap lands on whatever the first has put there."""
    page = new_device(390)
    add_latency(page, request.param)
    return page


def tap_twice(page, name, within="body", gap=150):
    double_tap(page.locator(within).get_by_role("button", name=name).first, gap)
    wait_for_answers(page)


def revision(page):
    return int(page.locator("#state").get_attribute("data-revision"))


def test_the_builder_makes_one_change_for_a_double_tap(player):
    def changes_once(name, within="#panel", gap=150):
        before = revision(player)
        tap_twice(player, name, within, gap)
        assert revision(player) == before + 1, name

    start(player, "telephone-exchange")
    double_tap(player.locator("#add-0"))
    wait_for_answers(player)
    assert revision(player) == 1
    player.locator("#slot-0-gun > summary").click()
    changes_once("PaK 40")
    player.get_by_text("Buy a tow for it").click()
    changes_once("", within="[id^=fold-buy]")
    changes_once("Copy unit")
    changes_once("Remove unit")
    # Taps on Undo count from 300 ms apart, which a busy machine could stretch 150 to.
    changes_once("Undo", within="#status", gap=50)

    open_unit(player, "Squad #1")
    changes_once("Light machine gun")
    done(player)
    player.locator("#add-0").click()
    player.get_by_text("add an unlisted unit").click()
    player.get_by_label("Unit’s name").fill("Goliath")
    player.get_by_label("Its price").fill("60 pts")
    changes_once("Add unlisted unit")
    done(player)
    tap_twice(player, "Add a platoon")
    changes_once("", within="#panel .choices")


def test_a_stepper_counts_every_tap(player):
    start(player, "telephone-exchange")
    for _ in range(2):
        tap_twice(player, "More: Sandbags")
    expect(player.get_by_label("Sandbags", exact=True)).to_have_value("4")
    open_unit(player, "Squad #1")
    tap_twice(player, "One man more")
    expect(player.get_by_label("Men", exact=True)).to_have_value("7")


def test_a_tap_that_follows_the_answer_counts(desk):
    add_latency(desk)
    start(desk)
    open_unit(desk, "Second Lieutenant")
    for points in (239, 289):
        press(desk, "Copy unit")
        expect_points(desk, points)


def test_undo_counts_each_tap_that_is_no_double_tap(player):
    start(player)
    open_unit(player, "Second Lieutenant")
    for points in (239, 289):
        press(player, "Copy unit")
        expect_points(player, points)
    done(player)
    for name, points in [("#undo", 189), ("#redo", 289)]:
        double_tap(player.locator(name), gap=350)
        expect_points(player, points)


def test_a_scroll_ends_the_wait_for_a_second_tap(desk):
    start(desk)
    remove_the_truck(desk)
    # So that only the scroll can end it.
    desk.evaluate("taps.COVER_TIME = 600_000")
    press(desk, "Mount everyone")
    expect(desk.locator(".tap-cover").first).to_be_attached()
    desk.mouse.wheel(0, 100)
    expect(desk.locator(".tap-cover")).to_have_count(0)


def test_a_tap_before_the_scripts_have_come_counts_once(desk):
    start(desk)
    release = hold_request(desk, "**/builder.js*")
    desk.reload(wait_until="commit")
    add_latency(desk)
    double_tap(desk.locator("#complete"))
    release()
    expect(desk.locator("#complete")).to_contain_text("Another")
    wait_for_answers(desk)
    assert revision(desk) == 2


def test_forces_are_made_copied_deleted_and_restored_once(player):
    forces = player.locator(".forces > li")
    player.goto("/new/police-prefecture/german/")
    tap_twice(player, "Start building")
    expect_points(player, 189)
    player.goto("/forces/")
    expect(forces).to_have_count(1)

    tap_twice(player, "Copy")
    expect(player.locator(".note.success")).to_contain_text("This is your copy")
    player.goto("/forces/")
    expect(forces).to_have_count(2)

    tap_twice(player, "Delete")
    expect(player.locator(".note.success")).to_contain_text("Deleted")
    expect(forces).to_have_count(1)
    tap_twice(player, "Undo")
    expect(player.locator(".note.success")).to_contain_text("Restored")
    expect(forces).to_have_count(2)

    press(player, "Delete")
    player.get_by_role("link", name="Deleted forces").click()
    expect(player.locator("h1")).to_have_text("Deleted forces")
    stale = player.context.new_page()
    stale.goto(player.url)
    for page in (player, stale):
        tap_twice(page, "Restore")
        expect(page.locator(".note.success")).to_contain_text("Restored")
        expect(page.locator(".forces > li")).to_have_count(0)
    player.goto("/forces/")
    expect(forces).to_have_count(2)


def test_the_tapped_spot_is_covered_until_the_next_page_is_drawn(desk):
    desk.goto("/new/police-prefecture/german/")
    # As on a busy phone, whose first frame is late.
    desk.add_init_script("requestAnimationFrame = () => {}")
    press(desk, "Start building")
    expect_points(desk, 189)
    x, y = desk.evaluate("Object.values(JSON.parse(sessionStorage.getItem('tapped-spot')))")
    desk.wait_for_timeout(desk.evaluate("taps.COVER_TIME"))
    assert desk.evaluate(f"document.elementFromPoint({x}, {y}).className") == "tap-cover"


def test_a_form_works_again_after_back(desk):
    add_latency(desk)
    start(desk)
    desk.go_back()
    press(desk, "Balanced")
    expect(desk.locator("#verdict")).to_have_text("Legal")


def test_an_import_is_saved_once(desk):
    add_latency(desk)
    desk.goto("/import/")
    desk.get_by_label("Or paste a list").fill("Leutnant\n2x Heer squad")
    press(desk, "Preview")
    tap_twice(desk, "Save")
    expect(desk.locator(".note.success")).to_contain_text("Imported")
    desk.goto("/forces/")
    expect(desk.locator(".forces > li")).to_have_count(1)


def test_an_aid_rolls_once_and_counts_every_die(player):
    addresses = []
    player.goto("/aids/circus-animals/")
    player.on("framenavigated", lambda frame: addresses.append(frame.url))
    double_tap(player.locator("#face-3"))
    player.wait_for_url("**dice=3,3")
    tap_twice(player, "Undo")
    player.wait_for_url("**dice=3")
    tap_twice(player, "Roll the rest")
    expect(player.locator("#roll")).to_have_text("Roll again")
    assert len(addresses) == 4
