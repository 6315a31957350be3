"""A force of about 1 MB: what its clicks store, how far it can grow, and that it comes back."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from armies.engine.document import limits
from armies.models import SavedForce
from tests.notation import sicherung
from tests.players import Tool

from .large import compact, of_size

pytestmark = pytest.mark.slow
REFUSAL = "The force would be larger than the limit of 1 MB."


def stored_bytes(table, *columns):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(f'CAST({c} AS text)' for c in columns)} FROM {table}")
        return sum(len((value or "").encode()) for row in cursor.fetchall() for value in row)


def test_a_click_stores_about_what_it_changed(player):
    tab = player.open(player.save(of_size(1_000_000)))
    assert stored_bytes("armies_savedforce", "document") < 1_010_000
    seen = [tab.force]
    for do, fields in [
        ("add_platoon", {"selector": "sicherung-zug"}),
        ("set_quality", {"id": "u2", "quality": "veteran"}),
        ("name_unit", {"id": "u50", "name": "Cœur"}),
        ("set_points", {"points": 750}),
    ]:
        before = stored_bytes("armies_step", "document", "patch", "message")
        tab.click(do, **fields)
        assert 0 < stored_bytes("armies_step", "document", "patch", "message") - before < 1_000
        seen.append(tab.force)
    tab.click("move_unit", id="u2", platoon=1)
    assert stored_bytes("armies_step", "document", "patch") < 1_030_000
    for force in reversed(seen):
        tab.click("undo")
        assert tab.force == force


def test_no_click_takes_a_force_past_the_limit(player):
    document = of_size(limits.BYTES)
    tab = player.open(player.save(document))
    for do, fields in [("copy_unit", {"id": "u223"}), ("name_force", {"name": "x"})]:
        refused = tab.click(do, **fields)
        assert (refused.status_code, REFUSAL in refused.text) == (422, True)
    assert tab.saved.document == document


def test_a_document_sent_at_the_limit_is_saved_with_its_ids_and_comes_back(player):
    sent = of_size(limits.BYTES + 10)
    for unit in sent["platoons"][0]["units"]:
        del unit["id"]
    tool, small = Tool(player.key), player.save(sicherung())
    assert tool.put(f"/api/v1/forces/{small.pk}/", compact(sent)).status_code == 200
    saved = tool.post("/api/v1/forces/", compact(sent)).json()
    download = player.get(reverse("download", args=[saved["id"], "json"])).content
    assert len(download) > limits.BYTES
    assert tool.post("/api/v1/import/", download).json()["force"] == saved["force"]


@pytest.mark.parametrize(
    ("size", "cause"), [(1_200_000, REFUSAL), (1_400_000, "The file is larger than the limit")]
)
def test_an_import_is_held_to_the_limit(player, size, cause):
    sent = of_size(limits.BYTES)
    sent["platoons"] += [{"selector": "sicherung-zug", "notes": "é" * 5000}] * (
        (size - limits.BYTES) // 10_000
    )
    refused = Tool(player.key).post("/api/v1/import/", compact(sent))
    assert (refused.status_code, cause in refused.text) == (413, True)


def test_a_force_that_is_already_past_the_limit_opens_and_shrinks(player):
    tab = player.open(player.save(sicherung()))
    document = of_size(limits.BYTES + 50_000)
    SavedForce.objects.update(document=document)
    tab.saved.steps.update(document=document)
    assert player.get(tab.url).status_code == 200
    assert player.post(f"{tab.url}copy/").status_code == 302
    assert tab.click("copy_unit", id="u223").status_code == 422
    assert tab.click("remove_unit", id="u2").status_code == 200
    assert tab.click("undo").status_code == 200
    assert tab.saved.document == document


@pytest.mark.parametrize("letters", ["é", "a\n\n", '\x7f";='])
@pytest.mark.parametrize("format", ["json", "text", "csv"])
def test_the_largest_force_comes_back_from_its_download(player, format, letters):
    document = of_size(limits.BYTES, letters)
    download = player.get(reverse("download", args=[player.save(document).pk, format])).content
    reply = Tool(player.key).post("/api/v1/import/", download)
    assert reply.status_code == 200, reply.text
    assert reply.json()["force"] == document


def test_it_comes_back_by_the_page_and_the_commands_too(player, tmp_path, capsysbinary):
    document = of_size(limits.BYTES)
    download = player.get(reverse("download", args=[player.save(document).pk, "json"])).content
    assert Tool(player.key).post("/api/v1/forces/", download).status_code == 201

    # Earlier releases indented every download.
    indented = json.dumps(document, ensure_ascii=False, indent=2).encode()
    preview = player.post(reverse("import"), {"file": SimpleUploadedFile("force.json", indented)})
    player.post(reverse("import"), {"carried": preview.context["form"].packed, "do": "save"})
    numbered = document | {"number": 1}
    assert [saved.document for saved in SavedForce.objects.all()] == [document, document, numbered]

    (tmp_path / "in.json").write_bytes(indented)
    call_command("import", tmp_path / "in.json")
    call_command("import", tmp_path / "in.json", output=str(tmp_path / "out.json"))
    assert capsysbinary.readouterr().out == (tmp_path / "out.json").read_bytes() == download
