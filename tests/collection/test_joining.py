import pytest
from django.test import Client

from armies.common.conflicts import StaleError
from armies.models import SavedCollection
from armies.services import collections, owners
from tests.players import Tool

from .conftest import SHELF, Collector

JOIN = "/devices/join/"


def test_it_follows_the_private_link_to_a_new_device(player):
    phone = Client()
    asked = phone.post(JOIN, {"key": player.keep(SHELF).key})
    assert "A collection of 38 figures and 8 models" in asked.text
    assert "larger count" not in asked.text
    phone.post(JOIN, {"key": player.key, "confirm": "yes"})
    assert "38 figures and 8 models" in phone.get("/collection/").text


def test_two_collections_become_one_with_the_larger_counts_and_the_player_is_told(player):
    player.keep(SHELF)
    phone = Collector().keep({"figures": {"german": {"rifle": 20}}, "models": {"german-truck": 3}})
    assert "the larger count is kept" in phone.post(JOIN, {"key": player.key}).text
    joined = phone.post(JOIN, {"key": player.key, "confirm": "yes"}, follow=True)
    assert "now one, of 38 figures and 9 models" in joined.text
    assert player.stored == SHELF | {"models": SHELF["models"] | {"german-truck": 3}}
    assert SavedCollection.objects.count() == 1


@pytest.mark.parametrize("has_the_link", [True, False])
def test_the_only_collection_keeps_its_switch(player, has_the_link):
    collections.set_in_use(player.keep(SHELF).owner, False)
    keys = [player.key, Collector().keep({}).key]
    saved = collections.saved_for(owners.join(*(keys if has_the_link else keys[::-1])))
    assert (saved.document, saved.in_use) == (SHELF, False)


def test_an_etag_from_before_the_join_is_stale_for_both(player):
    phone = Collector().keep({"models": {"bus": 1}}).keep({"models": {"bus": 2}})
    tools = [Tool(player.keep(SHELF).key), Tool(phone.key)]
    tags = [tool.get("/api/v1/collection/")["ETag"] for tool in tools]
    owners.join(player.key, phone.key)
    for tool, tag in zip(tools, tags, strict=True):
        assert tool.put("/api/v1/collection/", {}, headers={"If-Match": tag}).status_code == 412


def test_a_save_that_a_join_overtakes_is_refused_as_stale(db):
    (_, key), (joined, own_key) = owners.create_owner(), owners.create_owner()
    owners.join(key, own_key)
    with pytest.raises(StaleError):
        collections.set_in_use(joined, False)
