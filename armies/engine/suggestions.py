"""What a mistyped word, key or slug was probably meant to be."""

from collections.abc import Collection, Mapping

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from .catalogue import UnitType

MAX_CHOICES_LISTED = 12
MIN_STEM_LENGTH = 5


def nearest(word: str, known: Collection[str]) -> str | None:
    """By a typo, else by a slug with parts left out, else the most similar."""
    if not word:
        return None
    spellings = {**_aliases(known), **{slug: slug for slug in known}}
    best = process.extractOne(word, list(spellings), scorer=fuzz.ratio)
    if best and best[1] >= 85:
        return spellings[best[0]]
    parts = word.split("-")
    if len(word) > 2 and (longer := [s for s in known if all(part in s for part in parts)]):
        return min(longer, key=len)
    # Among few choices, the list helps more than a wild guess.
    min_score = 65 if len(known) <= MAX_CHOICES_LISTED else 1
    return spellings[best[0]] if best and best[1] >= min_score else None


def max_typos(word: str) -> int:
    """With two in a shorter word, a Chaplain would be a Captain."""
    return 1 if len(word) < 9 else 2


def corrections(word: str, known: Collection[str], typos: int) -> dict[str, int]:
    """Each known word that is at most `typos` away, and how far, nearest first."""
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=typos, limit=None)
    return {each: int(distance) for each, distance, _index in found}


def related(word: str, known: Collection[str]) -> set[str]:
    """Those that are the same, a typo apart, or its start or end, as Tiger is of Jagdtiger."""
    if len(word) < MIN_STEM_LENGTH:
        return {word}.intersection(known)
    parts = (part for n in range(MIN_STEM_LENGTH, len(word)) for part in (word[:n], word[-n:]))
    longer = (other for other in known if word in other)
    found = {*corrections(word, known, max_typos(word)), *longer, *set(parts).intersection(known)}
    return {other for other in found if len(other) >= MIN_STEM_LENGTH}


def similarity(name: str, other: str) -> float:
    """From 0 to 100, whatever the order of their words."""
    return fuzz.WRatio(name, other)


def _aliases(known: Collection[str]) -> dict[str, str]:
    """Players call a unit by its other names too: a Hanomag is an `sdkfz-251-1`."""
    unit_types = known.values() if isinstance(known, Mapping) else ()
    return {
        alias.lower().replace(" ", "-"): unit_type.slug
        for unit_type in unit_types
        if isinstance(unit_type, UnitType)
        for alias in unit_type.aliases
    }
