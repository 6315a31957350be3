"""The sheet as Chromium lays it out. It needs no server: the test answers every request."""

import io
import os
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from django.contrib.staticfiles import finders
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from tests.browser.steps import assert_usable
from tests.chromium import MISSING, QUIET, find_chromium

from .forces import force, grand_palais, legal_zug, page_of, unit


@pytest.fixture
def show(rulebook):
    """A browser for each test, since Django refuses to query while Playwright is running."""
    if (chromium := find_chromium()) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)

    def static_file(route):
        route.fulfill(path=finders.find(urlsplit(route.request.url).path.removeprefix("/static/")))

    def show(army):
        html = page_of(rulebook, army)
        page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.route("**/static/**", static_file)
        page.goto("http://localhost/")
        return page

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_page(viewport={"width": 360, "height": 800})
        yield show


def sheets(page, paper):
    """The text of each printed sheet, without the spaces that a PDF only guesses at."""
    pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
    return ["".join(sheet.extract_text().split()) for sheet in pdf.pages]


def test_a_thousand_points_print_on_two_sheets_without_the_site_around_them(show):
    page = show(replace(grand_palais(), name="Libération – Kübelwagen & Cœur"))
    for paper in ("A4", "Letter"):
        first, last = sheets(page, paper)
        assert "LIBÉRATION–KÜBELWAGEN&CŒUR" in first
        assert not any(word in first for word in ("PRINT", "SCENARIOS"))
        assert "DavidPoulin" in last
        assert "NOTLEGAL" not in first + last


def test_every_sheet_of_an_illegal_force_is_marked_and_holds_only_whole_units(show):
    kit = {"nco-smg": 1, "lmg": 1}
    squads = [
        unit("heer-infantry-squad", f"u{n}", options=kit, name=f"Top{n}", notes="Bottom")
        for n in range(22)
    ]
    page = show(force(*squads))
    for paper in ("A4", "Letter"):
        printed = sheets(page, paper)
        assert len(printed) > 2
        assert all("NOTLEGAL" in sheet for sheet in printed)
        assert [s.count("Top") for s in printed] == [s.count("Bottom") for s in printed]


def test_the_sheet_is_usable_on_a_phone_whatever_the_names(show):
    long = "W" * 200
    gun = unit("flak-36-88mm", name=long, notes=long, price=100_000)
    assert_usable(show(legal_zug(gun, name=long, notes=long, emplacements={"sandbags": 2})))


def test_the_print_button_opens_the_print_dialogue(show):
    page = show(legal_zug())
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
