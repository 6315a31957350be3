"""The words of BSData's names, brought to one spelling."""

import re
from functools import lru_cache

from ...engine.vocabulary import QUALITIES
from ...engine.words import folded

WordSet = frozenset[str]

SPELLINGS = {
    "smg": r"sub ?machine ?guns?|mp ?40",
    "lmg": r"light machine ?guns?",
    "mmg": r"medium machine ?guns?",
    "hmg": r"heavy machine ?guns?",
    "at": r"anti ?tank",
    "aa": r"anti ?aircraft",
    "autocannon": r"auto(matic)? ?cannons?",
    "flamethrower": r"flame ?throwers?",
    "nco": r"(squad )?leader|sergeant",
    "schuerzen": r"schurzen|armou?r(ed)? skirts",
    "motorcycle": r"motor ?(cycle|bike)s?",
    "panzerfaust": r"panzerfauste",
    "sa38": r"sa 38",
    "man": r"men",
    "": r"a|an|and|or|the|for|of|with|mount(ed)?|add|has|have",
}
SPELLING = re.compile(rf"\b(?:{'|'.join(f'(?P<_{to}>{was})' for to, was in SPELLINGS.items())})\b")
# 'Replace the rifle with an SMG' and 'SMG instead of a rifle' are about the SMG.
GIVEN_UP = re.compile(r"\b(replace|swap|exchange)\b.*?\b(with|for)\b|\b(instead|in place) of\b.*")
BOOK = re.compile(r"\s*\((armies of|campaign|d-day|battle of|tank war)[^()]*\)$", re.I)
QUALITY = re.compile(rf"\b({'|'.join(QUALITIES)})s?\b", re.I | re.ASCII)
# No name of BSData's is near this long, and reading more would only let a file waste time.
MAX_LENGTH = 120


def in_order(name: str) -> tuple[str, ...]:
    return _in_order(name[:MAX_LENGTH])


@lru_cache(maxsize=4096)
def _in_order(name: str) -> tuple[str, ...]:
    text = GIVEN_UP.sub("", " ".join(_words(name)))
    text = SPELLING.sub(lambda found: (found.lastgroup or "").removeprefix("_"), text)
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in text.split())


def word_set(name: str) -> WordSet:
    return frozenset(in_order(name))


def key(name: str) -> str:
    """Equal for 'Sd.Kfz. 222' and 'SdKfz  222', with or without the name of a book."""
    return "".join(_words(without_book(name[:MAX_LENGTH])))


def without_book(name: str) -> str:
    return BOOK.sub("", name)


def quality_in(name: str) -> str | None:
    found = QUALITY.search(name[:MAX_LENGTH])
    return found[1].lower() if found else None


def without_quality(name: str) -> str:
    return QUALITY.sub("", name)


def _words(name: str) -> list[str]:
    return re.findall("[a-z0-9]+", name.lower() if name.isascii() else folded(name))
