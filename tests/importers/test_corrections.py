"""The player puts any line right."""

import pytest

from armies.engine.document import DocumentError
from armies.engine.force import Unit
from armies.importers import Choices, Correction

from .lists import imported, slugs

LIST = "HQ\n2nd Lt\nHeer squad, NCO SMG, 8 men, cake\nMilice in a truck"


def corrected(rulebook, source, correction, text=LIST, index=0):
    """Imports `text`, with the correction made to the line `source` of the first list."""
    report = imported(rulebook, LIST).report
    lines = [line for line in (*report.lines, *report.skipped) if line.source.startswith(source)]
    return imported(rulebook, text, choices=Choices(lines={lines[index].fingerprint: correction}))


def test_every_part_of_a_line_is_corrected_and_it_is_no_longer_to_check(rulebook):
    correction = Correction("heer-grenadier-squad", 2, "regular", 10, {"lmg": 1})
    result = corrected(rulebook, "Heer", correction)
    assert result.force.units[1:3] == [
        Unit(id, "heer-grenadier-squad", "regular", 10, {"lmg": 1}) for id in ("u2", "u3")
    ]
    assert not result.report.to_check


def test_what_is_not_corrected_stays_as_the_list_has_it(rulebook):
    unit = corrected(rulebook, "Heer", Correction(quality="veteran")).force.units[1]
    assert unit == Unit("u2", "heer-infantry-squad", "veteran", 8, {"nco-smg": 1})


def test_a_line_that_is_left_out_is_skipped_under_the_same_fingerprint(rulebook):
    before = imported(rulebook, LIST).report.lines[0]
    report = corrected(rulebook, "2nd", Correction(left_out=True)).report
    assert [line.line for line in report.lines] == [3, 4, 4]
    assert report.skipped[1].fingerprint == before.fingerprint


def test_a_skipped_line_becomes_a_unit_in_its_place(rulebook):
    result = corrected(rulebook, "HQ", Correction("german-captain"))
    assert (slugs(result.force)[0][0], result.report.skipped) == ("german-captain", ())


@pytest.mark.parametrize(
    ("correction", "vehicles"),
    [
        (Correction("bus"), ["bus"]),
        (Correction(copies=2), ["german-truck"] * 2),
        (Correction(left_out=True), []),
    ],
)
def test_an_added_transport_is_corrected_like_any_line(rulebook, correction, vehicles):
    assert slugs(corrected(rulebook, "a truck", correction).force)[0][3:] == vehicles


def test_a_correction_follows_its_line_until_that_line_is_edited(rulebook):
    moved = corrected(rulebook, "Heer", Correction(men=6), "Medic\nMedic\n" + LIST[10:])
    edited = corrected(rulebook, "Heer", Correction(men=6), LIST.replace(", cake", ""))
    assert (moved.force.units[2].men, edited.force.units[1].men) == (6, 8)


def test_lines_that_are_alike_are_corrected_apart(rulebook):
    second = imported(rulebook, "Milice\nMilice").report.lines[1]
    choices = Choices(lines={second.fingerprint: Correction(men=7)})
    force = imported(rulebook, "Milice\nMilice", choices=choices).force
    assert [unit.men for unit in force.units] == [None, 7]


@pytest.mark.parametrize(
    ("correction", "field"),
    [
        (Correction("hetzer"), "unit"),
        (Correction(men=-1), "men"),
        (Correction(quality="elite"), "quality"),
        (Correction(options={"cake": 1}), "options.cake"),
    ],
)
def test_a_bad_correction_is_refused_by_its_path(rulebook, correction, field):
    with pytest.raises(DocumentError) as refused:
        imported(rulebook, LIST, choices=Choices(lines={"ab": correction}))
    assert [fault.path for fault in refused.value.faults] == [f"choices.lines.ab.{field}"]


def test_a_corrected_count_is_held_to_the_limit_of_units(rulebook):
    with pytest.raises(DocumentError, match="500 units"):
        corrected(rulebook, "Heer", Correction(copies=499))


def test_a_doubt_stays_until_what_it_is_about_is_corrected(rulebook):
    text = "Marder"
    key = imported(rulebook, text).report.lines[0].fingerprint
    corrections = (Correction(quality="veteran"), Correction("marder-i"))
    reports = [
        imported(rulebook, text, choices=Choices(lines={key: c})).report for c in corrections
    ]
    assert [report.to_check for report in reports] == [True, False]
