import pytest

from armies.models import SpecialRule
from scenarios.models import Scenario

pytestmark = pytest.mark.django_db

PAGE = "/reference/quick/"
PALAIS = f"{PAGE}?scenario=grand-palais"


def test_a_brief_leads_to_the_sheet_with_its_terrain(client):
    assert f'href="{PALAIS}"' in client.get("/scenarios/grand-palais/").text
    page = client.get(PALAIS).text
    assert "not checked against the book" in page
    assert "Circus Animals" in page and "Circus Animals" not in client.get(PAGE).text


def test_an_admins_terrain_rule_reaches_it_as_text(client):
    rule = SpecialRule.objects.create(slug="mud", name="<u>Mud", category="terrain", summary="Wet")
    Scenario.objects.get(slug="grand-palais").rules_terrain.add(rule)
    assert "&lt;u&gt;Mud" in client.get(PALAIS).text


def test_an_unknown_scenario_is_not_found(client):
    assert client.get(f"{PAGE}?scenario=waterloo").status_code == 404


@pytest.mark.parametrize(
    ("query", "place"),
    [("quick reference", ""), ("order test", "#order-tests"), ("to hit", "#to-hit")],
)
def test_the_references_search_finds_it_first(client, query, place):
    assert client.get("/reference/", {"q": query}).context["items"][0].url == PAGE + place
