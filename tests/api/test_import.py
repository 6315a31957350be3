from io import BytesIO
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from armies.catalogue import current_rulebook
from armies.importers import import_force
from armies.importers.battlescribe import limits
from armies.models import Owner, SavedForce
from tests.battlescribe.rosters import PATROL, as_json, as_xml, as_zip

pytestmark = pytest.mark.django_db

URL = "/api/v1/import/"
FORM = "application/x-www-form-urlencoded"
TERMS = {"scenario": "grand-palais", "side": "german", "points": "800"}
QUERY = urlencode(TERMS)
XML = as_xml(PATROL)


def file(content=None):
    return SimpleUploadedFile("patrol.rosz", content or as_zip(PATROL))


def only_error(response, status=400):
    assert response.status_code == status
    [error] = response.json()["errors"]
    return error["path"], error["message"]


def test_a_roster_gives_its_force_and_saves_nothing(client):
    force = client.post(URL, {"file": file()}).json()["force"]
    assert (force["name"], force["side"], force["points"]) == ("Zug Müller", "german", 500)
    assert [unit["unit"] for unit in force["platoons"][0]["units"]] == [
        "german-second-lieutenant",
        "heer-infantry-squad",
        "heer-infantry-squad",
        "unlisted",
    ]
    assert (Owner.objects.count(), SavedForce.objects.count()) == (0, 0)


def test_the_verdict_is_the_one_that_validate_gives(client):
    reply = client.post(URL, {"file": file()}).json()
    validated = client.post("/api/v1/validate/", reply["force"], content_type="application/json")
    assert reply["verdict"] == validated.json()


def test_the_report_shows_where_our_price_differs(client):
    lines = client.post(URL, {"file": file()}).json()["report"]["lines"]
    assert [(line["points"], line["file_points"]) for line in lines[:2]] == [(50, None), (55, 60)]


def test_the_report_is_the_one_that_python_gives(client):
    raw = b"HQ\nMarder\nMilice in a truck\nTotal: 5"
    report = client.post(URL, {"file": file(raw)}).json()["report"]
    assert report == import_force(current_rulebook(), raw).report.as_json()


WAYS = {
    "pasted": lambda client: client.post(URL, {"text": XML.decode(), **TERMS}),
    "a file with no name": lambda client: client.post(URL, {"file": XML.decode(), **TERMS}),
    "urlencoded": lambda client: client.post(URL, urlencode({**TERMS, "text": XML}), FORM),
    "a body": lambda client: client.post(f"{URL}?{QUERY}", as_json(PATROL), "application/json"),
    "as curl sends a body": lambda client: client.post(f"{URL}?{QUERY}", as_zip(PATROL), FORM),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_sending_gives_the_same_force(client, way):
    force = client.post(URL, {"file": file(), **TERMS}).json()["force"]
    assert (force["scenario"], force["points"]) == ("grand-palais", 800)
    assert WAYS[way](client).json()["force"] == force


def test_a_body_may_come_in_chunks_but_a_form_is_told_that_it_may_not(client):
    def chunked(content_type):
        stream = {"wsgi.input": BytesIO(XML), "wsgi.input_terminated": True}
        return client.generic("POST", URL, CONTENT_TYPE=content_type, **stream)

    assert chunked("application/xml").json()["force"]["name"] == "Zug Müller"
    assert "needs a Content-Length" in only_error(chunked("multipart/form-data; boundary=x"))[1]


def test_an_empty_field_is_the_same_as_none(client):
    response = client.post(URL, {"file": file(), "text": "", **dict.fromkeys(TERMS, "")})
    assert response.json()["force"]["points"] == 500


@pytest.mark.parametrize(
    ("field", "value"),
    [("scenario", "grand-palace"), ("side", "swiss"), ("points", "lots"), ("points", "-1")],
)
def test_a_bad_field_is_named(client, field, value):
    assert only_error(client.post(URL, {"file": file(), field: value}))[0] == field


def test_a_mistyped_field_is_not_ignored(client):
    assert "no field `pionts`" in only_error(client.post(URL, {"file": file(), "pionts": 5}))[1]


def test_no_list_or_two_is_refused(client):
    assert only_error(client.post(URL))[1].endswith("This request has none.")
    assert only_error(client.post(URL, {"file": file(), "text": "2nd Lt"}))[1].endswith("has 2.")


def test_a_broken_roster_is_a_400_with_the_cause(client):
    assert "XML is broken" in only_error(client.post(URL, {"file": file(XML[:300])}))[1]


@pytest.mark.parametrize("size", [limits.BYTES + 1, 2 * limits.BYTES])
def test_too_large_a_list_is_a_413(client, size):
    content = b"x" * size
    for response in (client.post(URL, {"file": file(content)}), client.post(URL, content, FORM)):
        assert only_error(response, 413)[1] == "The file is larger than the limit of 10 MB."


@pytest.mark.parametrize(
    ("text", "line", "report"),
    [
        ("Heer squad - 50pts", False, False),
        ("Heer squad - 51pts", True, True),
        ("Heer squad - 50pts\nTotal: 60", False, True),
    ],
)
def test_the_report_says_what_is_to_check(client, text, line, report):
    reply = client.post(URL, {"text": text}).json()["report"]
    assert (reply["lines"][0]["to_check"], reply["to_check"]) == (line, report)
