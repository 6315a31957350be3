import csv
import io
from dataclasses import replace

import pytest

from armies.engine.evaluate import evaluate
from armies.roster.spreadsheet import roster_csv

from .forces import force, grand_palais, unit


def rows_of(rulebook, force):
    text = roster_csv(evaluate(rulebook, force))
    assert text.startswith("\ufeffRow,")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def test_a_unit_is_a_row_with_its_defaults_filled_in(rulebook):
    row = next(row for row in rows_of(rulebook, grand_palais()) if row["Id"] == "pak")
    wanted = ("Platoon", "Item", "Quality", "Men", "Rides in", "Points")
    assert [row[c] for c in wanted] == [
        "1",
        "37mm PaK 36",
        "Regular",
        "3",
        "Kettenkrad [#tow]",
        "50",
    ]


def test_the_points_column_adds_up_to_the_total(rulebook):
    rows = rows_of(rulebook, replace(grand_palais(), emplacements={"sandbags": 2}))
    *parts, total = [int(row["Points"]) for row in rows if row["Points"]]
    assert sum(parts) == total == 1155


def test_the_verdict_problems_and_house_rules_are_rows(rulebook):
    rows = rows_of(rulebook, force(unit("german-medic", price=5)))
    said = {row["Row"]: row["Item"] for row in rows}
    assert said["Verdict"].startswith("NOT LEGAL, WITH HOUSE RULES")
    assert "needs 2" in said["Problem"]
    assert "priced at 5 points" in said["House rule"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "\n=1", " =1"])
def test_no_cell_is_a_formula(rulebook, text):
    named = force(unit("panther", text, name=text, notes=text, price=1), name=text, notes=text)
    cells = [cell for row in rows_of(rulebook, named) for cell in row.values()]
    assert any(text.strip() in cell for cell in cells)
    assert [cell for cell in cells if cell.startswith(tuple("=+-@\t\r\n "))] == []


@pytest.mark.parametrize("delimiter", ";|\t")
@pytest.mark.parametrize("text", ["x;=1+1;", "x|@SUM(A1)", "x\t=1", "x\n=1", 'x;"=1"', "x; +1"])
def test_no_cell_is_a_formula_by_another_delimiter(rulebook, text, delimiter):
    named = force(unit("panther", text, name=text, notes=text), name=text, notes=text)
    file = io.StringIO(roster_csv(evaluate(rulebook, named)), newline="")
    cells = [cell.strip() for row in csv.reader(file, delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []


def test_a_cell_that_holds_any_delimiter_is_quoted(rulebook):
    named = force(unit("panther", name="x;=1+1", notes="a|b"), name="one;two")
    text = roster_csv(evaluate(rulebook, named))
    assert [cell for cell in ("x;'=1+1", "a|b", "one;two") if f',"{cell}",' not in text] == []
