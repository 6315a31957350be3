"""Walks the URLconf, so that a new route is covered as soon as it is added."""

import re
from uuid import UUID

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve
from django.utils.regex_helper import normalize
from rest_framework.authentication import SessionAuthentication

from armies.web.authentication import BearerKey
from tests.players import Player

pytestmark = pytest.mark.django_db

SAMPLES = ("1", str(UUID(int=1)), "armies")


def routes(patterns, above=""):
    for pattern in patterns:
        regex = above + pattern.pattern.regex.pattern.removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, regex)
        else:
            yield regex


def path_for(regex):
    [(shape, names), *_] = normalize(regex)
    for name in names:
        group = re.search(rf"\(\?P<{name}>((?:[^()]|\([^()]*\))*)\)", regex)[1]
        words = (*SAMPLES, *group.split("|"))
        shape = shape.replace(f"%({name})s", next(w for w in words if re.fullmatch(group, w)))
    return f"/{shape}"


@pytest.fixture(scope="module")
def paths():
    return [path_for(regex) for regex in routes(get_resolver().url_patterns)]


@pytest.fixture
def pages(paths):
    pages = [path for path in paths if not path.startswith("/api/")]
    assert {"/import/", "/admin/login/", f"/forces/{UUID(int=1)}/click/"} <= {*pages}
    return pages


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://elsewhere.test"}])
def test_no_page_takes_a_post_without_a_token_or_from_another_site(pages, admin_user, headers):
    player = Player(enforce_csrf_checks=True)
    player.force_login(admin_user)
    player.get("/import/")
    form = {"csrfmiddlewaretoken": player.cookies["csrftoken"].value} if headers else {}
    replies = {page: player.post(page, form, headers=headers) for page in pages}
    assert [page for page, reply in replies.items() if "has expired" not in reply.text] == []


def test_no_api_route_takes_a_cookie_for_a_key(paths):
    player, stranger = Player(), Client()
    api = [path for path in paths if path.startswith("/api/")]
    views = {path: getattr(resolve(path).func, "cls", None) for path in api}
    ways = {path: view.authentication_classes for path, view in views.items() if view}
    assert [path for path in ways if SessionAuthentication in ways[path]] == []
    keyed = [path for path in ways if BearerKey in ways[path]]
    assert "/api/v1/forces/" in keyed
    for path in keyed:
        for method in ("GET", "PUT", "DELETE", "POST"):
            assert (
                player.generic(method, path).status_code
                == stranger.generic(method, path).status_code
            )


def test_every_page_has_a_policy_that_allows_nothing_inline_or_from_elsewhere(pages, client):
    [policy] = {client.get(page)["Content-Security-Policy"] for page in pages}
    sources = {name: rest for name, *rest in map(str.split, policy.split(";"))}
    assert sources.pop("img-src") in (["'self'", "data:"], ["data:", "'self'"])
    assert {source for rest in sources.values() for source in rest} == {"'self'", "'none'"}
    assert {"default-src", "base-uri", "form-action", "frame-ancestors"} <= sources.keys()
