"""The words of BSData's names, brought to one spelling."""

import re
from functools import lru_cache

from ...engine.vocabulary import QUALITIES
from ...engine.words import folded

Terms = frozenset[str]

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
    "": r"a|an|and|or|the|for|of|with|mounted|add|has|have",
}
_SPELLINGS = [(re.compile(rf"\b({pattern})\b"), word) for word, pattern in SPELLINGS.items()]
# 'Replace the rifle with an SMG' and 'SMG instead of a rifle' are about the SMG.
GIVEN_UP = re.compile(r"\b(replace|swap|exchange)\b.*?\b(with|for)\b|\b(instead|in place) of\b.*")
BOOK = re.compile(r"\s*\((armies of|campaign|d-day|battle of|tank war)[^()]*\)$", re.I)
QUALITY = re.compile(rf"\b({'|'.join(QUALITIES)})s?\b", re.I)


@lru_cache(maxsize=4096)
def in_order(name: str) -> tuple[str, ...]:
    text = GIVEN_UP.sub("", " ".join(re.findall("[a-z0-9]+", folded(name))))
    for pattern, word in _SPELLINGS:
        text = pattern.sub(word, text)
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in text.split())


def terms(name: str) -> Terms:
    return frozenset(in_order(name))


def key(name: str) -> str:
    """Equal for 'Sd.Kfz. 222' and 'SdKfz  222', with or without the name of a book."""
    return "".join(re.findall("[a-z0-9]+", folded(without_book(name))))


def without_book(name: str) -> str:
    return BOOK.sub("", name)


def quality_in(name: str) -> str | None:
    found = QUALITY.search(folded(name))
    return found[1] if found else None


def without_quality(name: str) -> str:
    return QUALITY.sub("", name)
