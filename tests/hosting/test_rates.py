from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from django.db import OperationalError, connection
from django.test import Client, RequestFactory

from armies.models import Key, SavedForce, Tally
from armies.services import links, rates
from scenarios.models import Game
from tests.notation import sicherung
from tests.players import Player, Tool

pytestmark = pytest.mark.django_db

TWO = rates.Limit("tests", 2)
FORCE = sicherung()
START = {"points": 1000}
GAME = {"scenario": "grand-palais"}
TYPED = {"text": "2nd Lt\n2x Heer squad", "side": "german"}

# Each is a limit, a client, a method, a path and a body.
LIMITED = [
    ("CREATING", "tool", "post", "/api/v1/keys/", ""),
    ("CREATING", "tool", "post", "/api/v1/forces/", FORCE),
    ("CREATING", "tool", "post", "/api/v1/games/", GAME),
    ("CREATING", "player", "post", "/new/grand-palais/german/", START),
    ("CREATING", "player", "post", "/forces/{force}/copy/", {}),
    ("CREATING", "player", "post", "/shared/{link}/copy/", {}),
    ("CREATING", "player", "post", "/import/", TYPED | {"do": "save"}),
    ("CREATING", "player", "post", "/devices/new-key/", {}),
    ("CREATING", "player", "post", "/games/", GAME),
    ("CREATING", "player", "post", "/play/{seat}/force/", {}),
    ("GENERATING", "tool", "post", "/api/v1/generate/", {"side": "german", "points": 500}),
    ("GENERATING", "tool", "post", "/api/v1/games/", GAME | {"generate": True}),
    ("GENERATING", "side", "post", "/api/v1/play/generate/", {}),
    ("GENERATING", "player", "post", "/new/grand-palais/german/", START | {"style": "armour"}),
    ("GENERATING", "player", "post", "/forces/{force}/click/", {"do": "complete"}),
    ("GENERATING", "player", "post", "/games/", GAME | {"ready": "1"}),
    ("GENERATING", "player", "post", "/play/{seat}/force/", {"how": "armour"}),
    ("PDFS", "tool", "post", "/api/v1/roster/pdf/", FORCE),
    ("PDFS", "side", "get", "/api/v1/play/pack/", {}),
    ("PDFS", "player", "get", "/forces/{force}/download/pdf/", {}),
    ("PDFS", "player", "get", "/shared/{link}/download/pdf/", {}),
    ("PDFS", "player", "get", "/play/{seat}/pack/", {}),
    ("IMPORTING", "tool", "post", "/api/v1/import/", FORCE),
    ("IMPORTING", "player", "post", "/import/", TYPED),
    ("CORRECTING", "player", "post", "/import/", {"carried": "eJwLSMwryUgtAgALGwLT"}),
    ("CREATING", "visitor", "post", "/collection/click/", {"do": "switch"}),
    ("GENERATING", "player", "get", "/collection/what-can-i-field/", {}),
    ("IMPORTING", "player", "post", "/collection/import/", {"text": "Item,Count"}),
    ("SIGNING_IN", "player", "post", "/admin/login/", {"username": "a", "password": "b"}),
]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stopped, 100 seconds into a stretch."""
    clock = SimpleNamespace(now=rates.WINDOW_SECONDS * 3_000_000 + 100)
    monkeypatch.setattr(rates, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.fixture
def club():
    player = Player()
    saved = player.save(FORCE)
    seat = Tool(player.key).post("/api/v1/games/", GAME).json()["links"]["german"]["token"]
    Tally.objects.all().delete()
    names = {"force": saved.pk, "link": links.make(saved.pk, links.READ), "seat": seat}
    tool, side = Tool(player.key), Tool(seat)
    tool.put("/api/v1/collection/", {"models": {"panther": 1}})
    clients = {"player": player, "visitor": Client(), "tool": tool, "side": side}
    return SimpleNamespace(**clients, saved=saved, names=names)


def allowed(address="192.0.2.1", limit=TWO):
    try:
        rates.spend(RequestFactory().get("/", REMOTE_ADDR=address), limit)
    except rates.RateLimitedError:
        return False
    return True


def rows():
    return [model.objects.count() for model in (Key, SavedForce, Game)]


@pytest.mark.parametrize(
    ("limit", "who", "method", "path", "body"), LIMITED, ids=[f"{c[0]} {c[3]}" for c in LIMITED]
)
def test_past_its_limit_a_route_says_how_long_to_wait_and_makes_nothing(
    club, monkeypatch, limit, who, method, path, body
):
    monkeypatch.setattr(rates, limit, replace(getattr(rates, limit), most=0))
    before = rows()
    response = getattr(getattr(club, who), method)(path.format(**club.names), body)
    assert (response.status_code, response["Retry-After"]) == (429, "500")
    said = response.json()["errors"][0]["message"] if "/api/" in path else response.text
    assert f"too many {getattr(rates, limit).what} from your network. Try again in 9 min" in said
    assert rows() == before


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/api/v1/roster/pdf/", FORCE, 200),
        ("/api/v1/generate/", {"side": "german", "points": 500}, 200),
        ("/api/v1/import/", FORCE, 200),
        ("/admin/login/", {}, 503),
    ],
)
def test_on_a_full_disk_what_saves_nothing_goes_uncounted_but_no_one_signs_in(path, body, status):
    def full(execute, sql, *arguments):
        if not sql.startswith("SELECT"):
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    # Inside the test's transaction, Django would refuse every query after a failed one.
    with (
        patch("django.db.transaction.mark_for_rollback_on_error", lambda **_: nullcontext()),
        connection.execute_wrapper(full),
    ):
        assert Client().post(path, body, "application/json").status_code == status


def test_browsing_validating_and_ordinary_clicks_are_not_counted(club):
    pages = ["/", "/forces/", "/games/", "/import/", "/new/german/", "/admin/login/"]
    pages += ["/shared/{link}/", "/play/{seat}/", "/forces/{force}/download/csv/"]
    replies = [club.player.get(page.format(**club.names)) for page in pages]
    replies.append(club.tool.post("/api/v1/validate/", FORCE))
    replies.append(club.player.open(club.saved).click("name_force", name="Renamed"))
    assert {reply.status_code for reply in replies} == {200}
    assert not Tally.objects.exists()


def test_the_limit_is_exact_and_starts_again_when_the_wait_is_over(clock):
    assert [allowed() for _ in range(3)] == [True, True, False]
    clock.now += 499
    assert not allowed()
    clock.now += 1
    assert allowed()


def test_each_address_and_each_limit_has_its_own_count():
    assert [allowed(), allowed(), allowed()] == [True, True, False]
    assert allowed("192.0.2.2")
    assert allowed(limit=rates.Limit("others", 2))


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("", "not an address", True),
    ],
)
def test_one_subscriber_has_one_count(first, second, shared):
    assert allowed(first) and allowed(first)
    assert allowed(second) != shared


def test_old_counts_are_pruned(clock):
    allowed("192.0.2.1"), allowed("192.0.2.2")
    clock.now += 2 * rates.WINDOW_SECONDS
    allowed()
    assert Tally.objects.count() == 1


def test_a_count_cannot_be_matched_to_an_address_without_the_secret_key(settings):
    allowed()
    settings.SECRET_KEY = "another"
    allowed()
    assert Tally.objects.count() == 2
    assert "192.0.2" not in str(list(Tally.objects.values()))


def test_a_count_under_way_costs_one_query(django_assert_num_queries):
    allowed()
    with django_assert_num_queries(1):
        allowed()


def test_switched_off_it_refuses_nothing_and_asks_nothing(settings, django_assert_num_queries):
    settings.RATE_LIMIT = False
    with django_assert_num_queries(0):
        assert all(allowed() for _ in range(3))


@pytest.mark.parametrize(
    ("proxies", "first", "second", "shared"),
    [
        (0, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1", "192.0.2.2", False),
        (1, "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", True),
        (2, "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", False),
        (2, "192.0.2.8", "192.0.2.9", True),
        (1, "unknown", "", True),
    ],
)
def test_only_a_declared_proxy_is_believed(settings, monkeypatch, proxies, first, second, shared):
    settings.PROXIES = proxies
    monkeypatch.setattr(rates, "CREATING", replace(rates.CREATING, most=1))
    replies = [Client().post("/api/v1/keys/", HTTP_X_FORWARDED_FOR=x) for x in (first, second)]
    assert [reply.status_code for reply in replies] == [201, 429 if shared else 201]
