"""Every sentence of the engine can be translated, and none is a key or is stored."""

import json
from dataclasses import fields, is_dataclass, replace
from unittest import mock

import pytest

from armies.engine import starting
from armies.engine.changes import changes_since, snapshot
from armies.engine.document import read_force, read_stored_force
from armies.engine.edits import EditError, force_settings, loadout, platoons, units, waivers
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.translation import Message, from_json, to_json
from tests.fixes.test_examples import CASES as FIX_CASES
from tests.generator.test_wrong_rides import OVERFULL
from tests.notation import document, platoon, sicherung
from tests.pseudo_locale import ACCENTED, plain_words, pseudo_language

from .cases import CASES

PROSE = {"name", "text", "source", "book", "core_name"}
HOUSE_RULES = sicherung("panther price=1", "bus price=39", waived=["unit-not-allowed", "slot-max"])
HOUSE_RULES["platoons"][0]["units"][0] |= {"attrition": 3, "waived": ["option-limit"]}
OUTDATED = document(platoon("żż", "ÿ-ÿ id=m", "pak-36 ø-ø in=m"), scenario="ßß")
TO_EDIT = document(
    platoon("sicherung-zug", "kradschuetzen-squad id=s in=t", "german-truck id=t", "pak-36 id=g"),
    platoon("sicherung-zug", "heer-infantry-squad id=h men=7 lmg price=9"),
    scenario="police-prefecture",
)
EDITS = [
    (starting.set_terms, "through-the-barricades", "german"),
    (force_settings.set_points, 1500), (force_settings.toggle_attacker,),
    (starting.set_setting, "outskirts"), (force_settings.name_force, "É"),
    (force_settings.note_force, "É"), (force_settings.step_emplacement, "trench", 1),
    (waivers.waive, "slot-min"), (waivers.enforce, "slot-min"), (waivers.waive, "over-points"),
    (waivers.waive, "must-be-mounted", "h"), (units.set_attrition, "s", 3),
    (units.reorder_unit, "s", 1),
    (starting.add_platoon, "sicherung-zug"), (platoons.copy_platoon, 0),
    (platoons.remove_platoon, 0), (platoons.set_selector, 0, "normandy-1944"),
    (platoons.name_platoon, 0, "É"), (platoons.note_platoon, 0, "É"),
    (units.add_unit, 1, "bus"), (units.add_unit, 0, "german-truck", "tows"),
    (units.add_ride, "h", "bus"), (units.add_unlisted, 0, "É", 5),
    (units.replace_unit, "h", "german-medic"), (units.copy_unit, "s"), (units.move_unit, "s", 1),
    (units.remove_unit, "t"), (units.name_unit, "s", "É"), (units.note_unit, "s", "É"),
    (units.price_unit, "s", 5), (loadout.set_quality, "s", "regular"), (loadout.set_men, "h", 5),
    (loadout.toggle_option, "s", "motorcycles"), (loadout.toggle_option, "h", "lmg"),
    (units.set_ride, "s", None), (units.set_ride, "g", "t"),
]  # fmt: skip
REFUSED = [
    (units.remove_unit, "gone"), (units.move_unit, "s", 0), (loadout.set_men, "s", 99),
    (loadout.step_option, "t", "lmg", 1), (units.set_ride, "h", "t"), (units.set_ride, "t", "t"),
]  # fmt: skip


def accented(value, name=""):
    """The catalogue's own text is data, so it is changed in the rulebook."""
    if is_dataclass(value):
        names = [field.name for field in fields(value) if field.init]
        return replace(value, **{name: accented(getattr(value, name), name) for name in names})
    if isinstance(value, dict):
        is_names = name == "settings"
        return {key: accented(item, "name" if is_names else "") for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(accented, value))
    return value.translate(ACCENTED) if name in PROSE else value


@pytest.fixture(scope="module")
def catalogue(rulebook):
    return accented(rulebook)


@pytest.fixture(scope="module")
def forces(catalogue):
    illegal = [case["force"] for case in CASES if case["expect"]["codes"]]
    documents = [*illegal, *(force for _, force, _ in FIX_CASES), HOUSE_RULES]
    found = [read_force(catalogue, each) for each in documents]
    return [*map(unnamed, found), read_stored_force(OUTDATED)]


def unnamed(force):
    nameless = (
        replace(each, name="", units=tuple(replace(u, name=u.name and "É") for u in each.units))
        for each in force.platoons
    )
    return replace(force, platoons=tuple(nameless))


def judged(catalogue, forces):
    return [(verdict := evaluate(catalogue, force), fixes_for(verdict)) for force in forces]


@pytest.fixture(scope="module")
def results(catalogue, forces):
    """Found with no wording allowed, so each test that uses them also proves that."""
    with mock.patch.object(Message, "__str__", side_effect=AssertionError):
        return judged(catalogue, forces)


@pytest.fixture(scope="module")
def to_edit(catalogue):
    return evaluate(catalogue, read_force(catalogue, TO_EDIT)).resolved


def every_fix(results):
    return [fix for _, found in results for fixes in found.values() for fix in fixes]


def stored(message):
    """As it comes back from the database. A message with no code fails here."""
    with mock.patch.object(Message, "__str__", side_effect=AssertionError(repr(message))):
        return json.loads(json.dumps(to_json(message)))


def test_verdicts_and_fixes_have_no_plain_word(results):
    with pseudo_language():
        said = [text for fix in every_fix(results) for text in (fix.label, *fix.notes)]
        for verdict, _ in results:
            said += [verdict.stamp, verdict.resolved.terms.name, *verdict.house_rules]
            for problem in (*verdict.problems, *verdict.hints):
                said += [problem.message, problem.source]
    assert {type(text) for text in said} == {str}
    assert plain_words(" ".join(said)) == set()


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit[0].__name__)
def test_an_edit_has_no_plain_word_and_its_summary_is_stored_as_a_code(to_edit, edit):
    edited = edit[0](to_edit, *edit[1:])
    summary = stored(edited.message)
    with pseudo_language():
        assert plain_words(" ".join([edited.summary, *edited.notes])) == set()
        assert str(from_json(summary)) == edited.summary


@pytest.mark.parametrize("edit", REFUSED, ids=lambda edit: edit[0].__name__)
def test_a_refused_edit_has_no_plain_word(to_edit, edit):
    with pytest.raises(EditError) as refusal:
        edit[0](to_edit, *edit[1:])
    with pseudo_language():
        assert plain_words(str(refusal.value)) == set()


def test_the_generators_notes_and_refusals_have_no_plain_word(catalogue):
    starts = [
        OVERFULL,
        OVERFULL | {"points": 100},
        sicherung("tiger-i"),
        sicherung("bus", scenario="police-prefecture", points=9000),
    ]
    said = []
    with pseudo_language():
        for start in starts:
            try:
                said += complete(catalogue, read_force(catalogue, start), 1).notes
            except NoLegalForceError as refusal:
                said += refusal.reasons
    assert len(said) > 2 * len(starts)
    assert plain_words(" ".join(said)) == set()


def test_problems_and_labels_are_stored_as_codes_and_read_back_in_any_language(results):
    messages = [fix.message for fix in every_fix(results)]
    messages += [problem.message_lazy for verdict, _ in results for problem in verdict.problems]
    read_back = [from_json(stored(message)) for message in messages]
    with pseudo_language():
        assert list(map(str, read_back)) == list(map(str, messages))


def test_keys_are_unique_and_the_same_in_any_language(catalogue, forces, results):
    def keys(results):
        return [{key: [f.key for f in found[key]] for key in found} for _, found in results]

    for verdict, found in results:
        assert len(found) == len(verdict.problems)
        assert all(len({fix.key for fix in fixes}) == len(fixes) for fixes in found.values())
    with pseudo_language():
        translated = keys(judged(catalogue, forces[::4]))
    assert translated == keys(results[::4])


def test_two_rules_that_find_the_same_fault_give_two_keys(rulebook):
    key = "telephone-exchange", "german"
    terms = rulebook.terms[key]
    twice = {slug: replace(each, rules=each.rules * 2) for slug, each in terms.platoons.items()}
    changed = replace(rulebook, terms={key: replace(terms, platoons=twice)})
    problems = evaluate(changed, read_force(changed, sicherung(scenario=key[0]))).problems
    assert [problem.code for problem in problems].count("scenario-requires") == 2
    assert len({problem.key for problem in problems}) == len(problems)


def test_a_snapshot_is_worded_in_the_language_of_whoever_reads_it(catalogue):
    old = evaluate(catalogue, read_force(catalogue, sicherung("panther")))
    seen = json.loads(json.dumps(snapshot(old)))
    with pseudo_language():
        changes = changes_since(seen, evaluate(catalogue, read_force(catalogue, sicherung())))
    assert len(changes) == 3
    assert plain_words(" ".join(changes)) == set()


def test_a_snapshot_that_holds_plain_text_still_reads(judge):
    verdict = judge(sicherung())
    seen = snapshot(verdict) | {"problems": {"slot-max 0 squads  u2": "Too many squads."}}
    assert changes_since(seen, verdict) == ("The force is now legal.", "Gone: Too many squads.")
