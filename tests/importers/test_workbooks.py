import io
import re
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.chart import BarChart
from openpyxl.styles import Font

from armies.common.workbooks import workbook_text
from armies.engine.collection import Collection
from armies.engine.document import DocumentError, TooLargeError
from armies.importers.collection_csv import read_collection_csv
from armies.importers.spreadsheets.cells import HEADERS
from tests.battlescribe.rosters import zipped

from .lists import imported

ROWS = [
    ("Unit", "Quality", "Men", "Options", "Points"),
    ("Heer squad", "Veteran", 10, "LMG, NCO SMG", 153),
    ("Kübelwagen", None, None, None, 25),
]
TEXT = "\n".join("\t".join(str(cell or "") for cell in row) for row in ROWS)
SHEET = "xl/worksheets/sheet1.xml"
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def book(rows=ROWS, **others):
    workbook = Workbook()
    for name, each in {"Sheet": rows, **others}.items():
        sheet = workbook[name] if name in workbook else workbook.create_sheet(name)
        for row in each:
            sheet.append(row)
    return workbook


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def parts_of(workbook):
    with zipfile.ZipFile(io.BytesIO(saved(workbook))) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def edited(old, new, part=SHEET):
    """For what other programs write, and openpyxl doesn't."""
    parts = parts_of(book())
    parts[part], count = re.subn(old, new, parts[part])
    assert count
    return zipped(parts)


def sharing(strings, cells):
    """Excel keeps each text once, and its cells point at it."""
    parts = parts_of(book([[0]] * cells))
    parts[SHEET] = parts[SHEET].replace('t="n"', 't="s"')
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", entry)
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{namespace}"><si>{strings}</si></sst>'
    return zipped(parts)


def text_of(workbook, *rest):
    return workbook_text(saved(workbook), HEADERS, *rest)


def test_a_workbook_gives_the_force_that_its_csv_does(rulebook):
    csv = TEXT.replace("\t", ";")
    assert imported(rulebook, saved(book())).force == imported(rulebook, csv).force


def test_a_workbook_with_no_header_is_a_typed_list(rulebook):
    lines = ['"Die Wilden"', "Heer squad, 8 men", "  LMG", "", "Panhard - 115pts"]
    workbook = book([[None, line] for line in lines])
    assert text_of(workbook) == "\n".join(lines)
    assert imported(rulebook, saved(workbook)).force == imported(rulebook, "\n".join(lines)).force


@pytest.mark.parametrize(
    "raw",
    [b"Unit,Points", zipped({"a.ros": ""}), zipped({"word/document.xml": "xl/workbook.xml"}, 0)],
    ids=["text", "a roster", "a document with a chart"],
)
def test_other_files_are_no_workbook(raw):
    assert workbook_text(raw, HEADERS) is None


BLANK_ROWS = "".join(
    f'<row r="{n}">' + "".join(f'<c r="{c}{n}" s="0"/>' for c in "ABCDEFGHIJ" * 3) + "</row>"
    for n in range(4, 1001)
)
AS_SAVED = {
    "floats": ("<v>(10|25)</v>", r"<v>\1.0</v>"),
    "a rounding error": ("<v>153</v>", "<v>152.99999999999997</v>"),
    "a formula": ("<v>153</v>", "<f>130+23</f><v>153</v>"),
    "an empty result": ('(?=<c r="E3")', '<c r="D3" t="str"><f>""</f><v></v></c>'),
    "too small a size": ('ref="A1:E3"', 'ref="A1"'),
    "a huge size": ('ref="A1:E3"', 'ref="A1:XFD1048576"'),
    "styled empty rows": ("(?=</sheetData>)", BLANK_ROWS),
    "a far empty cell": ("(?=</sheetData>)", '<row r="1048576"><c s="0" r="XFD1048576"/></row>'),
    "a far empty row": ("(?=</sheetData>)", '<row r="50000000"/>'),
    "a line break": ("LMG, ", "LMG\n"),
    "a Windows line break": ("LMG, ", "LMG,_x000D_\n"),
    "a tab": ("Heer squad", "Heer\tsquad"),
    "a strike that is off": ("<font>", '<font><strike val="0"/>', "xl/styles.xml"),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_how_it_was_saved_makes_no_difference(how):
    assert workbook_text(edited(*AS_SAVED[how]), HEADERS) == TEXT


def test_rows_keep_their_numbers_wherever_the_table_starts():
    workbook = book()
    workbook.active.move_range("A1:E3", rows=3, cols=2)
    assert text_of(workbook) == "\n\n\n" + TEXT


def test_a_quotation_mark_swallows_no_rows(rulebook):
    rows = [("Unit", "Name"), ("Milice", '"Les Loups'), ("Panhard", '"A" troop')]
    assert len(imported(rulebook, saved(book(rows))).force.units) == 2


def test_covers_charts_and_hidden_sheets_are_passed_over():
    workbook = book([["My army"]], Prices=ROWS * 100, List=ROWS, Blank=[], Template=ROWS[:1])
    workbook["Prices"].sheet_state = "hidden"
    workbook.create_chartsheet().add_chart(BarChart())
    assert text_of(workbook) == TEXT


def test_the_caller_may_tell_a_typed_list_from_a_cover():
    def is_list(text):
        return "Milice" in text

    assert text_of(book([["My army"]], List=[["Milice"]]), is_list) == "Milice"
    with pytest.raises(DocumentError, match="`Sheet` or `Prices`"):
        text_of(book([["Milice"]], Prices=ROWS), is_list)


def test_a_merged_cell_counts_for_each_unit_beside_it_but_repeats_no_unit():
    rows = [("Unit", "Quality", "Options"), ("Heer squad", "Veteran", "LMG")]
    workbook = book([*rows, (None, None, "NCO SMG"), ("Panhard",)])
    workbook.active.merge_cells("A2:A3")
    workbook.active.merge_cells("B2:B4")
    assert text_of(workbook).split("\n")[2:] == ["\t\tNCO SMG", "Panhard\tVeteran"]


def test_what_is_struck_through_is_left_out(rulebook):
    workbook = book()
    workbook.active["A3"].font = Font(strike=True)
    workbook.active["D2"].font = Font(strike=True)
    (unit,) = imported(rulebook, saved(workbook)).force.units
    assert unit.options == {}


def test_a_shared_text_keeps_its_strikes():
    raw = sharing("<r><t>Milice, </t></r><r><rPr><strike/></rPr><t>LMG</t></r>", cells=1)
    assert workbook_text(raw, HEADERS) == "Milice, ~~LMG~~"


def test_a_date_that_was_meant_is_text():
    day = date(2024, 7, 1)
    rows = [("Played", day), ("Unit", "Notes", "Painted"), ("Milice", day, day)]
    assert text_of(book(rows)).count("2024-07-01") == 3
    assert text_of(book([[day], ["Milice"]])) == "2024-07-01\nMilice"


def typed_date():
    workbook = book([["Milice"], [date(2024, 7, 1)]])
    workbook.active["A2"].number_format = "d-mmm"
    return saved(workbook)


REFUSED = {
    "`Sheet` or `Second`": lambda: saved(book(Second=ROWS, Cover=[["My army"]])),
    "`Sheet` or `Typed`": lambda: saved(book([["Milice"]], Typed=[["Panhard"]])),
    "workbook is empty": lambda: saved(book([])),
    "Cell A4 holds a date": lambda: saved(book([*ROWS, [date(2024, 7, 1)]])),
    "Cell A2 holds a date": typed_date,
    "cell B4 has no saved result": lambda: saved(book([*ROWS, ["Total", "=SUM(E2:E3)"]])),
    "cell E2 has no saved result": lambda: edited("<v>153</v>", "<f>130+23</f><v/>"),
    "workbook is damaged": lambda: saved(book())[:-900],
    "is damaged": lambda: edited("</sheetData>", ""),
    "damaged": lambda: edited("^", '<!DOCTYPE a [<!ENTITY b "c">]>'),
    "Save it again": lambda: zipped(parts_of(book()), zipfile.ZIP_BZIP2),
    r"\(.ods\) workbook. Save it as .xlsx": lambda: zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, zipfile.ZIP_STORED
    ),
    r"\(.xls or .doc\). Save the sheet as .xlsx": lambda: OLE,
    "This kind of workbook": lambda: zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}),
    "locked with a password": lambda: OLE + "EncryptedPackage".encode("utf-16-le"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(rulebook, cause):
    with pytest.raises(DocumentError, match=cause):
        imported(rulebook, REFUSED[cause]())


TOO_LARGE = {
    "bytes": lambda: edited("(?=</sheetData>)", " " * 5_000_000),
    "cells": lambda: saved(book([[1] * 20] * 1200)),
    "rows": lambda: edited('r="E3"', 'r="E5001"'),
    "columns": lambda: edited('r="E3"', 'r="XFD3"'),
    "styles": lambda: edited("(?=</cellXfs>)", "<xf/>" * 50_000, "xl/styles.xml"),
    "sheets": lambda: saved(book(**dict.fromkeys("abcdefghijklmnopqrst", ROWS))),
    "files": lambda: zipped(parts_of(book()) | dict.fromkeys(map(str, range(500)), "")),
    "one long text in many cells": lambda: sharing(f"<t>{'a' * 30_000}</t>", cells=100),
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_too_large_a_workbook_is_told_the_limits(what):
    with pytest.raises(TooLargeError, match="about 15,000 cells"):
        workbook_text(TOO_LARGE[what](), HEADERS)


def test_the_largest_force_fits_beside_a_large_picture():
    rows = [[f"Gruppe {n}", *ROWS[1], *ROWS[1]] for n in range(500)]
    raw = zipped(parts_of(book(rows)) | {"xl/media/image1.png": bytes(5_000_000)})
    assert workbook_text(raw, HEADERS).count("\n") == 499


def test_a_collection_may_be_a_workbook(rulebook):
    workbook = book([("Army", "Item", "Count"), ("German", "Rifle", 30), (None, "Truck", 2)])
    workbook.active.merge_cells("A2:A3")
    result = read_collection_csv(rulebook, saved(workbook), Collection())
    assert result.counts == {"german/rifle": 30, "german-truck": 2}
    workbook.active["B3"].font = Font(strike=True)
    with pytest.raises(DocumentError, match="Row 3 has text that is struck through"):
        read_collection_csv(rulebook, saved(workbook), Collection())


def test_a_list_with_no_header_is_found_behind_a_cover_and_beside_a_large_picture(rulebook):
    parts = parts_of(book([["My army"]], List=[["Milice"], ["Panhard"]]))
    raw = zipped(parts | {"xl/media/image1.png": bytes(2_000_000)}, zipfile.ZIP_STORED)
    assert len(imported(rulebook, raw).force.units) == 2
