"""Real servers: open to the network with two workers, and behind an HTTPS proxy."""

import os
import re
import signal
import sys
from pathlib import Path

import pytest

from bench.loads import processes
from config.cli import dispatch
from config.commands.network import network_addresses
from tests.server import PATIENCE, SERVE, running_server

from .web import eventually

SITE = "rivoli.example.org"
FROM_THE_PROXY = {"Host": SITE, "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def club(data_dir):
    with running_server(data_dir, flags=["--host=0.0.0.0", "--workers=2"]) as server:
        eventually(lambda: "Ctrl-C" in server.log)
        yield server


@pytest.fixture(scope="module")
def proxied(data_dir):
    with running_server(data_dir, {"RIVOLI_HTTPS": "on", "RIVOLI_ALLOWED_HOSTS": SITE}) as server:
        yield server


def test_it_prints_its_addresses_once_and_puts_the_first_in_links(club, browser):
    urls = [f"http://{address}:{club.port}/" for address in network_addresses()]
    assert re.findall(r"http://\S+", club.log) == [f"{club.url}/", *urls]
    browser.submit(f"{club.url}/new/grand-palais/german/", {"points": 900})
    link = f"{next(iter(urls), f'{club.url}/')}devices/join/#{browser.cookies['rivoli_key']}"
    assert link in browser.get(f"{club.url}/devices/").text


def test_each_request_is_one_line_with_no_secret_query_or_forged_line(club, browser):
    secret = club.new_key()
    for path in ("/health/", "/static/favicon.svg", f"/shared/{secret}/a%0Ab?q=private"):
        browser.get(club.url + path)
    before, last = re.findall(r" INFO rivoli.request (.*) \d+ ms\n", club.log)[-2:]
    assert (before, last) == ("POST /api/v1/keys/ 201", "GET /shared/[secret]/a%0Ab 404")


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="Needs Linux's /proc.")
def test_a_worker_that_dies_is_replaced(club, browser):
    def workers():
        stats = (path / "stat" for path in Path("/proc").glob("[0-9]*"))
        return {int(stat.parent.name) for stat in stats if parent_in(stat) == club.process.pid}

    def parent_in(stat):
        try:
            return int(stat.read_text().rpartition(")")[2].split()[1])
        except OSError:
            return None

    first, second = workers()
    os.kill(first, signal.SIGKILL)
    eventually(lambda: len(workers() - {first, second}) == 1)
    assert browser.get(club.url).ok
    assert club.log.count("Rivoli is ready") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux's /proc.")
def test_closing_the_terminal_stops_it(data_dir):
    # The tests themselves may run under nohup.
    with running_server(data_dir, command=["env", "--default-signal=HUP", *SERVE]) as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        assert server.process.wait(PATIENCE) == 0
        assert not processes(server) and "ERROR" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux's /proc.")
def test_under_nohup_closing_the_terminal_changes_nothing(data_dir, browser):
    with running_server(data_dir, command=["nohup", *SERVE]) as server:
        before = processes(server)
        os.killpg(server.process.pid, signal.SIGHUP)
        assert browser.get(server.url).ok
        assert processes(server) == before


def test_on_windows_it_runs_one_worker_says_so_and_prints_its_address(data_dir):
    """granian has only one there, whatever it is asked for."""
    pretend = (
        "import sys, types, granian.server.common as granian, config.cli as cli;"
        "granian.sys = cli.serve.sys = types.SimpleNamespace(**vars(sys) | {'platform': 'win32'});"
        "cli.main()"
    )
    command = [sys.executable, "-c", pretend, "serve"]
    with running_server(data_dir, flags=["--workers=2"], command=command) as server:
        assert "On Windows the server runs one worker, not 2." in server.log


def test_a_header_with_underscores_cannot_pass_for_the_proxys(proxied, browser):
    headers = {"Host": SITE, "X_Forwarded_Proto": "https"}
    assert browser.get(proxied.url, headers=headers, allow_redirects=False).status_code == 301


@pytest.mark.parametrize("count", ["0", "65", "two"])
def test_a_number_of_workers_that_cannot_be_is_refused(capsys, count):
    with pytest.raises(SystemExit, match="2"):
        dispatch(["serve", "--workers", count])
    assert "a number from 1 to 64" in capsys.readouterr().err


def test_plain_http_is_sent_to_https(proxied, browser):
    reply = browser.get(f"{proxied.url}/forces/", headers={"Host": SITE}, allow_redirects=False)
    assert (reply.status_code, reply.headers["Location"]) == (301, f"https://{SITE}/forces/")


def test_health_needs_neither_https_nor_an_allowed_host(proxied, browser):
    assert browser.get(f"{proxied.url}/health/", allow_redirects=False).status_code == 200
    assert browser.get(proxied.url, allow_redirects=False).status_code == 400


def test_a_form_works_through_the_proxy_and_its_cookies_are_secure(proxied, browser):
    url = f"{proxied.url}/new/grand-palais/german/"
    page = browser.get(url, headers=FROM_THE_PROXY)
    headers = {"Origin": f"https://{SITE}", "Cookie": f"csrftoken={browser.token}"}
    reply = browser.submit(
        url, {"points": 900}, headers=FROM_THE_PROXY | headers, allow_redirects=False
    )
    assert reply.status_code == 302
    assert {c.name: c.secure for c in browser.cookies} == {"csrftoken": True, "rivoli_key": True}
    assert "max-age=31536000" in page.headers["Strict-Transport-Security"]


def test_it_warns_that_no_proxy_is_declared(proxied):
    eventually(lambda: "Ctrl-C" in proxied.log)
    assert "Set RIVOLI_PROXIES" in proxied.log
