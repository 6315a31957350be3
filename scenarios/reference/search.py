"""Finds things whatever the case, accents or punctuation, the best match first."""

import re
from collections.abc import Iterable
from functools import lru_cache

from armies.engine.words import folded

from .index import Item

MAX_QUERY_LENGTH = 100
# Fewer letters than this would be found inside almost any name.
MIN_FRAGMENT_LENGTH = 4


def find(items: Iterable[Item], query: str) -> list[Item]:
    wanted = _normalised(query[:MAX_QUERY_LENGTH]).split()
    ranks = {item: _rank(item, wanted) for item in items} if wanted else {}
    return sorted((item for item in ranks if ranks[item]), key=lambda item: -ranks[item])


def _rank(item: Item, wanted: list[str]) -> int:
    names, rest = _search_text(item)
    named, whole = f" {' '.join(names)} ", "".join(wanted)
    # Run together, so that "pak40" finds the PaK 40 and "wagen" the Kübelwagen.
    joined = [name.replace(" ", "") for name in names]
    tests = (
        whole in joined,
        all(f" {word} " in named for word in wanted),
        all(f" {word}" in named for word in wanted),
        len(whole) >= MIN_FRAGMENT_LENGTH and any(whole in name for name in joined),
        all(f" {word}" in named + rest for word in wanted),
    )
    return len(tests) - tests.index(True) if any(tests) else 0


@lru_cache(maxsize=2048)
def _search_text(item: Item) -> tuple[tuple[str, ...], str]:
    names = tuple(map(_normalised, (item.name, item.slug, *item.aliases)))
    return names, _normalised(f"{item.group} {item.detail} {item.text}")


def _normalised(text: str) -> str:
    """Words and single spaces. Phones type a curly apostrophe, and players often none."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", folded(text))))
