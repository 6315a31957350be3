import pytest

from armies.engine.document import write_force
from armies.engine.force import Force
from tests.roster.forces import ffi, force, grand_palais, unit

pytestmark = pytest.mark.django_db


@pytest.fixture
def post(client):
    return lambda army, route="roster/json/": client.post(
        f"/api/v1/{route}", write_force(army), "application/json"
    ).json()


@pytest.fixture
def units(post):
    return lambda army: {u["id"]: u for platoon in post(army)["platoons"] for u in platoon["units"]}


def test_a_squad_has_its_figures_loadout_prices_and_ride(units):
    found = units(grand_palais())
    squad = found["s1"]
    assert (squad["morale"], squad["damage_value"]) == (9, 4)
    assert squad["move"] == {"advance": 6, "run": 12}
    assert "command" not in squad
    weapons = [
        (w["count"], w["slug"], w["shots_number"], w["pen_number"]) for w in squad["weapons"]
    ]
    assert weapons == [
        (8, "rifle", 1, None),
        (1, "smg", 2, None),
        (1, "lmg", 5, None),
        (1, "panzerfaust", 1, 6),
    ]
    prices = {option["slug"]: option["points"] for option in squad["options"]}
    assert prices == {"nco-smg": 3, "lmg": 20, "panzerfaust": 5}
    assert (squad["base_points"], squad["points"]) == (100, 128)
    assert (squad["rides_in"], found["truck"]["carries"]) == ("truck", ["s1"])


def test_an_officer_has_his_command_and_his_possible_weapons(units):
    officer = units(grand_palais())["lt"]
    assert officer["command"] == {"bonus": 2, "range": 6, "extra_orders": 2}
    assert officer["weapons"] == []
    assert {"rifle", "pistol", "smg"} <= {weapon["slug"] for weapon in officer["may_carry"]}


def test_a_tank_has_its_facings_and_its_shell(units):
    panther = units(force(unit("panther")))["u1"]
    assert panther["damage_value"] == 9
    assert panther["facings"]["front"] == {"damage": 10, "pen": 0}
    assert panther["facings"]["rear"] == {"damage": 9, "pen": 2}
    gun = panther["weapons"][0]
    assert gun["he"] == {"template": 3, "pen": 3, "pins": "D3", "hits": "2D6"}
    assert [rule["slug"] for rule in gun["rules"]] == ["he-3"]


def test_a_howitzer_has_both_its_ranges(units):
    (gun,) = units(force(unit("german-light-howitzer")))["u1"]["weapons"]
    assert gun["ranges"] == [{"min": 0, "max": 48}, {"min": 24, "max": 60}]


def test_a_rule_has_the_catalogues_text(client, units):
    (rule,) = units(force(unit("heer-infantry-squad")))["u1"]["rules"]
    listed = client.get("/api/v1/rules/initiative-training/").json()
    assert rule == {key: listed[key] for key in ("slug", "name", "summary", "reminder", "book")}


def test_an_unlisted_unit_has_only_the_figures_that_it_was_given(units):
    own = {"name": "Bus", "price": 5}
    army = force(unit("unlisted", "a", **own), unit("unlisted", "b", quality="veteran", **own))
    bare, veteran = units(army).values()
    assert (bare["quality"], bare["morale"], veteran["morale"]) == (None, None, 10)
    assert (veteran["damage_value"], veteran["move"]) == (None, {"advance": None, "run": None})


def test_half_strength_is_given_only_where_its_rule_applies(units):
    squad = unit("ffi-squad", men=9)
    assert units(ffi(squad, scenario="police-prefecture"))["u1"]["removed_at"] == 4
    assert units(ffi(squad))["u1"]["removed_at"] is None


def test_the_verdict_the_given_figures_and_the_emplacements_come_with_it(post):
    army = Force("french", 1000, scenario="grand-palais", emplacements={"sandbags": 2})
    roster = post(army)
    assert roster["verdict"] == post(army, "validate/")
    profiles = {given["name"]: given["profile"] for given in roster["given"]}
    assert profiles["Police squad"]["morale"] == 8
    assert None in profiles.values()
    assert [(each["slug"], each["points"]) for each in roster["emplacements"]] == [("sandbags", 30)]
    assert "not checked" in roster["caution"]


def test_what_is_no_force_is_refused(client):
    response = client.post("/api/v1/roster/json/", {"side": "german"}, "application/json")
    assert response.status_code == 400
