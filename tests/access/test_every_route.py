"""Every route, tried by everyone. routes.py says who should get in."""

import re
from copy import copy
from itertools import product

import pytest
from django.db import transaction
from django.test import Client

from armies.web.visitors import COOKIE
from scenarios.models import Participant
from tests.pseudo_locale import accent_the_catalogue, pseudo_language, untranslated
from tests.upgrades.interface import routes

from .kinds import ANYONE, IN, JOINER, STAFF, STRANGERS, Route
from .routes import GAMES, ROUTES
from .world import RATE_LIMITS, Caller, World

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
LISTED = {name.split()[1] for name in ROUTES}


def names(wanted):
    return [name for name, route in ROUTES.items() if wanted(name, route)]


def cases(wanted=lambda name, route: True):
    """A route that gives a PDF makes one for each caller, which takes seconds."""
    marks = {True: pytest.mark.slow, False: ()}
    return [pytest.param(n, marks=marks[ROUTES[n].pdf or "/pdf/" in n]) for n in names(wanted)]


ADMIN = {pattern for pattern in routes() if pattern.startswith("/admin/")} - LISTED


@pytest.fixture(scope="module")
def shared_world(module_db):
    with module_db():
        return World(GAMES)


@pytest.fixture
def world(shared_world, db):
    world = copy(shared_world)
    world.private, world.force = [*world.private], copy(world.force)
    return world


def ready(world, name):
    route = ROUTES[name]
    if route.after:
        route.after(world)
    return *name.split(), route


def test_the_table_has_every_route_and_no_other():
    assert set(routes()) - ADMIN == LISTED, "Say who may use it, in tests/access/routes.py."


def test_the_table_has_every_method_of_each_route(world):
    guarded = {name.split()[1]: route for name, route in ROUTES.items() if route.access.secret}
    # Django's own page takes any method.
    del guarded["/admin/login/"]
    for (pattern, route), method in product(guarded.items(), METHODS):
        if f"{method} {pattern}" not in ROUTES:
            watching = route.access.secret == "spectator"
            caller = world.stranger("opponent", route) if watching else world.rightful(route)
            answer = world.ask(method, pattern, route, caller)
            assert answer.status == 405, f"{method} {pattern} is not in tests/access/routes.py."


@pytest.mark.parametrize("name", cases())
def test_a_stranger_gets_the_right_status_and_neither_changes_nor_learns_anything(world, name):
    method, pattern, route = ready(world, name)
    for who, refusal in zip(STRANGERS, route.access.answers, strict=True):
        caller = world.stranger(who, route)
        answer = world.ask(method, pattern, route, caller)
        known = [caller.token, world.path(pattern, route, caller)]
        if refusal is IN:
            assert answer.status < 400, who
            assert not answer.owner_affected or route.access.secret == "german", who
            known += caller.may_see if route.access.secret != "key" else ()
        else:
            assert (answer.status, answer.written) == (refusal, set()), who
        if method == "GET" and route.remembers and who == "opponent":
            assert answer.written == {Participant._meta.db_table}
        elif method == "GET":
            assert answer.written <= (RATE_LIMITS if route.pdf else set()), who
        secrets = [secret for secret in world.private if secret not in " ".join(known)]
        assert [secret for secret in secrets if secret.lower() in answer.text.lower()] == [], who


@pytest.mark.parametrize("name", cases(lambda name, route: route.access.secret))
def test_the_same_request_works_for_its_rightful_caller_and_browsing_writes_nothing(world, name):
    method, pattern, route = ready(world, name)
    answer = world.ask(method, pattern, route, world.rightful(route))
    assert answer.status < 400
    if method == "GET":
        assert answer.written == (RATE_LIMITS if route.pdf or route.counted else set())
    elif route.access not in (ANYONE, JOINER):
        assert answer.written - RATE_LIMITS


def test_every_admin_route_sends_all_but_staff_to_sign_in(world):
    route = Route(STAFF, at={name: "1" for p in ADMIN for name in re.findall(r"<(\w+)>", p)})
    callers = [world.stranger("no key", route), world.rightful(route)]
    assert len(ADMIN) > 50
    for pattern in ADMIN - {"/admin/logout/"}:
        for method, caller in zip(("GET", "POST"), callers, strict=True):
            answer = world.ask(method, pattern, route, caller)
            assert (answer.status, answer.written) == (302, set()), pattern
            assert "/admin/login/?next=" in answer.text, pattern


def test_no_page_takes_a_post_without_its_csrf_token(world):
    for name in names(lambda name, route: name.startswith("POST") and " /api/" not in name):
        route = ROUTES[name]
        answer = world.ask(*name.split(), route, world.rightful(route), check_csrf=True)
        assert (answer.status, answer.written) == (403, set()), name


def test_the_api_takes_no_notice_of_the_owners_cookie(world):
    for name in names(lambda name, route: route.access.answers[0] == 401):
        route = ROUTES[name]
        with_cookie_only = Caller(cookie=world.owner.key)
        assert world.ask(*name.split(), route, with_cookie_only).status == 401, name


@pytest.mark.slow
def test_no_page_has_a_word_that_is_not_translated(db):
    """This finds a page that its feature's own translation tests have missed."""
    accent_the_catalogue()
    world = World(GAMES)
    # The dice tables' text is in a file, which tests/aids changes.
    for name in names(
        lambda name, route: re.match("GET /(?!api|admin|aids)", name) and not route.pdf
    ):
        with transaction.atomic():
            _, pattern, route = ready(world, name)
            caller, client = world.rightful(route), Client()
            client.cookies[COOKIE] = caller.cookie
            with pseudo_language():
                page = client.get(world.path(pattern, route, caller))
            if "html" in page["Content-Type"]:
                # HE is a weapon's penetration, as the catalogue gives it.
                assert not untranslated(page.content, {"HE", *world.players_words()}), name
            transaction.set_rollback(True)
