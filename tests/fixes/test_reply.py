import json

from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import search, verdict_json
from tests.notation import document, platoon, sicherung


def replied(rulebook, force):
    return verdict_json(evaluate(rulebook, read_force(rulebook, force)))


def test_a_problem_with_no_fix_has_an_empty_list(rulebook):
    force = sicherung("bus price=100000", "2x bus", "panzer-ii", points=0)
    force["platoons"][0]["units"][0]["price"] = 100_000
    assert [(p["code"], p["fixes"]) for p in replied(rulebook, force)["problems"]] == [
        ("over-points", [])
    ]


def test_a_legal_force_is_not_searched(rulebook, monkeypatch):
    monkeypatch.delattr(search, "fixes_for")
    assert replied(rulebook, sicherung())["legal"]


def test_a_huge_force_gets_a_first_fix_and_no_huge_reply(rulebook):
    force = document(platoon("sicherung-zug", "499x tiger-i"), points=100_000)
    for unit in force["platoons"][0]["units"]:
        unit["notes"] = "x" * 1500
    verdict = replied(rulebook, force)
    assert [len(problem["fixes"]) for problem in verdict["problems"]] == [1] + [0] * 501
    assert len(json.dumps(verdict)) < 1.2 * len(json.dumps(force))


def test_where_room_is_short_first_fixes_come_before_second_ones(rulebook):
    force = sicherung("3x tiger-i", points=5000, notes="x" * 5000)
    for unit in force["platoons"][0]["units"]:
        unit["notes"] = "é" * 1500
    assert [len(p["fixes"]) for p in replied(rulebook, force)["problems"]] == [2, 1, 1]
