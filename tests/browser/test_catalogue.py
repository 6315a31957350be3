"""Searching the catalogue, and what an admin's change to it looks like to a player."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.server import FIXED_SEEDS, RIVOLI, environment, running_server

from .steps import add_latency, assert_usable, choose, done, open_unit, press, start

CHANGES = """
from armies.models import Option, Unit
Unit.objects.filter(pk="milice-squad").update(cost_inexperienced=40)
Option.objects.filter(slug="lmg").delete()
"""


@pytest.fixture(scope="module")
def data_dir(new_data_dir):
    return new_data_dir()


@pytest.fixture(scope="module")
def server(data_dir):
    """Of its own, as its catalogue is changed."""
    with running_server(data_dir, FIXED_SEEDS) as server:
        yield server


@pytest.fixture
def phone(new_device):
    add_latency(page := new_device(390))
    return page


def test_the_reference_finds_the_supplements_own_words(phone):
    phone.goto("/reference/")
    for query, first in {
        "Dug-in Units": "Dug-in",
        "Green Troops": "Green",
        "AP/AT Minefields": "Minefields",
        "armored car": "SdKfz 222",
        "shermans": "Sherman 75mm",
        "ruling 22": "R22",
    }.items():
        phone.get_by_role("searchbox").fill(query)
        expect(phone.locator("#results b").first).to_contain_text(first)
    assert_usable(phone)


def test_my_forces_finds_a_selector(phone):
    start(phone, "telephone-exchange")
    start(phone, "police-prefecture", "french")
    phone.goto("/forces/")
    phone.get_by_role("searchbox").fill("sicherung")
    press(phone, "Search")
    expect(phone.locator("main")).not_to_contain_text("Police Prefecture")
    expect(phone.locator("main")).to_contain_text("Telephone Exchange")


def test_a_changed_price_and_a_deleted_option_are_named(phone, data_dir):
    start(phone, "telephone-exchange")
    open_unit(phone, "French Milice Squad")
    expect(phone.locator("#panel")).to_contain_text("Priced in the supplement")
    choose(phone, "Light machine gun")
    done(phone)
    row = phone.locator(".unit", has_text="French Milice Squad").first
    expect(row).to_contain_text("Light machine gun")

    subprocess.run([*RIVOLI, "shell", "-c", CHANGES], env=environment(data_dir), check=True)
    phone.reload()
    expect(row).to_contain_text("Light machine gun")
    open_unit(phone, "French Milice Squad")
    expect(phone.locator("#panel")).to_contain_text("This site changed the inexperienced price")
    expect(phone.locator("#panel")).not_to_contain_text("Priced in the supplement")
    assert "lmg" not in phone.locator("body").inner_text().lower()
    assert_usable(phone)
