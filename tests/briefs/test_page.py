import pytest

from scenarios.models import Scenario

pytestmark = pytest.mark.django_db

PREFECTURE = "/scenarios/police-prefecture/"


def test_the_home_page_links_to_every_scenario(client, rulebook):
    home = client.get("/").text
    for slug in rulebook.scenarios:
        assert f'href="/scenarios/{slug}/"' in home
        assert "<svg" in client.get(f"/scenarios/{slug}/").text


@pytest.mark.parametrize(
    "shown",
    [
        "19 August 1944",
        "Joliot-Curie",
        "<b>1,300</b> points",
        "All the German troops arrive mounted.",
        "Play 6 turns",
        "German 5 each",
        "Fortified Buildings",
        "R21 · The supply truck is free",
        'href="/new/police-prefecture/german/"',
        'href="/new/police-prefecture/french/"',
        'href="/games/?scenario=police-prefecture"',
        'href="/reference/selectors/prefecture-column/"',
    ],
)
def test_the_page_shows(client, shown):
    assert shown in client.get(PREFECTURE).text


def test_an_admins_text_stays_text(client):
    scenario = Scenario.objects.get(pk="police-prefecture")
    scenario.map_features.create(kind="name", x=1, y=1, label="<u>here</u>")
    scenario.name = scenario.account = "<u>Cœur</u>"
    scenario.save()
    page = client.get(PREFECTURE).text
    assert "&lt;u&gt;here" in page and "&lt;u&gt;Cœur" in page and "<u>" not in page


def test_the_map_has_an_address_of_its_own(client):
    response = client.get(f"{PREFECTURE}map.svg")
    assert response["Content-Type"].startswith("image/svg+xml")
    assert response.text in client.get(PREFECTURE).text


@pytest.mark.parametrize("path", ["/scenarios/waterloo/", "/scenarios/waterloo/map.svg"])
def test_an_unknown_scenario_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_the_list_of_scenarios_is_on_the_home_page(client):
    assert client.get("/scenarios/").url == "/#scenarios"


def test_the_api_gives_the_brief(client):
    brief = client.get("/api/v1/scenarios/telephone-exchange/").json()["brief"]
    assert (brief["turns"], brief["objectives"][0]["kind"]) == (6, "hold")
    assert brief["rules"]["terrain"] == ["fortified-buildings", "dug-in", "barbed-wire"]
    assert (brief["map"]["width"], brief["map"]["depth"]) == (48, 72)
    assert "r30" in brief["rulings"] and len(brief["setup"]) == 2
