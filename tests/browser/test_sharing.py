import pytest
from playwright.sync_api import expect

from .steps import assert_usable, press, start

NO_CLIPBOARD_API = "delete Navigator.prototype.clipboard"
SHARE_SHEET = "navigator.share = async (sent) => { window.sent = sent; }"


@pytest.fixture
def other(page, new_device):
    return new_device(page.viewport_size["width"])


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def share(page):
    start(page)
    page.goto(f"{page.url}roster/")
    follow(page, "Share")
    press(page, "Make a link")
    return page.get_by_role("textbox", name="Read-only link").input_value()


def private_link(page):
    page.goto("/forces/")
    follow(page, "Use on another device")
    return page.get_by_role("textbox", name="Private link", exact=True).input_value()


def expect_heading(page, words):
    expect(page.get_by_role("heading", level=1)).to_have_text(words)


def assert_copies(page, button, text):
    press(page, button)
    expect(page.get_by_text("Copied.")).to_be_visible()
    page.goto("/devices/join/")
    page.get_by_label("Private link or key").press("ControlOrMeta+V")
    expect(page.get_by_label("Private link or key")).to_have_value(text)


def requests_of(page):
    made = []
    page.on("request", lambda request: made.append(request))
    return made


def test_an_opponent_reads_and_copies_a_force_until_the_link_is_revoked(
    page, other, console_errors
):
    link = share(page)
    page.get_by_text("Stop sharing").click()
    assert_usable(page)

    requests = requests_of(other)
    other.goto(link)
    expect(other.locator("#roster-total")).to_have_text("189")
    assert_usable(other)
    press(other, "Copy to my forces")
    expect(other.locator("#points")).to_have_text("189")
    assert not any("rvl_" in request.headers.get("referer", "") for request in requests)

    press(page, "Revoke the link")
    expect(page.get_by_text("Not shared.")).to_be_visible()
    assert_usable(page)
    other.goto(link)
    expect_heading(other, "This link no longer works")
    assert_usable(other)
    assert "404" in console_errors.pop()


def test_the_private_link_joins_two_devices_until_the_key_is_replaced(page, other):
    start(page)
    start(other, side="french")
    link = private_link(page)
    page.get_by_text("Your key, for the API").click()
    page.get_by_text("Lost a device").click()
    assert_usable(page)

    requests = requests_of(other)
    other.goto(link)
    expect_heading(other, "Join these devices?")
    assert other.url == link.partition("#")[0]
    assert_usable(other)
    press(other, "Join the devices")
    expect(other.locator(".forces li")).to_have_count(2)
    assert not any("rvk_" in sent.url + sent.headers.get("referer", "") for sent in requests)

    press(page, "Replace my key")
    expect(page.get_by_text("Every other device is signed out.")).to_be_visible()
    follow(page, "My forces")
    expect(page.locator(".forces li")).to_have_count(2)
    other.reload()
    expect(other.get_by_text("You have no forces yet.")).to_be_visible()


def test_a_new_device_recovers_from_a_damaged_link_by_pasting_it(page, other, console_errors):
    start(page)
    link = private_link(page)
    other.goto(link[:-5])
    expect(other.get_by_text("That key is cut short.")).to_be_visible()
    assert_usable(other)
    assert "400" in console_errors.pop()
    other.get_by_label("Private link or key").fill(link)
    press(other, "Continue")
    press(other, "Join the devices")
    expect(other.locator(".forces li")).to_have_count(1)
    other.go_back()
    expect(other.get_by_label("Private link or key")).to_be_empty()


def test_the_link_can_be_copied_sent_and_scanned(desk):
    desk.add_init_script("delete Navigator.prototype.share")
    link = share(desk)
    share_page = desk.url
    expect(desk.get_by_role("button", name="Copy read-only link")).to_be_visible()
    expect(desk.get_by_role("button", name="Send")).to_be_hidden()
    assert_copies(desk, "Copy read-only link", link)

    desk.add_init_script(SHARE_SHEET)
    desk.emulate_media(color_scheme="dark")
    desk.goto(share_page)
    press(desk, "Send")
    assert desk.evaluate("sent.url") == link

    # Not every camera reads an inverted code.
    ground, modules = desk.get_by_role("img", name="QR code").locator("path").all()
    expect(ground).to_have_css("fill", "rgb(255, 255, 255)")
    expect(modules).to_have_css("stroke", "rgb(0, 0, 0)")
    assert_usable(desk)

    desk.add_init_script(NO_CLIPBOARD_API)
    assert_copies(desk, "Copy private link", private_link(desk))
