"""The longer French, on the narrowest phone."""

import pytest
from playwright.sync_api import expect

from .steps import assert_usable, hold_request, open_unit, press, wait_for_answers

PAGES = [
    *("/", "/forces/", "/collection/", "/games/", "/import/", "/more-games/", "/offline/"),
    *("/scenarios/grand-palais/", "/aids/tank-trap/", "/stonne/", "/dinant/"),
    *("/reference/", "/reference/quick/", "/reference/units/free-french-rifle-squad/"),
]


@pytest.fixture
def phone(new_device):
    return new_device(320, locale="fr-FR")


@pytest.mark.parametrize("address", PAGES)
def test_a_page_fits(phone, address):
    phone.goto(address)
    expect(phone.locator("html")).to_have_attribute("lang", "fr")
    assert_usable(phone)


def test_the_builder_fits_and_foresees_its_totals_in_french(phone):
    phone.goto("/new/police-prefecture/german/")
    press(phone, "Composer ma force")
    phone.wait_for_function("() => typeof queue !== 'undefined'")
    expect(phone.locator("#allowance")).to_have_text("1 300")
    expect(phone.locator("#left")).to_have_text("1 111")
    assert_usable(phone)

    open_unit(phone, "Escouade")
    wait_for_answers(phone)
    assert_usable(phone)
    release = hold_request(phone, "**/click/")
    phone.locator("#men").get_by_text("+", exact=True).click()
    expect(phone.locator("#left")).to_have_text("1 101")
    release()
    wait_for_answers(phone)
    expect(phone.locator("#left")).to_have_text("1 101")


def test_the_masthead_is_one_row(phone):
    phone.goto("/forces/")
    phone.evaluate("document.fonts.ready")
    assert phone.locator(".masthead").bounding_box()["height"] < 60
