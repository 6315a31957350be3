from django.test import Client

from armies.models import Key, Owner
from armies.services import owners
from armies.web.visitors import COOKIE
from tests.players import Player


def test_the_private_link_has_the_key_in_its_fragment(player):
    page = player.get("/devices/").text
    assert f">http://testserver/devices/join/#{player.key}</textarea>" in page
    assert f">{player.key}</textarea>" in page


def test_the_key_is_not_stored(player):
    assert player.key[4:] not in str(Key.objects.values().get())


def test_a_device_with_no_forces_is_only_offered_to_paste_a_link(stranger):
    page = stranger.get("/devices/").text
    assert ("Private link or key" in page, "Replace my key" in page) == (True, False)
    assert not Owner.objects.exists()


def test_a_new_key_signs_out_every_other_device(player, saved):
    joined, same_key = Player(), Client()
    owners.join(player.key, joined.key)
    same_key.cookies[COOKIE] = player.key
    page = player.post("/devices/new-key/", follow=True)
    assert page.context["key"] == player.cookies[COOKIE].value != player.key
    opened = [device.get(saved.get_absolute_url()) for device in (player, joined, same_key)]
    assert [reply.status_code for reply in opened] == [200, 404, 404]


def test_a_new_key_leaves_read_only_links_and_other_owners_alone(player, link):
    other = Player()
    player.post("/devices/new-key/", follow=True)
    assert other.get(link).status_code == 200
    assert owners.find_owner(other.key) == other.owner


def test_a_lost_reply_does_not_lock_the_owner_out(player):
    player.post("/devices/new-key/")
    assert owners.find_owner(player.key) == player.owner


def test_a_signed_out_device_can_not_replace_the_key(player):
    newer = owners.another_key(player.key)
    owners.keep_only(newer)
    assert "Nothing was changed" in player.post("/devices/new-key/", follow=True).text
    assert owners.find_owner(newer) == player.owner
    assert Key.objects.count() == 1
