import sqlite3

import psycopg
import pytest
from django.core.exceptions import BadRequest, PermissionDenied, RequestDataTooBig
from django.db import OperationalError, connection
from django.http import Http404
from django.test import Client

from armies.api import validate
from armies.views import start
from config.errors import is_outage

PAGE, API = "/new/german/", "/api/v1/validate/"


def from_driver(cause):
    error = OperationalError("Something private")
    error.__cause__ = cause
    return error


@pytest.fixture
def failing(monkeypatch):
    """Makes PAGE and API raise. No test here has a database, so no error page can need one."""

    def failing(error):
        def fail():
            raise error

        for module in (start, validate):
            monkeypatch.setattr(module, "current_rulebook", fail)
        return Client(raise_request_exception=False)

    return failing


def assert_page(response, status, words):
    assert (response.status_code, response["Content-Type"]) == (status, "text/html; charset=utf-8")
    assert 'class="masthead"' in response.text
    assert words in response.text
    assert "Something private" not in response.text
    assert "default-src 'self'" in response["Content-Security-Policy"]


def assert_json(response, status, words):
    [error] = response.json()["errors"]
    assert (response.status_code, error["path"]) == (status, "")
    assert words in error["message"]


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (BadRequest("Something private"), 400, "nothing was changed"),
        (RequestDataTooBig("Something private"), 400, "too large"),
        (PermissionDenied("Something private"), 403, "permission"),
        (Http404("Something private"), 404, "may be mistyped"),
        (KeyError("Something private"), 500, "log has the cause"),
        (from_driver(psycopg.OperationalError()), 503, "reach its database"),
    ],
)
def test_each_error_has_a_page_in_the_sites_look(failing, error, status, words):
    assert_page(failing(error).get(PAGE), status, words)


@pytest.mark.parametrize(
    ("cause", "status", "words"),
    [
        (psycopg.errors.AdminShutdown(), 503, "reach its database"),
        (psycopg.errors.DeadlockDetected(), 500, "log has the cause"),
    ],
)
def test_the_api_tells_an_outage_from_a_bug_in_its_own_shape(failing, cause, status, words):
    response = failing(from_driver(cause)).post(API, "{}", "application/json")
    assert_json(response, status, words)
    assert response["Cache-Control"].startswith("max-age=0")
    assert response.get("Retry-After") == ("5" if status == 503 else None)


def test_sqlite_that_cannot_be_opened_is_an_outage_and_a_missing_table_is_not(tmp_path):
    def raised(path):
        with pytest.raises(sqlite3.OperationalError) as caught:
            sqlite3.connect(path).execute("SELECT * FROM nowhere")
        return from_driver(caught.value)

    assert is_outage(raised(tmp_path / "gone" / "rivoli.sqlite3"))
    assert not is_outage(raised(":memory:"))


def test_an_unknown_address_is_a_page_and_under_api_is_json(client):
    assert_page(client.get("/nowhere/"), 404, "Not on the map")
    assert_json(client.get("/api/v2/units/"), 404, "/api/v1/")


def test_a_host_that_is_not_allowed_names_the_setting(client, caplog):
    assert_page(client.get("/", HTTP_HOST="other.test"), 400, "RIVOLI_ALLOWED_HOSTS")
    assert_json(client.get(API, HTTP_HOST="other.test"), 400, "RIVOLI_ALLOWED_HOSTS")
    assert caplog.messages == ["RIVOLI_ALLOWED_HOSTS lacks 'other.test'."] * 2


def test_a_form_without_its_token_says_what_to_do():
    assert_page(Client(enforce_csrf_checks=True).post(PAGE), 403, "reload the page")


def test_opening_a_buttons_address_is_not_a_blank_page(client):
    response = client.get("/devices/new-key/")
    assert_page(response, 405, "Use the button")
    assert response["Allow"] == "POST"


def test_health_fails_until_the_catalogue_is_loaded(client, db):
    assert client.get("/health/").json() == {"status": "ok"}
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM armies_edition")
    assert client.get("/health/").status_code == 503
