import re

from playwright.sync_api import expect

from .steps import assert_usable, press


def enter(page, role, *units, terrain):
    for number, (name, factor, quality, kind) in enumerate(units, 1):
        row = page.get_by_role("group", name=f"{role}, unit {number}")
        row.get_by_label("Name").fill(name)
        row.get_by_label("Combat factor").fill(factor)
        row.get_by_label("Quality").fill(quality)
        row.get_by_label("Kind").select_option(kind)
    for each in terrain:
        page.locator(f"#{role.lower()}").get_by_label(each).check()
    return row


def test_two_players_fight_the_first_combat_of_the_examples(page, new_device, console_errors):
    page.goto("/dinant/")
    press(page, "Set up a battle")
    other = new_device(360)
    other.goto(page.get_by_role("link", name="Open as the French side").get_attribute("href"))
    page.get_by_role("link", name="Open as the German side").click()

    tanks = ("3/66", "3", "10", "tank"), ("2/66", "3", "", "tank")
    enter(page, "Attacker", *tanks, terrain=["Village"])
    french = ("17 GRCA", "3", "9", "other"), ("1/23 RTA", "2", "8", "other")
    gun = ("33 BDAC", "0", "", "anti-tank")
    row = enter(page, "Defender", *french, gun, terrain=["Village", "Woods"])
    row.get_by_label("Colour").select_option("red")
    expect(page.locator("#odds-first_shot")).to_contain_text("D6 +1 against quality 10")
    for roll, die in {"first_shot": "5", "attack": "6", "reply": "6"}.items():
        page.locator(f"#dice-{roll}").get_by_role("radio", name=die).check()
    press(page, "Fight")

    expect(page.locator("#results")).to_contain_text("no category for a margin of 2")
    assert_usable(page)
    for category, start in enumerate("0369", 2):
        page.get_by_label(f"Category {category}").fill(start)
    press(page, "Save the bands")
    expect(page.locator("#results .result h3")).to_have_text(["No effect", "Red chit", "Red chit"])
    expect(page.locator("#odds-attack")).not_to_contain_text("Needs your bands")
    page.locator("#results .result").last.get_by_role("button").click()
    expect(page.locator("#results .result h3").last).to_have_text("Green chit")
    press(page, "Draw the chits")

    other.locator("#chit-1").get_by_text("Reveal it").click()
    press(other, "Its stack is attacked again")
    expect(page.locator("#box-red")).to_contain_text("9 in the pool · 0 face down · 1 spent")
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()
    press(page, "Check and share")
    expect(page.locator("#chit-1 .faults")).to_contain_text("this shares nothing")
    assert "422" in console_errors.pop()
    assert_usable(page)

    shown = page.locator("#chit-1 p b").inner_text()
    for hit, label in {"step loss": "step losses", "retreat": "retreats"}.items():
        for count in re.findall(rf"(\d) {hit}", shown):
            page.get_by_label(f"17 GRCA: {label}").fill(count)
    press(page, "Check and share")
    expect(other.locator("#latest")).to_contain_text("17 GRCA takes")
    expect(other.locator("#chits .map-chit")).to_have_count(1)
