"""A list's own prices check the reading, and can be kept."""

import pytest

from armies.engine.evaluate import evaluate

from .lists import imported, remarks


def to_check(report):
    return [line.line for line in report.lines if line.to_check]


def test_the_total_settles_lines_that_have_no_price(rulebook):
    result = imported(rulebook, "2nd Lt\nHeer squad, NCO SMG, 8 men\nMarder\nTotal: 303")
    chosen = [(unit.slug, unit.men) for unit in result.force.units[1:]]
    assert chosen == [("heer-infantry-squad", 9), ("marder-ii", None)]
    assert not result.report.to_check


def test_a_total_that_either_of_two_lines_could_meet_marks_the_one_that_was_changed(rulebook):
    result = imported(rulebook, "Heer squad, NCO SMG, 8 men\n" * 2 + "Total: 176")
    assert [unit.men for unit in result.force.units] == [9, 8]
    assert (to_check(result.report), result.report.file_points) == ([1], None)


def test_a_total_that_differs_marks_the_line_that_is_likeliest_to_be_misread(rulebook):
    report = imported(rulebook, "Captain\nHeer squad, cake\nMilice\nTotal: 215").report
    assert (report.file_points, [line.file_points for line in report.lines]) == (
        215,
        [None, 70, None],
    )
    assert report.as_json()["to_check"]


def test_a_price_that_differs_and_a_dropped_word_mark_only_their_lines(rulebook):
    report = imported(rulebook, "2nd Lt 55pts\nMilice 35pts\nMilice, cake - 35pts").report
    assert to_check(report) == [1, 3]


def test_a_price_cannot_choose_between_units_that_cost_the_same(rulebook):
    report = imported(rulebook, "Milice\nHotchkiss 105pts\nPaK 75pts").report
    assert to_check(report) == [2]


@pytest.mark.parametrize(
    "text",
    [
        "2nd Lt 60\nHeer squad 110\n  LMG +25\n  NCO SMG +6\nPanhard 129",
        "2nd Lt 60pts\n2x Heer squad 135pts",
        "2nd Lt 60pts\n2x Heer squad 135pts each",
        "2nd Lt 60pts\n3x Heer squad 90pts",
        "2nd Lt 60pts\nHeer squad in a truck 270pts",
        "2nd Lt 60pts\nHeer squad 239pts\n  in a truck (31pts)",
        "2nd Lt 60pts\n7x Cromwell 270pts",
        "2nd Lt 60pts\nCromwell",
        "2nd Lt 60pts\nCromwell 255pts\n  MMG +15pts",
        "2nd Lt 60pts\nHeer squad",
        "2nd Lt\nHeer squad - 70pts\nMarder\nMedic",
        "Panther\nPanther\nPanther",
        "2nd Lt 60pts\nHeer squad 220pts\n2 trenches 50pts",
        "Unit,Qty,Points\n2nd Lt,1,60\nHeer squad,2,135",
    ],
)
def test_keeping_the_lists_prices_gives_its_total(rulebook, text):
    result = imported(rulebook, f"{text}\n" + ("Total,,330" if "Qty" in text else "Total: 330"))
    assert evaluate(rulebook, result.force).points != 330 or "Cromwell" in text
    assert evaluate(rulebook, result.with_file_prices()).points == 330


def test_prices_that_do_not_add_up_to_the_lists_own_total_are_named(rulebook):
    report = imported(rulebook, "2nd Lt 50pts\nMilice 35pts\nTotal 95").report
    assert (report.to_check, to_check(report)) == (True, [])
    assert "add up to 85" in remarks(report)


@pytest.mark.parametrize(
    ("text", "prices", "total"),
    [
        ("Milice\nPoints: 40\n\nMedic\nPoints: 30\n\nTotal: 70", [40, 30], 70),
        ("Milice\nTotal: 40\nMedic\nTotal: 30\nTotal: 70", [40, 30], 70),
        ("Milice\n  Total: 40\nMedic", [40, None], None),
        ("Medic\nMilice\n- 6 men\nTotal: 65", [None, None], None),
    ],
)
def test_a_total_under_a_unit_is_its_price_only_where_the_list_shows_that(
    rulebook, text, prices, total
):
    report = imported(rulebook, text).report
    assert ([line.file_points for line in report.lines], report.file_points) == (prices, total)


def test_a_line_that_the_total_does_not_need_is_a_unit_only_if_it_clearly_names_one(rulebook):
    text = "Tiger in the Tuileries\nLeutnant 50\nTiger I 395\nMedic (free)\nTruck\nTotal 445"
    result = imported(rulebook, text)
    assert [line.source for line in result.report.skipped] == ["Tiger in the Tuileries"]
    assert [line.to_check for line in result.report.lines] == [False, False, True, True]


def test_a_quality_for_the_whole_list_gives_way_to_a_lines_own(rulebook):
    force = imported(rulebook, "Germans, all veteran\nLeutnant\nMMG team, reg\nMilice").force
    assert [unit.quality for unit in force.units] == ["veteran", "regular", None]
