import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from armies.engine.document import limits
from tests.notation import document, platoon, sicherung

URL = "/api/v1/validate/"
LEGAL = json.dumps(sicherung(name="Kübelwagen & Cœur"), ensure_ascii=False)

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("rulebook")]


def post(body, content_type="application/json", **extra):
    return Client(enforce_csrf_checks=True).generic("POST", URL, body, content_type, **extra)


def test_a_legal_force_gets_its_verdict():
    response = post(LEGAL)
    assert response.status_code == 200
    assert response.json() == {
        "legal": True,
        "points": 150,
        "allowance": 2000,
        "order_dice": 3,
        "attrition": 6,
        "units": [{"id": id, "points": 50, "attrition": 2} for id in ("u1", "u2", "u3")],
        "problems": [],
        "waived": [],
        "hints": [],
        "house_rules": False,
        "house_rule_notes": [],
    }


def test_an_illegal_force_is_a_200_with_problems_that_point_at_their_cause():
    units = ["german-second-lieutenant", "heer-infantry-squad id=s1"]
    force = document(platoon("sicherung-zug", units), scenario="grand-palais")
    response = post(json.dumps(force))
    assert (response.status_code, response.json()["legal"]) == (200, False)
    assert {p["code"]: (p["platoon"], p["units"]) for p in response.json()["problems"]} == {
        "slot-min": (0, ["s1"]),
        "platoon-count": (None, []),
    }


def test_validating_reads_one_row_writes_none_and_sets_no_cookie():
    post(LEGAL)
    with CaptureQueriesContext(connection) as queries:
        response = post(LEGAL)
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"]
    assert not response.cookies


@pytest.mark.parametrize(
    "content_type",
    ["application/x-www-form-urlencoded", "text/plain", "application/json; charset=latin-1", ""],
)
def test_the_body_is_json_whatever_its_content_type_claims(content_type):
    assert post(LEGAL.encode(), content_type).json()["legal"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_understood(encoding):
    assert post(LEGAL.encode(encoding)).json()["legal"]


def test_the_reply_is_json_whatever_the_client_accepts():
    assert post(LEGAL, HTTP_ACCEPT="text/html").json()["legal"]


def test_the_document_may_be_the_one_file_of_a_form(client):
    upload = SimpleUploadedFile("force.json", LEGAL.encode("utf-16"))
    assert client.post(URL, {"file": upload}).json()["legal"]


def test_a_form_without_a_file_is_told_how_to_send_one(client):
    response = client.post(URL, {"side": "german"})
    assert response.status_code == 400
    assert "as the body, or as one file" in response.json()["errors"][0]["message"]


def test_what_is_not_a_force_is_a_400_with_the_path():
    response = post(json.dumps(sicherung("panter")))
    assert response.status_code == 400
    assert response.json()["errors"] == [
        {
            "path": "platoons[0].units[3].unit",
            "message": "Unknown unit `panter`: did you mean `panther`?",
        }
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [("", "empty"), ("side=german", "not JSON"), ('{"\\ud800": 1}', "Unknown key")],
)
def test_an_unreadable_body_is_a_400_with_the_cause(body, cause):
    response = post(body)
    assert response.status_code == 400
    assert cause in response.json()["errors"][0]["message"]


def test_a_body_of_exactly_the_limit_is_taken():
    assert post(LEGAL.encode().ljust(limits.BYTES)).status_code == 200


def test_a_larger_body_is_a_413_before_any_of_it_is_read():
    body = io.BytesIO(b"{}".ljust(limits.BYTES + 1))
    response = post(body.getvalue(), **{"wsgi.input": body})
    assert (response.status_code, body.tell()) == (413, 0)
    assert "1 MB" in response.json()["errors"][0]["message"]
