"""A player's edit to one of our exports takes effect, or is reported."""

import json
from dataclasses import replace

import pytest

from armies.engine.document import DocumentError, write_force
from tests.roster.forces import grand_palais

from .lists import csv_of, imported, remarks, text_of

both = pytest.mark.parametrize("export", [text_of, csv_of])


def edited(rulebook, export, old, new):
    text = export(rulebook, grand_palais())
    assert old in text
    return imported(rulebook, text.replace(old, new, 1))


def unit(result, id):
    return next(unit for unit in result.force.units if unit.id == id)


@pytest.mark.parametrize(
    ("export", "old", "new", "id", "changes"),
    [
        (
            text_of,
            "Medic (regular, 1 man)",
            "Medic (veteran, 1 man)",
            "medic",
            {"quality": "veteran"},
        ),
        (text_of, "Medic (regular, 1 man)", "Medic (regular, 1 man), 3 men", "medic", {"men": 3}),
        (text_of, "8 men, NCO submachine gun", "8 men, LMG", "s3", {"options": {"lmg": 1}}),
        (text_of, "SdKfz 222", "Panhard", "scout", {"slug": "panhard-178"}),
        (text_of, "- 23 pts", "- 20 pts (house price)", "medic", {"price": 20}),
        (text_of, "[#medic]", "[#medic]\n> Painted", "medic", {"notes": "Painted"}),
        (csv_of, "Medic,,Regular,1", "Medic,Doc,Regular,2", "medic", {"name": "Doc", "men": 2}),
        (csv_of, "8,NCO submachine gun", "8,LMG", "s3", {"options": {"lmg": 1}}),
        (csv_of, "1,23,,", "1,23,20,", "medic", {"price": 20}),
    ],
)
def test_an_edit_to_a_unit_takes_effect(rulebook, export, old, new, id, changes):
    before = next(unit for unit in grand_palais().units if unit.id == id)
    assert unit(edited(rulebook, export, old, new), id) == replace(before, **changes)


@both
def test_an_edit_to_the_terms_takes_effect(rulebook, export):
    assert edited(rulebook, export, "1000", "750").force.points == 750
    assert edited(rulebook, export, "The Grand Palais", "Free play").force.scenario is None


@both
def test_an_edited_price_is_reported(rulebook, export):
    result = edited(rulebook, export, "196", "150")
    assert result.force == grand_palais()
    assert result.report.lines[-1].file_points == 150


@both
def test_an_edited_verdict_is_reported(rulebook, export):
    result = edited(rulebook, export, "14 order dice", "20 order dice")
    assert ["20 order dice" in skipped.source for skipped in result.report.skipped] == [True]


@both
def test_a_ride_whose_name_and_tag_disagree_is_reported(rulebook, export):
    result = edited(rulebook, export, "Truck [#truck]", "Bus [#truck]")
    assert "not in “Bus”" in remarks(result.report.lines[2])


@both
def test_deleting_a_truck_leaves_its_riders_on_foot_and_says_so(rulebook, export):
    lines = export(rulebook, grand_palais()).split("\n")
    result = imported(rulebook, "\n".join(line for line in lines if "39" not in line))
    assert (len(result.force.units), unit(result, "s1").rides_in) == (13, None)
    assert "on foot" in remarks(result.report.lines[2])


@both
def test_a_copied_line_is_one_more_unit_with_its_own_id(rulebook, export):
    line = next(line for line in export(rulebook, grand_palais()).split("\n") if "Medic" in line)
    force = edited(rulebook, export, line, f"{line}\n{line}").force
    assert len({unit.id for unit in force.units if unit.slug == "german-medic"}) == 2


def test_the_csv_may_be_sorted_by_any_column(rulebook):
    header, *rows = csv_of(rulebook, grand_palais()).splitlines()
    force = imported(rulebook, "\n".join([header, *sorted(rows, reverse=True)])).force
    assert {p.selector: {u.id: u for u in p.units} for p in force.platoons} == {
        p.selector: {u.id: u for u in p.units} for p in grand_palais().platoons
    }


def test_a_cell_that_means_nothing_in_its_row_is_reported(rulebook):
    result = edited(rulebook, csv_of, "Side,,German,", "Side,,German,mostly")
    assert [skipped.source for skipped in result.report.skipped] == ["mostly"]


def test_an_unknown_unit_in_our_json_stays_as_unlisted(rulebook):
    result = imported(rulebook, json.dumps(write_force(grand_palais())).replace("char-b1", "maus"))
    assert (unit(result, "t2").slug, unit(result, "t2").name) == ("unlisted", "maus")


def test_a_mistyped_key_in_our_json_is_refused(rulebook):
    with pytest.raises(DocumentError, match="did you mean `quality`"):
        imported(rulebook, json.dumps(write_force(grand_palais())).replace("quality", "qualty"))


def test_a_reply_of_the_api_is_read_as_the_force_in_it(rulebook):
    reply = {"force": write_force(grand_palais()), "verdict": {}}
    assert imported(rulebook, json.dumps(reply)).force == grand_palais()
