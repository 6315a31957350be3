"""Puts the reference's matches in order, the best first. The supplement's good ones lead."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from armies.engine.searching import Match, Words

from .index import Item

MAX_QUERY_LENGTH = 100


def find(items: Iterable[Item], query: str) -> list[Item]:
    wanted, items = Words(query[:MAX_QUERY_LENGTH]), list(items)
    is_wanted = cache(lambda label: label.match(wanted) >= Match.SAME_WORDS)
    ranks: dict[Item, tuple[int, ...]] = {
        item: rank for item in items if any(rank := _rank(item, wanted, is_wanted))
    }
    if not ranks:
        # Those that the query names and then says more of, as in "Barbed Wire (tight)".
        ranks = {item: (length,) for item in items if (length := _named_in(item, wanted))}
    return sorted(ranks, key=lambda item: (ranks[item], item.in_supplement), reverse=True)


def _rank(item: Item, wanted: Words, is_wanted: Callable[[Words], bool]) -> tuple[bool, ...]:
    names, labels, labelled, everything = _words_of(item)
    named = max(name.match(wanted) for name in names)
    is_labelled = any(map(is_wanted, labels))
    return (
        item.in_supplement and (is_labelled or named >= Match.WORDS),
        named == Match.EXACT,
        named >= Match.SAME_WORDS,
        # Of a rule and its namesake, such as the Goliath, a rule with a summary has more to tell.
        named >= Match.SAME_WORDS and item.section == "rules" and bool(item.text),
        # So "tanks" puts the tanks before the anti-tank guns.
        is_labelled,
        named >= Match.WORDS,
        named >= Match.STARTS,
        labelled.match(wanted) >= Match.STARTS,
        named >= Match.FRAGMENTS,
        everything.match(wanted) >= Match.STARTS,
    )


def _named_in(item: Item, wanted: Words) -> int:
    """How many words it has, in the longest of its names that the query holds."""
    names = _words_of(item)[0]
    return max(len(name.written) * (wanted.match(name) >= Match.WORDS) for name in names)


# Hundreds of units share each label.
_label_words = lru_cache(maxsize=1024)(Words)


@lru_cache(maxsize=8192)
def _words_of(item: Item) -> tuple[list[Words], list[Words], Words, Words]:
    names = (item.name, item.slug, *item.aliases)
    labelled = (*names, item.group, item.whose, *item.labels)
    everything = Words.of((*labelled, item.detail, item.text))
    each_name = [Words(item.name, item.foreign_names), *map(Words, names[1:])]
    return each_name, [*map(_label_words, item.labels)], Words.of(labelled), everything
