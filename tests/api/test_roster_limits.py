from tests.notation import sicherung


def test_notes_too_long_for_a_pdf_are_refused_but_still_go_out_as_html(client, db):
    force = sicherung("10x bus")
    for unit in force["platoons"][0]["units"]:
        unit["notes"] = "x" * 5_000
    pdf, html = (
        client.post(f"/api/v1/roster/{form}/", force, "application/json")
        for form in ("pdf", "html")
    )
    assert (pdf.status_code, html.status_code) == (413, 200)
    assert "60,000 characters of notes, and this has 65,000" in pdf.text
