"""The copies follow the player's language."""

import pytest
from playwright.sync_api import expect

from .steps import keep_roster, wait_for_copies, wait_until

pytestmark = pytest.mark.slow


def test_the_switch_has_every_copy_fetched_anew(phone, no_signal):
    roster = f"{keep_roster(phone)}roster/"
    english = phone.evaluate("caches.keys()")
    phone.goto("/forces/")
    phone.get_by_role("link", name="Français").click()
    expect(phone.get_by_role("heading", name="Mes forces")).to_be_visible()
    phone.wait_for_load_state("networkidle")
    # The browser looks for a new worker by itself.
    wait_until(phone, "caches.keys()", set(english).isdisjoint)
    wait_for_copies(phone, lambda copies: 'lang="fr">' in copies.get(roster, ""))
    with no_signal():
        for address in (roster, "/"):
            phone.goto(address)
            expect(phone.locator("html")).to_have_attribute("lang", "fr")
