"""No query, path, field or header gets a server error from any route that tests/access lists."""

import json
import re
from urllib.parse import quote, urlencode

import pytest
from django.contrib import admin
from django.db import transaction
from django.test import Client
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from armies.views.visitors import COOKIE
from tests.access.routes import GAMES, ROUTES
from tests.access.world import World
from tests.notation import sicherung
from tests.players import Player, Tool

from .nasty import HUGE, NUL, SURROGATE, encoded, fuzzing, tampered, texts

SEARCHES = (
    "/forces/?q=",
    "/reference/?q=",
    "/reference/units/?q=",
    "/api/v1/forces/?search=",
    "/api/v1/units/?search=",
    "/api/v1/rulings/?search=",
)
PARAMETERS = (
    "q", "search", "page", "page_size", "panel", "paper", "parts", "version", "dice", "die",
    "scenario", "side", "points", "kind", "format", "next",
)  # fmt: skip
HEADERS = ("If-Match", "If-None-Match", "Accept", "Origin", "Authorization", "X-CSRFToken")


@pytest.fixture
def searcher(db):
    player = Player()
    player.save(sicherung(name="Libération"))
    searcher = Tool(player.key)
    searcher.cookies[COOKIE] = player.key
    return searcher


@fuzzing(60)
@given(st.sampled_from(SEARCHES), st.lists(texts, min_size=1, max_size=3))
def test_any_search_is_answered(searcher, address, words):
    assert searcher.get(address + quote(encoded(" ".join(words)))).status_code == 200


@pytest.mark.parametrize("text", [NUL, SURROGATE, HUGE, "%_\\'"], ids=lambda t: ascii(t[:5]))
def test_every_search_box_takes_a_nul_a_lone_surrogate_and_a_huge_number(
    searcher, admin_client, text
):
    query = quote(encoded(text))
    for address in SEARCHES:
        assert searcher.get(address + query).status_code == 200, address
    for meta in (model._meta for model in admin.site._registry):
        address = reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist")
        assert admin_client.get(f"{address}?q={query}", follow=True).status_code == 200, address


@pytest.mark.parametrize("name", ROUTES)
def test_no_request_is_a_server_error(db, settings, name):
    settings.RATE_LIMIT = False
    (method, pattern), route, world = name.split(), ROUTES[name], World(GAMES)
    if route.after:
        route.after(world)
    caller, is_form = world.rightful(route), not pattern.startswith("/api/")

    @fuzzing(4)
    @given(st.data())
    def one_part_is_odd(data):
        parts, body = re.findall(r"<\w+>", pattern), route.body or {}
        path, query, headers = pattern, {}, {"Authorization": f"Bearer {caller.token}"}
        match data.draw(st.sampled_from([*["body"] * 2 * bool(body), *parts, "query", "header"])):
            case "body":
                body = data.draw(tampered(body))
            case "query":
                query = data.draw(st.dictionaries(st.sampled_from(PARAMETERS), texts, min_size=1))
            case "header":
                value = encoded(data.draw(texts)).decode("latin-1")
                headers[data.draw(st.sampled_from(HEADERS))] = value
            case part:
                path = pattern.replace(part, quote(encoded(data.draw(texts))))
        client = Client(headers=headers)
        client.cookies[COOKIE] = caller.cookie
        sent = (_form(body), "application/x-www-form-urlencoded") if is_form else _json(body)
        with transaction.atomic():
            address = f"{world.path(path, route, caller)}?{_form(query)}"
            assert client.generic(method, address, *sent).status_code < 500
            transaction.set_rollback(True)

    one_part_is_odd()


def _form(fields):
    return urlencode({encoded(name): encoded(value) for name, value in fields.items()})


def _json(body):
    return json.dumps(body) if body else "", "application/json"
