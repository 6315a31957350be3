"""The fallbacks for Safari 15, in a Chromium that has had the newer features taken away."""

import re

import pytest
from playwright.sync_api import expect

from . import test_main_job
from .steps import press

TAKE_AWAY = """
for (const [owner, names] of [
  [HTMLElement.prototype, ["hidePopover", "showPopover", "inert"]],
  [Element.prototype, ["checkVisibility", "moveBefore"]],
  [HTMLFormElement.prototype, ["requestSubmit"]],
  [SubmitEvent.prototype, ["submitter"]],
  [Document, ["parseHTMLUnsafe"]],
  [Object, ["hasOwn"]],
]) for (const name of names) delete owner[name];
addEventListener("DOMContentLoaded", () => {
  for (const panel of document.querySelectorAll("[popover]")) panel.removeAttribute("popover");
});
window.RegExp = new Proxy(RegExp, {
  construct: (real, [pattern, flags]) => new real(pattern === "(?<=a)" ? "(" : pattern, flags),
});
"""
NEWER_CSS = r'(?<=:)has(?=\()|(?<=\d)dvh|(?<=overflow-wrap: )anywhere|/ ""'


@pytest.fixture
def phone(new_device):
    def spoil(route):
        response = route.fetch()
        route.fulfill(response=response, body=re.sub(NEWER_CSS, "unknown", response.text()))

    page = new_device(390)
    page.add_init_script(TAKE_AWAY)
    page.route("**/static/css/*", spoil)
    return page


def test_the_main_job_and_a_download_with_no_popovers(phone):
    test_main_job.test_build_break_fix_and_print_the_german_force_for_scenario_1(phone)
    paper, exports = phone.get_by_label("Letter"), phone.get_by_role("link", name="into a forum")
    expect(paper).to_be_hidden()
    press(phone, "Export")
    expect(exports).to_be_in_viewport()
    press(phone, "Close")
    expect(exports).to_be_hidden()
    press(phone, "PDF")
    paper.check()
    with phone.expect_download():
        press(phone, "Download")
    expect(paper).to_be_hidden()


def test_a_table_aid_shows_which_answer_is_chosen(phone):
    phone.goto("/aids/")
    phone.locator(".aid-list a").first.click()
    expect(phone.locator(".tile :checked").first).to_have_css("opacity", "1")


def test_the_api_page_lists_its_routes(phone):
    phone.goto("/api/v1/docs/")
    expect(phone.get_by_text("POST /api/v1/validate/")).to_be_visible()
