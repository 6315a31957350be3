"""Two servers that share one PostgreSQL database and nothing else."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import dj_database_url
import psycopg
import pytest

from armies.services import rates
from config.postgresql.locks import shared_secret_key
from tests.catalogue.admin_pages import FormFields
from tests.notation import sicherung
from tests.server import Server, environment

from .web import Browser, rivoli

ADMIN = {"username": "quartermaster", "password": "a long enough password"}


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """Started at the same moment, on an empty database."""
    env = {"DATABASE_URL": postgres.url, "RIVOLI_PROXIES": "1"}
    servers = [Server(tmp_path_factory.mktemp("data"), env) for _ in range(2)]
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        for server in servers:
            running.callback(server.kill)
        list(threads.map(Server.start, servers))
        yield servers


def test_two_first_starts_at_once_migrate_once_and_make_no_admin(postgres, servers):
    with psycopg.connect(postgres.url) as database:
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
        assert database.execute("SELECT * FROM auth_user").fetchall() == []
    assert len(applied) == len(set(applied))
    assert all(server.log.startswith("Rivoli is ready") for server in servers)


def test_an_admin_signs_in_at_one_changes_a_price_at_the_other_and_both_charge_it(servers, browser):
    def totals():
        force = sicherung("panther")
        return [
            browser.post(f"{s.url}/api/v1/validate/", json=force).json()["points"] for s in servers
        ]

    first, second = servers
    env = first.env | {"DJANGO_SUPERUSER_PASSWORD": ADMIN["password"]}
    made = rivoli(
        env, "createsuperuser", "--noinput", "--username=quartermaster", "--email=q@x.test"
    )
    assert (made.returncode, made.stderr) == (0, "")
    before = totals()
    browser.submit(f"{first.url}/admin/login/?next=/admin/", ADMIN)
    page = f"{second.url}/admin/armies/unit/panther/change/"
    form = FormFields(browser.get(page).text).data
    browser.submit(page, form | {"cost_regular": int(form["cost_regular"][0]) + 7})
    assert totals() == [before[0] + 7] * 2


def test_both_show_the_same_link_to_a_force(servers, browser):
    first, second = servers
    browser.headers["Authorization"] = f"Bearer {first.new_key()}"
    made = browser.post(f"{first.url}/api/v1/forces/", json=sicherung()).json()
    seen = browser.get(f"{second.url}/api/v1/forces/{made['id']}/").json()
    assert seen["share_url"] == made["share_url"].replace(first.url, second.url)


def test_a_rush_on_both_gets_exactly_one_limit(servers):
    def sign_in(number):
        with Browser() as browser:
            browser.headers["X-Forwarded-For"] = "192.0.2.1"
            return browser.submit(f"{servers[number % 2].url}/admin/login/").status_code

    # All of it must fall in one stretch of time.
    if (left := -time.time() % rates.WINDOW_SECONDS) < 20:
        time.sleep(left)
    with ThreadPoolExecutor(8) as threads:
        statuses = list(threads.map(sign_in, range(rates.SIGNING_IN.most + 20)))
    assert sorted(statuses) == [200] * rates.SIGNING_IN.most + [429] * 20


def test_the_secret_key_needs_both_the_database_and_its_password(postgres):
    def key(url):
        return shared_secret_key({"OPTIONS": {}, **dj_database_url.parse(url)})

    url, other = postgres.new_database(), postgres.new_database()
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE ROLE reader SUPERUSER LOGIN PASSWORD 'another'")
    assert key(url) == key(url) != key(other)
    assert key(url) != key(url.replace(f"rivoli:{postgres.password}", "reader:another"))


def test_a_wrong_password_is_named_as_the_cause_and_not_shown(postgres, tmp_path):
    url = postgres.url.replace(postgres.password, "mistyped")
    done = rivoli(environment(tmp_path, {"DATABASE_URL": url}), "serve", "--port=0")
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert "password authentication failed" in line
    assert "mistyped" not in line
