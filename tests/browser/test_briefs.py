"""The scenario pages and the reference."""

from playwright.sync_api import expect

from tests.roster.pdfs import pages

from .steps import assert_usable, open_unit, start

SMALLEST_LETTERING = """() => Math.min(...[...document.querySelectorAll('.map text')]
    .map(text => [text.getAttribute('font-size'), text.getScreenCTM()])
    .map(([size, matrix]) => size * Math.hypot(matrix.a, matrix.b)))"""


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_a_player_reads_a_scenario_and_starts_a_force_for_it(page):
    page.goto("/")
    follow(page, "Assault on the Grand Palais")
    expect(page.get_by_role("img", name="Suggested layout")).to_be_visible()
    assert page.evaluate(SMALLEST_LETTERING) >= 11
    page.locator("summary", has_text="Circus Animals").click()
    expect(page.get_by_text("two if it is the elephant")).to_be_visible()
    assert_usable(page)
    page.emulate_media(color_scheme="dark")
    assert_usable(page)
    follow(page, "Build the French force")
    expect(page.get_by_role("button", name="Start building")).to_be_visible()


def test_the_home_page_shows_the_maps_and_leads_to_a_scenarios_quick_reference(page):
    page.goto("/")
    follow(page, "Build a force")
    page.wait_for_function("() => document.querySelector('.scenario img').naturalWidth > 0")
    assert_usable(page)
    page.goto("/scenarios/grand-palais/")
    follow(page, "Quick reference")
    expect(page.get_by_role("link", name="Circus Animals")).to_be_visible()
    page.get_by_label("Scenario").select_option("through-the-barricades")
    page.get_by_role("button", name="Show its terrain").click()
    expect(page.get_by_role("link", name="Rubble")).to_be_visible()
    assert_usable(page)
    assert len(pages(page.pdf(format="Letter"))) == 1


def test_the_masthead_is_one_row(page):
    page.goto("/reference/")
    page.evaluate("document.fonts.ready")
    assert page.locator(".masthead").bounding_box()["height"] < 50


def test_a_search_works_as_you_type_and_survives_going_back(page):
    page.goto("/")
    follow(page, "Reference")
    page.wait_for_load_state()
    assert_usable(page)
    page.get_by_role("searchbox").press_sequentially("kradschu")
    page.wait_for_url("**/?q=kradschu")
    expect(page.get_by_role("searchbox")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("matches.")
    assert_usable(page)
    follow(page, "Kradschützen Squad")
    expect(page.get_by_role("heading", name="Options")).to_be_visible()
    assert_usable(page)
    page.go_back()
    expect(page.get_by_role("link", name="Kradschützen Squad").first).to_be_visible()
    page.goto("/reference/selectors/normandy-1944/")
    assert_usable(page)


def test_a_search_that_fails_says_so(desk, console_errors):
    desk.goto("/reference/")
    desk.context.set_offline(True)
    desk.get_by_role("searchbox").fill("rubble")
    expect(desk.get_by_role("alert")).to_contain_text("could not be updated")
    desk.context.set_offline(False)
    desk.get_by_role("button", name="Search").click()
    expect(desk.get_by_role("link", name="Rubble").first).to_be_visible()
    console_errors.clear()


def test_a_search_works_without_script(browser, server):
    with browser.new_context(base_url=server.url, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/reference/")
        page.get_by_role("searchbox").fill("molotov")
        page.keyboard.press("Enter")
        expect(page.get_by_role("link", name="Molotov Cocktails").first).to_be_visible()


def test_the_builder_links_a_unit_to_its_article(desk):
    start(desk)
    open_unit(desk, "Lieutenant")
    with desk.expect_popup() as opened:
        follow(desk, "Lieutenant in the reference")
    expect(opened.value.get_by_role("heading", level=1)).to_contain_text("Lieutenant")
