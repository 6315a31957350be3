import re
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from scenarios.aids import Attempt, all_aids
from scenarios.aids.rolls import Roll
from scenarios.aids.tables import FACES

from .steps import assert_usable, press


def tap(page, face):
    page.locator(f"#face-{face}").click()


def test_a_tank_slides_on_rubble_with_real_dice(page):
    page.goto("/aids/")
    assert_usable(page)
    page.get_by_role("link", name="A tank crossing rubble").click()
    page.get_by_label("Heavy or super-heavy").check()
    expect(page.locator("#odds")).to_contain_text("Can’t happen")
    for face in (6, 5, 3):
        tap(page, face)
    expect(page.locator("#result h2")).to_have_text('Slides · Back · 3"')
    expect(page.locator("#result")).to_contain_text("Rolled 6 − 2 (heavy or super-heavy tank) = 4")
    expect(page).to_have_url(re.compile(r"/aids/rubble/\?tank=heavy&dice=6,5,3$"))
    assert_usable(page)

    press(page, "Undo")
    expect(page.locator("#result h2")).to_have_text("Slides · Back")
    page.reload()
    expect(page.locator("#wanted")).to_contain_text("Distance")
    page.get_by_label("Veteran").check()
    expect(page.locator("#result h2")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"\?tank=heavy&crew=veteran$"))


@pytest.mark.parametrize("slugs", [["tank-trap"], pytest.param(all_aids(), marks=pytest.mark.slow)])
def test_on_a_phone_an_aid_keeps_its_dice_under_the_thumb(new_device, slugs):
    page = new_device(360)
    for slug in slugs:
        page.goto(f"/aids/{slug}/")
        expect(page.locator("#faces")).to_be_in_viewport(ratio=1)
        before = page.locator("#faces").bounding_box()
        press(page, "Roll", exact=True)
        expect(page.locator("#result h2")).to_be_in_viewport()
        assert page.locator("#faces").bounding_box() == before
        assert_usable(page)


def test_an_open_aid_rolls_with_no_signal_and_no_service_worker(desk):
    desk.goto("/aids/circus-animals/")
    desk.context.set_offline(True)
    desk.get_by_label("4", exact=True).first.check()
    expect(desk.locator("#odds")).to_contain_text("For each of 4 dice")
    desk.evaluate("[1, 1, 4].forEach(n => document.getElementById(`face-${n}`).click())")
    press(desk, "Roll the rest")
    expect(desk).to_have_url(re.compile(r"\?animals=4&dice=1,1,4,[1-6]$"))
    expect(desk.locator(".throws li")).to_have_count(4)


# Sets the answers and taps the dice, then gives what the page shows after each step.
PLAY = """async ([answers, dice]) => {
    const shown = (page) => ["odds", "result", "controls"].map((id) => {
        const part = page.getElementById(id).cloneNode(true);
        // Only a form that is sent needs these.
        part.querySelector("input")?.remove();
        part.querySelector("#undo")?.removeAttribute("value");
        if (!part.className) part.removeAttribute("class");
        return part.outerHTML.replace(/\\s+/g, " ").replace(/> </g, "><");
    });
    const steps = [];
    const compare = async () => {
        const html = await (await fetch(location)).text();
        const fromServer = new DOMParser().parseFromString(html, "text/html");
        steps.push([location.search, shown(document), shown(fromServer)]);
    };
    for (const input of document.querySelectorAll("#questions input"))
        input.checked = answers[input.name] === input.value;
    document.getElementById("aid").dispatchEvent(new Event("change"));
    await compare();
    for (const face of dice) {
        document.getElementById(`face-${face}`).click();
        await compare();
    }
    return steps;
}"""


@pytest.mark.slow
@pytest.mark.parametrize("aid", all_aids().values(), ids=all_aids())
def test_the_script_shows_what_the_server_does_for_every_set_of_answers(desk, aid):
    desk.goto(f"/aids/{aid.slug}/")
    random = Random(aid.slug)
    for choices in product(*(question.choices for question in aid.questions.values())):
        answers = dict(zip(aid.questions, choices, strict=True))
        attempt = Attempt(aid, answers)
        # A whole roll, and the first die of the next.
        dice = Roll(attempt).add(random.choices(FACES, k=40)).dice
        dice += random.choices(FACES, k=min(attempt.count, 1))
        for query, by_script, by_server in desk.evaluate(PLAY, [answers, dice]):
            assert by_script == by_server, query


@pytest.mark.slow
def test_an_aid_works_without_scripts(browser, server):
    with browser.new_context(base_url=server.url, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/aids/rubble/")
        page.get_by_label("Heavy or super-heavy").check()
        for face in (6, 5, 3):
            tap(page, face)
            page.wait_for_url(f"**dice=*{face}")
        press(page, "Undo")
        expect(page.locator("#result h2")).to_have_text("Slides · Back")
