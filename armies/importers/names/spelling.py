"""Players' words reduced to one spelling: 'Pz. IV', 'panzer 4' and 'PzKpfw IV' are the same."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files

from ...engine.words import folded

Words = tuple[str, ...]
MAX_LENGTH = 120
VOCABULARY = tomllib.loads((files(__package__) / "vocabulary.toml").read_text(encoding="utf-8"))
MEANINGS = list(VOCABULARY["spellings"])
SPELLING = re.compile(rf"\b(?:({')|('.join(VOCABULARY['spellings'].values())}))\b")
ABBREVIATIONS = {
    **{short: word for word, own in VOCABULARY["abbreviations"].items() for short in own.split()},
    **{roman: str(n) for n, roman in enumerate(("i", "ii", "iii", "iv", "v", "vi"), 1)},
}


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """In order, singular, and without case, accents, punctuation or abbreviations."""
    plain = folded(text[:MAX_LENGTH].replace("½", " 1/2"))
    plain = re.sub(r"\b(iii|iv)([a-hj-n])\b", r"\1 \2", plain)
    plain = re.sub(r"\b(88|2\d\d)['’]?s\b", r"\1", plain)
    plain = " ".join(re.findall(r"[^\W\d_]+|\d+", plain))
    plain = SPELLING.sub(lambda found: MEANINGS[(found.lastindex or 1) - 1], plain)
    # Without umlauts on the keyboard, a Kübelwagen is a Kubelwagen or a Kuebelwagen.
    plain = re.sub(r"(?<=[aou])e(?=\w)", "", plain)
    singular = (re.sub(r"(?<=\w\w[^s])s$", "", word) for word in plain.split())
    by_name = " ".join(ABBREVIATIONS.get(word, word) for word in singular)
    # The 4 of a Panzer 4 or an M4 means nothing alone, so it must not match another name's 4.
    return tuple(re.sub(r"\b(panzer|[a-z]) (?=\d)", r"\1", by_name).split())


def key_of(text: str) -> str:
    """Equal for names that differ in nothing but spelling and spacing."""
    return "".join(words_of(text))


def sorted_words(text: str, filler: frozenset[str]) -> Words:
    """Equal for names that differ only in their order, or in words that say nothing."""
    return tuple(sorted(word for word in words_of(text) if word not in filler))


def word_set(text: str) -> frozenset[str]:
    return frozenset(word for each in text.split() for word in words_of(each))
