"""In the made-up language, the only plain words of a report or a page are the list's own."""

import io
import re

import pytest

from armies.catalogue import current_rulebook
from armies.engine.document import DocumentError
from tests.battlescribe.rosters import PATROL, as_xml, pick, platoon, regular, roster, squad
from tests.battlescribe.test_files import BROKEN
from tests.import_page.preview import Page
from tests.pseudo_locale import accent_the_catalogue, plain_words, pseudo_language, untranslated

from .lists import imported
from .test_refusals import REFUSED

TYPED = f"""Kampfgruppe Müller - 1000pts
Side: Axis
Side: Allies
Setting: Atlantis
HQ
2nd Lt +1 man "Ö" "Ü" - 70pts
Note: früh
10x Milice, 5000x LMG, cake, in a dream
Heer squad, NCO + 9 men, vet, reg, 2 fausts, in a truck
Panzershrek team "{"é" * 300}"
PaK 36 towed by Kettenkrad
Marder
Jeep
2x Cromwell, +1 man, periscope - 300pts
Chaplain
0x Medic
wire
sandbags 7", berm - 5pts
2nd Luftwaffe platoon - 40pts
Medic, in Bus [#b]
9 dice
Thoughts?
Total: 900
"""
SHEET = "Unit;Count;Mood;\nMilice;two;grim;x\n;1;;\n"
ROSTER = as_xml(
    roster(
        platoon(squad(pick("Veteran Soldier", cost=13), pick("Bagpipes", cost=5))),
        platoon(regular("Cromwell", 205), pick("Points Adjuster"), catalogue="Ruritania"),
    )
)
LISTS = {
    "typed": TYPED.encode(),
    "sheet": SHEET.encode(),
    "roster": ROSTER,
    "patrol": as_xml(PATROL),
}


@pytest.fixture(scope="module")
def accented(module_db):
    with module_db():
        accent_the_catalogue()
        return current_rulebook()


@pytest.fixture(autouse=True)
def _pseudo_language(accented, db):
    with pseudo_language():
        yield


def words_in(raw):
    return plain_words(raw.decode("latin-1"))


@pytest.mark.parametrize("name", LISTS)
def test_every_sentence_of_a_report_is_translated(accented, name):
    report = imported(accented, LISTS[name], points=500).report
    parts = (report, *report.lines, *report.platoons)
    sentences = [remark for part in parts for remark in part.remarks]
    sentences += [report.format, *(skipped.reason for skipped in report.skipped)]
    assert plain_words(" ".join(sentences), words_in(LISTS[name])) == set()


def test_every_refusal_is_translated(accented):
    for raw in [*REFUSED.values(), *(raw for raw, _cause in BROKEN.values())]:
        with pytest.raises(DocumentError) as refusal:
            imported(accented, raw)
        # What is in backticks is the file's own, and the XML parser's reason is its own.
        sentence = re.sub(r"`[^`]*`|(?<=\d: )[a-z ]+", "", str(refusal.value))
        assert plain_words(sentence) == set()


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("fields", [{}, {"keep_prices": "on", "unit-1": "bus", "side": "french"}])
def test_the_preview_is_translated(client, name, fields):
    page = client.post("/import/", {"text": LISTS[name].decode(), **fields})
    assert page.status_code == 200
    # A remark quotes the slug that was asked for, and the one that it overruled.
    assert untranslated(page.content, {*words_in(LISTS[name]), "french", "german"}) == set()


def test_an_open_line_and_its_refusal_are_translated(client):
    page = Page(client, "é - 1pts").post(unit_1="heer-infantry-squad").press("open", "é")
    for response in (page.response, page.post(line_copies="0").response):
        assert untranslated(response.content, {"pts"}) == set()


def test_the_form_and_its_refusals_are_translated(client):
    def file(content):
        upload = io.BytesIO(content)
        upload.name = "é"
        return upload

    assert untranslated(client.get("/import/").content) == set()
    for sent in (
        {},
        {"text": "é", "file": file(b"1")},
        {"file": file(b"%PDF-")},
        {"file": file(b"222"), "points": -1},
        {"carried": "é"},
    ):
        assert untranslated(client.post("/import/", sent).content) == set()
