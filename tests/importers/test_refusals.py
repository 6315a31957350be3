import io
import json
import zipfile

import pytest
from hypothesis import given, settings, strategies as st

from armies.engine.document import DocumentError, TooLargeError, limits, read_force, write_force
from armies.engine.document.fields import UNSTORABLE
from tests.roster.forces import grand_palais
from tests.strategies import seeded

from .lists import csv_of, imported, remarks, text_of

WORDS = [
    "Heer squad", "2nd Lt", "Truck", "PaK 36", "R35", "Hetzer", "Unlisted unit", "sandbags", "LMG",
    "NCO", "vet", "İnexp", "men", "pts", "each", "(house price)", "in a", "rides in", "with", "x",
    "Sicherung Zug", "Platoon", "Total:", "Force:", "Side:", "Waived:", "Note:", "Points:",
    "Agreed points: 5\nVerdict:", "Unit,Men,Points,Qty,Id,Transport\n", "Row,Item,Platoon\nUnit,",
    "0", "2", "10", "999", "99999999", "9" * 5000, "٣", "²", "½", "1e9", "-", "+", "==", ">", ",",
    ";", ":", "(", ")", "[#a]", "[#“”]", '"', "“", "”", "\\ud800", "\\u0000",
    "\t", "\n", "\n", "\n  ",
]  # fmt: skip
anything = st.text(st.characters(), max_size=4) | st.sampled_from(["\0", "\ud800", "a" * 300])
almost_lists = st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join)


def workbook():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("[Content_Types].xml", "")
        archive.writestr("xl/workbook.xml", "")
    return out.getvalue()


REFUSED = {
    "is empty": b" \n",
    "No unit was found": b"Shopping\neggs\nmilk",
    "as CSV": workbook(),
    "Excel or Word": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "a PDF": b"%PDF-1.7\nHeer squad",
    "a picture": b"\x89PNG\r\n\x1a\n",
    "line 2 has the control code 0": b"Heer squad, 10 men\nMe\0dic",
    "No unit": "Medic \ud800 ".encode("utf-16", "surrogatepass"),
    "Save it as UTF-8": b"Medic \x81",
    "web page": b"<!DOCTYPE html><p>Heer squad</p>",
    "nested too deeply": b"[" * 100_000,
    "not JSON, at line 1": b'{"side": "german",',
    "comments are not allowed": b'// Mine\n{\n "side": "german"}',
    "comments are not": b'// Mine\n{\n "Platoons": [\n  {"UnitName": "Medic"}]}',
    "500 units": b"501x Heer squad",
    "limit is 500 units": b"251x Heer squad in trucks",
    "50 platoons": b"Sicherung Zug\nMilice\n" * 51,
    "not an army list": b"What do you think?\n" * 50_000,
    "is not an army list": b"\n".join(b"xq%dz vvk jjw" % n for n in range(60_000)),
    "This is a PDF": b"%PDF-1.7\n" + bytes(2 * limits.BYTES),
    "is a PDF": b"%PDF-1.7\n" + bytes(11 * limits.BYTES),
    "New Recruit. Export the list there": b"https://www.newrecruit.eu/app/list/aB3dE",
    "Easy Army. Export": b"My list: https://boltaction.easyarmy.com/View.aspx?l=1 thanks!",
    "Download it as .xlsx": b"https://docs.example.com/spreadsheets/d/1/edit\n",
    "Rivoli opens none": b"www.example.org/my-list",
    "doesn't know: it has `Muster 2`": b'{"generator": "Muster 2", "units": [{"name": "Medic"}]}',
    "doesn't know: it has `army`": b'{"army": {"units": []}}',
    "for `Warhammer 40,000`": b"Warhammer 40,000\nCaptain 80pts\nScouts 70pts\nRhino 75pts",
    "for `Flames of War`": b"Flames of War, 100 points\nRifle Company HQ 2pts\nT-34 Company 12pts",
    "2,500 lines": b"-\n" * 500_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_list_is_refused_with_the_cause(rulebook, cause):
    with pytest.raises(DocumentError, match=cause):
        imported(rulebook, REFUSED[cause])


def test_a_list_may_mention_a_link_or_another_game(rulebook):
    text = "Back from Flames of War! Photos at https://example.org/a\nMilice\nPanhard"
    assert len(imported(rulebook, text).force.units) == 2


def test_a_price_in_square_brackets_is_no_json(rulebook):
    assert imported(rulebook, "[50] 2nd Lt\n[100] Heer squad, 10 men").force.units[1].men == 10


def test_more_than_a_megabyte_is_too_large(rulebook):
    with pytest.raises(TooLargeError):
        imported(rulebook, b"Medic" + b" " * limits.BYTES)


def test_one_huge_line_is_skipped_and_shown_short(rulebook):
    result = imported(rulebook, "Milice\n" + "Medic, " * 100_000)
    assert len(result.force.units) == 1
    assert [len(skipped.source) < 400 for skipped in result.report.skipped] == [True]


def test_a_name_or_number_past_its_limit_is_cut_and_reported(rulebook):
    result = imported(rulebook, f'Milice "{"a" * 300}", 5000 men')
    unit = result.force.units[0]
    assert (len(unit.name), unit.men) == (limits.NAME, limits.COUNT)
    assert "200 characters" in remarks(result.report.lines[0])
    assert "0 to 1,000" in remarks(result.report.lines[0])


def check_is_refused_or_a_document(rulebook, raw):
    try:
        result = imported(rulebook, raw)
    except DocumentError:
        return
    assert read_force(rulebook, write_force(result.force)) == result.force
    reported = [id for line in result.report.lines for id in line.ids]
    assert reported == [unit.id for unit in result.force.units]
    assert not UNSTORABLE.search(json.dumps(result.report.as_json(), ensure_ascii=False))


@pytest.mark.slow
@settings(seeded, max_examples=400)
@given(raw=st.binary() | st.tuples(almost_lists, anything, almost_lists).map("\n".join))
def test_any_input_is_refused_or_gives_a_document(rulebook, raw):
    raw = raw.encode("utf-8", "surrogatepass") if isinstance(raw, str) else raw
    check_is_refused_or_a_document(rulebook, raw)


@pytest.mark.slow
@pytest.mark.parametrize("export", [text_of, csv_of, lambda _, f: json.dumps(write_force(f))])
@seeded
@given(place=st.floats(0, 1), length=st.integers(0, 20), damage=almost_lists | anything)
def test_any_damage_to_an_export_is_refused_or_gives_a_document(
    rulebook, export, place, length, damage
):
    text = export(rulebook, grand_palais())
    start = int(place * len(text))
    damaged = text[:start] + damage + text[start + length :]
    check_is_refused_or_a_document(rulebook, damaged.encode("utf-8", "surrogatepass"))
