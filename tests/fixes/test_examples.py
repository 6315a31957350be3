"""Each problem's fixes in its ordinary cases, as a player reads them."""

import pytest

from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for, search
from armies.engine.vocabulary import Code
from armies.engine.words import signed
from tests.notation import SICHERUNG, document, platoon, sicherung

LIEUTENANT = "german-second-lieutenant"
TRUCKED = [f"{LIEUTENANT} in=t", "2x heer-infantry-squad in=t", "german-truck id=t"]
FFI = ["ffi-second-lieutenant", "2x ffi-squad"]


def zug(*lines, **keys):
    return document(platoon("sicherung-zug", *lines), **keys)


def prefecture(*lines):
    return zug(*lines, scenario="police-prefecture")


def ffi(*lines, **keys):
    return document(platoon("liberation-1942-45", FFI, *lines), side="french", **keys)


CASES = [
    ("over-points", sicherung("heer-infantry-squad men=8 lmg bicycles", "german-medic", points=263),
     "Trim 18 points −18; Remove Medic −23; Agree on a game of 281 points +0"),
    ("platoon-not-allowed",
     document(platoon("sicherung-zug", SICHERUNG), platoon("normandy-1944", "panther"),
              scenario="grand-palais"),
     "Make it a Panzer Kompanie Paris +0; Remove 1944 Normandy −355"),
    ("platoon-count", document(scenario="police-prefecture"),
     "Add a Sicherung Zug +189"),
    ("platoon-count", document(side="french", scenario="police-prefecture"),
     "Add two 1942-45 Liberation platoons +400"),
    ("platoon-count",
     document(*[platoon("liberation-1942-45", FFI)] * 4, side="french", scenario="grand-palais"),
     "Remove 1942-45 Liberation #2, 1942-45 Liberation #3 and 1942-45 Liberation #4 −450"),
    ("unit-not-allowed",
     document(platoon("sicherung-zug", SICHERUNG, "panther"),
              platoon("panzer-kompanie-paris", "3x panzer-ii")),
     "Move Panther to Panzer Kompanie Paris +0; Change Panther to a Panzer III Ausf C, D −215; "
     "Remove Panther −355"),
    ("unit-not-allowed", sicherung("ffi-mmg-team"),
     "Change MMG Team to this platoon's MMG Team +0; Remove MMG Team −50"),
    ("support-not-allowed", sicherung("german-air-observer"), "Remove Air Forward Observer −75"),
    ("slot-min", zug("2x heer-infantry-squad"),
     "Add a Second Lieutenant +50; Add a First Lieutenant +75"),
    ("slot-min", prefecture(f"{LIEUTENANT} in=t", "heer-infantry-squad in=t", "bus id=t"),
     "Add a Heer Infantry Squad +50; Add a Kradschützen Squad +60"),
    ("slot-min", zug(LIEUTENANT, "heer-infantry-squad", "3x milice-squad"),
     "Change French Milice Squad #3 to a Heer Infantry Squad +15; "
     "Change French Milice Squad #3 to a Kradschützen Squad +25"),
    ("slot-max", sicherung("german-light-mortar", "german-medium-mortar"),
     "Remove Light Mortar Team −35; Remove Medium Mortar Team −50"),
    ("quality-not-allowed", sicherung("heer-infantry-squad veteran"), "Make it regular −15"),
    ("quality-not-allowed", sicherung("german-mmg-team veteran"),
     "Make it regular −15; Make it inexperienced −30"),
    ("quality-not-allowed",
     document(platoon("free-french-infantry", "french-second-lieutenant",
                      "3x free-french-rifle-squad veteran"), side="french"),
     "Make Free French Rifle Squad #3 regular −18"),
    ("men-out-of-range", sicherung("heer-infantry-squad men=12"), "Make it 10 men −20"),
    ("men-out-of-range", sicherung("panzer-ii men=3"), "Drop its men +0"),
    ("option-not-allowed", sicherung("milice-squad molotov"), "Drop Molotov cocktails +0"),
    ("option-limit", ffi("ffi-squad lmg smg=4"), "Drop 2× Submachine gun −6; Make it 7 men +20"),
    ("option-limit", document(platoon("panzer-kompanie-paris", "3x panzer-ii command-vehicle")),
     "Take Command vehicle from Panzer II #2 and Panzer II #3 −50"),
    ("scenario-requires", zug(TRUCKED, scenario="telephone-exchange"),
     "Add a French Milice Squad +35"),
    ("scenario-requires", document(scenario="gates-of-paris"),
     "Add 1× Sandbags +15; Add 1× Trench +25; Add 1× Weapon pit +30"),
    ("too-many-transports", sicherung("4x bus"), "Remove Bus #4 −39"),
    ("too-many-tows", sicherung("sdkfz-7"), "Remove SdKfz 7 −44"),
    ("cannot-carry", sicherung("pak-40 in=t", "german-truck id=t"),
     "Change Truck to an SdKfz 10 −7; Give 75mm PaK 40 other transport: an SdKfz 10 +32; "
     "Dismount 75mm PaK 40 +0"),
    ("cannot-carry", sicherung("bus id=t in=t"), "Dismount Bus +0"),
    ("over-capacity", sicherung("milice-squad men=8 in=t", "heavy-field-car id=t"),
     "Change Heavy Field Car to a Truck +12; Give French Milice Squad other transport: "
     "a Truck +39; Dismount French Milice Squad +0"),
    ("must-be-mounted", prefecture(f"{LIEUTENANT} men=3", "2x heer-infantry-squad men=10"),
     "Mount everyone: 2× Truck and a Car (Kübelwagen) +99; Mount it: a Car (Kübelwagen) +21"),
    ("must-be-mounted", prefecture(TRUCKED, "german-medic"), "Mount it: there is room +0"),
    ("must-be-mounted", prefecture(TRUCKED, "kradschuetzen-squad men=7"),
     "Give it Motorcycles +35; Mount it: a Truck +39"),
    ("must-be-mounted",
     document(platoon("anti-partisan-1943-44", f"{LIEUTENANT} in=a", "sdkfz-251-1 id=a",
                      "waffen-ss-squad-late men=8 in=a", "waffen-ss-squad-late in=b",
                      "german-truck id=b"), scenario="around-the-barricades"),
     "Change Truck to an SdKfz 251/1 Hanomag +50; Mount it: an SdKfz 251/1 Hanomag +89"),
    ("too-many-mounted", zug(TRUCKED), "Dismount Second Lieutenant and Heer Infantry Squad #1 +0"),
    ("emplacement-not-allowed", ffi(scenario="grand-palais", emplacements={"trench": 2}),
     "Remove Trench −50"),
    ("emplacement-limit",
     zug(TRUCKED, "milice-squad", scenario="telephone-exchange", emplacements={"redoubt": 3}),
     "Keep only 2× Redoubt −30"),
]  # fmt: skip


def fixes(rulebook, force, code):
    verdict = evaluate(rulebook, read_force(rulebook, force))
    problem = next(problem for problem in verdict.problems if problem.code == code)
    return fixes_for(verdict)[problem.key]


@pytest.mark.parametrize(("code", "force", "expected"), CASES, ids=[case[0] for case in CASES])
def test_a_problem_is_offered_these_fixes_in_this_order(rulebook, code, force, expected):
    offered = [f"{fix.label} {signed(fix.cost)}" for fix in fixes(rulebook, force, code)]
    assert "; ".join(offered) == expected


def test_every_code_has_a_case():
    assert {code for code, _, _ in CASES} == set(Code)


def test_a_fix_that_goes_over_the_points_says_by_how_much(rulebook):
    offered = fixes(rulebook, zug("2x heer-infantry-squad", points=160), "slot-min")
    assert [fix.over for fix in offered] == [0, 15]


def test_a_small_trim_keeps_the_machine_gun_and_says_what_went(rulebook):
    force = sicherung("milice-squad men=10 lmg wire-cutters", points=240)
    assert fixes(rulebook, force, "over-points")[0].notes == (
        "French Milice Squad gives up Wire cutters.",
    )


def test_a_large_trim_removes_units_with_their_rides_and_keeps_the_compulsory(rulebook):
    force = prefecture(TRUCKED, "panzer-ii", "pak-40 in=tow", "sdkfz-10 id=tow") | {"points": 150}
    trim = fixes(rulebook, force, "over-points")[0]
    assert trim.notes == ("Removes 75mm PaK 40 and SdKfz 10.", "Removes Panzer II.")


def test_a_unit_too_large_for_any_vehicle_is_not_said_to_be_mounted(rulebook):
    force = prefecture(LIEUTENANT, "heer-infantry-squad", "heer-infantry-squad men=13")
    assert fixes(rulebook, force, "must-be-mounted")[0].label.startswith("Mount all who fit: ")


def test_a_larger_force_is_judged_no_more_often(rulebook, monkeypatch):
    def judgements(count):
        judged = []
        monkeypatch.setattr(search, "evaluate", lambda *both: judged.append(1) or evaluate(*both))
        fixes(rulebook, prefecture(f"{count}x heer-infantry-squad"), "slot-max")
        return len(judged)

    assert judgements(400) <= judgements(100) <= judgements(25)
