import base64
import zlib

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from armies.importers.battlescribe import limits
from armies.models import Owner, SavedForce
from tests.battlescribe.rosters import PATROL, as_xml, as_zip, officer, platoon, roster

pytestmark = pytest.mark.django_db

URL = "/import/"
LIST = "2nd Lt +1 man\r\n2x Heer squad, 10 men - 205pts"


def upload(client, content=None, **fields):
    file = SimpleUploadedFile("patrol.rosz", content or as_zip(PATROL))
    return client.post(URL, {"file": file, **fields})


def again(client, shown, **fields):
    """Posts back what the page that was shown carries."""
    form = shown.context["form"]
    assert f'value="{form.packed}"' in shown.text
    return client.post(URL, {"carried": form.packed, "file_name": form.source, **fields})


def lines(response):
    return [line for each in response.context["preview"].platoons for line in each.lines]


@pytest.mark.parametrize("page", ["/", "/forces/"])
def test_the_page_is_linked(client, page):
    assert f'href="{URL}">Import a list</a>' in client.get(page).text


def test_a_preview_makes_no_row_and_sets_no_key(client):
    response = upload(client)
    assert [line.points for line in lines(response)] == [50, 55, 90, 100]
    assert (Owner.objects.count(), SavedForce.objects.count()) == (0, 0)
    assert "rivoli_key" not in response.cookies


def test_a_price_that_differs_is_shown_beside_ours(client):
    assert "list says 60" in upload(client).text


def test_save_opens_the_builder_on_the_force_that_was_shown(client):
    shown = upload(client)
    response = again(client, shown, do="save")
    saved = SavedForce.objects.get()
    assert response.url == saved.get_absolute_url()
    assert saved.force == shown.context["preview"].verdict.resolved.force
    assert client.get(response.url).status_code == 200


def test_the_files_prices_can_be_kept_as_house_rules(client):
    again(client, upload(client), do="save", keep_prices="on")
    assert [unit.price for unit in SavedForce.objects.get().force.units] == [None, 60, None, 100]


def test_a_kept_price_is_shared_among_the_units_of_its_line(client):
    client.post(URL, {"text": LIST, "do": "save", "keep_prices": "on"})
    assert [unit.price for unit in SavedForce.objects.get().force.units] == [None, 103, 102]


def test_an_unrecognised_unit_can_be_made_one_of_its_nearest_matches(client):
    shown = upload(client)
    line = lines(shown)[-1]
    slug = line.report.nearest[0].slug
    again(client, shown, do="save", **{f"unit-{line.report.key}": slug})
    assert (line.report.unit, SavedForce.objects.get().force.units[-1].slug) == ("unlisted", slug)


def test_a_choice_is_posted_back_but_what_rivoli_worked_out_is_not(client):
    shown = upload(client)
    changed = again(client, shown, **{"selector-0": "normandy-1944"})
    assert shown.context["preview"].platoons[0].menu[0] == ("", "Sicherung Zug")
    assert changed.context["preview"].platoons[0].menu[0] == ("normandy-1944", "1944 Normandy")


def test_a_selector_chosen_for_one_side_does_not_stop_a_change_of_side(client):
    response = again(client, upload(client), side="french", **{"selector-0": "normandy-1944"})
    assert response.context["preview"].verdict.resolved.force.side == "french"


def test_scenario_and_points_overrule_the_file(client):
    upload(client, scenario="grand-palais", points="800", do="save")
    force = SavedForce.objects.get().force
    assert (force.scenario, force.points) == ("grand-palais", 800)


def test_a_refusal_names_the_cause_and_keeps_what_was_pasted(client):
    response = client.post(URL, {"text": "<roster><forces>"})
    assert response.status_code == 400
    assert "XML is broken" in response.text
    assert "&lt;roster&gt;&lt;forces&gt;</textarea>" in response.text


def test_a_file_is_kept_when_the_fault_is_in_another_field(client):
    refused = upload(client, points="-1")
    assert refused.status_code == 400
    assert len(lines(again(client, refused))) == 4


def test_a_pasted_list_can_be_edited_after_its_preview(client):
    response = again(client, client.post(URL, {"text": LIST}), do="edit")
    assert f"{LIST}</textarea>" in response.text


def test_nothing_sent_is_asked_for(client):
    assert "Choose a file, or paste a list." in client.post(URL, {"text": " "}).text


def test_neither_of_a_file_and_a_pasted_list_is_dropped_in_silence(client):
    response = upload(client, text=LIST)
    assert "both a file and a pasted list" in response.text
    assert LIST in response.text


def test_a_name_stays_text(client):
    named = roster(platoon(officer(customName="<b>x"), customName="<b>y"), name="<b>z")
    page = upload(client, as_xml(named)).text
    assert all(f"&lt;b&gt;{each}" in page and f"<b>{each}" not in page for each in "xyz")


def test_a_pasted_roster_may_pass_djangos_usual_limit(client):
    text = as_xml({**PATROL, "description": "Rules. " * 500_000}).decode()
    assert len(lines(client.post(URL, {"text": text}))) == 4


@pytest.mark.parametrize("field", ["file", "text"])
@pytest.mark.parametrize("size", [limits.BYTES + 1, 2 * limits.BYTES])
def test_too_large_a_list_gets_our_message(field, size):
    browser = Client(enforce_csrf_checks=True)
    token = str(browser.get(URL).context["csrf_token"])
    sent = SimpleUploadedFile("big.ros", b"x" * size) if field == "file" else "x" * size
    response = browser.post(URL, {"csrfmiddlewaretoken": token, field: sent})
    assert response.status_code == 413
    assert "larger than the limit of 10 MB" in response.text


def test_another_site_cannot_save_a_force():
    assert upload(Client(enforce_csrf_checks=True), do="save").status_code == 403


@pytest.mark.parametrize("size", [0, 2 * limits.BYTES], ids=["garbled", "swollen"])
def test_a_damaged_carried_list_is_refused(client, size):
    carried = base64.b64encode(zlib.compress(b"x" * size)).decode() if size else "é?"
    assert "damaged on its way back" in client.post(URL, {"carried": carried}).text


def test_a_word_in_an_error_has_quotation_marks_and_no_backticks(client):
    page = client.post(URL, {"text": '{"side": "german", "side": "french"}'}).text
    assert "The key “side” is given twice" in page
    assert "`" not in page
