from armies.engine.document import read_stored_force
from armies.engine.evaluate import evaluate
from tests.notation import document, platoon, sicherung


def with_a_maus(**keys):
    force = sicherung(**keys)
    force["platoons"][0]["units"].append({"unit": "unlisted", "name": "Maus", "price": 700})
    return force


def test_a_force_without_house_rules_is_plainly_legal(judge):
    verdict = judge(sicherung())
    assert (verdict.stamp, verdict.as_json()["house_rules"]) == ("Legal", False)


def test_a_price_replaces_the_whole_of_the_catalogues(judge):
    verdict = judge(sicherung("milice-squad men=10 lmg price=0"))
    assert (verdict.points, verdict.stamp) == (150, "Legal, with house rules")
    assert verdict.house_rules == (
        "French Milice Squad is priced at 0 points, not the catalogue's 90.",
    )


def test_an_unlisted_unit_is_paid_for_and_not_allowed(judge):
    verdict = judge(with_a_maus())
    assert (verdict.points, verdict.order_dice) == (850, 4)
    assert [problem.code for problem in verdict.problems] == ["unit-not-allowed"]
    assert verdict.stamp == "Not legal, with house rules"


def test_a_waived_problem_moves_and_is_still_shown(judge):
    verdict = judge(with_a_maus(waived=["unit-not-allowed"])).as_json()
    assert (verdict["legal"], verdict["house_rules"], verdict["problems"]) == (True, True, [])
    assert [problem["code"] for problem in verdict["waived"]] == ["unit-not-allowed"]
    assert "Waived: Maus is not in the catalogue." in verdict["house_rule_notes"]


def test_waiving_one_code_leaves_the_others(judge):
    verdict = judge(sicherung("panther", points=200, waived=["over-points"]))
    assert [problem.code for problem in verdict.problems] == ["unit-not-allowed"]


def test_a_waiver_that_overlooks_nothing_is_still_a_house_rule(judge):
    assert judge(sicherung(waived=["slot-max"])).stamp == "Legal, with house rules"


def test_a_force_whose_every_slug_has_left_the_catalogue_still_gets_a_verdict(rulebook):
    lost = platoon("lost-zug", "maus id=m laser", "pak-36 ray-gun in=m")
    force = read_stored_force(document(lost, scenario="berlin", emplacements={"moat": 1}))
    verdict = evaluate(rulebook, force)
    assert verdict.points == 50
    assert {problem.code for problem in verdict.problems} == {
        "platoon-not-allowed",
        "emplacement-not-allowed",
        "unit-not-allowed",
        "option-not-allowed",
        "cannot-carry",
    }
