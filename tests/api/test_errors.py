import pytest
from django.test import Client
from rest_framework.exceptions import Throttled, ValidationError

from armies.api.validate import ValidateView

URL = "/api/v1/validate/"


@pytest.fixture
def raising(monkeypatch):
    """The reply of a route that raises this error."""

    def reply(error, **options):
        def post(view, request):
            raise error

        monkeypatch.setattr(ValidateView, "post", post)
        return Client(**options).post(URL)

    return reply


def only_message(response):
    [error] = response.json()["errors"]
    assert error["path"] == ""
    return error["message"]


def test_a_wrong_method_is_told_the_right_one(client):
    response = client.get(URL)
    assert (response.status_code, response["Allow"]) == (405, "POST, OPTIONS")
    assert only_message(response) == "This route takes POST, not GET."


@pytest.mark.parametrize("method", ["GET", "POST", "OPTIONS"])
def test_an_unknown_route_is_a_404_in_the_same_shape(method):
    response = Client(enforce_csrf_checks=True).generic(method, "/api/v1/valdate/")
    assert response.status_code == 404
    assert only_message(response) == "The API has no route `/api/v1/valdate/`."


def test_a_missing_slash_is_pointed_out_because_a_redirect_would_lose_the_body(client):
    response = client.post(URL.rstrip("/"))
    assert response.status_code == 404
    assert only_message(response).endswith("Add a slash at the end.")


def test_a_broken_form_is_a_400(client):
    response = client.generic("POST", URL, "{}", "multipart/form-data")
    assert response.status_code == 400
    assert "boundary" in only_message(response)


def test_a_serializers_errors_get_their_paths(raising):
    detail = {
        "units": [{}, {"men": ["Too few."]}],
        "ids": {2: ["No."]},
        "non_field_errors": ["Odd."],
    }
    assert raising(ValidationError(detail)).json()["errors"] == [
        {"path": "units[1].men", "message": "Too few."},
        {"path": "ids[2]", "message": "No."},
        {"path": "", "message": "Odd."},
    ]


def test_an_errors_status_and_headers_survive_the_reshaping(raising):
    response = raising(Throttled(wait=7))
    assert (response.status_code, response["Retry-After"]) == (429, "7")
    assert "throttled" in only_message(response)


def test_a_bug_is_logged_once_and_not_shown(raising, caplog):
    response = raising(KeyError("secret"), raise_request_exception=False)
    assert response.status_code == 500
    assert "secret" not in only_message(response)
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]


def test_a_bug_still_fails_a_test(raising):
    with pytest.raises(KeyError):
        raising(KeyError("secret"))
