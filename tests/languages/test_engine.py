"""The engine decides the same in every language, and its French agrees."""

from dataclasses import replace

import pytest
from django.utils import translation
from hypothesis import given, settings

from armies.engine import words
from armies.engine.changes import snapshot
from armies.engine.dictionary import Dictionary
from armies.engine.document import DocumentError, read_force, write_force
from armies.engine.edits import loadout, units
from armies.engine.evaluate import evaluate
from armies.engine.fixes import fixes_for
from armies.engine.force import Force
from armies.engine.generator import NoLegalForceError, complete
from armies.engine.grammar import Phrase
from armies.engine.resolve import resolve_force
from armies.engine.starting.report import Difference
from armies.engine.translation import to_json
from armies.engine.unit_order import in_selector_order
from tests import strategies
from tests.notation import document, platoon, sicherung


@pytest.fixture(autouse=True)
def _french():
    with translation.override("fr"):
        yield


@pytest.fixture(scope="module")
def french(rulebook):
    return rulebook.in_language("fr")


@pytest.fixture(scope="module")
def all_alike(rulebook, french):
    """Every name has the same translation, which shows up whatever compares translated names."""
    names = [english for english, phrase in french.dictionary.phrases.items() if phrase.gender]
    phrases = {english: Phrase.of(english, "chose", "f") for english in names}
    return rulebook.translated(Dictionary("fr", phrases))


def plain(text):
    return str(text).replace("\N{NO-BREAK SPACE}", " ")


def decided(rulebook, force):
    """All that is stored, or posted back."""
    verdict = evaluate(rulebook, force)
    fixes = {
        key: [(fix.key, write_force(fix.force), to_json(fix.message)) for fix in found]
        for key, found in fixes_for(verdict).items()
    }
    problems = [(each.code, each.key) for each in verdict.problems + verdict.waived + verdict.hints]
    order = [unit.id for each in verdict.resolved.platoons for unit in in_selector_order(each)]
    return problems, fixes, order, snapshot(verdict)


def generated(rulebook, force, seed):
    completed = complete(rulebook, force, seed)
    difference = Difference(resolve_force(rulebook, force), completed.verdict.resolved, ())
    return write_force(completed.force), difference.report(vars(completed)["notes"]).as_json()


def assert_alike(work, rulebook, *others):
    with translation.override("en-gb"):
        expected = work(rulebook)
    for other in others:
        assert work(other) == expected


def test_namesakes_are_numbered_alike(rulebook, french, all_alike):
    lines = ["2x german-truck", "german-car", "3x german-medic", "2x ffi-truck", "ffi-mmg-team"]
    broken = sicherung(lines, points=100)
    broken["platoons"][0]["units"][0]["name"] = "Truck"
    force = read_force(rulebook, broken)
    assert_alike(lambda book: decided(book, force), rulebook, french, all_alike)


@pytest.mark.slow
def test_any_force_has_the_same_problems_and_fixes(rulebook, french, all_alike):
    @settings(max_examples=60, deadline=None)
    @given(strategies.forces(rulebook))
    def check(force):
        assert_alike(lambda book: decided(book, force), rulebook, french, all_alike)

    check()


@pytest.mark.parametrize(
    ("scenario", "side"),
    [("gates-of-paris", "french"), ("hotel-meurice", "german"), (None, "british")],
)
def test_a_seed_gives_the_same_force(rulebook, french, all_alike, scenario, side):
    force = Force(side, 1300, scenario=scenario)
    assert_alike(lambda book: generated(book, force, 17), rulebook, french, all_alike)


def sentences(french, force_document):
    verdict = evaluate(french, read_force(french, force_document))
    fixes = [fix for found in fixes_for(verdict).values() for fix in found]
    texts = [each.message for each in verdict.problems + verdict.hints]
    return set(map(plain, texts + [text for fix in fixes for text in (fix.label, *fix.notes)]))


def named(force_document, name):
    force_document["platoons"][0]["units"][-1]["name"] = name
    return force_document


CASES = {
    "feminine and elided": (
        sicherung("german-mmg-team veteran"),
        "L’équipe de mitrailleuse ne peut pas être jouée en vétéran. "
        "Un Sicherung Zug n’a pas de vétérans.",
        "Passer l’unité en régulier",
    ),
    "masculine": (
        sicherung("german-truck id=t", "german-car in=t"),
        "La voiture (Kübelwagen) ne peut pas embarquer dans le camion : "
        "un véhicule ne peut pas être transporté.",
        "Débarquer la voiture (Kübelwagen)",
    ),
    "namesakes": (
        sicherung("heer-infantry-squad men=11"),
        "L’escouade d’infanterie de la Heer n° 3 compte 11 hommes, alors qu’il en faut 5–10.",
        "Passer l’unité à 10 hommes",
    ),
    "none of a slot": (
        document(platoon("sicherung-zug", "2x heer-infantry-squad")),
        "Le Sicherung Zug doit compter 1 lieutenant et n’en a pas.",
        "Ajouter un sous-lieutenant",
    ),
    "one of two": (
        document(platoon("sicherung-zug", "german-second-lieutenant", "heer-infantry-squad")),
        "Le Sicherung Zug doit compter 2 escouades de la Heer ou de Kradschützen "
        "et en a seulement 1.",
        "Ajouter une escouade d’infanterie de la Heer",
    ),
    "zero is singular": (
        document(platoon("sicherung-zug", "german-truck")),
        "Le Sicherung Zug a 1 transport pour 0 unité à pied, "
        "et n’a droit qu’à un véhicule par unité.",
        "Retirer le camion",
    ),
    "thousands": (
        sicherung("german-medic price=1300", points=1300),
        "La force coûte 1 450 points, soit 150 de plus que son budget de 1 300.",
        "Convenir d’une partie à 1 450 points",
    ),
    "a player's own name": (
        named(sicherung("tiger-i"), "Otto"),
        "Otto ne fait pas partie des choix du Sicherung Zug.",
        "Retirer Otto",
    ),
    "a plural name": (
        sicherung(scenario="grand-palais", emplacements={"loose-wire": 1}),
        "Le camp allemand ne peut pas acheter de barbelés lâches dans ce scénario.",
        "Retirer les barbelés lâches",
    ),
    "an army book's unit": (
        sicherung("german-ostlegionen-squad"),
        "Ostlegionen Squad ne fait pas partie des choix du Sicherung Zug.",
        "Retirer Ostlegionen Squad",
    ),
}


@pytest.mark.parametrize(("force_document", "problem", "fix"), CASES.values(), ids=CASES)
def test_problems_and_fixes_agree(french, force_document, problem, fix):
    assert {problem, fix} <= sentences(french, force_document)


@pytest.mark.parametrize("force_document", [case[0] for case in CASES.values()], ids=CASES)
def test_these_have_the_same_keys_in_english(rulebook, french, all_alike, force_document):
    force = read_force(rulebook, force_document)
    assert_alike(lambda book: decided(book, force), rulebook, french, all_alike)


def test_summaries_agree(french):
    lines = ["german-truck id=t", "german-mmg-team id=m in=t", "german-medic id=i in=t"]
    before = resolve_force(french, read_force(french, sicherung(lines)))
    removed = units.remove_unit(before, "t")
    assert (removed.summary, *removed.notes) == (
        "Camion retiré",
        "L’équipe de mitrailleuse et l’infirmier se retrouvent à pied.",
    )
    assert units.copy_unit(before, "m").summary == "Équipe de mitrailleuse dupliquée"
    assert units.price_unit(before, "t", 5).summary == "Coût du camion modifié"
    assert units.note_unit(before, "i", "!").summary == "Notes de l’infirmier modifiées"
    quality = loadout.set_quality(before, "m", "inexperienced")
    assert quality.summary == "Équipe de mitrailleuse passée en inexpérimenté"


def test_numbers_and_titles(french):
    points = [plain(words.POINTS.format(count=count)) for count in (0, 1, 2, 1300)]
    assert points == ["0 point", "1 point", "2 points", "1 300 points"]
    assert french.title_of(Force("german", 500)) == "Force allemande"
    guns = words.gun_classes(["light-at", "medium-at", "light-howitzer"])
    assert guns == "canon antichar léger ou moyen\N{NO-BREAK SPACE}; obusier léger"


def test_the_dearest_units_keep_their_grammar(french):
    force = read_force(french, sicherung("german-medic price=1300"))
    with pytest.raises(NoLegalForceError) as refused:
        complete(french, replace(force, points=100), 1)
    assert plain(refused.value.reasons[-1]).startswith(
        "Vos unités les plus chères : infirmier (1 300), "
    )


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"sidde": 1}, "Clé `sidde` inconnue : vouliez-vous dire `side` ?"),
        ({"side": "germn"}, "Camp `germn` inconnu : vouliez-vous dire `german` ?"),
    ],
)
def test_a_document_s_faults_agree(french, keys, message):
    with pytest.raises(DocumentError) as refused:
        read_force(french, sicherung() | keys)
    assert [plain(fault.message) for fault in refused.value.faults] == [message]
