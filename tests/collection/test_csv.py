import io
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from armies.engine.collection import Collection, has_own_model
from armies.engine.collection.document import read_stored_collection, write_collection
from armies.importers.collection_csv import collection_csv, read_collection_csv

from .conftest import EMPTY, OUTDATED, SHELF

IMPORT = "/collection/import/"
HEADER = "Army,Item,Count,Fielded with\n"
SAMPLE = f"{HEADER}German,Rifle,1000,\nGerman,Car (Kübelwagen),2,\nFree French,1½-ton Truck,1,\n"


def read(rulebook, text):
    raw = text if isinstance(text, bytes) else text.encode()
    return read_collection_csv(rulebook, raw, Collection())


def assert_round_trip(rulebook, collection):
    imported = read_collection_csv(
        rulebook, collection_csv(rulebook, collection).encode(), collection
    )
    assert imported.skipped == []
    assert write_collection(imported.over(Collection())) == write_collection(collection)


def test_everything_that_can_be_owned_comes_back_as_it_went_out(rulebook):
    models = [slug for slug, each in rulebook.unit_types.items() if has_own_model(each)]
    weapons = dict.fromkeys([*rulebook.weapons, "other"], 2)
    everything = Collection(
        dict.fromkeys(rulebook.armies, weapons),
        dict.fromkeys([*models[::2], "motorcycle"], 3),
        dict(zip(models, [*models[71:], *models[:71]], strict=True)),
    )
    assert_round_trip(rulebook, everything)


@pytest.mark.parametrize("document", [EMPTY, OUTDATED])
def test_so_does_nothing_and_what_has_left_the_catalogue(rulebook, document):
    assert_round_trip(rulebook, read_stored_collection(document))


def test_a_name_that_a_spreadsheet_would_run_is_written_as_text(rulebook):
    bus = replace(rulebook.unit_types["bus"], name="=Bus(1)")
    renamed = replace(rulebook, entries={**rulebook.unit_types, "bus": bus})
    assert "German,'=Bus(1),1," in collection_csv(renamed, Collection(models={"bus": 1}))
    assert_round_trip(renamed, Collection(models={"bus": 1}))


@pytest.mark.parametrize(
    "variant",
    [
        SAMPLE.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        SAMPLE.replace(",", "\t").encode("utf-16"),
        f"My shelf\n\n{SAMPLE.upper()},,,\n",
        SAMPLE.replace("1000", '"1,000"').replace(",2,", ", 2.0 ,"),
        "Qty,Name,Faction\n1000,rifles,Germany\n2,Kuebelwagen,\n1,1 1/2 ton truck,French",
        "slug,count\ngerman/rifle,600\ngerman-car,2\ntruck-1-5-ton,1\nGerman figure (Rifle),400",
    ],
    ids=["semicolons", "tabs", "title", "numbers", "other words", "slugs, and a second box"],
)
def test_a_file_is_read_however_it_was_saved(rulebook, variant):
    imported = read(rulebook, variant)
    assert imported.skipped == []
    assert imported.counts == {"german/rifle": 1000, "german-car": 2, "truck-1-5-ton": 1}


@pytest.mark.parametrize(
    ("row", "item"),
    [
        ("FFI,Truck", "ffi-truck"),
        ("FFI,LMG", "ffi/lmg"),
        ("FFI,Bazooka", "ffi-bazooka-team"),
        ("German,Flamethrower team", "german-flamethrower-team"),
        ("German,Flamethrower (infantry)", "german/flamethrower"),
        (",Hanomag", "sdkfz-251-1"),
        (",Free French rifles", "free-french/rifle"),
        ("German,Motorcycles", "motorcycle"),
    ],
)
def test_a_name_is_read_with_its_army(rulebook, row, item):
    assert read(rulebook, f"{HEADER}{row},1").counts == {item: 1}


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (",Panter,1", "`Panter`: did you mean `panther`?"),
        (",Truck,1", "`Truck` could be Truck (German)"),
        (",Rifle,1", "Give the army of `Rifle`"),
        ("Allies,Rifle,1", "Give the army of `Rifle`"),
        ("Germn,Rifle,1", "army `Germn`: did you mean `german`?"),
        ("FFI,FFI Squad,1", "`FFI Squad` is not one model"),
        ("FFI,Heavy anti-tank gun,1", "No FFI squad has a man with `Heavy anti-tank gun`"),
        ("German,Panzerfaust,4", "What is carried as well needs no figure"),
        ("German,Flamethrower,1", "`Flamethrower` could be German figure"),
        ("Total,,14", "It names no figure or model."),
        (",Panther,", "Panther has no count."),
        (",Panther,#REF!", "The count for Panther must be a whole number up to 1,000, not `#REF!`"),
        (",Panther,1.5", "not `1.5`"),
        (",Panther,-1", "not `-1`"),
        (",Bus,1000", "not `1001`"),
        (",Panther,1,Panther", "can't count as itself"),
        (",Panther,1,Tigr I", "`Tigr I`"),
        ("FFI,Rifle,1,Bus", "Only a team, gun or vehicle"),
        (",Bus,1,Panther", "An earlier line fields Bus with another model."),
    ],
)
def test_a_bad_row_is_skipped_whole_with_its_line_and_its_reason(rulebook, row, reason):
    imported = read(rulebook, f"{HEADER},Bus,1,Jeep\n{row}\n,M10,2")
    [skipped] = imported.skipped
    assert (dict(imported.counts), imported.counts_as) == ({"bus": 1, "m10": 2}, {"bus": "jeep"})
    assert skipped.line == 3
    assert reason in skipped.reason


def confirm(player, preview, do, **changed):
    fields = {"text": preview.context["form"].data["text"], "seen": preview.context["seen"]}
    return player.post(IMPORT, fields | {"do": do, **changed}, follow=True)


def test_a_download_can_be_uploaded_and_only_the_confirmation_saves(player):
    file = SimpleUploadedFile("shelf.csv", player.keep(SHELF).get("/collection/csv/").content)
    preview = player.keep({}).post(IMPORT, {"file": file})
    assert player.stored == EMPTY
    assert all("The file is imported." in confirm(player, preview, "add").text for _ in "12")
    assert player.stored == SHELF


def test_a_workbook_can_be_uploaded(player):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Item", "Count"])
    book.active.append(["German Truck", 2])
    book.save(file)
    preview = player.post(IMPORT, {"file": SimpleUploadedFile("shelf.xlsx", file.getvalue())})
    confirm(player, preview, "add")
    assert player.stored == EMPTY | {"models": {"german-truck": 2}}


def test_the_preview_shows_every_loss_and_the_rest_stays_unless_it_is_replaced(player):
    rows = "Item,Count,Painted\nGerman Truck,1,yes\nMotorcycle,0\nPanter,1"
    preview = player.keep(SHELF).post(IMPORT, {"text": rows})
    fewer = [(str(name), *counts) for name, *counts in preview.context["changes"]["counts"]]
    assert fewer == [("Truck (German)", 2, 1), ("Motorcycle", 5, 0)]
    unlisted = preview.context["unlisted"]
    assert (len(unlisted["counts"]), len(unlisted["lost"])) == (5, 1)
    assert rows in preview.text
    assert "Line 4: Unknown figure or model “Panter”" in preview.text
    assert "These columns are not read: Painted." in preview.text
    assert "without the 1 line" in confirm(player, preview, "add").text
    assert player.stored == SHELF | {"models": {"german-truck": 1, "panzer-35r": 1}}
    confirm(player, player.post(IMPORT, {"text": rows}), "replace")
    assert player.stored == EMPTY | {"models": {"german-truck": 1}}


def test_nothing_is_imported_that_was_not_previewed(player):
    preview = player.post(IMPORT, {"text": "Item,Count\nBus,1"})
    edited = confirm(player, preview, "add", text="Item,Count\nBus,2")
    stale = confirm(player.keep(SHELF), preview, "replace")
    assert all("Nothing is imported yet" in page.text for page in (edited, stale))
    assert player.stored == SHELF


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "The file is empty."),
        (b"Panther,1", "No header row names these columns: “item”, “count”."),
        (b"%PDF-1.7", "This is a PDF"),
        (b"x" * (2**20 + 1), "larger than the limit"),
    ],
    ids=["empty", "no header", "PDF", "large"],
)
def test_a_file_that_is_no_table_is_refused_by_its_cause(player, content, words):
    reply = player.post(IMPORT, {"file": SimpleUploadedFile("shelf.csv", content)})
    assert reply.status_code == 400
    assert words in reply.text
