import html
import re

import pytest
from defusedxml.ElementTree import fromstring

from scenarios.models import Scenario

pytestmark = pytest.mark.django_db


def thumbnails(client, slug="[a-z-]+"):
    found = re.findall(rf'"(/scenarios/{slug}/thumbnail[^"]*)"', client.get("/").text)
    return [html.unescape(address) for address in found]


def test_building_comes_before_importing(client):
    page = client.get("/").text
    assert page.index('class="button primary" href="#scenarios"') < page.index("Import a list")


def test_each_scenario_has_a_light_and_a_dark_map_that_browsers_keep(client, rulebook):
    assert len(thumbnails(client)) == 2 * len(rulebook.scenarios)
    dark, light = map(client.get, thumbnails(client, "grand-palais"))
    french = rulebook.side("french")
    assert french.colour in light.text and french.colour not in dark.text
    assert french.dark_colour in dark.text and '"#fff"' not in dark.text
    assert "immutable" in light["Cache-Control"]


def test_a_long_table_lies_on_its_side(client):
    svg = fromstring(client.get("/scenarios/telephone-exchange/thumbnail.svg").text)
    _, _, width, height = map(float, svg.get("viewBox").split())
    assert width > height


def test_a_changed_map_gets_a_new_address(client):
    old = thumbnails(client, "grand-palais")[0]
    Scenario.objects.get(slug="grand-palais").map_features.filter(kind="trees").first().delete()
    assert thumbnails(client, "grand-palais")[0] != old
    assert client.get(old)["Cache-Control"] == "no-cache"
