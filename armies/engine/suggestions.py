"""What a mistyped key or slug was probably meant to be."""

import re
from collections.abc import Collection, Mapping

from rapidfuzz import fuzz, process

from .catalogue import UnitType

FEW = 12


def advice(word: str, known: Collection[str]) -> str:
    """The end of a sentence that says the word is unknown."""
    if match := nearest("-".join(re.findall(r"[^\W_]+", word[:60].lower())), known):
        return f": did you mean `{match}`?"
    if 0 < len(known) <= FEW:
        return f". The choices are {', '.join(f'`{choice}`' for choice in known)}."
    return "."


def nearest(word: str, known: Collection[str]) -> str | None:
    """A slip of the fingers, else a slug with parts left out, else the least unlike."""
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
    return spellings[best[0]] if best and best[1] >= (65 if len(known) <= FEW else 1) else None


def _aliases(known: Collection[str]) -> dict[str, str]:
    """Players call a unit by its other names too: a Hanomag is an `sdkfz-251-1`."""
    unit_types = known.values() if isinstance(known, Mapping) else ()
    return {
        alias.lower().replace(" ", "-"): unit_type.slug
        for unit_type in unit_types
        if isinstance(unit_type, UnitType)
        for alias in unit_type.aliases
    }
