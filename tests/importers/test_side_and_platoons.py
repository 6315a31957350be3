import json

import pytest

from armies.engine.document import DocumentError
from armies.engine.evaluate import evaluate
from armies.importers import Choices
from armies.importers.report import Match, Origin

from .lists import imported, remarks, slugs

ZUG = "2nd Lt\n2x Heer squad\n"


def selectors(force):
    return [platoon.selector for platoon in force.platoons]


@pytest.mark.parametrize(
    ("text", "side", "selector"),
    [
        (ZUG, "german", "sicherung-zug"),
        ("2nd Lt\n2x Grenadier squad\nPanther", "german", "normandy-1944"),
        ("2nd Lt\n2x Luftwaffe squad\n2x Flak 38", "german", "luftwaffe-flak-zug"),
        ("2nd Lt\n2x FFI squad", "french", "liberation-1942-45"),
        ("3x Sherman", "french", "free-french-armoured"),
    ],
)
def test_the_side_and_selector_that_fit_are_inferred_and_reported(rulebook, text, side, selector):
    result = imported(rulebook, text)
    assert (result.force.side, selectors(result.force)) == (side, [selector])
    assert result.report.platoons[0].origin is Origin.INFERRED
    for what in ("no side", "no scenario", "no agreed points"):
        assert what in remarks(result.report)


def test_tanks_get_their_own_platoon_where_the_scenario_has_one(rulebook):
    result = imported(rulebook, f"{ZUG}3x Pz 35R", scenario="hotel-meurice")
    assert selectors(result.force) == ["sicherung-zug", "panzer-kompanie-paris"]
    assert slugs(result.force)[1] == ["panzer-35r"] * 3
    assert "one of its own" in remarks(result.report.platoons[1])


def test_a_tank_that_its_platoon_may_take_stays_in_it(rulebook):
    force = imported(rulebook, f"{ZUG}Pz 35R").force
    assert len(force.platoons) == 1
    assert evaluate(rulebook, force).legal


def test_the_next_lieutenant_begins_a_platoon_where_the_scenario_needs_two(rulebook):
    force = imported(rulebook, "2nd Lt\n2x FFI squad\n" * 2, scenario="police-prefecture").force
    assert [len(platoon.units) for platoon in force.platoons] == [3, 3]


def test_a_named_selector_stands_even_if_another_fits_better(rulebook):
    result = imported(rulebook, f"Luftwaffe Flak Zug\n{ZUG}")
    assert selectors(result.force) == ["luftwaffe-flak-zug"]
    assert result.report.platoons[0].origin is Origin.NAMED


def test_what_is_asked_for_overrules_the_file_and_says_so(rulebook):
    text = f"Scenario: Grand Palais\nPoints: 500\n{ZUG}"
    result = imported(rulebook, text, scenario="free-play", points=750)
    assert (result.force.scenario, result.force.points) == (None, 750)
    assert "(500) gave way" in remarks(result.report)


def test_the_player_chooses_another_unit_and_selector(rulebook):
    text = "Milice\nHetzer (vet) - 190pts\nPanter"
    keys = [line.key for line in imported(rulebook, text).report.lines]
    choices = Choices({keys[1]: "marder-ii", keys[2]: "unlisted"}, {0: "sicherung-zug"})
    result = imported(rulebook, text, choices=choices)
    marder, line = result.force.units[1], result.report.lines[1]
    assert slugs(result.force) == [["milice-squad", "marder-ii", "unlisted"]]
    assert (marder.quality, marder.price) == ("veteran", None)
    assert (line.match, line.file_points) == (Match.CHOSEN, 190)
    assert selectors(result.force) == ["sicherung-zug"]
    assert result.report.platoons[0].origin is Origin.CHOSEN


@pytest.mark.parametrize(
    ("asked", "path"),
    [
        ({"side": "martian"}, "side"),
        ({"scenario": "grand-palace"}, "scenario"),
        ({"points": -1}, "points"),
        ({"choices": Choices(units={1: "ratte"})}, "choices.units.1"),
        ({"choices": Choices(selectors={0: "zug"})}, "choices.selectors.0"),
    ],
)
def test_a_bad_argument_is_refused_by_its_name(rulebook, asked, path):
    with pytest.raises(DocumentError) as refused:
        imported(rulebook, ZUG, **asked)
    assert [fault.path for fault in refused.value.faults] == [path]


def test_the_report_is_plain_json(rulebook):
    report = imported(rulebook, "HQ\nMilice - 40pts").report.as_json()
    assert json.loads(json.dumps(report)) == report
    assert report["lines"][0] | {"unit": "milice-squad", "file_points": 40} == report["lines"][0]
    [skipped] = report["skipped"]
    assert skipped | {"line": 1, "source": "HQ", "reason": "It is a heading."} == skipped
