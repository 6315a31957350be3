"""The languages that a list is written in, and the one that its report is read in.

A list is matched against the English catalogue, so it gives one force whoever imports it.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from django.utils.translation import get_language

from ...common.tables import find_table
from ...engine.caching import edition_cache
from ...engine.dictionary import NO_TRANSLATIONS
from ...engine.rulebook import Rulebook
from ...roster.notation import Label, unaccented
from ...roster.spreadsheet import Column
from .scopes import Scope, scopes_of
from .vocabulary import VOCABULARY, export_words, own_words

T = TypeVar("T")
# In characters. An export names its side within these, whatever its notes.
MAX_SAMPLE = 50_000
WORD = re.compile(r"[a-z]{3,}")
# A name in quotation marks, a note, and the force's name. A CSV's quotes follow no space.
OWN_WORDS = re.compile(
    r'[“„][^“”„\n]*|«[^«»\n]*|(?<= )"[^"\n]*"|^[ \t]+>.*'
    r"|^[^\w\n]{0,9}(?:notes?|force|(?:force |army |list )?name|title) ?:.*",
    re.MULTILINE,
)
HAS_CELLS = re.compile(r"[;|\t]|,[^\s\d]")
OWN_COLUMNS = (Column.NAME, Column.NOTES)
HEADERS = {str(each): VOCABULARY["columns"][each] for each in (Column.ITEM, *OWN_COLUMNS)}
SHORTHAND = re.compile(r"\b(?:m[ae]n|1st|2nd|with)\b")


class Telltales(NamedTuple):
    """The words that only a language has, those that it lacks, and those of its terms."""

    own: set[str]
    english: set[str]
    terms: set[str]


def for_text(rulebook: Rulebook, text: str) -> Scope:
    """The whole catalogue, with its names in English and in each language that `text` is in.

    A title, a note or a quoted name may be in any language, so says nothing of the list's. Read the
    list `written_in` the scope's `dictionaries`: an English one then meets no word of the others.
    """
    english, sample = rulebook.english, unaccented(text[:MAX_SAMPLE])
    languages = tuple(each for each in english.dictionaries if _is_in(english, each, sample))
    return scopes_of(english, languages).everything


def for_reader(rulebook: Rulebook, name: T) -> T:
    """A name of the catalogue, a list of them or a row, in the active language."""
    return rulebook.english.dictionaries.get(get_language() or "", NO_TRANSLATIONS).translate(name)


def _is_in(rulebook: Rulebook, language: str, text: str) -> bool:
    if _has_label(text, [Label.VERDICT]):
        # An export's keywords tell.
        english, *own = export_words(Label.POINTS, [language])
        if (is_own := _has_label(text, own)) or _has_label(text, [english]):
            return is_own
    plain = OWN_WORDS.sub("", text)
    title, _break, rest = plain.lstrip().partition("\n")
    telltales, written = _telltales(rulebook, language), _words(plain)
    if not (found := _not_english(rulebook, written & telltales.own)):
        return False
    is_english = written & telltales.english or SHORTHAND.search(plain)
    if (table := find_table(text, HEADERS)) and Column.ITEM in table.columns:
        cells = (row.cells[Column.ITEM] for row in table.rows)
        others = (value for row in table.rows for pair in row.others for value in pair)
        found &= _words(" ".join((*cells, *others)))
    elif is_english and not HAS_CELLS.search(title):
        # The first line is a title, unless it is the side or the scenario.
        if found & _words(title) and _words(title) <= telltales.terms:
            return True
        found &= _words(rest)
    if not (found and is_english) or not found.isdisjoint(_listed(language)):
        return bool(found)
    # An English list may borrow a word, as in 'Moto Guzzi', or use a French alias.
    units = rulebook.unit_types.values()
    return len(found - _words_among(alias for each in units for alias in each.aliases)) > 1


def _listed(language: str) -> set[str]:
    return _words_among(own_words("language", "telltales", [language]))


def _has_label(text: str, labels: Iterable[str]) -> bool:
    return any(re.search(rf'\n"?{re.escape(unaccented(each))}\b', text) for each in labels)


def _not_english(rulebook: Rulebook, words: set[str]) -> set[str]:
    """The 'side' of a French 'side-car' is in many an English list."""
    english = _english(rulebook) if words else ""
    return {w for w in words if not (w in english and re.search(rf"{w}(?<!\w{w})\b", english))}


@edition_cache(maxsize=2)
def _english(rulebook: Rulebook) -> str:
    """The catalogue's own words."""
    texts = (text for each in rulebook.dictionaries.values() for text in each.phrases)
    return unaccented(" ".join({*texts, *_names(rulebook)}))


@edition_cache(maxsize=8)
def _telltales(rulebook: Rulebook, language: str) -> Telltales:
    phrases, names = rulebook.dictionaries[language].phrases, set(_names(rulebook))
    translated = [phrases[name] for name in names if name in phrases]
    texts = [*translated, *(form for each in translated for form in each.forms.values())]
    texts += own_words("language", "telltales", [language])
    english = [*(names & phrases.keys()), *own_words("language", "false_friends", [language])]
    own, shared = _words_among(texts), _words_among(english)
    terms = (*(side.name for side in rulebook.sides.values()), *rulebook.scenarios.values())
    in_terms = _words_among([*(phrases.get(name, "") for name in terms), "pts points"])
    return Telltales(own - shared, _words_among(names & phrases.keys()) - own, in_terms)


def _names(rulebook: Rulebook) -> Iterator[str]:
    rows = (rulebook.unit_types, rulebook.options, rulebook.weapons, rulebook.emplacements)
    for table in (*rows, rulebook.selectors, rulebook.sides, rulebook.terms):
        yield from (row.name for row in table.values())
    yield from (*rulebook.armies.values(), *rulebook.settings.values())


def _words(plain: str) -> set[str]:
    return set(WORD.findall(plain))


def _words_among(texts: Iterable[str]) -> set[str]:
    """Most words come many times, and are taken apart once."""
    return _words(unaccented(" ".join(set(" ".join(texts).split()))))
