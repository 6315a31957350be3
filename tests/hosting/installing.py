"""Rivoli as it is installed, away from the checkout. Slow, so only `make test-install` runs it.

No Docker engine is needed: the image's commands are read from its files and run directly.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest
import yaml

from tests.postgres import running_postgres
from tests.server import environment, running_server

CHECKOUT = Path(__file__).parents[2]
EXAMPLE = CHECKOUT / "examples" / "1-police-prefecture-german.json"
DOCKERFILE = (CHECKOUT / "Dockerfile").read_text()
SERVICES = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())["services"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, *what):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "-c", CHECKOUT / "constraints.txt", *what)
    return folder / "bin"


def copy_what_docker_sees(folder):
    folder.mkdir()
    for name in re.findall(r"^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE):
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
            CHECKOUT / name, folder / name
        )
    return folder


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    source = copy_what_docker_sees(folder / "source")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    shutil.rmtree(source)
    return install(folder / "venv", *folder.glob("*.whl"))


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """The last commit, not the files as they stand."""
    return install(tmp_path_factory.mktemp("git"), f"git+{CHECKOUT.as_uri()}")


@pytest.fixture(params=["from_wheel", "from_git"])
def rivoli(request):
    return request.getfixturevalue(request.param) / "rivoli"


@pytest.fixture(autouse=True)
def _away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def test_it_validates_and_prints(rivoli, tmp_path):
    env = environment(tmp_path / "data")
    assert ": LEGAL" in run(rivoli, "validate", EXAMPLE, env=env)
    run(rivoli, "print", EXAMPLE, "-o", "roster.pdf", env=env)
    assert (tmp_path / "roster.pdf").read_bytes().startswith(b"%PDF")
    assert "Kampfgruppe" in run(rivoli, "print", EXAMPLE, "--format=html", env=env)


def test_it_serves_every_page_that_home_links_to(rivoli, tmp_path, browser):
    with running_server(tmp_path / "data", command=[rivoli, "serve"]) as server:
        paths = set(re.findall(r'(?:href|src)="(/[^"]*)"', browser.get(server.url).text))
        assert any(path.startswith("/static/") for path in paths)
        paths |= {"/aids/", "/admin/login/"}
        assert [path for path in paths if not browser.get(server.url + path).ok] == []


def test_an_editable_install_copies_nothing_that_could_go_stale(tmp_path):
    source = copy_what_docker_sees(tmp_path / "source")
    python = install(tmp_path / "venv", "--no-deps", "-e", source) / "python"
    assert run(python, "-c", "import config; print(*config.__path__)") == f"{source / 'config'}\n"
    assert list(tmp_path.rglob("shipped")) == []


def test_the_images_commands_serve_the_site_on_postgresql(from_wheel, tmp_path, browser):
    secrets = tmp_path / "secrets"
    secrets.mkdir()
    *shell, script = SERVICES["db"]["entrypoint"]
    script = script.replace("/secrets", str(secrets)).replace("docker-entrypoint.sh", "true")
    run(*shell, script)
    password = (secrets / "password").read_text()
    run(*shell, script)
    assert re.fullmatch("[0-9a-f]{64}", password)
    assert (secrets / "password").read_text() == password

    with running_postgres(password) as postgres:
        with psycopg.connect(postgres.url, autocommit=True) as database:
            database.execute("CREATE DATABASE rivoli")
        _, program, *words = SERVICES["db"]["healthcheck"]["test"]
        run(postgres.programs / program, *words, f"--port={postgres.port}")

        env = {"PATH": f"{from_wheel}:{os.defpath}"}
        for name, value in SERVICES["web"]["environment"].items():
            value = re.sub(r"\$\{\w+:-(.*)\}", r"\1", value).replace("/secrets", str(secrets))
            env[name] = value.replace("@db:5432", f"@127.0.0.1:{postgres.port}")
        check, serve = map(json.loads, re.findall(r"\bCMD (\[.*\])", DOCKERFILE))
        with running_server(tmp_path / "data", env, command=serve) as server:
            check = [word.replace("8000", str(server.port)) for word in check]
            run(*check, env=server.env)
            page = browser.submit(f"{server.url}/new/grand-palais/german/", {"points": 900})
            assert (page.status_code, "/forces/" in page.url) == (200, True)
            assert not (tmp_path / "data" / "rivoli.sqlite3").exists()
            postgres.stop()
            assert subprocess.run(check, env=server.env).returncode == 1
            assert server.stop() == 0
