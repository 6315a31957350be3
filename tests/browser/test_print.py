"""The sheet as Chromium lays it out. It needs no server: the test answers every request."""

import io
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from pypdf import PdfReader

from armies.roster.styles import generated_css
from scenarios.loading import rulebook_from_fixtures
from tests.roster.forces import force, grand_palais, legal_zug, roster_of, unit

from .steps import assert_usable


@pytest.fixture(scope="module")
def rules():
    return rulebook_from_fixtures()


@pytest.fixture
def show(browser, rules, rf):
    def static_file(route):
        route.fulfill(path=finders.find(urlsplit(route.request.url).path.removeprefix("/static/")))

    def show(army):
        html = render_to_string("roster/page.html", {"roster": roster_of(rules, army)}, rf.get("/"))
        css = generated_css(rules)
        page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.route(
            "**/generated.css*", lambda route: route.fulfill(body=css, content_type="text/css")
        )
        page.route("**/static/**", static_file)
        page.goto("http://localhost/")
        return page

    with browser.new_page(viewport={"width": 360, "height": 800}) as page:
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
        assert "DavidPoulin" in last and "Sheet2of2" in last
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
