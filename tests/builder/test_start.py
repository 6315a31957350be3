from django.test import Client

from armies.models import Key, Owner, SavedForce
from armies.web.visitors import COOKIE


def test_home_offers_both_sides_of_all_seven_scenarios(client, db, rulebook):
    page = client.get("/").text
    assert len(rulebook.scenarios) == 7
    for slug in rulebook.scenarios:
        assert f"/new/{slug}/german/" in page
        assert f"/new/{slug}/french/" in page


def test_browsing_makes_no_owner(client, db):
    for url in ("/", "/forces/", "/new/grand-palais/french/", "/new/german/"):
        assert client.get(url).status_code == 200
    assert not Owner.objects.exists()


def test_the_sixth_scenario_offers_2000_points(client, db):
    assert 'value="2000"' in client.get("/new/gates-of-paris/french/").text


def test_a_new_force_opens_with_its_compulsory_platoons(client, db):
    response = client.post("/new/grand-palais/german/", {"points": 750}, follow=True)
    force = SavedForce.objects.get().force
    assert [p.selector for p in force.platoons] == ["sicherung-zug", "panzer-kompanie-paris"]
    assert '<span id="allowance">975</span>' in response.text


def test_free_play_opens_with_the_chosen_selector(client, db):
    chosen = {"points": 500, "selector": "normandy-1944", "setting": "outskirts", "attacker": "on"}
    client.post("/new/german/", chosen)
    force = SavedForce.objects.get().force
    assert (force.platoons[0].selector, force.attacker) == ("normandy-1944", True)


def test_the_key_is_in_a_long_lived_cookie_and_stored_only_as_a_digest(client, db):
    cookie = client.post("/new/grand-palais/german/", {"points": 750}).cookies[COOKIE]
    assert cookie["httponly"]
    assert cookie["max-age"] > 365 * 24 * 3600
    assert len(cookie.value) >= 43
    assert cookie.value not in Key.objects.get().digest


def test_bad_points_are_named_and_the_name_is_kept(client, db):
    response = client.post("/new/grand-palais/german/", {"points": "lots", "name": "Gruppe Süd"})
    assert response.status_code == 400
    assert "Enter a whole number" in response.text
    assert "Gruppe Süd" in response.text


def test_an_unknown_scenario_is_not_found(client, db):
    assert client.get("/new/stalingrad/german/").status_code == 404


def test_starting_needs_a_csrf_token(db):
    response = Client(enforce_csrf_checks=True).post("/new/grand-palais/german/", {"points": 750})
    assert response.status_code == 403
