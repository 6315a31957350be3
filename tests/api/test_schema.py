import subprocess
import sys
from uuid import uuid4

import pytest
from django.core.management import call_command

from armies.engine.document import reading
from armies.web import examples
from scenarios.aids import all_aids
from tests.server import running_server
from tests.upgrades.club import ask

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)
GAMES = [
    ("", "games/", {"scenario": "police-prefecture", "generate": True}),
    ("stonne/", "campaigns/", {"example": True}),
    ("dinant/", "battles/", {}),
]


def test_the_schema_is_valid_and_has_no_warnings(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")
    assert "/api/v1/forces/{id}/" in (tmp_path / "schema.yaml").read_text()


def test_the_schema_has_every_key_that_a_document_may_have(client):
    components = client.get("/api/v1/schema/").json()["components"]["schemas"]
    for shape in (reading.FORCE, reading.PLATOON, reading.UNIT):
        assert list(components[shape.name]["properties"]) == list(shape.keys)
    assert components["Force"]["required"] == ["side", "points", "platoons"]


def operations(client):
    for path, methods in client.get("/api/v1/schema/").json()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def test_every_body_is_json_but_for_the_upload(client):
    bodies = {
        path: list(operation["requestBody"]["content"])
        for _method, path, operation in operations(client)
        if "requestBody" in operation
    }
    assert bodies.pop("/api/v1/import/") == ["multipart/form-data"]
    assert bodies == {path: ["application/json"] for path in bodies}


def test_a_route_asks_for_a_key_if_and_only_if_it_refuses_a_caller_with_none(client, db):
    for method, path, operation in operations(client):
        status = client.generic(method, path.format(id=uuid4(), slug="none")).status_code
        ways = ([{"key": []}], [{"link": []}]) if status == 401 else (None,)
        assert operation.get("security") in ways, (method, path)
        assert str(status) in operation["responses"], (method, path)


@pytest.mark.parametrize(("under", "route", "body"), GAMES)
def test_a_body_is_required_if_and_only_if_its_route_refuses_none(client, db, under, route, body):
    key = client.post("/api/v1/keys/").json()["key"]
    host = {"Authorization": f"Bearer {key}"}
    game = client.post(f"/api/v1/{under}{route}", body, "application/json", headers=host).json()
    side = {"Authorization": f"Bearer {game['links']['german']['token']}"}
    for method, path, operation in operations(client):
        address = path.format(id=game["id"], slug=next(iter(all_aids())))
        if "requestBody" in operation:
            reply = client.generic(method, address, headers=side if "/play/" in path else host)
            # The others belong to another game, or to a force.
            if reply.status_code not in (401, 404):
                required = operation["requestBody"].get("required", False)
                assert required == (reply.status_code == 400), (method, path)


def test_every_route_may_ask_its_caller_to_come_back(client):
    for _method, path, operation in operations(client):
        assert "Retry-After" in operation["responses"]["503"]["headers"], path
        assert "408" in operation["responses"] or "requestBody" not in operation, path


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
@pytest.mark.parametrize(("under", "route", "body"), GAMES)
def test_nor_does_it_with_a_sides_link(server, tmp_path, under, route, body):
    token = ask(server, under + route, server.new_key(), body)["links"]["german"]["token"]
    if route == "games/":
        ask(server, "play/start/", token, {})
    paths = ("--include-path-regex", f"^/api/v1/{under}play/")
    assert_keeps_to_the_schema(server, token, paths, tmp_path)
