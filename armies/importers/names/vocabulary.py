"""The words that players use: vocabulary.toml, and a vocabulary.LANGUAGE.toml for each language."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any
from unicodedata import normalize

from ...common.languages import translated_languages

ACCENT = re.compile("[\u0300-\u036f]")
_FOLDER = files(__package__)
_ENGLISH = tomllib.loads((_FOLDER / "vocabulary.toml").read_text(encoding="utf-8"))
BY_LANGUAGE: dict[str, dict[str, Any]] = {
    language: tomllib.loads(file.read_text(encoding="utf-8"))
    for language in translated_languages()
    if (file := _FOLDER / f"vocabulary.{language}.toml").is_file()
}
# For each language, a pattern for each meaning.
SPELLINGS: list[dict[str, str]] = [
    each.get("spellings", {}) for each in (_ENGLISH, *BY_LANGUAGE.values())
]


def _merged(table: str) -> dict[str, Any]:
    merged, joiner = dict(_ENGLISH[table]), "|" if table == "separators" else " "
    for key, more in (pair for own in BY_LANGUAGE.values() for pair in own.get(table, {}).items()):
        known = merged.get(key, more[:0])
        merged[key] = [*known, *more] if isinstance(more, list) else f"{known}{joiner}{more}"
    return merged


VOCABULARY = {table: _merged(table) for table in _ENGLISH if table != "spellings"}


def own_words(table: str, key: str, languages: Iterable[str] = BY_LANGUAGE) -> list[str]:
    """From a table that only the languages have."""
    return [
        word for each in languages for word in BY_LANGUAGE.get(each, {}).get(table, {}).get(key, ())
    ]


def export_words(english: str, languages: Iterable[str] = BY_LANGUAGE) -> list[str]:
    """What the exports write for one of their keywords, English first."""
    return [english, *own_words("export", english, languages)]


def export_pattern(*english: str) -> str:
    """For those keywords in any language, with or without their accents and no-break spaces."""
    words = (word for each in english for word in export_words(each))
    decomposed = ((word, normalize("NFD", word)) for word in words)
    spellings = dict.fromkeys(
        each for word, apart in decomposed for each in (word, apart, ACCENT.sub("", apart))
    )
    return "|".join(re.escape(word).replace(r"\ :", r"\s?:") for word in spellings)
