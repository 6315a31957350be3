import pytest

from .lists import imported, remarks


@pytest.mark.parametrize(
    ("line", "bought"),
    [
        ("2 trenches", {"trench": 2}),
        ('12" barbed wire', {"loose-wire": 12}),
        ("wire 12 inches", {"loose-wire": 12}),
        ("12 inches of loose wire", {"loose-wire": 12}),
        ("3x sandbags", {"sandbags": 3}),
        ("weapon pits x2", {"weapon-pit": 2}),
        ("two gun pits", {"weapon-pit": 2}),
        ("Redoubt", {"redoubt": 1}),
        ("3 sections of barbed wire", {"tight-wire": 3}),
        ('Wire (tight), 14"', {"tight-wire": 3}),
        ('12" wire - 20pts', {"tight-wire": 2}),
        ("Sandbags (2)", {"sandbags": 2}),
        ("Sandbags - 15", {"sandbags": 1}),
        ("3 trenches - 75", {"trench": 3}),
        ("2 trenches and a baricade", {"trench": 2, "barricade": 1}),
    ],
)
@pytest.mark.parametrize("layout", ["{}\nMilice", "Milice\n  {}"])
def test_a_line_buys_the_emplacements_that_it_describes(rulebook, layout, line, bought):
    result = imported(rulebook, layout.format(line))
    assert result.force.emplacements == bought
    assert (len(result.force.units), result.force.name, result.report.skipped) == (1, "", ())


@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ('12" barbed wire', "“barbed wire” was taken as loose wire."),
        ('14" of trenches', '14" was made up of 6" sections.'),
        ("Loose wire", "It gives no length, so that is one inch."),
        ("3 trenches - 70", "at 75 points. The file has 70."),
    ],
)
def test_what_was_assumed_is_said(rulebook, line, remark):
    assert remark in remarks(imported(rulebook, f"Milice\n{line}").report)


def test_the_rest_of_an_emplacements_line_is_reported(rulebook):
    report = imported(rulebook, "Milice\n2 trenches, by the gate").report
    assert [skipped.line for skipped in report.skipped] == [2]


def test_a_unit_does_not_ride_in_a_trench(rulebook):
    (line,) = imported(rulebook, "Milice in a trench").report.lines
    assert "Give an emplacement its own line" in remarks(line)
