"""Which units of the catalogue a name may mean."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import islice, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..engine import words
from ..engine.catalogue import Entry
from ..engine.rulebook import Rulebook
from ..engine.vocabulary import SIDES
from .spelling import Words, bag, key_of, vocabulary, words_of

FILLER = vocabulary("team squad the ausf mm with or and")
ARMY_WORDS = {
    "german": ("German", "Heer", "Wehrmacht"),
    "free-french": ("Free French", "French", "US"),
    "ffi": ("FFI", "French", "Partisan", "Resistance"),
}
SIZES = vocabulary("light medium heavy")
# True of so many units that they name none.
VAGUE = SIZES | vocabulary(
    "tank gun at aa officer armoured late early war field free french german heer veteran "
    "inexperienced infantry ton carriage motor general purpose dual fighters model paris staff "
    "first second"
)
MOST_MEANINGS = 5
# Players leave out the 'SdKfz' wherever the number is enough: 222, 251/1, 7/2.
DESIGNATION = re.compile(r"SdKfz (\d{3}|\d+/\d+)")


class Likeness(Enum):
    SAME = auto()
    PART = auto()
    TYPO = auto()


@dataclass(frozen=True, slots=True)
class Found:
    """The entries that a name may mean, likeliest first. False if there are none."""

    entries: tuple[Entry, ...] = ()
    likeness: Likeness = Likeness.SAME

    def __bool__(self) -> bool:
        return bool(self.entries)


@lru_cache(maxsize=2)
def names_in(rulebook: Rulebook) -> "Names":
    return Names(rulebook)


class Names:
    def __init__(self, rulebook: Rulebook) -> None:
        self.entries = rulebook.entries
        self._keys: dict[str, dict[str, Entry]] = defaultdict(dict)
        self._bags: dict[Words, dict[str, Entry]] = defaultdict(dict)
        self._numbers: dict[Words, dict[str, Entry]] = defaultdict(dict)
        self._spellings: dict[str, list[frozenset[str]]] = {}
        self._described: dict[str, frozenset[str]] = {}
        for entry in self.entries.values():
            self._index(entry)
        self._vocabulary = sorted(frozenset().union(FILLER, *self._described.values()))
        self._sides: dict[str, set[str]] = defaultdict(set)
        for selector in rulebook.selectors.values():
            for slug in (slug for slot in selector.slots for slug in slot.units):
                self._sides[self.entries[slug].army].add(selector.side)

    def _index(self, entry: Entry) -> None:
        own, armies = (entry.name, *entry.aliases), ARMY_WORDS.get(entry.army, ())
        qualified = [f"{a} {b}" for pair in product(armies, own) for a, b in (pair, pair[::-1])]
        for name in (*own, entry.slug):
            self._bags[bag(words_of(name), FILLER)][entry.slug] = entry
        for name in (*own, entry.slug, *qualified):
            self._keys[key_of(name)][entry.slug] = entry
        for found in filter(None, map(DESIGNATION.fullmatch, own)):
            self._numbers[words_of(found[1])][entry.slug] = entry
        self._spellings[entry.slug] = [frozenset(words_of(name)) - FILLER for name in own]
        self._described[entry.slug] = frozenset(
            word for text in (*own, *armies, *_sort_of(entry)) for word in words_of(text)
        )

    def sides(self, entry: Entry) -> set[str]:
        return self._sides.get(entry.army) or set(SIDES)

    def spelt(self, name: str) -> Found:
        """By a name, an alias or a slug, and perhaps its army, however that is spelt."""
        known = self._keys.get(key_of(name)) or self._numbers.get(words_of(name), {})
        return Found(tuple(known.values()))

    def is_designation(self, figures: str) -> bool:
        """Whether a bare number is a unit's, or like 234 that of a family of them."""
        family = len(figures) == 3 and any(figures == number[0] for number in self._numbers)
        return family or bool(self.spelt(figures))

    def exactly(self, name: str) -> Found:
        """Also with its words in another order, or without 'team' or 'squad'."""
        alike = self._bags.get(bag(words_of(name), FILLER), {})
        return self.spelt(name) or Found(tuple(alike.values()))

    def find(self, name: str) -> Found:
        """Exactly if it can be, else by a part of a name, else with a typo mended."""
        said = words_of(name)
        if found := self.exactly(name) or self._partly(said):
            return found
        for mended in islice(product(*map(self._mendings, said)), 8):
            if found := self.exactly(" ".join(mended)) or self._partly(mended):
                return Found(found.entries, Likeness.TYPO)
        return Found()

    def _partly(self, said: Words) -> Found:
        """'Marder' is part of three names, and 'Hanomag half-track' a name and more about it."""
        given = frozenset(said) - FILLER
        if not any(len(word) > 1 for word in given - VAGUE):
            return Found()
        fits = [
            (len(spelling - given), self.entries[slug])
            for slug, described in self._described.items()
            if given <= described
            for spelling in self._spellings[slug]
            if spelling <= given or given - VAGUE <= spelling
        ]
        fits = [fit for fit in fits if not fit[0]] or fits
        entries = {entry.slug: entry for _, entry in sorted(fits, key=lambda fit: fit[0])}
        each = Counter(entry.army for entry in entries.values())
        few = (entry for entry in entries.values() if each[entry.army] <= MOST_MEANINGS)
        return Found(tuple(few), Likeness.PART)

    def _mendings(self, word: str) -> Iterable[str]:
        """Figures and short words are never mended: a PaK 41 is no slip for a PaK 40."""
        if len(word) < 4 or not word.isalpha():
            return (word,)
        slips = slips_in(word)
        near = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=slips)
        return [each for each, distance, _ in near if distance == near[0][1]]


def slips_in(word: str) -> int:
    """How many a word may have. With two, a Chaplain would be a Captain."""
    return 1 if len(word) < 9 else 2


def _sort_of(entry: Entry) -> Iterator[str]:
    """Words that a player may add to a unit's name without meaning another unit."""
    yield words.spaced(entry.kind)
    if entry.gun_class:
        yield words.gun_class(entry.gun_class)
    if entry.is_vehicle:
        yield from SIZES
        yield entry.movement.replace("-tracked", "track")
    if entry.kind == "self-propelled":
        yield "assault gun tank destroyer"
    if entry.kind == "squad":
        yield "infantry"
