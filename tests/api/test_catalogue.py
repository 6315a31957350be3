import pytest

from armies.models import Unit

pytestmark = pytest.mark.django_db

ROUTES = ["sides", "units", "weapons", "selectors", "scenarios", "emplacements", "rules", "rulings"]


def slugs(client, route, **query):
    reply = client.get(f"/api/v1/{route}/", {"page_size": 200, **query}).json()
    return [thing["slug"] for thing in reply["results"]]


@pytest.mark.parametrize("route", ROUTES)
def test_each_listed_thing_is_the_same_at_its_own_address(client, db, route):
    page = client.get(f"/api/v1/{route}/").json()
    assert set(page) == {"count", "next", "previous", "results"}
    last = page["results"][-1]
    assert client.get(f"/api/v1/{route}/{last['slug']}/").json() == last


def test_following_next_gives_every_unit_once(client, loaded_rulebook):
    url, seen = "/api/v1/units/", []
    while url:
        page = client.get(url).json()
        url, seen = page["next"], seen + [unit["slug"] for unit in page["results"]]
    assert seen == list(loaded_rulebook.unit_types)


def test_a_unit_has_its_prices_and_their_source(client, db):
    unit = client.get("/api/v1/units/milice-squad/").json()
    assert (unit["cost"], unit["men"]) == ({"inexperienced": 35}, [5, 10])
    assert unit["source"] == "supplement"
    assert [option["cost"] for option in unit["options"]] == [3, 20]


def test_units_weapons_and_rules_have_what_is_rolled(client, rulebook):
    def get(path):
        return client.get(f"/api/v1/{path}/").json()

    panther = get("units/panther")["profiles"]["regular"]
    assert (panther["facings"]["front"], panther["run"]) == ({"damage": 10, "pen": 0}, 18)
    major = get("units/french-major")
    assert major["profiles"]["veteran"]["command"] == {"bonus": 4, "range": 12, "orders": 4}
    assert major["may_carry"] == ["rifle", "pistol", "smg"]
    shell = {"template": 2, "pen": 2, "pins": "D3", "hits": "D6"}
    assert get("weapons/heavy-at-gun")["he"] == get("rules/he-2")["he"] == shell
    recce = get("rules/recce")
    assert recce["reminder"] == rulebook.special_rules["recce"].reminder != recce["summary"]
    assert recce["fact_sources"][0]["key"] == "BK"


def test_a_scenarios_units_are_those_that_can_be_bought_there(client):
    def offered(scenario, **query):
        return set(slugs(client, "units", scenario=scenario, **query))

    german = offered("around-the-barricades", side="german")
    # The scenario adds the Panther, and bars observers and other squads.
    assert {"panther", "waffen-ss-squad-late"} <= german
    assert german.isdisjoint({"german-artillery-observer", "heer-infantry-squad", "ffi-squad"})
    assert "ffi-squad" in offered("around-the-barricades")
    assert "supply-truck" not in offered("police-prefecture")
    refused = client.get("/api/v1/units/?scenario=grand-palace")
    assert refused.status_code == 400
    assert "did you mean `grand-palais`" in refused.json()["errors"][0]["message"]


def test_a_scenario_has_both_sides_terms(client, db):
    scenario = client.get("/api/v1/scenarios/telephone-exchange/").json()
    assert (scenario["attacker"], scenario["french"]["bonus"]) == ("french", 30)
    assert scenario["german"]["emplacements"]["redoubt"] == 2


@pytest.mark.parametrize(
    ("route", "query", "found"),
    [
        ("units", {"search": "KRADSCHUTZEN"}, ["kradschuetzen-squad"]),
        ("units", {"selector": "prefecture-column"}, ["panzer-35r", "panther"]),
        ("units", {"side": "French", "kind": "medic"}, ["french-medic", "red-cross-medic"]),
        ("selectors", {"scenario": "hotel-meurice", "side": "french"}, ["free-french-armoured"]),
        ("scenarios", {"attacker": "french"}, ["telephone-exchange"]),
        ("rulings", {"search": "bicycles"}, ["r26"]),
    ],
)
def test_filters(client, db, route, query, found):
    assert sorted(slugs(client, route, **query)) == sorted(found)


@pytest.mark.parametrize(("query", "advice"), [("knd=tank", "`kind`"), ("kind=tnak", "`tank`")])
def test_a_mistyped_filter_is_refused_with_advice(client, db, query, advice):
    response = client.get(f"/api/v1/units/?{query}")
    assert response.status_code == 400
    assert f"did you mean {advice}" in response.json()["errors"][0]["message"]


def test_an_unknown_slug_is_not_found_with_the_nearest(client, db):
    response = client.get("/api/v1/units/panter/")
    assert response.status_code == 404
    assert "did you mean `panther`" in response.json()["errors"][0]["message"]


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_the_etag_holds_until_the_catalogue_changes(client, db, encoding):
    tag = client.get("/api/v1/units/", headers={"Accept-Encoding": encoding})["ETag"]
    assert client.get("/api/v1/units/", headers={"If-None-Match": tag}).status_code == 304
    unit = Unit.objects.get(pk="panther")
    unit.note = "Changed."
    unit.save()
    assert client.get("/api/v1/units/", headers={"If-None-Match": tag}).status_code == 200


def test_other_sites_may_call_the_api_but_not_read_the_pages(client, db):
    asking = {"Origin": "https://club.example", "Access-Control-Request-Method": "PUT"}
    allowed = client.options("/api/v1/forces/", headers=asking)
    assert allowed["Access-Control-Allow-Origin"] == "*"
    assert "if-match" in allowed["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in allowed
    assert "Access-Control-Allow-Origin" not in client.get("/forces/", headers=asking)
