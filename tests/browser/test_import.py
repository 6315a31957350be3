from playwright.sync_api import expect

from armies.importers.battlescribe import limits
from tests.battlescribe.rosters import PATROL, as_zip

from .steps import add_latency, assert_usable, expect_console, expect_points, hold_request, press


def choose_file(page, content):
    file = {"name": "patrol.rosz", "mimeType": "application/zip", "buffer": content}
    page.get_by_label("Upload a file").set_input_files(file)


def test_a_roster_is_previewed_put_right_and_saved(page):
    page.goto("/")
    page.get_by_role("link", name="Import a list").click()
    assert_usable(page)
    choose_file(page, as_zip(PATROL))
    press(page, "Preview")
    expect_points(page, 295)
    expect(page.locator(".stamp")).to_contain_text("Not legal")
    assert_usable(page)

    unit = page.get_by_label("The unit for Panhard 179")
    unit.focus()
    unit.select_option("panhard-178")
    expect_points(page, 310)
    expect(page.locator(".stamp")).to_have_text("Legal")
    expect(unit).to_be_focused()

    page.get_by_label("Keep the list’s prices").check()
    expect_points(page, 300)
    expect(unit).to_have_value("panhard-178")
    assert_usable(page)

    press(page, "Save")
    page.wait_for_url("**/forces/*/")
    expect_points(page, 300)


def test_a_pasted_list_survives_a_refusal_and_an_edit(desk, console_errors):
    desk.goto("/import/")
    text = desk.get_by_label("Or paste a list")
    text.fill("\n<roster>")
    press(desk, "Preview")
    expect(desk.get_by_role("alert")).to_contain_text("XML is broken")
    expect(text).to_have_value("\n<roster>")
    assert "400" in console_errors.pop()

    text.fill("Leutnant\n2x Heer squad")
    press(desk, "Preview")
    desk.get_by_label("Agreed points").fill("100")
    desk.keyboard.press("Enter")
    expect(desk.get_by_role("status")).to_contain_text("150/100")
    press(desk, "Edit the pasted list")
    expect(text).to_have_value("Leutnant\n2x Heer squad")
    expect(desk.get_by_label("Agreed points")).to_have_value("100")


def test_typed_points_outlast_an_answer_and_a_mistake_keeps_the_choices(page, console_errors):
    page.goto("/import/")
    choose_file(page, as_zip(PATROL))
    press(page, "Preview")
    add_latency(page)
    unit, points = page.get_by_label("The unit for Panhard 179"), page.get_by_label("Agreed points")
    release = hold_request(page, "**/import/")
    unit.select_option("panhard-178")
    points.press_sequentially("62")
    release()
    expect_points(page, 310)
    points.press_sequentially(".5")
    expect(points).to_have_value("62.5")

    points.blur()
    expect(page.get_by_text("Enter a whole number of points")).to_be_visible()
    with page.expect_navigation():
        press(page, "Save")
    expect(points).to_have_value("62.5")
    expect(page.get_by_text("Enter a whole number of points")).to_be_in_viewport()
    expect(unit).to_have_value("panhard-178")
    expect_console(console_errors, "422", "400")
    points.fill("625")
    press(page, "Save")
    expect(page.locator("#allowance")).to_have_text("625")
    expect_points(page, 310)


def test_too_large_a_file_is_refused_before_it_is_sent(desk):
    desk.goto("/import/")
    choose_file(desk, bytes(limits.BYTES + 1))
    message = desk.get_by_label("Upload a file").evaluate("input => input.validationMessage")
    assert message == str(limits.TOO_LARGE)
