import pytest
from django.test import Client

from armies.web.visitors import COOKIE
from tests.notation import sicherung
from tests.players import Player, Tool

FORCES = "/api/v1/forces/"


@pytest.fixture
def tool(db):
    return Tool(Client().post("/api/v1/keys/").json()["key"])


@pytest.fixture
def url(tool):
    return tool.post(FORCES, sicherung(name="First"))["Location"]


def test_a_saved_force_comes_back_with_its_verdict_and_link(client, tool):
    response = tool.post(FORCES, sicherung("2x panzer-ii", name="Zug"))
    assert response.status_code == 201
    saved = response.json()
    assert (saved["force"]["name"], saved["verdict"]["legal"]) == ("Zug", False)
    assert tool.get(response["Location"]).json() == saved
    assert "Zug" in client.get(saved["share_url"]).text


def test_the_api_key_is_the_browsers_cookie(client, tool, url):
    client.cookies[COOKIE] = tool.key
    assert "First" in client.get("/forces/").text
    player = Player()
    player.save(sicherung(name="From the site"))
    [listed] = Tool(player.key).get(FORCES).json()["results"]
    assert (listed["force"]["name"], listed["share_url"]) == ("From the site", None)


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
def test_a_cookie_or_a_wrong_key_is_no_credential(db, headers):
    response = Player().get(FORCES, headers=headers)
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")
    assert "keys/" in response.json()["errors"][0]["message"]


def test_another_keys_force_is_not_found(url):
    other = Tool(Player().key)
    replies = [other.get(url), other.put(url, sicherung()), other.delete(url)]
    assert [reply.status_code for reply in replies] == [404] * 3


@pytest.mark.parametrize("form", ["{}", "W/{}", '"0", {}', "*"])
def test_a_put_with_the_current_etag_lands(tool, url, form):
    tag = tool.get(url)["ETag"]
    response = tool.put(url, sicherung(name="Second"), headers={"If-Match": form.format(tag)})
    assert response.json()["force"]["name"] == "Second"
    assert response["ETag"] != tag


def test_a_stale_etag_changes_nothing(tool, url):
    stale = {"If-Match": tool.get(url)["ETag"]}
    tool.put(url, sicherung(name="Second"))
    assert tool.put(url, sicherung(name="Third"), headers=stale).status_code == 412
    assert tool.delete(url, headers=stale).status_code == 412
    assert tool.get(url).json()["force"]["name"] == "Second"


def test_a_bad_document_changes_nothing(tool, url):
    response = tool.put(url, sicherung("panter"))
    assert response.json()["errors"][0]["path"] == "platoons[0].units[3].unit"
    assert tool.get(url).json()["force"]["name"] == "First"


def test_a_force_can_be_put_back_with_a_unit_that_has_left_the_catalogue(db):
    player = Player()
    url, tool = f"{FORCES}{player.save(sicherung('maus jets')).pk}/", Tool(player.key)
    assert tool.put(url, tool.get(url).json()["force"] | {"name": "New"}).status_code == 200


def test_a_deleted_force_is_gone_and_so_is_its_link(client, tool, url):
    link = tool.get(url).json()["share_url"]
    assert tool.delete(url).status_code == 204
    assert (tool.get(url).status_code, client.get(link).status_code) == (404, 404)


def test_a_link_can_be_revoked_and_made_anew(client, tool, url):
    old = tool.get(url).json()["share_url"]
    tool.delete(f"{url}share/")
    new = tool.post(f"{url}share/").json()["share_url"]
    assert (client.get(old).status_code, client.get(new).status_code) == (404, 200)
