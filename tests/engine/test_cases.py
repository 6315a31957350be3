import pytest

from armies.engine.vocabulary import Code

from .cases import CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_verdict_is_the_expected_one(judge, case):
    verdict = judge(case["force"]).as_json()
    verdict["codes"] = {problem["code"] for problem in verdict["problems"]}
    expected = case["expect"] | {"codes": set(case["expect"]["codes"])}
    assert {key: verdict[key] for key in expected} == expected, verdict["problems"]
    assert verdict["legal"] == (not expected["codes"])


def test_the_cases_cover_every_code():
    assert {code for case in CASES for code in case["expect"]["codes"]} == set(Code)


def test_both_sides_of_every_scenario_have_a_legal_case_and_an_illegal_one(rulebook):
    covered = {
        (case["force"].get("scenario"), case["force"]["side"], not case["expect"]["codes"])
        for case in CASES
    }
    sides = [key for key in rulebook.terms if key[1] in ("german", "french")]
    assert covered == {(*terms, legal) for terms in sides for legal in (True, False)}
