import pytest

from armies.engine.force import Unit
from tests.roster.forces import grand_palais

from .lists import csv_of, imported, remarks, slugs

SHEET = """Kampfgruppe Müller;;;;;
;;;;;
QTY;Unit Name;Experience;Models;Upgrades;Cost (pts)
1;2nd Lt;Reg;2;-;60
2;Heer squad;V;10;"LMG; NCO SMG";306
;;;;;
1;Kübelwagen;;1;;25 pts
1;Ratte;;;;190
;Total;;;;581
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_players_own_sheet_is_read_whole(rulebook, encoding):
    result = imported(rulebook, SHEET.replace("\n", "\r\n").encode(encoding))
    kit, report = {"lmg": 1, "nco-smg": 1}, result.report
    assert result.force.name == "Kampfgruppe Müller"
    assert result.force.units == [
        Unit("u1", "german-second-lieutenant", "regular", 2),
        Unit("u2", "heer-infantry-squad", "veteran", 10, kit),
        Unit("u3", "heer-infantry-squad", "veteran", 10, kit),
        Unit("u4", "german-car"),
        Unit("u5", "unlisted", name="Ratte", price=190),
    ]
    prices = [(line.line, line.file_points) for line in report.lines]
    assert prices == [(4, None), (5, None), (7, 25), (8, None)]
    assert (report.format, report.file_points, report.skipped) == ("Spreadsheet", 581, ())


def test_our_csv_saved_again_by_a_european_excel_is_the_same_force(rulebook):
    text = csv_of(rulebook, grand_palais()).removeprefix("\ufeff").replace(",", ";")
    raw = f"# Source: a club\r\nsep;title\r\n{text}".encode("cp1252")
    assert imported(rulebook, raw).force == grand_palais()


def test_the_units_are_found_under_name_or_type(rulebook):
    by_name = imported(rulebook, "Type,Name\nInfantry,Milice")
    by_type = imported(rulebook, "Type,Name\nMilice,Les gars")
    assert by_name.force.units == [Unit("u1", "milice-squad")]
    assert by_type.force.units == [Unit("u1", "milice-squad", name="Les gars")]


def test_a_platoon_column_groups_the_rows(rulebook):
    text = "Platoon,Unit\nSicherung Zug,Milice\n,Medic\nTanks,R35\nSicherung Zug,Bus"
    force = imported(rulebook, text).force
    assert slugs(force) == [["milice-squad", "german-medic", "bus"], ["panzer-35r"]]
    assert force.platoons[1].name == "Tanks"


def test_a_column_headed_by_an_option_buys_it(rulebook):
    force = imported(rulebook, "Unit,Men,LMG,Panzerfausts\nGrenadier squad,8,x,3").force
    assert force.units[0].options == {"lmg": 1, "panzerfaust": 3}


def test_a_row_of_options_alone_continues_the_unit_above(rulebook):
    force = imported(rulebook, "Unit,Options\nMilice,LMG\n,NCO SMG").force
    assert force.units[0].options == {"lmg": 1, "nco-smg": 1}


def test_what_is_not_read_is_reported(rulebook):
    report = imported(rulebook, "Unit,Points,Painted\nMilice,#REF!,half\n,20,yes").report
    assert "“Painted” was not read" in remarks(report)
    assert "“#REF!” under Points" in remarks(report.lines[0])
    assert [skipped.line for skipped in report.skipped] == [3]


def test_a_sheet_without_a_header_is_read_as_a_typed_list(rulebook):
    force = imported(rulebook, '"Heer squad","Veteran","10","130"').force
    assert force.units == [Unit("u1", "heer-infantry-squad", "veteran", 10)]


def test_an_option_alone_in_the_units_column_belongs_to_the_row_just_above(rulebook):
    force = imported(rulebook, "Unit,Men\nMilice,\nHeer squad,8\nLMG,").force
    assert [unit.options for unit in force.units] == [{}, {"lmg": 1}]
