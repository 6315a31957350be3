import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armies.models import Owner, SavedForce
from armies.services import forces, links
from armies.web.visitors import COOKIE
from tests.notation import sicherung
from tests.players import Player


def test_the_link_shows_the_force_as_it_is_now(player, stranger, saved, link):
    player.open(saved).click("name_force", name="Renamed")
    assert "<h1>Renamed</h1>" in stranger.get(link).text


def test_house_rules_are_plain_to_the_reader(player, stranger):
    saved = player.save(sicherung("milice-squad men=10 lmg price=0"))
    page = stranger.get(f"/shared/{links.make(saved.pk, links.READ)}/").text
    assert "<small>with house rules</small>" in page
    assert "French Milice Squad is priced at 0 points" in page


def test_the_page_gives_away_neither_the_id_nor_the_key(player, stranger, saved, link):
    for reader in (stranger, player):
        whole = reader.get(link).serialize().decode()
        assert [text for text in (str(saved.pk), saved.pk.hex, player.key) if text in whole] == []


def test_the_token_is_no_key(stranger, saved, link):
    stranger.cookies[COOKIE] = link.split("/")[2]
    assert stranger.get(saved.get_absolute_url()).status_code == 404


def test_viewing_writes_nothing(stranger, link):
    with CaptureQueriesContext(connection) as queries:
        assert stranger.get(link).status_code == 200
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert COOKIE not in stranger.cookies


def test_a_newcomer_gets_a_copy_that_only_they_can_edit(player, stranger, saved, link):
    builder = stranger.post(f"{link}copy/").url
    copy = SavedForce.objects.exclude(pk=saved.pk).get()
    assert builder == copy.get_absolute_url()
    assert copy.document == saved.document
    assert (stranger.get(builder).status_code, player.get(builder).status_code) == (200, 404)
    assert links.find(copy.pk, links.READ) is None


def test_a_copy_joins_the_forces_that_the_reader_has(link):
    reader = Player()
    reader.save(sicherung())
    reader.post(f"{link}copy/")
    assert reader.owner.savedforce_set.count() == 2


def test_a_deleted_force_is_gone_until_it_is_restored(stranger, saved, link):
    forces.delete(saved)
    page = stranger.get(link)
    assert (page.status_code, "Libération" in page.text) == (404, False)
    forces.restore(saved)
    assert stranger.get(link).status_code == 200


def test_a_revoked_link_can_be_neither_read_nor_copied(stranger, saved, link):
    links.revoke(saved.pk, links.READ)
    for page in (stranger.get(link), stranger.post(f"{link}copy/")):
        assert (page.status_code, "Ask them for a new link" in page.text) == (404, True)
    assert Owner.objects.count() == 1


@pytest.mark.parametrize("token", ["rvl_cut", "é", "%00", "x" * 5000], ids=lambda text: text[:8])
def test_a_damaged_link_gets_the_friendly_page(stranger, token):
    page = stranger.get(f"/shared/{token}/")
    assert (page.status_code, "no longer works" in page.text) == (404, True)


def test_a_link_with_another_role_does_not_show_the_roster(stranger, saved):
    assert stranger.get(f"/shared/{links.make(saved.pk, 'german')}/").status_code == 404
