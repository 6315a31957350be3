from playwright.sync_api import expect

from armies.importers.battlescribe import limits
from tests.battlescribe.rosters import PATROL, as_zip

from .steps import add_latency, assert_usable, expect_console, expect_points, hold_request, press

LIST = "HQ\nLeutnant\nHeer squad, 6 men\nMilice"


def choose_file(page, content):
    file = {"name": "patrol.rosz", "mimeType": "application/zip", "buffer": content}
    page.get_by_label("Upload a file").set_input_files(file)


def paste(page, text=LIST):
    page.goto("/import/")
    page.get_by_label("Or paste a list").fill(text)
    press(page, "Preview")
    expect(page.locator("#preview")).to_be_visible()


def line_of(page, source):
    return page.locator(".line", has=page.locator(".written", has_text=source))


def correct(page, source):
    line = line_of(page, source)
    line.locator(".toggle").click()
    expect(line.locator(".editor")).to_be_visible()
    return line


def save(page):
    press(page, "Save")
    page.wait_for_url("**/forces/*/")
    return page.url


def test_a_roster_is_previewed_put_right_and_saved(page):
    page.goto("/")
    page.get_by_role("link", name="Import a list").click()
    assert_usable(page)
    choose_file(page, as_zip(PATROL))
    press(page, "Preview")
    expect_points(page, 295)
    expect(page.locator(".stamp")).to_contain_text("Not legal")
    assert_usable(page)

    unit = correct(page, "Panhard 179").get_by_label("Unit", exact=True)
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
    unit = correct(page, "Panhard 179").get_by_label("Unit", exact=True)
    points = page.get_by_label("Agreed points")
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


def test_a_line_is_corrected_by_keyboard_and_keeps_the_focus(page):
    paste(page)
    line = line_of(page, "Heer squad")
    line.get_by_role("button", name="Change").focus()
    top = line.bounding_box()["y"]
    page.keyboard.press("Enter")
    expect(line.get_by_role("button", name="Close")).to_be_focused()
    assert abs(line.bounding_box()["y"] - top) < 1
    assert_usable(page)
    for key in ("Tab", "Tab", "Tab", "2", "Enter"):
        page.keyboard.press(key)
    expect(line).to_contain_text("2× Heer Infantry Squad")
    expect(line.get_by_label("How many")).to_be_focused()

    line.get_by_role("button", name="Leave it out").press("Enter")
    expect(line.get_by_role("button", name="Put it back")).to_be_focused()
    expect(line).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(line).to_contain_text("2× Heer Infantry Squad")


def test_changes_made_before_any_answer_are_all_kept(desk):
    paste(desk)
    line = correct(desk, "Milice")
    add_latency(desk)
    line.get_by_role("button", name="Leave it out").click()
    line_of(desk, "Heer squad").get_by_role("button", name="Change").click()
    line = line_of(desk, "Heer squad")
    line.get_by_label("Men 5").select_option("10")
    line.get_by_label("Light machine gun").check()
    expect_points(desk, 50 + 120)
    expect(line.get_by_label("Light machine gun")).to_be_checked()
    line.get_by_label("How many").fill("2")
    save(desk)
    expect_points(desk, 50 + 2 * 120)


def test_back_forward_and_reload_show_the_preview_and_save_makes_one_force(desk):
    desk.goto("/import/")
    choose_file(desk, as_zip(PATROL))
    press(desk, "Preview")
    press(desk, "Panhard 178")
    expect_points(desk, 310)
    saved = save(desk)
    desk.go_back()
    expect(desk.locator("#preview #points")).to_have_text("310")
    desk.go_back()
    expect(desk.get_by_label("Or paste a list")).to_be_visible()
    desk.go_forward()
    expect(desk.locator("#preview #points")).to_have_text("310")
    assert desk.reload().request.method == "GET"
    expect(desk.locator("#preview #points")).to_have_text("310")
    assert save(desk) == saved
    desk.go_back()
    desk.get_by_role("link", name="Import another file").click()
    desk.get_by_label("Or paste a list").fill(LIST)
    press(desk, "Preview")
    expect(line_of(desk, "Milice")).to_be_visible()


def test_an_edit_to_the_text_outlasts_a_reload_with_its_corrections(desk):
    paste(desk)
    correct(desk, "Heer squad").get_by_label("Men 5").select_option("10")
    press(desk, "Edit the pasted list")
    expect(desk.get_by_label("Or paste a list")).to_have_value(LIST)
    desk.reload()
    desk.get_by_label("Or paste a list").fill("Heer squad, 6 men")
    press(desk, "Preview")
    expect_points(desk, 100)
    desk.go_back()
    expect(desk.get_by_label("Or paste a list")).to_have_value("Heer squad, 6 men")


def test_the_count_leads_to_each_line_to_check(desk):
    paste(desk, "Leutnant\nMilice - 1pts\nMedic\nHeer squad - 2pts")
    desk.get_by_role("link", name="2 lines to check").click()
    expect(line_of(desk, "Milice").locator(".toggle")).to_be_focused()
    desk.get_by_role("link", name="Next to check").click()
    expect(line_of(desk, "Heer squad").locator(".toggle")).to_be_focused()


def test_without_scripts_a_line_is_corrected_and_back_shows_it(browser, server):
    with browser.new_context(base_url=server.url, java_script_enabled=False) as context:
        page = context.new_page()
        paste(page, "Heer squad")
        correct(page, "Heer squad").get_by_label("Men 5").select_option("10")
        press(page, "Done")
        expect_points(page, 100)
        saved = save(page)
        page.go_back()
        expect(page.locator("#preview #points")).to_have_text("100")
        assert save(page) == saved
