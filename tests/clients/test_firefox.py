"""The job of tests/browser/test_main_job.py, in a second engine."""

import pytest

from tests.roster.pdfs import text_of

pytest.importorskip("marionette_driver")
from .firefox import Firefox, find_firefox


# Firefox has no narrower window than 500 px, which gets a phone's layout.
@pytest.fixture(params=[500, 1280], ids=["phone", "desk"])
def firefox(request, tmp_path):
    firefox = Firefox(find_firefox() or pytest.skip("No Firefox on PATH."), tmp_path)
    try:
        firefox.start_session()
        firefox.set_window_rect(width=request.param, height=900)
        yield firefox
    finally:
        firefox.cleanup()


def test_build_break_fix_and_print_the_german_force_for_scenario_1(firefox, server):
    press, expect, expect_text = firefox.press, firefox.expect, firefox.expect_text
    firefox.navigate(server.url)
    press("German attacks", "a")
    expect("input[name=name]").send_keys("Kampfgruppe Cité")
    press("Start building")
    expect_text("#verdict", "Legal")
    press("Truck", ".unit > button b")
    press("Remove unit")
    expect_text("#points", "150")
    expect_text("#verdict", "Not legal 3 problems")

    press("Add a unit", "#add-0")
    press("Transports", "#panel summary")
    press("Truck", "#panel button")
    expect_text("#points", "189")
    expect_text("#verdict", "Legal")
    press("Done")

    press("Heer Infantry Squad #1", ".unit > button")
    press("", "#panel [aria-label^='One man more']")
    press("Light machine gun", "#panel button")
    press("Veteran", "#panel button")
    expect_text("#points", "237")
    expect_text("#verdict", "Not legal 1 problem")
    expect("#panel .inline-findings", "can't be veteran")
    press("regular", "#panel .fix")
    expect_text("#points", "219")
    expect_text("#verdict", "Legal")
    press("Done")

    press("Roster", "a")
    expect_text("#roster-total", "219")
    press("PDF")
    press("Download")
    for pdf in (firefox.printed(), firefox.downloaded()):
        text = text_of(pdf).lower().replace(" ", "")
        assert all(words in text for words in ("kampfgruppecité", "219", "truck"))
        assert "download" not in text
    assert firefox.page_errors() == []


def test_an_aid_opens_and_rolls_with_no_signal(firefox, server):
    firefox.navigate(f"{server.url}/aids/")
    is_kept = "caches.match('/aids/rubble/').then((copy) => arguments[0](Boolean(copy)))"
    firefox.until(lambda: firefox.execute_async_script(is_kept, sandbox=None), "the aid's copy")
    server.kill()
    try:
        firefox.navigate(server.url)
        firefox.press("A tank crossing rubble", "a")
        firefox.press("", "#face-6")
        firefox.expect_text("#result h2", "Crosses")
    finally:
        server.start()
