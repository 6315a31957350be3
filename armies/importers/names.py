"""Which units of the catalogue a name may mean."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import islice, product

from ..engine import words
from ..engine.catalogue import UnitType
from ..engine.rulebook import Rulebook
from ..engine.suggestions import corrections, max_typos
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

    unit_types: tuple[UnitType, ...] = ()
    likeness: Likeness = Likeness.SAME

    def __bool__(self) -> bool:
        return bool(self.unit_types)


@lru_cache(maxsize=2)
def names_in(rulebook: Rulebook) -> "Names":
    return Names(rulebook)


class Names:
    def __init__(self, rulebook: Rulebook) -> None:
        self.unit_types = rulebook.unit_types
        self._keys: dict[str, dict[str, UnitType]] = defaultdict(dict)
        self._bags: dict[Words, dict[str, UnitType]] = defaultdict(dict)
        self._numbers: dict[Words, dict[str, UnitType]] = defaultdict(dict)
        self._spellings: dict[str, list[frozenset[str]]] = {}
        self._described: dict[str, frozenset[str]] = {}
        for unit_type in self.unit_types.values():
            self._index(unit_type)
        self._vocabulary = sorted(frozenset().union(FILLER, *self._described.values()))
        self._sides: dict[str, set[str]] = defaultdict(set)
        for selector in rulebook.selectors.values():
            for slug in (slug for slot in selector.slots for slug in slot.units):
                self._sides[self.unit_types[slug].army].add(selector.side)

    def _index(self, unit_type: UnitType) -> None:
        own, armies = (unit_type.name, *unit_type.aliases), ARMY_WORDS.get(unit_type.army, ())
        qualified = [f"{a} {b}" for pair in product(armies, own) for a, b in (pair, pair[::-1])]
        for name in (*own, unit_type.slug):
            self._bags[bag(words_of(name), FILLER)][unit_type.slug] = unit_type
        for name in (*own, unit_type.slug, *qualified):
            self._keys[key_of(name)][unit_type.slug] = unit_type
        for found in filter(None, map(DESIGNATION.fullmatch, own)):
            self._numbers[words_of(found[1])][unit_type.slug] = unit_type
        self._spellings[unit_type.slug] = [frozenset(words_of(name)) - FILLER for name in own]
        self._described[unit_type.slug] = frozenset(
            word for text in (*own, *armies, *_sort_of(unit_type)) for word in words_of(text)
        )

    def sides(self, unit_type: UnitType) -> set[str]:
        return self._sides.get(unit_type.army) or set(SIDES)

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
                return Found(found.unit_types, Likeness.TYPO)
        return Found()

    def _partly(self, said: Words) -> Found:
        """'Marder' is part of three names, and 'Hanomag half-track' a name and more about it."""
        given = frozenset(said) - FILLER
        if not any(len(word) > 1 for word in given - VAGUE):
            return Found()
        fits = [
            (len(spelling - given), self.unit_types[slug])
            for slug, described in self._described.items()
            if given <= described
            for spelling in self._spellings[slug]
            if spelling <= given or given - VAGUE <= spelling
        ]
        fits = [fit for fit in fits if not fit[0]] or fits
        unit_types = {
            unit_type.slug: unit_type for _, unit_type in sorted(fits, key=lambda fit: fit[0])
        }
        each = Counter(unit_type.army for unit_type in unit_types.values())
        few = (
            unit_type for unit_type in unit_types.values() if each[unit_type.army] <= MOST_MEANINGS
        )
        return Found(tuple(few), Likeness.PART)

    def _mendings(self, word: str) -> Iterable[str]:
        """Figures and short words are never mended: a PaK 41 is no slip for a PaK 40."""
        if len(word) < 4 or not word.isalpha():
            return (word,)
        near = corrections(word, self._vocabulary, max_typos(word))
        return [each for each, typos in near.items() if typos == min(near.values())]


def _sort_of(unit_type: UnitType) -> Iterator[str]:
    """Words that a player may add to a unit's name without meaning another unit."""
    yield words.spaced(unit_type.kind)
    if unit_type.gun_class:
        yield words.gun_class(unit_type.gun_class)
    if unit_type.is_vehicle:
        yield from SIZES
        yield unit_type.movement.replace("-tracked", "track")
    if unit_type.kind == "self-propelled":
        yield "assault gun tank destroyer"
    if unit_type.kind == "squad":
        yield "infantry"
