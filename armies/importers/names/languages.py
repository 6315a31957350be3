"""The languages that a list is written in, and the one that its report is read in.

A list is matched against the English catalogue, so it gives one force whoever imports it.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import TypeVar

from django.utils.translation import get_language

from ...engine.caching import edition_cache
from ...engine.dictionary import NO_TRANSLATIONS
from ...engine.rulebook import Rulebook
from .scopes import Scope, scopes_of
from .vocabulary import ACCENT, own_words

T = TypeVar("T")
# In characters. An export names its side within these, whatever its notes.
MAX_SAMPLE = 50_000
WORD = re.compile(r"[a-z]{3,}")


def for_text(rulebook: Rulebook, text: str) -> Scope:
    """The whole catalogue, with its names in English and in each language that `text` has words of.

    So an English list is read without the time, the memory and the namesakes that the rest bring.
    """
    english, written = rulebook.english, _words(text[:MAX_SAMPLE])
    languages = tuple(each for each in english.dictionaries if _is_in(english, each, written))
    return scopes_of(english, languages).everything


def for_reader(rulebook: Rulebook, name: T) -> T:
    """A name of the catalogue, a list of them or a row, in the active language."""
    return rulebook.english.dictionaries.get(get_language() or "", NO_TRANSLATIONS).translate(name)


def _is_in(rulebook: Rulebook, language: str, written: set[str]) -> bool:
    telltales = written & _telltales(rulebook, language)
    # The 'side' of a French 'side-car' is in every English export.
    return any(not re.search(rf"{word}(?<!\w{word})\b", _english(rulebook)) for word in telltales)


@edition_cache(maxsize=2)
def _english(rulebook: Rulebook) -> str:
    """The catalogue's own words."""
    texts = (text for each in rulebook.dictionaries.values() for text in each.phrases)
    return _unaccented(" ".join({*texts, *_names(rulebook)}))


@edition_cache(maxsize=8)
def _telltales(rulebook: Rulebook, language: str) -> set[str]:
    phrases, names = rulebook.dictionaries[language].phrases, set(_names(rulebook))
    translated = [phrases[name] for name in names if name in phrases]
    texts = [*translated, *(form for each in translated for form in each.forms.values())]
    texts += own_words("language", "telltales", [language])
    english = [*(names & phrases.keys()), *own_words("language", "false_friends", [language])]
    return _words(" ".join(texts)) - _words(" ".join(english))


def _names(rulebook: Rulebook) -> Iterator[str]:
    rows = (rulebook.unit_types, rulebook.options, rulebook.weapons, rulebook.emplacements)
    for table in (*rows, rulebook.selectors, rulebook.sides, rulebook.terms):
        yield from (row.name for row in table.values())
    yield from (*rulebook.armies.values(), *rulebook.settings.values())


def _words(text: str) -> set[str]:
    return set(WORD.findall(_unaccented(text)))


def _unaccented(text: str) -> str:
    """Far quicker than `folded`, on a long text."""
    return ACCENT.sub("", unicodedata.normalize("NFKD", text.lower()))
