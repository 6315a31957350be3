import pytest

from armies.engine.document import DocumentError, read_force, read_stored_force
from armies.engine.edits import platoons, units
from armies.engine.evaluate import evaluate
from armies.engine.generator import complete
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


def waiving(force, index, *codes, **keys):
    force["platoons"][0]["units"][index] |= {"waived": list(codes), **keys}
    return force


def test_a_units_waiver_hides_no_other_units_problem(judge):
    verdict = judge(waiving(sicherung("tiger-i id=a", "tiger-i id=b"), 3, "unit-not-allowed"))
    assert [problem.units for problem in verdict.waived] == [("a",)]
    assert [problem.units for problem in verdict.problems] == [("b",)]
    assert verdict.house_rules == (f"Waived: {verdict.waived[0].message}",)


def test_it_hides_no_limit_that_the_unit_shares_with_others(judge):
    force = document(platoon("panzer-kompanie-paris", "3x panzer-ii command-vehicle"))
    verdict = judge(waiving(force, 0, "option-limit"))
    assert [problem.code for problem in verdict.problems] == ["option-limit"]
    assert verdict.house_rules == (
        "Waived for Panzer II #1, though not needed now: the limits on options.",
    )


@pytest.mark.parametrize(("index", "legal"), [(3, False), (4, True)])
def test_an_overfull_vehicle_is_waived_on_the_vehicle(judge, index, legal):
    force = sicherung("milice-squad men=8 in=t", "heavy-field-car id=t")
    assert judge(waiving(force, index, "over-capacity")).legal is legal


@pytest.mark.parametrize("value", [0, 7])
def test_an_attrition_value_replaces_the_usual_one(judge, value):
    verdict = judge(waiving(sicherung(), 0, attrition=value))
    assert (verdict.attrition, verdict.as_json()["units"][0]["attrition"]) == (4 + value, value)
    assert verdict.house_rules == (f"Second Lieutenant has its attrition value set at {value}.",)


@pytest.mark.parametrize(
    ("keys", "path", "message"),
    [
        ({"waived": ["Over-Points"]}, "waived[0]", "Put it in the force's `waived`"),
        ({"waived": ["unit-not-alowed"]}, "waived[0]", "did you mean `unit-not-allowed`?"),
        ({"waived": [None]}, "waived[0]", "not null"),
        ({"waived": True}, "waived", "Expected a list"),
        ({"attrition": -1}, "attrition", "negative"),
        ({"attrition": 1001}, "attrition", "The limit is 1,000"),
    ],
)
def test_a_bad_house_rule_on_a_unit_is_refused(rulebook, keys, path, message):
    with pytest.raises(DocumentError) as refused:
        read_force(rulebook, waiving(sicherung(), 0, **keys))
    [fault] = refused.value.faults
    assert fault.path == f"platoons[0].units[0].{path}"
    assert message in str(fault.message)


def test_a_waiver_stays_with_its_own_unit_but_an_unlisted_ones_copy_is_allowed(judge):
    force = waiving(with_a_maus(), 3, "unit-not-allowed", attrition=5)
    before = judge(waiving(force, 0, "option-limit", attrition=3)).resolved
    assert units.copy_unit(before, "u1").force.units[-1].waived == ()
    copied = platoons.copy_platoon(before, 0).force.platoons[1].units
    assert [unit.waived for unit in copied] == [(), (), (), ("unit-not-allowed",)]
    replaced = units.replace_unit(before, "u1", "german-first-lieutenant")
    assert (replaced.force.units[0].waived, replaced.force.units[0].attrition) == ((), None)
    assert len(replaced.notes) == 2


def test_the_generator_leaves_on_foot_a_unit_that_need_not_ride(rulebook):
    force = waiving(sicherung(scenario="police-prefecture", points=140), 1, "must-be-mounted")
    completed = complete(rulebook, read_force(rulebook, force), 1)
    assert completed.verdict.legal
    assert completed.force.units[1].rides_in is None
