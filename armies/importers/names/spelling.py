"""Players' words reduced to one spelling: 'Pz. IV', 'panzer 4' and 'PzKpfw IV' are the same."""

import re
import sys
from functools import lru_cache
from operator import itemgetter

from ...engine.words import folded
from .vocabulary import SPELLINGS, VOCABULARY, own_words

Words = tuple[str, ...]
MAX_LENGTH = 120
# English comes last, since another language's phrase may begin with one of its words.
PATTERNS = [pattern for own in reversed(SPELLINGS) for pattern in own.values()]
OTHER_SPELLING = re.compile(rf"(?<!\w)(?=\w)(?:{'|'.join(PATTERNS)})\b")
ELIDED = re.compile(rf"\b(?:{'|'.join(own_words('language', 'elided'))})['’](?=\w\w)")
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


@lru_cache(maxsize=16384)
def words_of(text: str) -> Words:
    """In order, singular, and without case, accents, punctuation or abbreviations."""
    plain = folded(text[:MAX_LENGTH].replace("½", " 1/2"))
    plain = " ".join(WORD.findall(ELIDED.sub("", plain) if "'" in plain or "’" in plain else plain))
    plain = OTHER_SPELLING.sub(lambda found: _meaning(found[0]), plain)
    plain = " ".join(map(_stem, plain.split()))
    return tuple(map(sys.intern, DESIGNATION.sub(itemgetter(1), plain).split()))


@lru_cache(maxsize=1024)
def _meaning(phrase: str) -> str:
    every = (pair for own in SPELLINGS for pair in own.items())
    return next(word for word, pattern in every if re.fullmatch(pattern, phrase))


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    singular = UMLAUT_OR_PLURAL.sub("", word) if "e" in word or word[-1] == "s" else word
    return ABBREVIATIONS.get(singular, singular)


def key_of(text: str) -> str:
    """Equal for names that differ in nothing but spelling and spacing."""
    return "".join(words_of(text))


def sorted_words(text: str, filler: frozenset[str]) -> Words:
    """Equal for names that differ only in their order, or in words that say nothing."""
    return tuple(sorted([word for word in words_of(text) if word not in filler]))


def word_set(text: str) -> frozenset[str]:
    return frozenset(word for each in text.split() for word in words_of(each))
