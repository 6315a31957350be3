import pytest

from tests.notation import sicherung
from tests.roster.pdfs import pages, text_of

pytestmark = pytest.mark.django_db

TYPES = {
    "pdf": "application/pdf",
    "html": "text/html; charset=utf-8",
    "text": "text/plain; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
}


def post(client, route, document=None, **headers):
    body = sicherung() if document is None else document
    return client.post(f"/api/v1/roster/{route}", body, "application/json", headers=headers)


@pytest.mark.parametrize("format", TYPES)
@pytest.mark.parametrize("accept", ["application/json", "application/pdf", "text/html,*/*;q=0.8"])
def test_each_route_gives_its_format_whatever_is_accepted(client, format, accept):
    response = post(client, f"{format}/", accept=accept)
    assert (response.status_code, response["Content-Type"]) == (200, TYPES[format])


def test_an_illegal_force_is_printed_and_marked(client):
    assert "NOT LEGAL" in text_of(post(client, "pdf/", sicherung("panther")).content)


def test_paper_and_parts_are_read_whatever_their_case_and_spacing(client):
    pdf = post(client, "pdf/?paper=Letter&parts=Cards,%20pick-list,&parts=rules").content
    assert pages(pdf)[0].mediabox.width == 612
    assert all(heading in text_of(pdf) for heading in ("PINS", "Pick list", "Special rules"))


@pytest.mark.parametrize(
    ("query", "path", "message"),
    [
        ("paper=tabloid", "paper", "Unknown paper `tabloid`. The choices are `a4`, `letter`."),
        ("parts=rules,card", "parts", "Unknown part `card`: did you mean `cards`?"),
        ("parts=qr", "parts", "Only a shared force has a link for a QR code."),
    ],
)
def test_a_bad_choice_is_refused_by_name(client, query, path, message):
    response = post(client, f"pdf/?{query}", accept="application/pdf")
    assert response.status_code == 400
    assert response.json() == {"errors": [{"path": path, "message": message}]}


@pytest.mark.parametrize("format", TYPES)
def test_a_bad_document_gets_the_one_error_shape(client, format):
    response = post(client, f"{format}/", sicherung("panter"), accept=TYPES[format])
    assert response.status_code == 400
    assert response.json()["errors"][0]["path"] == "platoons[0].units[3].unit"


def test_a_name_in_the_page_stays_text(client):
    page = post(client, "html/", sicherung(name="<script>alert(1)</script>")).text
    assert "<script" not in page
    assert "&lt;script&gt;" in page
