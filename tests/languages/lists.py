"""Exports a force, and reads a list, in either language."""

from dataclasses import replace

from django.utils.translation import override

from armies.engine.dictionary import Dictionary
from armies.engine.force import Force, Platoon, Unit
from armies.engine.grammar import Phrase
from tests.importers.lists import imported

LANGUAGES = ("en-gb", "fr")
UNITS = (
    Unit("u1", "ffi-second-lieutenant", "veteran", 2, name="Rol", notes="Un mot, -1 au tir"),
    Unit("u2", "ffi-squad", men=8, options={"smg": 2, "nco-smg": 1}, rides_in="u4"),
    Unit("u3", "ffi-light-at-gun", rides_in="u5", attrition=2, waived=("cannot-carry",)),
    Unit("u4", "ffi-truck"),
    Unit("u5", "ffi-truck"),
    Unit("u6", "unlisted", "regular", 3, {"lmg": 1}, name="Char de fortune", price=12_500),
)
FFI = Force(
    "french",
    1300,
    (Platoon("liberation-1942-45", UNITS, "Les Batignolles"),),
    name="Groupe Fabien",
    attacker=True,
    setting="outskirts",
    emplacements={"sandbags": 3, "tight-wire": 12},
    waived=("over-points",),
)


def exported(rulebook, export, force, language="fr"):
    with override(language):
        return export(rulebook.in_language(language), force)


def read_in(language, rulebook, text):
    with override(language):
        return imported(rulebook.in_language(language), text)


def read(rulebook, text):
    """In French, having checked that the English interface makes the same of it."""
    english, french = (read_in(language, rulebook, text) for language in LANGUAGES)
    assert english.force == french.force
    assert [e.to_check for e in english.report.lines] == [e.to_check for e in french.report.lines]
    assert len(english.report.skipped) == len(french.report.skipped)
    return french


def with_translations(rulebook, **names):
    """As an admin would change them."""
    phrases = {english: Phrase.of(english, text, "m") for english, text in names.items()}
    french = Dictionary("fr", {**rulebook.dictionaries["fr"].phrases, **phrases})
    return replace(rulebook, dictionaries={"fr": french})
