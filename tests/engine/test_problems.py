"""What a problem says, what it points at, and what it cites."""

import pytest

from armies.engine.vocabulary import Code
from tests.notation import SICHERUNG, document, platoon, sicherung

from .cases import CASES

SENTENCES = {
    "one point over": "The force costs 150 points, 1 over its allowance of 149.",
    "a German platoon in a French force": (
        "The French side can't field the Panzer Kompanie Paris in free play."
    ),
    "Prefecture, French, one platoon": (
        "This scenario needs two 1942-45 Liberation platoons, and the force has 1."
    ),
    "no officer among the panzers": (
        "Second Lieutenant is not among the choices of the Panzer Kompanie Paris."
    ),
    "Milice are no compulsory squad": (
        "The Sicherung Zug needs 2 Heer or Kradschützen squads and has 1."
    ),
    "Palais, German, an empty Panzer Zug": (
        "The Panzer Kompanie Paris needs 1 armoured vehicle and has none."
    ),
    "five squads": "The Sicherung Zug may have 4 squads and has 5.",
    "a veteran truck": "Truck can't be veteran. A Sicherung Zug has no veterans.",
    "Through, French, inexperienced police": (
        "Paris Police Squad can't be taken. The FFI squads at the barricades are regular."
    ),
    "an officer and three more men": "Captain has 4 men, and must have 1–3.",
    "wire cutters for a team": "MMG Team has an option that is not open to it here: Wire cutters.",
    "more weapons than hands": (
        "FFI Squad #3: the weapons need 5 men, and it has 4 besides its leader."
    ),
    "Palais, French, a liaison officer": (
        "Liaison Officer can't be taken. Neither side may call in air strikes or barrages."
    ),
    "scenario 4, German, no guard": (
        "A Milice squad must guard the exchange. The Sicherung Zug has none."
    ),
    "one truck more": (
        "The Sicherung Zug has 4 transports (besides 1 tow) for 3 foot units, and may have only "
        "one for each."
    ),
    "a truck that tows is a tow": (
        "The Sicherung Zug has 2 tows for 1 gun, and may have only one for each."
    ),
    "a Kettenkrad under a PaK 40": (
        "75mm PaK 40 can't be towed by Kettenkrad: it can't pull a heavy anti-tank gun."
    ),
    "a truck in itself": "Truck can't ride in itself.",
    "seven men in six seats": "Heavy Field Car has 6 seats and carries 7 men.",
    "Prefecture, German, a gun with no tow": (
        "37mm PaK 36 has no transport. All the German troops arrive mounted."
    ),
    "three of five mounted": (
        "At most half of a Sicherung Zug's troops may ride in transports. The Sicherung Zug may "
        "mount 2 of its 5 units of troops, and mounts 3."
    ),
    "Gates, French, a trench": "Trench can't be bought by the French side in this scenario.",
    "scenario 4, German, three redoubts": "Redoubt: this scenario allows 2, and the force has 3.",
}
BY_NAME = {case["name"]: case for case in CASES}


@pytest.mark.parametrize(("case", "sentence"), SENTENCES.items(), ids=list(SENTENCES))
def test_a_problem_names_the_thing_the_limit_and_the_count(judge, case, sentence):
    assert [problem.message for problem in judge(BY_NAME[case]["force"]).problems] == [sentence]


def test_every_code_has_its_sentence_above():
    assert {code for name in SENTENCES for code in BY_NAME[name]["expect"]["codes"]} == set(Code)


@pytest.mark.parametrize(
    ("case", "rulings"),
    [
        ("one point over the bonus", ("r1",)),
        ("one point over", ()),
        ("two sets of wire cutters", ("r2",)),
        ("three veteran rifle squads", ("r8",)),
        ("a Sherman 105 too early", ("r9",)),
        ("a tow with a passenger", ("r12",)),
        ("one truck more", ("r13",)),
        ("two panzerfausts in a Sicherung squad", ("r25",)),
        ("Prefecture, German, bicycles are not", ("r16", "r26")),
        ("Prefecture, German, Milice on foot", ("r16",)),
    ],
)
def test_a_problem_cites_the_rulings_that_decide_it(judge, case, rulings):
    [problem] = judge(BY_NAME[case]["force"]).problems
    assert problem.rulings == rulings


def test_each_unit_at_fault_has_one_problem_of_a_kind(judge):
    excess = "heer-infantry-squad lmg=3 nco-smg=2"
    problems = judge(sicherung(f"{excess} id=a", f"{excess} id=b")).problems
    assert [(p.code, p.units) for p in problems] == [("option-limit", (id,)) for id in "ab"]


def test_each_slot_at_fault_has_one_problem(judge):
    force = document(platoon("sicherung-zug", SICHERUNG), platoon("sicherung-zug"))
    assert [(p.code, p.platoon, p.slot) for p in judge(force).problems] == [
        ("slot-min", 1, "lieutenant"),
        ("slot-min", 1, "squads"),
    ]


def test_a_problem_uses_the_players_own_names(judge):
    units = [{"unit": "panther", "quality": "veteran", "name": "Anton"}]
    force = document({"selector": "panzer-kompanie-paris", "name": "2. Zug", "units": units})
    too_few, veteran = judge(force).problems
    assert too_few.message.startswith("2. Zug needs 3")
    assert veteran.message.startswith("Anton can't be veteran")


def test_only_an_empty_transport_earns_a_hint(judge):
    verdict = judge(sicherung("german-medic in=car", "german-car id=car", "bus id=bus"))
    assert verdict.legal
    assert [(hint.code, hint.units) for hint in verdict.hints] == [("empty-transport", ("bus",))]


@pytest.mark.parametrize(
    ("case", "hints"),
    [("Meurice, German, no R35", ["scenario-suggests"]), ("scenario 7, German", [])],
)
def test_the_meurice_without_an_r35_earns_a_hint(judge, case, hints):
    assert [hint.code for hint in judge(BY_NAME[case]["force"]).hints] == hints
