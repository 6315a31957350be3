"""Two devices at one battle, each with 400 ms of latency."""

import json
import sqlite3
from contextlib import closing
from uuid import UUID

import pytest
from playwright.sync_api import expect

from .steps import (
    add_latency,
    assert_usable,
    button,
    double_tap,
    expect_console,
    open_sides,
    press,
    wait_for_answers,
)

TANKS = ("3/66", "3", "10", "tank"), ("2/66", "3", "", "tank")
GRCA, RTA = ("17 GRCA", "3", "9", "other"), ("1/23 RTA", "2", "8", "other")
GUN = ("33 BDAC", "0", "", "anti-tank")
EMPTY = ("", "", "", "other")
TERRAIN = ("Village", "Woods", "Town")


@pytest.fixture
def devices(new_device, server):
    """The German side at a desk, and the French on a phone. The chits come as in the examples."""
    german, french = new_device(), new_device(360)
    german.goto("/dinant/")
    press(german, "Set up a battle")
    german.wait_for_url(lambda url: not url.endswith("/dinant/"))
    put_on_top(server, german.url.split("/")[-2], green=["R", "X", "LR"], red=["2L+R"])
    open_sides(german, french)
    expect(german.locator("#entry")).to_be_visible()
    for page in (german, french):
        add_latency(page)
    return german, french


def put_on_top(server, id, **faces):
    file = server.data_dir / "rivoli.sqlite3"
    with closing(sqlite3.connect(file, timeout=20)) as db, db:
        key = UUID(id).hex
        (stored,) = db.execute("SELECT document FROM dinant_battle WHERE id = ?", [key]).fetchone()
        document = json.loads(stored)
        for colour, first in faces.items():
            pile = document["pools"]["piles"][colour]
            for face in first:
                pile.remove(face)
            pile += reversed(first)
        db.execute(
            "UPDATE dinant_battle SET document = ? WHERE id = ?", [json.dumps(document), key]
        )


def row(page, role, number):
    return page.get_by_role("group", name=f"{role}, unit {number}")


def enter(page, role, *units, terrain=()):
    # From the last of those that are emptied, as a blank row hides the blank ones below it.
    numbered = list(enumerate(units, 1))
    emptied = [each for each in reversed(numbered) if each[1] == EMPTY]
    for number, (name, factor, quality, kind) in [e for e in numbered if e[1] != EMPTY] + emptied:
        fields = row(page, role, number)
        fields.get_by_label("Quality").fill(quality)
        fields.get_by_label("Combat factor").fill(factor)
        fields.get_by_label("Name").fill(name)
        if name:
            fields.get_by_label("Kind").select_option(kind)
    for each in TERRAIN:
        page.locator(f"#{role.lower()}").get_by_label(each).set_checked(each in terrain)


def choose_dice(page, **dice):
    for roll, die in dice.items():
        page.locator(f"#dice-{roll}").get_by_role("radio", name=str(die)).check()


def enter_first_attack(page):
    page.get_by_label("German attack").check()
    enter(page, "Attacker", *TANKS, terrain=["Village"])
    enter(page, "Defender", GRCA, RTA, GUN, terrain=["Village", "Woods"])
    row(page, "Defender", 3).get_by_label("Colour").select_option("red")
    expect(page.locator("#odds-first_shot")).to_contain_text("D6 +1 against quality 10")
    choose_dice(page, first_shot=5, attack=6, reply=5)


def expect_results(page, *outcomes):
    expect(page.locator("#results .result h3")).to_have_text(list(outcomes))


def expect_latest(text, *pages):
    for page in pages:
        expect(page.locator("#latest")).to_contain_text(text)


def unfold_reasons(page, unit):
    chit = page.locator(".map-chit", has_text=unit)
    chit.get_by_text("Reveal it").click()
    return chit


def reveal(page, unit, reason):
    button(unfold_reasons(page, unit), reason).click()


def share(page, typed, eliminated=None):
    for label, count in typed.items():
        page.get_by_label(label).fill(count)
    if eliminated:
        page.get_by_label(f"{eliminated}: eliminated").check()
    press(page, "Check and share")


def expect_refusal(page, text, console_errors):
    expect(page.locator(".faults")).to_contain_text(text)
    expect(page.locator(".faults")).to_be_in_viewport()
    expect_console(console_errors, "422")


def fill_bands(page, *starts):
    for category, start in enumerate(starts, 2):
        page.get_by_label(f"Category {category}").fill(str(start))


def test_the_three_activations_of_the_examples_on_one_page(devices, console_errors):
    german, french = devices

    # The combat of an earlier turn, which left a green chit in Anthée. Its figures are made up.
    german.get_by_label("French attack").check()
    enter(german, "Attacker", ("17 GRCA", "6", "20", "other"))
    enter(german, "Defender", ("37 Aufk", "1", "8", "other"), *TANKS)
    choose_dice(german, attack=3, reply=3)
    press(german, "Fight")
    press(german, "Draw the chit,")

    reveal(german, "37 Aufk", "Its stack is activated")
    share(german, {"37 Aufk: retreats": "1"})
    expect_latest("37 Aufk takes 1 retreat", german, french)
    enter_first_attack(german)
    press(german, "Fight")
    for page in devices:
        expect_results(page, "No effect", "Red chit", "Green chit")
    assert_usable(french)
    press(french, "Draw the chits")
    expect_latest("A red chit lies face down", german, french)

    # The second activation. The rows are emptied while chits are on the map.
    expect(german.locator("#covered option")).to_have_count(5)
    infantry = ("1/7 SR", "3", "9", "battalion"), ("2/7 SR", "3", "", "battalion")
    enter(german, "Attacker", *infantry, terrain=["Woods"])
    enter(german, "Defender", EMPTY, RTA, GUN, terrain=["Village", "Woods"])
    row(german, "Defender", 2).get_by_label("Point unit").check()
    choose_dice(german, attack=5, reply=4)
    press(german, "Fight")
    expect_refusal(german, "Reveal the red chit on 17 GRCA, 1/23 RTA and 33 BDAC", console_errors)
    reveal(french, "17 GRCA", "Its stack is attacked again")
    share(french, {"1/23 RTA: step losses": "2", "17 GRCA: retreats": "1"})
    expect_refusal(french, "Sharing, 17 GRCA: The point unit can’t take", console_errors)
    assert_usable(french)
    share(french, {"1/23 RTA: step losses": "1", "17 GRCA: step losses": "1"})
    expect_latest("17 GRCA takes 1 step loss and 1 retreat", german, french)
    press(german, "Fight")
    expect_results(german, "Green chit", "No effect")
    expect(german.locator("#results .sum")).to_contain_text(["= 9", "= 5"])
    press(german, "Draw the chit,")

    # The third.
    reveal(french, "1/23 RTA", "Its stack is attacked again")
    share(french, {"1/23 RTA: step losses": "1", "33 BDAC: retreats": "1"}, eliminated="1/23 RTA")
    expect_latest("1/23 RTA takes 1 step loss, and is eliminated", german, french)
    enter(german, "Attacker", ("7 MC", "2", "9", "other"), EMPTY)
    press(german, "Fight")
    expect_refusal(german, "1/23 RTA was eliminated", console_errors)
    reveal(german, "3/66", "Its stack reacts")
    expect_latest("is X: nothing", german, french)
    for page in devices:
        expect(page.locator(".map-chit")).to_have_count(0)
        expect(page.locator("#box-green .counters .chit")).to_have_text(["R", "LR", "X"])
        expect(page.locator("#eliminated p")).to_have_text("French 1/23 RTA")
        page.goto("/dinant/")


def test_a_second_tap_does_nothing(devices, console_errors):
    german, french = devices
    enter_first_attack(german)
    double_tap(button(german, "Fight"))
    expect(german.get_by_role("button", name="play Tactical Superiority")).to_have_count(1)
    double_tap(button(german, "play Tactical Superiority"))
    # Not waiting for that answer.
    press(german, "Draw the chit")
    expect_latest("A red chit lies face down", german, french)
    double_tap(button(german, "Undo"), gap=500)

    # The other player meant the same undo, but the page has moved on to the move before.
    expect_latest("Undid the settling", french)
    press(french, "Undo")
    expect(french.locator("#notice")).to_contain_text("nothing more was undone")
    expect_results(german, "No effect", "Red chit", "No effect")

    double_tap(button(german, "Draw the chit"))
    double_tap(button(unfold_reasons(german, "17 GRCA"), "Its stack is attacked again"))
    german.get_by_label("17 GRCA: step losses").fill("2")
    german.get_by_label("17 GRCA: retreats").fill("1")
    double_tap(button(german, "Check and share"), gap=500)
    expect_latest("2L+R is shared", german)
    wait_for_answers(german)
    moves = ["is shared", "is 2L+R", "face down", "Undid", "face down", "Superiority", "entered"]
    expect(german.locator("#log li")).to_have_count(len(moves))
    expect(german.locator("#log li")).to_contain_text(moves)
    # After a draw, an undo and a draw, this is where a morphed datalist crashed the tab.
    for page in devices:
        page.goto("/dinant/")

    double_tap(button(german, "Set up a battle"))
    german.get_by_text("Delete this battle").click()
    double_tap(button(german, "Delete the battle"))
    expect(german.get_by_role("status")).to_contain_text("It is deleted")
    expect(german.locator("a.battle")).to_have_count(1)


def test_what_is_typed_is_kept_and_overwrites_nothing(devices, console_errors):
    german, french = devices
    enter_first_attack(german)
    choose_dice(german, reply=6)
    french.get_by_text("Enter the bands").click()
    fill_bands(french, 0, 4, 7)
    for page in devices:
        page.reload()
    expect(german.locator("#odds-first_shot")).to_contain_text("D6 +1 against quality 10")
    expect(french.get_by_label("Category 4")).to_have_value("7")

    # The next unit is typed before the combat is answered.
    press(german, "Fight")
    row(german, "Attacker", 3).get_by_label("Name").fill("7 MC")
    expect(german.locator("#results")).to_contain_text("no category for a margin of 2")
    expect(row(german, "Attacker", 3).get_by_label("Name")).to_have_value("7 MC")
    expect(german.locator("#dice-attack").get_by_label("Roll it")).to_be_checked()
    row(german, "Attacker", 3).get_by_label("Name").fill("")
    expect(german.locator("#odds-attack")).to_contain_text("Needs your bands")

    # The French form moves up beside the results, and back when the Germans save theirs.
    expect(french.locator("#results").get_by_label("Category 4")).to_have_value("7")
    assert_usable(french)
    fill_bands(german, 0, 3, 6, 9)
    press(german, "Save the bands")
    for page in devices:
        expect_results(page, "No effect", "Red chit", "Red chit")
    expect(german.locator("#odds-attack")).not_to_contain_text("Needs your bands")
    press(french, "Save the bands")
    expect_refusal(french, "Category 5: Enter the lowest margin", console_errors)
    fill_bands(french, 0, 4, 7, 10)
    press(french, "Save the bands")
    expect_refusal(french, "changed elsewhere first, to 0, 3, 6 and 9", console_errors)
    press(french, "Save the bands")
    expect_latest("margins of 0, 4, 7 and 10", german, french)
    expect(german.get_by_label("Category 5")).to_have_value("10")

    # A sharing that is half typed outlives the other player's move.
    press(german, "Draw the chits")
    reveal(french, "17 GRCA", "Its stack is attacked again")
    french.get_by_label("17 GRCA: step losses").fill("2")
    french.keyboard.press("ArrowLeft")
    reveal(german, "3/66", "Its stack reacts")
    expect_latest("Its stack reacts", french)
    expect(french.get_by_label("17 GRCA: step losses")).to_have_value("2")
    french.keyboard.type("1")
    expect(french.get_by_label("17 GRCA: step losses")).to_have_value("12")

    german.get_by_role("link", name="Clear").click()
    expect(row(german, "Attacker", 1).get_by_label("Name")).to_have_value("")
