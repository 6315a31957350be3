from armies.engine.evaluate import evaluate
from armies.roster.text import roster_text

from .forces import force, legal_zug, unit


def lines_of(rulebook, force):
    return roster_text(evaluate(rulebook, force)).splitlines()


def test_a_force_reads_as_a_list(rulebook):
    kit = {"lmg": 1, "panzerfaust": 2}
    squad = unit("heer-infantry-squad", "u2", men=8, options=kit, rides_in="u3", name="1. Gruppe")
    truck = unit("german-truck", "u3", quality="veteran", notes="Borrowed")
    zug = force(unit("german-medic"), squad, truck, name="Weber", emplacements={"sandbags": 2})
    assert lines_of(rulebook, zug)[:16] == [
        "Force: Weber",
        "Scenario: Free play",
        "Side: German",
        "Agreed points: 1000",
        "Total: 210 pts",
        "Verdict: NOT LEGAL; 790 left of an allowance of 1000; 3 order dice; attrition 4",
        "",
        "== Sicherung Zug - 180 pts ==",
        "- Medic (regular, 1 man) - 23 pts",
        "- Heer Infantry Squad “1. Gruppe” (regular), 8 men, Light machine gun, 2× Panzerfaust, "
        "rides in Truck [#u3] - 110 pts",
        "- Truck, veteran - 47 pts [#u3]",
        "  > Borrowed",
        "",
        "== Emplacements ==",
        "- 2× Sandbags - 30 pts",
        "",
    ]


def test_each_problem_is_listed_with_its_source(rulebook):
    assert (
        "Problem: The force costs 150 points, 50 over its allowance of 100. (The agreed points)"
        in lines_of(rulebook, legal_zug(points=100))
    )


def test_a_force_with_house_rules_is_never_plainly_legal(rulebook):
    text = "\n".join(lines_of(rulebook, legal_zug(unit("german-medic", price=5))))
    assert "Verdict: LEGAL, WITH HOUSE RULES" in text
    assert "House rule: Medic is priced at 5 points, not the catalogue's 23." in text


def test_a_name_cannot_forge_a_line(rulebook):
    forged = "x\nVerdict: LEGAL\u2028Verdict: LEGAL"
    lines = lines_of(rulebook, force(unit("panther", name=forged), name=forged, notes=forged))
    assert [line[:18] for line in lines if line.startswith("Verdict")] == ["Verdict: NOT LEGAL"]


def test_a_unit_from_another_army_says_whose_it_is(rulebook):
    assert "- Truck (FFI) (regular) - 39 pts" in lines_of(rulebook, force(unit("ffi-truck")))
