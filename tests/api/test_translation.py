"""The error pages, the API's refusals and the command line's reports are translated."""

import json
import re
from io import StringIO

import pytest
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.core.management import call_command

from config import errors
from tests.notation import sicherung
from tests.pseudo_locale import accent_the_catalogue, plain_words, pseudo_language, untranslated

FAULTY = sicherung("panter", "panzer-ii in=nowhere", points="1.000", attacker=[], waived=[None])


@pytest.fixture(autouse=True)
def _pseudo_language(db):
    with pseudo_language():
        yield


def test_the_error_pages(client, rf):
    request = rf.post("/")
    pages = [
        client.get("/nowhere/"),
        client.put("/"),
        errors.bad_request(request, RequestDataTooBig()),
        errors.bad_request(request, DisallowedHost()),
        errors.bad_request(request, ValueError()),
        errors.forbidden(request, ValueError()),
        errors.csrf_failure(request),
        errors.server_error(request),
    ]
    assert [untranslated(page.content) for page in pages] == [set()] * len(pages)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("validate/", FAULTY),
        ("validate/", {"colour": 1, "format": 0}),
        ("validate/", "[1,]"),
        ("generate/", {"side": "german", "points": 1, "style": ""}),
        ("forces/", {}),
        ("nowhere/", {}),
    ],
)
def test_the_apis_refusals(client, route, body):
    faults = client.post(f"/api/v1/{route}", body, "application/json").json()["errors"]
    assert faults
    for fault in faults:
        assert not plain_words(re.sub("`.*?`", "", fault["message"]))


def test_a_verdict_on_the_command_line(tmp_path, monkeypatch):
    accent_the_catalogue()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "é").write_text(json.dumps(sicherung("panther price=1", points=100)))
    with pytest.raises(SystemExit):
        call_command("validate", "é", stdout=(out := StringIO()))
    # Problem codes are keys, and stand in brackets.
    assert not plain_words(re.sub(r"\[.*\]", "", out.getvalue()))
