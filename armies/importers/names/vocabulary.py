"""The words that players use: vocabulary.toml, and a vocabulary.LANGUAGE.toml for each language."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from importlib.resources import files
from typing import Any, TypeVar
from unicodedata import normalize

from ...common.languages import translated_languages
from ...roster.notation import ACCENT

T = TypeVar("T")
_FOLDER = files(__package__)
VOCABULARY = tomllib.loads((_FOLDER / "vocabulary.toml").read_text(encoding="utf-8"))
BY_LANGUAGE: dict[str, dict[str, Any]] = {
    language: tomllib.loads(file.read_text(encoding="utf-8"))
    for language in translated_languages()
    if (file := _FOLDER / f"vocabulary.{language}.toml").is_file()
}
# Those of the list that is being read, beside English.
LIST_LANGUAGES: ContextVar[tuple[str, ...]] = ContextVar("list_languages", default=())


@contextmanager
def written_in(languages: Iterable[str]) -> Iterator[None]:
    """Outside this, 'PM' and 'non' are not French."""
    token = LIST_LANGUAGES.set(tuple(languages))
    try:
        yield
    finally:
        LIST_LANGUAGES.reset(token)


def per_language(build: Callable[[], T]) -> Callable[[], T]:
    """For a constant that is made from the vocabulary of the list's languages."""
    built = cache(lambda _languages: build())
    return wraps(build)(lambda: built(LIST_LANGUAGES.get()))


def own_tables(table: str, languages: Iterable[str] | None = None) -> list[dict[str, Any]]:
    """Those of the list's languages, unless others are given."""
    languages = LIST_LANGUAGES.get() if languages is None else languages
    return [BY_LANGUAGE.get(each, {}).get(table, {}) for each in languages]


def merged(table: str, languages: Iterable[str] | None = None) -> dict[str, Any]:
    """The English table, with what the languages add to it."""
    found, joiner = dict(VOCABULARY[table]), "|" if table == "separators" else " "
    for key, more in (pair for own in own_tables(table, languages) for pair in own.items()):
        known = found.get(key, more[:0])
        found[key] = [*known, *more] if isinstance(more, list) else f"{known}{joiner}{more}"
    return found


def own_words(table: str, key: str, languages: Iterable[str] | None = None) -> list[str]:
    """From a table that only the languages have."""
    return [word for own in own_tables(table, languages) for word in own.get(key, ())]


def export_words(english: str, languages: Iterable[str] = BY_LANGUAGE) -> list[str]:
    """What the exports write for one of their keywords, English first."""
    return [english, *own_words("export", english, languages)]


def export_pattern(*english: str) -> str:
    """For those keywords in any language, with or without their accents and no-break spaces."""
    words = (word for each in english for word in export_words(each))
    spellings = dict.fromkeys(
        each
        for word in words
        for each in (word, normalize("NFD", word), ACCENT.sub("", normalize("NFD", word)))
    )
    return "|".join(re.escape(word).replace(r"\ :", r"\s?:") for word in spellings)
