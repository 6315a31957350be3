from datetime import date

import pytest
from django.utils import translation

from armies.common.dates import long_date
from armies.common.languages import GRAMMARS
from armies.engine import words
from armies.engine.dictionary import numbered
from armies.engine.grammar import Phrase
from armies.engine.translation import Message, to_json

SQUAD = Phrase.of("FFI Squad", "escouade FFI", "f", {"plural": "escouades FFI"})
TRUCK = Phrase.of("Truck", "camion", "m")
JEEP = Phrase.of("Jeep", "jeep", "f")
HOWITZER = Phrase.of("Howitzer", "obusier", "m")
HOTCHKISS = Phrase.of("Hotchkiss H39", "Hotchkiss H39", "m")
WIRE = Phrase.of("Wire", "barbelés", "mp")


@pytest.fixture(autouse=True)
def _french():
    with translation.override("fr"):
        yield


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        (SQUAD, "l’escouade FFI, une escouade FFI, de l’escouade FFI, à l’escouade FFI"),
        (TRUCK, "le camion, un camion, du camion, au camion"),
        (JEEP, "la jeep, une jeep, de la jeep, à la jeep"),
        (HOWITZER, "l’obusier, un obusier, de l’obusier, à l’obusier"),
        (HOTCHKISS, "le Hotchkiss H39, un Hotchkiss H39, du Hotchkiss H39, au Hotchkiss H39"),
        (WIRE, "les barbelés, des barbelés, des barbelés, aux barbelés"),
        ("Alsace", "Alsace, un Alsace, d’Alsace, à Alsace"),
    ],
)
def test_articles(name, forms):
    assert ", ".join(GRAMMARS["fr"].inflect(name, f) for f in ("le", "un", "du", "au")) == forms


@pytest.mark.parametrize(
    ("text", "name", "sentence"),
    [
        ("{x}", SQUAD, "Escouade FFI"),
        ("2 {x:plural}", SQUAD, "2 escouades FFI"),
        ("1 {x:singular}", SQUAD, "1 escouade FFI"),
        ("{x:Le} est {x:prêt|prête}.", SQUAD, "L’escouade FFI est prête."),
        ("{x:Le} {x:manque|manque|manquent|manquent}.", WIRE, "Les barbelés manquent."),
        ("{x:Le}", words.listed_lazy([TRUCK, SQUAD, JEEP]), "Le camion, l’escouade FFI et la jeep"),
        ("{x:du}", Message("{:f}section {name}", {"name": "Alpha"}), "de la section Alpha"),
        ("{x:le}", "{x} <b>", "{x} <b>"),
        ("Retirer {x:le}", Phrase.of("1944", "1944 Normandie", "f"), "Retirer 1944 Normandie"),
        ("{x:Le}", "eXtra", "eXtra"),
        ("{x:,}", 1300, "1\xa0300"),
        ("{x:g}", 2.5, "2,5"),
    ],
)
def test_a_translation_asks_for_a_form(text, name, sentence):
    assert str(Message(text, {"x": name})) == sentence


@pytest.mark.parametrize(
    ("count", "text"), [(0, "0 point"), (1, "1 point"), (2, "2 points"), (1300, "1 300 points")]
)
def test_zero_is_singular(count, text):
    assert str(words.POINTS.format(count=count)).replace("\xa0", " ") == text


def test_a_namesake_keeps_its_gender_and_is_stored_in_english():
    second = numbered(SQUAD, 2, "fr")
    assert GRAMMARS["fr"].inflect(second, "du") == "de l’escouade FFI n°\xa02"
    assert to_json(second) == "FFI Squad #2"


def test_dates():
    assert [long_date(date(1944, 8, day)) for day in (1, 19)] == ["1er août 1944", "19 août 1944"]
