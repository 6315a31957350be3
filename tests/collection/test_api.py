import pytest

from armies.models import SavedCollection
from armies.services import collections
from tests.players import Player, Tool

from .conftest import EMPTY, OUTDATED, SHELF

URL = "/api/v1/collection/"


@pytest.fixture
def tool(player):
    return Tool(player.key)


def test_it_is_empty_until_it_is_put_and_is_only_its_owners(tool):
    assert tool.get(URL).json() == EMPTY
    assert not SavedCollection.objects.exists()
    assert tool.put(URL, SHELF).json() == tool.get(URL).json() == SHELF
    assert Tool(Player().key).get(URL).json() == EMPTY
    assert tool.put(URL, {"models": {"bus": 1}}).json() == EMPTY | {"models": {"bus": 1}}


def test_of_two_puts_on_one_etag_only_the_first_lands(tool):
    headers = {"If-Match": tool.get(URL)["ETag"]}
    first, second = tool.put(URL, SHELF, headers=headers), tool.put(URL, {}, headers=headers)
    assert (first.status_code, second.status_code) == (200, 412)
    assert (tool.get(URL).json(), tool.get(URL)["ETag"]) == (SHELF, first["ETag"])


def test_every_fault_is_listed_and_nothing_is_saved(player, tool):
    player.keep(SHELF)
    reply = tool.put(URL, {"models": {"panter": 1, "bus": "x", "jeep": 1}})
    assert reply.status_code == 400
    assert [error["path"] for error in reply.json()["errors"]] == ["models.panter", "models.bus"]
    assert player.stored == SHELF


def test_what_has_left_the_catalogue_can_be_put_back_as_it_came(player, tool):
    player.keep(OUTDATED)
    assert tool.put(URL, tool.get(URL).json()).json() == OUTDATED


def test_it_is_in_use_unless_it_is_empty_or_off(player, tool, django_assert_num_queries):
    assert collections.in_use(None) is collections.in_use(player.owner) is None
    tool.put(URL, {"counts_as": {"bus": "jeep"}})
    assert collections.in_use(player.owner) is None
    tag = tool.put(URL, SHELF)["ETag"]
    with django_assert_num_queries(1):
        assert collections.in_use(player.owner).counts["german/rifle"] == 30
    collections.set_in_use(player.owner, False)
    assert tool.put(URL, {"models": {"bus": 1}}, headers={"If-Match": tag}).status_code == 200
    assert collections.in_use(player.owner) is None


def test_it_goes_with_its_owner(player):
    player.keep(SHELF).owner.delete()
    assert not SavedCollection.objects.exists()
