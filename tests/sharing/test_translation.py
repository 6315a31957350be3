"""In another language, no page for sharing a force or joining devices shows an English word."""

import re

import pytest

from tests.notation import sicherung
from tests.players import Player
from tests.pseudo_locale import accent_the_catalogue, plain_words, pseudo_language, untranslated

JOIN = "/devices/join/"


@pytest.fixture(scope="module")
def _accented_catalogue(module_db):
    with module_db():
        accent_the_catalogue()


@pytest.fixture(autouse=True)
def _another_language(_accented_catalogue, db):
    with pseudo_language():
        yield


def english_in(*pages):
    """Also in link previews, and in what sharing.js shows."""
    hidden = r'(?:data-(?:copied|not-\w+|share)|"og:\w+" content)="([^"]+)"'
    html = "".join(page.text for page in pages)
    return untranslated(html) | plain_words(" ".join(re.findall(hidden, html)))


def test_sharing_a_force(player, stranger, settings):
    settings.ALLOWED_HOSTS = ["*"]
    share = f"{player.save(sicherung()).get_absolute_url()}share/"
    pages = [player.get(share), player.post(share, follow=True)]
    link = pages[-1].context["path"]
    pages += [player.get(share, headers={"host": "localhost"}), stranger.get(link)]
    pages += [stranger.post(f"{link}copy/", follow=True)]
    pages += [player.post(f"{share}revoke/", follow=True), stranger.get(link)]
    assert english_in(*pages) == set()


def test_joining_devices(player, stranger):
    empty, phone = Player(), Player()
    for device in [player] * 7 + [phone]:
        device.save(sicherung())
    pages = [stranger.get("/devices/"), stranger.get(JOIN), player.get("/devices/")]
    for key in ("", "é", "rvl_", "rvk_", "rvk_" + "a" * 52, empty.key, player.key):
        pages += [device.post(JOIN, {"key": key}) for device in (stranger, phone)]
    for _ in range(2):
        pages.append(phone.post(JOIN, {"key": player.key, "confirm": "yes"}, follow=True))
    pages += [device.post("/devices/new-key/", follow=True) for device in (player, phone)]
    assert english_in(*pages) == {"rvk"}
