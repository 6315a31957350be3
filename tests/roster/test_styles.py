import re

import pytest

from armies.catalogue import current_rulebook
from armies.engine.evaluate import evaluate
from armies.models import Side
from armies.roster.standalone import roster_html

from .forces import legal_zug

pytestmark = pytest.mark.django_db


def stylesheet_url(client):
    return re.search(r'href="(/generated\.css[^"]*)"', client.get("/").text)[1]


def test_a_sides_colours_reach_every_page_and_the_standalone_roster(client):
    before = stylesheet_url(client)
    side = Side.objects.get(pk="german")
    side.colour, side.dark_colour = "#112233", "#ddeeff"
    side.save()
    assert stylesheet_url(client) != before
    standalone = roster_html(evaluate(current_rulebook(), legal_zug()))
    for css in (client.get(stylesheet_url(client)).text, standalone):
        assert re.search(r"--side-german: #112233.*\n.*dark.*--side-german: #ddeeff", css)
        assert ".side-german { --side: var(--side-german); }" in css


def test_only_the_current_version_is_cached(client):
    assert "immutable" in client.get(stylesheet_url(client))["Cache-Control"]
    assert client.get("/generated.css?v=0")["Cache-Control"] == "no-cache"


def test_linking_to_it_costs_no_query(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "/generated.css" in client.get("/more-games/").text


def test_an_error_page_does_not_wait_for_it(client):
    assert "/generated.css" not in client.get("/nowhere/").text
