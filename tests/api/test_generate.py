import json

import pytest
from django.test import Client

from armies.api.generate import OWNED_EXAMPLE
from armies.engine.generator.request import REQUEST
from tests.notation import sicherung

URL = "/api/v1/generate/"
ORDER = {"scenario": "grand-palais", "side": "german", "points": 1000}

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("rulebook")]


def post(body, url=URL):
    return Client(enforce_csrf_checks=True).post(url, json.dumps(body), "application/json")


def test_the_reply_is_a_force_with_the_verdict_that_validate_gives_it():
    reply = post(ORDER | {"seed": 7}).json()
    assert reply["verdict"] == post(reply["force"], "/api/v1/validate/").json()
    assert (reply["verdict"]["legal"], reply["seed"], reply["notes"]) == (True, 7, [])
    assert reply["to_borrow"] == []
    assert 1295 <= reply["verdict"]["points"] <= 1300


def test_without_a_seed_one_is_drawn_that_gives_the_force_again():
    first, second = post(ORDER).json(), post(ORDER).json()
    assert first["seed"] != second["seed"]
    assert post(ORDER | {"seed": first["seed"]}).json() == first


def test_the_style_is_heeded():
    forces = [post(ORDER | {"seed": 0, "style": s}).json()["force"] for s in ("infantry", "armour")]
    infantry, armour = (len(force["platoons"][1]["units"]) for force in forces)
    assert infantry < armour


def test_free_play_takes_selectors_the_attackers_bonus_and_a_setting():
    selectors = ["free-french-armoured", "liberation-1942-45", "liberation-1942-45"]
    game = {"attacker": True, "setting": "after-liberation", "selectors": selectors}
    reply = post({"side": "french", "points": 1500, **game}).json()
    assert [platoon["selector"] for platoon in reply["force"]["platoons"]] == selectors
    assert (reply["verdict"]["allowance"], reply["force"]["setting"]) == (1950, "after-liberation")


def test_a_force_to_complete_brings_its_own_terms():
    force = post({"force": sicherung("panhard-178 id=mine", points=800, name="Cœur")}).json()[
        "force"
    ]
    assert (force["side"], force["points"], force["name"]) == ("german", 800, "Cœur")
    assert {"id": "mine", "unit": "panhard-178"} in force["platoons"][0]["units"]


def test_the_requests_terms_override_those_of_the_force():
    reply = post(
        {"force": sicherung(points=800), "points": 900, "scenario": "hotel-meurice"}
    ).json()
    assert (reply["force"]["scenario"], reply["verdict"]["allowance"]) == ("hotel-meurice", 900)


def test_ordinary_sloppiness_is_understood():
    sloppy = {"scenario": " Grand-Palais", "side": "GERMAN", "points": "1000", "seed": 7.0}
    sloppy |= {"style": "Balanced ", "selectors": None, "force": None}
    assert post(sloppy).json() == post(ORDER | {"seed": 7}).json()


def test_points_that_cannot_be_spent_are_noted():
    [note] = post(
        {"side": "german", "points": 5000, "selectors": ["panzer-kompanie-paris"]}
    ).json()["notes"]
    assert "can spend 1,875 of its 5,000 points" in note


def units_of(reply):
    return [unit["unit"] for platoon in reply["force"]["platoons"] for unit in platoon["units"]]


def test_a_collection_is_kept_to_and_what_it_lacks_is_listed():
    order = {"scenario": "hotel-meurice", "side": "german", "points": 1000, "seed": 1}
    shelf = {"figures": {"german": {"rifle": 30}}, "models": {"panzer-35r": 2}}
    reply = post(order | {"collection": shelf}).json()
    assert reply["to_borrow"] == [{"what": "panther", "count": 1}]
    reply = post(order | {"collection": shelf | {"counts_as": {"panther": "panzer-35r"}}}).json()
    assert sum(item["count"] for item in reply["to_borrow"]) == 1
    shelf["models"]["panther"] = 1
    assert post(order | {"collection": shelf}).json()["to_borrow"] == []


def test_an_empty_collection_is_not_the_same_as_none():
    order = {"scenario": "grand-palais", "side": "french", "points": 500}
    borrowed = post(order | {"collection": {}}).json()["to_borrow"]
    assert {"what": "ffi/any", "count": 1} in borrowed
    assert sum(item["count"] for item in borrowed) == 11
    assert post(order | {"collection": None}).json()["to_borrow"] == []


def test_the_historical_style_is_heeded_but_for_what_is_excluded():
    order = {"scenario": "police-prefecture", "side": "german", "points": 1000, "seed": 1}
    order |= {"style": "historical"}
    assert "panther" in units_of(post(order).json())
    assert "panther" not in units_of(post(order | {"exclude": [" Panther"]}).json())


def test_the_schemas_example_with_a_collection_works():
    reply = post(OWNED_EXAMPLE).json()
    assert reply["to_borrow"] == [] and "panther" in units_of(reply)


def test_too_few_points_is_a_422_with_the_price_of_the_cheapest_force():
    response = post({"scenario": "hotel-meurice", "side": "german", "points": 500})
    message = "The cheapest legal force costs 602 points, and the allowance is 500."
    assert response.status_code == 422
    assert response.json() == {"errors": [{"path": "points", "message": message}]}


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"force": sicherung("tiger-i")}, "Tiger I"),
        ({"side": "french", "points": 1000, "selectors": ["sicherung-zug"]}, "Sicherung Zug"),
    ],
)
def test_choices_that_cannot_be_made_legal_are_a_422_that_names_them(body, named):
    response = post(body)
    assert response.status_code == 422
    assert named in response.json()["errors"][0]["message"]


@pytest.mark.parametrize(
    ("body", "faults"),
    [
        ({}, {"side": "required", "points": "required"}),
        ([], {"": "Expected an object"}),
        (ORDER | {"seeds": 1}, {"seeds": "did you mean `seed`"}),
        (ORDER | {"style": "armor", "points": -1}, {"style": "`armour`", "points": "negative"}),
        (ORDER | {"scenario": "grand-palace"}, {"scenario": "`grand-palais`"}),
        (ORDER | {"seed": 1.5}, {"seed": "whole number"}),
        (ORDER | {"seed": 2**53}, {"seed": "limit"}),
        (ORDER | {"selectors": "sicherung-zug"}, {"selectors": "Expected a list"}),
        (ORDER | {"selectors": ["sicherung-zug", None]}, {"selectors[1]": "blank"}),
        (ORDER | {"selectors": ["sicherung-zug"] * 51}, {"selectors": "50 platoons"}),
        (ORDER | {"exclude": "panther"}, {"exclude": "Expected a list"}),
        (ORDER | {"exclude": ["panter", None]}, {"exclude[0]": "`panter`", "exclude[1]": "blank"}),
        (ORDER | {"collection": []}, {"collection": "Expected an object"}),
        (
            ORDER | {"collection": {"models": {"panter": 1, "bus": -1}}, "side": "x"},
            {
                "collection.models.panter": "`panter`",
                "collection.models.bus": "negative",
                "side": "`x`",
            },
        ),
        (ORDER | {"force": []}, {"force": "Expected an object"}),
        ({"force": sicherung("panter")}, {"force.platoons[0].units[3].unit": "`panther`"}),
        ({"force": sicherung(side="x"), "points": "x"}, {"force.side": "`x`", "points": "`x`"}),
    ],
)
def test_a_request_that_cannot_be_understood_gets_the_path_to_each_fault(body, faults):
    response = post(body)
    said = {error["path"]: error["message"] for error in response.json()["errors"]}
    assert (response.status_code, set(said)) == (400, set(faults))
    assert all(words in said[path] for path, words in faults.items())


def test_the_schema_has_every_key_that_a_request_may_have(client):
    schemas = client.get("/api/v1/schema/").json()["components"]["schemas"]
    [order] = [schema for name, schema in schemas.items() if name in ("Order", "OrderRequest")]
    assert set(order["properties"]) == set(REQUEST.keys)
