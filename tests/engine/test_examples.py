import json
from pathlib import Path

import pytest

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.json"))


def test_there_is_an_example_for_each_side_of_each_scenario(rulebook):
    assert {path.stem.partition("-")[2] for path in EXAMPLES} == {
        f"{scenario}-{side}" for scenario, side in rulebook.terms if scenario
    }


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_legal_and_spends_its_allowance(judge, path):
    verdict = judge(json.loads(path.read_bytes()))
    force = verdict.resolved.force
    assert path.stem.endswith(f"-{force.scenario}-{force.side}")
    assert (verdict.problems, verdict.hints, verdict.house_rules) == ((), (), ())
    assert force.points == verdict.resolved.terms.default_points
    assert verdict.points_left <= 10
