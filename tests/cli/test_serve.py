import json
import os
import signal
import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from armies.engine.document import limits
from config.cli import dispatch
from config.commands.network import allowed_hosts
from tests.notation import sicherung
from tests.server import running_server

FORCE = json.dumps(sicherung()).encode()
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture(scope="module")
def server(data_dir):
    with running_server(data_dir) as server:
        yield server


def ask(server, method="POST", path="/api/v1/validate/", body=FORCE, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_it_answers_as_soon_as_it_has_printed_its_address(server):
    assert server.log.startswith(f"Rivoli is ready at http://127.0.0.1:{server.port}/\n")
    assert json.loads(ask(server)[1])["points"] == 150


def test_it_serves_static_files_with_debug_off(server):
    assert ask(server, "GET", "/static/css/base.css", None)[0] == 200
    status, page = ask(server, "GET", "/no-such-page/", None)
    assert status == 404
    assert b"DEBUG" not in page


def test_a_body_sent_in_chunks_is_read(server):
    assert json.loads(ask(server, body=iter([FORCE[:20], FORCE[20:]]))[1])["points"] == 150


def test_a_body_sent_in_chunks_is_held_to_the_limit(server):
    assert ask(server, body=iter([FORCE.ljust(limits.BYTES + 1)]))[0] == 413


def test_a_huge_body_is_refused_without_waiting_for_it(server):
    assert ask(server, body=None, **{"Content-Length": str(10**9)})[0] == 413


def test_a_second_server_on_the_port_says_so(server, rivoli):
    result = rivoli("serve", "--port", server.port)
    assert result.returncode == 2
    assert result.stderr.startswith(f"rivoli: Port {server.port} is in use")


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_port_that_cannot_be_is_refused(capsys, port):
    with pytest.raises(SystemExit, match="2"):
        dispatch(["serve", "--port", port])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err


def test_the_host_that_it_listens_on_is_allowed():
    assert allowed_hosts("::1", "::1").split() == ["localhost", "[::1]", "[::1]"]
    assert allowed_hosts("0.0.0.0", "0.0.0.0") == "*"


@posix_only
def test_sigterm_and_ctrl_c_stop_it_cleanly_and_a_restart_keeps_its_key(data_dir):
    with running_server(data_dir) as server:
        key = (data_dir / "secret-key").read_text()
        assert server.stop() == 0
        server.start()
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0
        assert not is_listening(server.port)
        assert "Traceback" not in server.log
        assert (data_dir / "secret-key").read_text() == key


def test_killing_the_command_leaves_no_worker_holding_the_port(data_dir):
    with running_server(data_dir) as server:
        server.process.kill()
        deadline = time.monotonic() + 30
        while is_listening(server.port) and time.monotonic() < deadline:
            time.sleep(0.02)
        assert not is_listening(server.port)
