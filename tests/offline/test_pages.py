import struct

import pytest

from config.messages import BACKGROUND_HEADER
from tests.notation import sicherung
from tests.players import Player
from tests.pseudo_locale import plain_words, pseudo_language

OPT_IN = '<meta name="offline-copy"'


def test_the_manifests_icons_are_pngs_of_the_size_that_it_gives(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        png = client.get(icon["src"]).getvalue()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_the_manifest_is_translated(client):
    with pseudo_language():
        app = client.get("/manifest.webmanifest").json()
    words = [app["description"], *(shortcut["name"] for shortcut in app["shortcuts"])]
    assert plain_words(" ".join(words)) == set()


def test_a_message_waits_out_a_fetch_in_the_background(db):
    player = Player()
    address = player.save(sicherung()).get_absolute_url()
    player.post(f"{address}share/revoke/")
    roster = f"{address}roster/"
    assert "is revoked" not in player.get(roster, headers={BACKGROUND_HEADER: "1"}).text
    assert "is revoked" in player.get(roster).text


@pytest.mark.parametrize(
    ("address", "is_kept"),
    [
        ("/aids/wire/?dice=3", True),
        ("/aids/wire/?dice=7", False),
        ("/reference/units/", True),
        ("/reference/units/?q=panther", False),
        ("/scenarios/grand-palais/", True),
        ("/devices/", False),
        ("/devices/join/", False),
        ("/games/", False),
    ],
)
def test_which_pages_ask_to_be_kept(client, db, address, is_kept):
    assert (OPT_IN in client.get(address).text) is is_kept
