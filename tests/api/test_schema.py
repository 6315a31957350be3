import subprocess
import sys

import pytest
from django.core.management import call_command

from armies.engine.document import reading
from armies.web import examples
from tests.server import running_server
from tests.upgrades.club import ask

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


def test_the_schema_is_valid_and_has_no_warnings(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")
    assert "/api/v1/forces/{id}/" in (tmp_path / "schema.yaml").read_text()


def test_the_schema_has_every_key_that_a_document_may_have(client):
    components = client.get("/api/v1/schema/").json()["components"]["schemas"]
    for shape in (reading.FORCE, reading.PLATOON, reading.UNIT):
        assert list(components[shape.name]["properties"]) == list(shape.keys)
    assert components["Force"]["required"] == ["side", "points", "platoons"]


def test_the_example_force_gets_the_example_verdict(client, db):
    reply = client.post("/api/v1/validate/", examples.FORCE_EXAMPLE, "application/json")
    assert reply.json() == examples.VERDICT_EXAMPLE


@pytest.fixture(scope="module")
def server(new_data_dir):
    with running_server(new_data_dir(), {"RIVOLI_RATE_LIMIT": "off"}) as server:
        yield server


def assert_keeps_to_the_schema(server, bearer, paths, folder):
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/schema/"),
        *("--header", f"Authorization: Bearer {bearer}", "--checks", CHECKS, *paths),
        *("--phases", "examples,fuzzing", "--max-examples", "12", "--seed", "1944"),
        *("--generation-database", "none", "--suppress-health-check", "all"),
    ]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.slow
def test_schemathesis_finds_no_crash_and_no_reply_outside_the_schema(server, tmp_path):
    paths = ("--exclude-path-regex", "/play/")
    assert_keeps_to_the_schema(server, server.new_key(), paths, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("under", "route", "body"),
    [
        ("", "games/", {"scenario": "police-prefecture", "generate": True}),
        ("stonne/", "campaigns/", {"example": True}),
        ("dinant/", "battles/", {}),
    ],
)
def test_nor_does_it_with_a_sides_link(server, tmp_path, under, route, body):
    token = ask(server, under + route, server.new_key(), body)["links"]["german"]["token"]
    if route == "games/":
        ask(server, "play/start/", token, {})
    paths = ("--include-path-regex", f"^/api/v1/{under}play/")
    assert_keeps_to_the_schema(server, token, paths, tmp_path)
