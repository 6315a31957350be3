import pytest

from armies.engine.document import DocumentError, read_force, read_stored_force, write_force
from armies.engine.force import Force, Platoon, Unit
from tests.notation import document, platoon, sicherung

UNIT = "platoons[0].units[0]"


def with_unit(**keys):
    return with_units({"unit": "heer-infantry-squad", **keys})


def with_units(*units):
    return document({"selector": "sicherung-zug", "units": list(units)})


@pytest.fixture
def faults(rulebook):
    def faults(document):
        with pytest.raises(DocumentError) as refusal:
            read_force(rulebook, document)
        return {fault.path: fault.message for fault in refusal.value.faults}

    return faults


def test_absent_keys_take_their_defaults(rulebook):
    assert read_force(rulebook, with_unit()) == Force(
        "german", 2000, (Platoon("sicherung-zug", (Unit("u1", "heer-infantry-squad"),)),)
    )


def test_null_is_the_same_as_absent(rulebook):
    unit = dict.fromkeys(["id", "quality", "men", "options", "rides_in", "name", "notes", "price"])
    keys = ["format", "name", "notes", "scenario", "attacker", "setting", "emplacements", "waived"]
    nulls = with_unit(**unit) | dict.fromkeys(keys)
    assert read_force(rulebook, nulls) == read_force(rulebook, with_unit())


@pytest.mark.parametrize(
    ("sloppy", "tidy"),
    [
        (with_unit(men="8"), with_unit(men=8)),
        (with_unit(men=" 8.0 "), with_unit(men=8)),
        (with_unit(men=8.0), with_unit(men=8)),
        (with_unit(unit=" Panther\t"), with_unit(unit="panther")),
        (with_unit(quality="VETERAN"), with_unit(quality="veteran")),
        (with_unit(options={" LMG ": True, "nco-smg": False}), with_unit(options={"lmg": 1})),
        (with_unit(options={"lmg": "1", "smg": 0, "molotov": None}), with_unit(options={"lmg": 1})),
        (document(side="German", points="2000", format="1"), document()),
        (document(scenario="Grand-Palais "), document(scenario="grand-palais")),
        (document(platoon("Sicherung-Zug")), document(platoon("sicherung-zug"))),
        (document(emplacements={"Berm": 2.0, "trench": 0}), document(emplacements={"berm": 2})),
        (document(waived=["Slot-Min", "slot-min"]), document(waived=["slot-min"])),
    ],
)
def test_ordinary_sloppiness_is_understood(rulebook, sloppy, tidy):
    # As text, because 8.0 == 8 and True == 1.
    assert repr(read_force(rulebook, sloppy)) == repr(read_force(rulebook, tidy))


@pytest.mark.parametrize(
    ("refused", "path", "cause"),
    [
        ([], "", "Expected an object, not a list"),
        (None, "", "Expected an object, not null"),
        (document(side=None), "side", "required"),
        (document(side="xyzzy"), "side", "`german`, `french`"),
        (document(points=True), "points", "whole number, not true"),
        (document(points="1.000"), "points", "ambiguous"),
        (document(points="1,000"), "points", "whole number"),
        (document(points=float("nan")), "points", "whole number"),
        (document(points=float("inf")), "points", "limit"),
        (document(points=float("-inf")), "points", "negative"),
        (document(points=10**400), "points", "limit"),
        (document(format=0), "format", "first format is 1"),
        (document(scenario=""), "scenario", "is blank"),
        (document(scenario=5), "scenario", "Expected text"),
        (document(attacker="yes"), "attacker", "true or false"),
        (document(setting="london"), "setting", "`outskirts`"),
        (document(platoons={}), "platoons", "Expected a list"),
        (document(None), "platoons[0]", "not null"),
        (document({"units": []}), "platoons[0].selector", "required"),
        (document(emplacements={"berm": True}), "emplacements.berm", "whole number"),
        (document(waived="slot-min"), "waived", "Expected a list"),
        (document(waived=[None]), "waived[0]", "not null"),
        (document(waived=[["slot-min"]]), "waived[0]", "not a list"),
        (document(name="a\0b"), "name", "NUL"),
        (document(notes="\ud800"), "notes", "surrogate"),
        (with_units("panther"), UNIT, "Expected an object"),
        (with_units({}), f"{UNIT}.unit", "required"),
        (with_unit(unit=["panther"]), f"{UNIT}.unit", "Expected text"),
        (with_unit(unit=" "), f"{UNIT}.unit", "is blank"),
        (with_unit(id=7), f"{UNIT}.id", "Expected text"),
        (with_unit(men=-1), f"{UNIT}.men", "negative"),
        (with_unit(men=7.5), f"{UNIT}.men", "not 7.5"),
        (with_unit(men="eight"), f"{UNIT}.men", "the text `eight`"),
        (with_unit(price=-5), f"{UNIT}.price", "negative"),
        (with_unit(options=[]), f"{UNIT}.options", "Expected an object, not a list"),
        (with_unit(options=3), f"{UNIT}.options", "Expected an object, not a number"),
        (with_unit(options={"lmg": 1, "LMG": 0}), f"{UNIT}.options.LMG", "given twice"),
        (with_unit(rides_in="t9"), f"{UNIT}.rides_in", "No unit in this force has the id `t9`"),
        (with_unit(rides_in="u1"), f"{UNIT}.rides_in", "No unit in this force has the id `u1`"),
        (with_unit(unit="unlisted", price=5), f"{UNIT}.name", "needs a `name`"),
        (with_unit(unit="unlisted", name="Maus"), f"{UNIT}.price", "needs a `price`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_value_is_refused_by_its_path_and_cause(faults, refused, path, cause):
    found = faults(refused)
    assert list(found) == [path]
    assert cause in found[path]


@pytest.mark.parametrize(
    ("mistyped", "meant"),
    [
        (with_unit(unit="panter"), "panther"),
        (with_unit(unit="Heer squad"), "heer-infantry-squad"),
        (with_unit(unit="Hanomag"), "sdkfz-251-1"),
        (with_unit(unit="sdkfz-231-8"), "sdkfz-231-8-rad"),
        (with_unit(quality="vet"), "veteran"),
        (with_unit(options={"panzerfausts": 0}), "panzerfaust"),
        (with_unit(ridesIn="t"), "rides_in"),
        (document(platoon("sicherung")), "sicherung-zug"),
        (document(scenario="grand_palais"), "grand-palais"),
        (document(emplacements={"sandbag": 1}), "sandbags"),
        (document(waived=["overpoints"]), "over-points"),
        (document(Scenario="grand-palais"), "scenario"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistyped_word_gets_the_nearest_match(faults, mistyped, meant):
    [message] = faults(mistyped).values()
    assert message.endswith(f"did you mean `{meant}`?")


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda n: document(*[platoon("sicherung-zug")] * n), 50),
        (lambda n: document(*[platoon("sicherung-zug", f"{k}x bus") for k in (9, n - 9)]), 500),
        (lambda n: document(points=n), 100_000),
        (lambda n: with_unit(men=n), 1000),
        (lambda n: with_unit(options={"lmg": n}), 1000),
        (lambda n: document(emplacements={"berm": n}), 1000),
        (lambda n: with_unit(name="é" * n), 200),
        (lambda n: document(notes="é" * n), 5000),
    ],
)
def test_each_limit_is_exact_and_named(rulebook, faults, make, limit):
    read_force(rulebook, make(limit))
    [message] = faults(make(limit + 1)).values()
    assert f"limit is {limit:,}" in message


def test_an_id_is_unique_across_platoons(faults):
    twice = document(*[platoon("sicherung-zug", "bus id=b")] * 2)
    assert faults(twice) == {"platoons[1].units[0].id": "The id `b` is used by another unit."}


def test_every_fault_is_reported_in_one_pass(faults):
    found = faults(with_unit(men=-1, quality="elite") | {"points": None, "colour": "grey"})
    assert set(found) == {"points", "colour", f"{UNIT}.men", f"{UNIT}.quality"}


def test_reading_stops_after_fifty_faults_and_says_so(faults):
    found = faults(document(**{f"key-{n}": n for n in range(50_000)}))
    assert found.pop("") == "Only the first 50 errors are listed."
    assert len(found) == 50


def test_a_newer_format_is_the_only_fault_reported(faults):
    [(path, message)] = faults(document(format=2, battalions=[])).items()
    assert path == "format"
    assert "newer" in message


@pytest.mark.parametrize("odd", ["u1", "u²", "u٣", "u007", "u999999999", "u" + "9" * 199])
def test_a_given_id_is_new_and_can_be_read_again(rulebook, odd):
    force = read_force(rulebook, sicherung(f"bus id={odd}", "bus id=u1000000000"))
    assert len({unit.id for unit in force.units}) == 5
    assert read_force(rulebook, write_force(force)) == force


def test_a_stored_force_keeps_slugs_that_the_catalogue_has_lost():
    lost = platoon("lost-zug", "maus id=m laser")
    stored = document(lost, scenario="berlin", emplacements={"moat": 1}, format=1)
    assert write_force(read_stored_force(stored)) == stored
