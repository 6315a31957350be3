"""Small helpers for sentences that players read."""

import re
import unicodedata
from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(count: int, one: str, many: str = "") -> str:
    """'1 seat', '3 seats'."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def spelt(count: int, one: str) -> str:
    """'two 1944 Normandy platoons', where a figure would run into the name."""
    _, _, things = counted(count, one).partition(" ")
    return f"{({1: 'one', 2: 'two', 3: 'three', 4: 'four'}).get(count, count)} {things}"


def men(count: int) -> str:
    return counted(count, "man", "men")


def or_none(count: int) -> str:
    return f"{count:,}" if count else "none"


def span(low: int, high: int | None) -> str:
    """'1', '2–4', '1 or more'."""
    if high is None:
        return f"{low} or more"
    return str(low) if low == high else f"{low}–{high}"


def signed(points: int) -> str:
    return f"−{-points:,}" if points < 0 else f"+{points:,}"


def spaced(slug: str) -> str:
    return slug.replace("-", " ")


def gun_class(slug: str) -> str:
    """'heavy-at' as a player says it."""
    size, _, role = slug.rpartition("-")
    return f"{size} {({'at': 'anti-tank gun', 'aa': 'anti-aircraft gun'}).get(role, role)}"


def folded(text: str) -> str:
    """For matching whatever the case or accents: 'Cœur à Kübel' gives 'coeur a kubel'."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def a(name: str) -> str:
    """'a Truck', 'an Opel Blitz', 'an M3 Half-track', 'an 88mm gun'."""
    word = re.split(r"[\W_]", name, maxsplit=1)[0]
    # A word in capitals, or with no vowel, is read letter by letter.
    initials = word.isupper() or not re.search("[aeiouy]", folded(word))
    vowel = re.match("[aefhilmnorsx]" if initials else "[aeiou]", folded(word))
    return f"{'an' if vowel or re.match('8|1[18](?![0-9])', word) else 'a'} {name}"


def some(count: int, name: str) -> str:
    """'a Truck', '2× Truck'."""
    return a(name) if count == 1 else f"{count}× {name}"
