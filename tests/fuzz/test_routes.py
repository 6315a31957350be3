"""No query, path, field or header gets a server error from any route that tests/access lists."""

import json
import re
from urllib.parse import quote, urlencode

import pytest
from django.contrib import admin
from django.db import transaction
from django.test import Client
from django.test.client import encode_multipart
from django.urls import reverse
from hypothesis import given, strategies as st

from armies.web.visitors import COOKIE
from tests.access.routes import GAMES, ROUTES
from tests.access.world import World
from tests.notation import sicherung
from tests.players import Player, Tool

from .bad_input import HUGE, NUL, SURROGATE, encoded, fuzzing, tampered, texts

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
HEADERS = ("If-Match", "If-None-Match", "Accept", "Origin", "X-CSRFToken", "HX-Request")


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


@pytest.mark.parametrize("path", ["/import/", "/api/v1/import/", "/devices/join/"])
@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "rot13"])
def test_a_charset_that_could_spell_a_lone_surrogate_is_refused(db, client, path, charset):
    body = encode_multipart("B", dict.fromkeys(("text", "key"), "+2AA- \\ud800"))
    kind = f"multipart/form-data; boundary=B; charset={charset}"
    assert client.generic("POST", path, body, kind).status_code == 400


class Request:
    """One that works, until a part of it is made odd."""

    def __init__(self, name):
        (self.method, self.pattern), self.route = name.split(), ROUTES[name]
        self.world, self.body = World(GAMES), self.route.body or {}
        if self.route.after:
            self.route.after(self.world)

    def with_each_part_as(self, text):
        for part in re.findall(r"<\w+>", self.pattern):
            yield {"pattern": self.pattern.replace(part, quote(encoded(text)))}
        for field in self.body:
            yield {"body": {**self.body, field: text}}
        yield {"query": dict.fromkeys(PARAMETERS, text)}
        yield {"headers": dict.fromkeys(HEADERS, encoded(text).decode("latin-1"))}

    def status(self, pattern=None, body=None, query=None, headers=None):
        caller, body = self.world.rightful(self.route), self.body if body is None else body
        client = Client(headers={"Authorization": f"Bearer {caller.token}", **(headers or {})})
        client.cookies[COOKIE] = caller.cookie
        path = self.world.path(pattern or self.pattern, self.route, caller)
        if self.pattern.startswith("/api/"):
            sent = json.dumps(body) if body else "", "application/json"
        else:
            sent = _form(body), "application/x-www-form-urlencoded"
        with transaction.atomic():
            response = client.generic(self.method, f"{path}?{_form(query or {})}", *sent)
            transaction.set_rollback(True)
        return response.status_code


@pytest.mark.parametrize("name", ROUTES)
def test_no_part_of_a_request_breaks_on_a_nul_a_lone_surrogate_or_a_huge_number(db, name):
    request = Request(name)
    for text in (NUL, SURROGATE, HUGE):
        for odd in request.with_each_part_as(text):
            assert request.status(**odd) < 500


@fuzzing(50)
@given(st.sampled_from(list(ROUTES)), st.data())
def test_no_request_is_a_server_error(db, settings, name, data):
    settings.RATE_LIMIT = False
    request = Request(name)
    query = data.draw(st.dictionaries(st.sampled_from(PARAMETERS), texts, max_size=2))
    assert request.status(body=data.draw(tampered(request.body)), query=query) < 500
    for odd in request.with_each_part_as(data.draw(texts)):
        assert request.status(**odd) < 500


def _form(fields):
    return urlencode({encoded(name): encoded(value) for name, value in fields.items()})
