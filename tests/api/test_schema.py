import subprocess
import sys

from django.core.management import call_command

from armies.api.shapes import force, verdict
from armies.engine.document import reading
from tests.server import running_server

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


def test_the_schema_is_valid_and_has_no_warnings(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")
    assert "/api/v1/forces/{id}/" in (tmp_path / "schema.yaml").read_text()


def test_the_schema_has_every_key_that_a_document_may_have():
    assert set(force.ForceSerializer().fields) == set(reading.FORCE_KEYS)
    assert set(force.ForcePlatoonSerializer().fields) == set(reading.PLATOON_KEYS)
    assert set(force.ForceUnitSerializer().fields) == set(reading.UNIT_KEYS)


def test_the_example_force_gets_the_example_verdict(client, db):
    reply = client.post("/api/v1/validate/", force.EXAMPLE, "application/json")
    assert reply.json() == verdict.EXAMPLE


def test_schemathesis_finds_no_crash_and_no_reply_outside_the_schema(tmp_path):
    with running_server(tmp_path, {"RIVOLI_RATE_LIMIT": "off"}) as server:
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/schema/"),
            *("--header", f"Authorization: Bearer {server.new_key()}", "--checks", CHECKS),
            *("--phases", "examples,fuzzing", "--max-examples", "12", "--seed", "1944"),
            *("--generation-database", "none", "--suppress-health-check", "all"),
        ]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
