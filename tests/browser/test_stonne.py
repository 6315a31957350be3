from playwright.sync_api import expect

from .steps import assert_usable, expect_console, open_sides, press

TAP_ALL = "(buttons) => buttons.forEach((button) => document.querySelector(button).click())"


def test_two_sides_buy_fight_and_carry_a_firefight_forward(page, new_device, console_errors):
    page.goto("/stonne/")
    assert_usable(page)
    press(page, "Try the made-up example")
    french = new_device(360)
    open_sides(page, french)

    expect(page.locator("#left")).to_have_text("30 CP left")
    page.wait_for_load_state()
    # Two taps, the second before the first is answered.
    page.evaluate(TAP_ALL, ["#buy-guards-platoon button", "#buy-panzer-platoon button"])
    expect(page.locator("#left")).to_have_text("11 CP left")
    page.locator("#unit-german-1-2").get_by_label("Starts").select_option("D")
    expect(page.locator("#verdict")).to_have_text("Not legal")
    expect(page.locator("#unit-german-1-2")).to_contain_text("rule 37.1")
    assert_usable(page)
    press(page, "Undo", exact=True)
    expect(page.locator("#verdict")).to_have_text("Legal")
    press(page, "Set up with this force")
    expect(page.locator("#waiting")).to_be_visible()
    press(french, "Buy Heavy tank pair")
    press(french, "Set up with this force")
    expect(page.locator("#camp-french")).to_contain_text("Heavy tank pair")

    # What is half typed on one phone outlasts an entry on the other.
    page.get_by_label("German buildings").fill("4")
    panzers = french.locator("#unit-german-1-2")
    panzers.locator("summary").click()
    panzers.get_by_label("Fate").select_option("eliminated")
    panzers.get_by_label("Casualty VP").fill("10")
    panzers.get_by_role("button", name="Record it").click()
    expect(page.locator("#unit-german-1-2 .fate")).to_contain_text("10 VP")
    page.locator("#end").get_by_label("Die").fill("2")
    press(page, "Roll after turn 6")
    expect(page.locator("#end")).to_contain_text("the firefight ends")

    page.get_by_label("Winner").select_option("french")
    page.get_by_label("French buildings").fill("26")
    page.get_by_label("French terrain").fill("7")
    press(page, "Work out the result")
    expect(page.locator("#notice")).to_contain_text("French buildings: The two sides would hold")
    expect_console(console_errors, "422")
    assert_usable(page)
    page.get_by_label("French buildings").fill("25")
    press(page, "Work out the result")
    expect(page.locator("#tally-french")).to_contain_text("25 bonus = 67")
    page.locator("#tally-french").get_by_label("Die").fill("4")
    press(page, "Roll French promotions")
    expect(page.locator("#tally-french")).to_contain_text("3 promotions")
    assert_usable(page)

    expect(page.locator("#next")).to_contain_text("The German promotions have not been rolled")
    press(page, "On to 15AMb without them")
    expect(page.locator("#force .unit")).to_contain_text(["Retained"])
    expect(page.locator("#force")).not_to_contain_text("Panzer platoon")
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".order")).to_contain_text("Guards platoon")
    assert_usable(page)
