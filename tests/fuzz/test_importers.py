"""Whatever is imported is either refused with a reason, or becomes a force that can be saved."""

import io
import json

import pytest
from hypothesis import given, strategies as st

from armies.engine.document import DocumentError, read_force, read_stored_force, write_force
from armies.engine.evaluate import evaluate
from armies.importers import import_force
from tests.battlescribe.rosters import PATROL, as_json, as_xml, zipped
from tests.importers.lists import csv_of, text_of
from tests.players import Player

from .bad_input import HUGE, NUL, SURROGATE, damaged, encoded, fuzzing, mistyped, tampered
from .test_documents import FORCE

TYPED = """Kampfgruppe Müller - 1000 pts
Platoon 1: Sicherung Zug
Second Lieutenant (Regular) + 1 man - 60
2x Heer Infantry Squad, veteran, 8 men, 1 LMG, 2 panzerfausts [134 pts]
- MMG team (50) in Truck #1
Truck 39pts
3 barricades
Total: 417
"""
SHEET = """Unit;Quality;Men;Qty;Options;Points
Second Lieutenant;Regular;1;1;;50
Heer Infantry Squad;Veteran;8;2;"LMG, 2 x Panzerfaust";134
Total;;;;;318
"""
FORMATS = ("typed", "sheet", "own text", "own CSV", "own JSON", "ros", "New Recruit", "rosz")


@pytest.fixture
def samples(rulebook):
    force = read_force(rulebook, FORCE)
    own = text_of(rulebook, force), csv_of(rulebook, force), json.dumps(FORCE)
    xml = as_xml(PATROL).decode()
    return dict(zip(FORMATS, (TYPED, SHEET, *own, xml, as_json(PATROL).decode(), xml), strict=True))


def file_of(format, text):
    return zipped({"list.ros": encoded(text)}) if format == "rosz" else encoded(text)


def files(format, text):
    ways = mistyped(text).map(lambda t: file_of(format, t)) | damaged(file_of(format, text))
    if text.startswith("{"):
        ways |= tampered(json.loads(text)).map(json.dumps).map(encoded)
    return ways


def check_import(rulebook, raw):
    try:
        imported = import_force(rulebook, raw)
    except DocumentError as error:
        assert error.faults
        said = error.as_json()
    else:
        for force in (imported.force, imported.with_file_prices()):
            assert read_stored_force(write_force(force)) == force
        said = [imported.report.as_json(), evaluate(rulebook, imported.force).as_json()]
    # As the API writes it.
    json.dumps(said, ensure_ascii=False, allow_nan=False).encode()


@pytest.mark.parametrize("format", FORMATS)
def test_each_sample_imports_before_it_is_tampered_with(rulebook, samples, format):
    assert len(import_force(rulebook, file_of(format, samples[format])).force.units) >= 3


@pytest.mark.parametrize("format", FORMATS)
@fuzzing(40)
@given(data=st.data())
def test_any_file_is_refused_or_gives_a_force_that_reads_back(rulebook, samples, format, data):
    check_import(rulebook, data.draw(files(format, samples[format])))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("bad", [NUL, SURROGATE, "\\u0000", "\\ud800", HUGE, "9" * 30], ids=len)
def test_a_nul_a_lone_surrogate_or_a_huge_number_never_breaks_an_import(
    rulebook, samples, format, bad
):
    for good in ("Müller", "M\\u00fcller", "Heer", "LMG", "50", "7", "8", "2", "1"):
        if good in samples[format]:
            check_import(rulebook, file_of(format, samples[format].replace(good, bad)))


@pytest.mark.django_db
@fuzzing(30)
@given(format=st.sampled_from(FORMATS), data=st.data())
def test_the_page_saves_any_file_that_it_previews(samples, format, data):
    player, raw = Player(), data.draw(files(format, samples[format]))
    preview = player.post("/import/", {"file": io.BytesIO(raw)})
    saving = player.post("/import/", {"file": io.BytesIO(raw), "do": "save"}, follow=True)
    assert (preview.status_code, saving.status_code) in [(200, 200), (400, 400)]
    assert player.owner.savedforce_set.exists() == (preview.status_code == 200)
