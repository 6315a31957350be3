import pytest

from armies.common.tables import read_table, whole_number
from armies.engine.document import DocumentError

HEADERS = {"town": ("city",), "people": ("population",), "notes": ()}
PLAIN = 'Town,People\nOrléans,"116,000"\nBrest,139000\n'


def rows(raw):
    table = read_table(raw, HEADERS, required=("town", "people"))
    return [(row.cells["town"], whole_number(row.cells["people"])) for row in table.rows]


@pytest.mark.parametrize(
    "raw",
    [
        *(
            PLAIN.encode(e)
            for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
        ),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode() + b"\x1a",
        "Town;People\nOrléans;116.000\nBrest;139000,00".encode(),
        "sep=^\nTown^People\nOrléans^116 000\nBrest^1.39E+05".encode(),
        "POPULATION (2020)\t City \n116000\tOrléans\n139000\tBrest".encode("utf-16-le"),
        "Big, old,\n,,\n,Town,People\n,Orléans,116000\n,,\n,Town,People\n,Brest,139000".encode(),
        "| Town | People |\n|---|--:|\n| Orléans | 116000 |\n| Brest | 139000 |".encode(),
    ],
)
def test_a_table_is_the_same_however_it_was_saved(raw):
    assert rows(raw) == [("Orléans", 116000), ("Brest", 139000)]


def test_rows_have_the_lines_that_they_start_on():
    table = read_table(b'A title\n\nTown,Notes\nA,"two\nlines"\n\nB,\n', HEADERS, ("town",))
    assert [(row.line, row.cells["notes"]) for row in table.rows] == [(4, "two\nlines"), (7, "")]
    assert [row.text for row in table.above] == ["A title"]


def test_cells_that_were_not_asked_for_come_with_their_headers():
    (row,) = read_table(b"Town,Mayor\nA,Jeanne,extra", HEADERS, ("town",)).rows
    assert row.others == (("Mayor", "Jeanne"), ("", "extra"))


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"Town,Notes\nA,b", "names these columns: `people`"),
        (b'Town,People\nA,1\n"B,2\nC,3\n', "Line 3 opens a quotation mark"),
        (b"Town,People\n" + b"A,1\n" * 5001, "5,000 rows"),
    ],
    ids=["header", "quote", "rows"],
)
def test_a_broken_table_is_refused_with_the_cause(raw, message):
    with pytest.raises(DocumentError, match=message):
        rows(raw)


@pytest.mark.parametrize("cell", ["", "1.5", "-3", "0.125", "1,20,0", "1E+99", "NaN", "9" * 50])
def test_anything_but_a_whole_number_is_none(cell):
    assert whole_number(cell) is None
