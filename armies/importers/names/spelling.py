"""Players' words reduced to one spelling: 'Pz. IV', 'panzer 4' and 'PzKpfw IV' are the same."""

import re
import sys
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter

from ...engine.words import folded
from .vocabulary import LIST_LANGUAGES, VOCABULARY, own_tables, own_words, per_language

Words = tuple[str, ...]
MAX_LENGTH = 120
# The IV of a Panzer IVH is a word, and the s of two 88s is none.
WORD = re.compile(
    r"\b(?:iii|iv)(?=[a-hj-n]\b)|(?!(?:(?<=88)|(?<=2\d\d)|(?<=\d['’]))s\b)[^\W\d_]+|\d+"
)
# The 4 of a Panzer 4 or an M4 means nothing alone, so it must not match another name's 4.
DESIGNATION = re.compile(r"\b(panzer|[a-z]) (?=\d)")
# Without umlauts on the keyboard, a Kübelwagen is a Kubelwagen or a Kuebelwagen.
UMLAUT_OR_PLURAL = re.compile(r"(?<=[aou])e(?=\w)|(?<=\w\w[^s])s$")
ABBREVIATIONS: dict[str, str] = {
    **{short: word for word, own in VOCABULARY["abbreviations"].items() for short in own.split()},
    **{roman: str(n) for n, roman in enumerate(("i", "ii", "iii", "iv", "v", "vi"), 1)},
}


class _Spellings:
    def __init__(self) -> None:
        # English comes last, since another language's phrase may begin with one of its words.
        tables = (*own_tables("spellings"), VOCABULARY["spellings"])
        self.meanings = [(word, re.compile(each)) for own in tables for word, each in own.items()]
        patterns = "|".join(each.pattern for _word, each in self.meanings)
        self.other = re.compile(rf"(?<!\w)(?=\w)(?:{patterns})\b")
        elided = "|".join(own_words("language", "elided"))
        self.elided = re.compile(rf"\b(?:{elided})['’](?=\w\w)") if elided else None


_spellings = per_language(_Spellings)


def words_of(text: str) -> Words:
    """In order, singular, and without case, accents, punctuation or abbreviations."""
    return _words_of(text, LIST_LANGUAGES.get())


@lru_cache(maxsize=16384)
def _words_of(text: str, _languages: tuple[str, ...]) -> Words:
    spellings, plain = _spellings(), folded(text[:MAX_LENGTH].replace("½", " 1/2"))
    plain = " ".join(WORD.findall(spellings.elided.sub("", plain) if spellings.elided else plain))
    plain = spellings.other.sub(lambda found: _meaning(spellings, found[0]), plain)
    plain = " ".join(map(_stem, plain.split()))
    return tuple(map(sys.intern, DESIGNATION.sub(itemgetter(1), plain).split()))


@lru_cache(maxsize=1024)
def _meaning(spellings: _Spellings, phrase: str) -> str:
    return next(word for word, pattern in spellings.meanings if pattern.fullmatch(phrase))


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    singular = UMLAUT_OR_PLURAL.sub("", word) if "e" in word or word[-1] == "s" else word
    return ABBREVIATIONS.get(singular, singular)


def key_of(text: str) -> str:
    """Equal for names that differ in nothing but spelling and spacing."""
    return "".join(_words_of(text, LIST_LANGUAGES.get()))


def sorted_words(text: str, filler: frozenset[str]) -> Words:
    """Equal for names that differ only in their order, or in words that say nothing."""
    words = _words_of(text, LIST_LANGUAGES.get())
    return tuple(sorted([word for word in words if word not in filler]))


def word_set(text: str) -> frozenset[str]:
    return frozenset(word for each in text.split() for word in words_of(each))


def with_own_words(english: str, key: str) -> Callable[[], frozenset[str]]:
    """A `word_set`, with the words that the list's languages have under that key."""
    return per_language(lambda: word_set(" ".join((english, *own_words("language", key)))))
