from pathlib import Path

from playwright.sync_api import expect

from tests.roster.pdfs import pages, text_of

from .steps import assert_usable, press, start


def open_roster(page):
    start(page)
    page.goto(page.url.partition("?")[0] + "roster/")


def test_a_player_downloads_a_pdf_and_the_choices_are_remembered(page):
    open_roster(page)
    assert_usable(page)
    press(page, "PDF")
    assert_usable(page)
    page.get_by_label("Letter").check()
    page.get_by_label("pick list").check()
    with page.expect_download() as download:
        press(page, "Download")
    pdf = Path(download.value.path()).read_bytes()
    assert download.value.suggested_filename.endswith(".pdf")
    assert pages(pdf)[0].mediabox.width == 612
    assert "Pick list" in text_of(pdf)

    page.reload()
    expect(page.get_by_label("Letter")).to_be_checked()


def test_a_player_copies_the_text_for_a_forum(page):
    open_roster(page)
    press(page, "Export")
    assert_usable(page)
    page.get_by_role("link", name="into a forum").click()
    assert_usable(page)
    press(page, "Copy")
    expect(page.get_by_role("status")).to_have_text("Copied.")


def test_the_saved_page_needs_nothing_but_itself(desk, tmp_path):
    open_roster(desk)
    press(desk, "Export")
    with desk.expect_download() as download:
        desk.get_by_role("link", name="HTML").click()
    download.value.save_as(saved := tmp_path / "roster.html")

    asked = []
    desk.on("request", lambda request: asked.append(request.url))
    desk.goto(saved.as_uri())
    assert [url for url in asked if not url.startswith("data:")] == [saved.as_uri()]
    assert desk.evaluate("document.fonts.ready.then(all => [...all][0].status)") == "loaded"
    assert desk.locator(".symbol use").first.evaluate("use => use.getBBox().width") > 0
