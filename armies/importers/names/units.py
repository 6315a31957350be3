"""Which of the catalogue's units a name may mean."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import islice, product
from typing import Any

from ...common import heavy
from ...engine.catalogue import Option, UnitType
from ...engine.suggestions import corrections, max_typos, related, similarity
from ...engine.vocabulary import RuleKind
from .headings import side_names
from .scopes import Scope, per_scope, scopes_of
from .spelling import Words, key_of, sorted_words, word_set, words_of
from .vocabulary import VOCABULARY, own_words, written_in

FILLER = word_set("team squad the ausf mm with or and de tripod")
SIZES = word_set("light medium heavy")
# To share one of these, or a side's name, doesn't make two names alike.
COMMON = FILLER | SIZES | word_set("free war early late field paris first second")
# True of so many units that they name none.
VAGUE = COMMON | word_set(
    "tank gun at aa officer armoured heer veteran inexperienced infantry ton carriage motor "
    "general purpose dual fighters model staff"
)
MAX_CANDIDATES = 5
WORDS_CACHED = 2048
# Players leave out the 'SdKfz' wherever the number is enough: 222, 251/1, 7/2.
DESIGNATION = re.compile(r"SdKfz (\d{3}|\d+/\d+)")
DROPPED = [re.compile(pattern, re.I) for pattern in VOCABULARY["short_names"]["dropped"]]


class Accuracy(Enum):
    EXACT = auto()
    PARTIAL = auto()
    TYPO = auto()


@dataclass(frozen=True, slots=True)
class Candidates:
    """The unit types that a name may mean, likeliest first. False if there are none."""

    unit_types: tuple[UnitType, ...] = ()
    accuracy: Accuracy = Accuracy.EXACT

    def __bool__(self) -> bool:
        return bool(self.unit_types)

    @property
    def is_exact(self) -> bool:
        return bool(self) and self.accuracy is Accuracy.EXACT

    @property
    def slugs(self) -> set[str]:
        return {unit_type.slug for unit_type in self.unit_types}

    @property
    def options(self) -> dict[str, Option]:
        return {slug: option for each in self.unit_types for slug, option in each.options.items()}


NONE = Candidates()


@per_scope
def unit_names(scope: Scope) -> "UnitNames":
    return UnitNames(scope)


class UnitNames:
    def __init__(self, rulebook: Scope) -> None:
        self._scope, self.unit_types, self._names = rulebook, rulebook.own_units, rulebook.names
        self._all_sides, self._side_names = list(rulebook.sides), side_names(rulebook)
        # An army that no side lists holds the units that any side may field.
        self.army_sides: dict[str, list[str]] = {}
        for side in rulebook.sides.values():
            for army in side.armies:
                self.army_sides.setdefault(army, []).append(side.slug)
        self.armies = {army: rulebook.armies[army] for army in self.army_sides}

    def __getattr__(self, name: str) -> Any:
        """The indexes are built when one is first needed, which for an export is never."""
        if "_by_key" in vars(self):
            return object.__getattribute__(self, name)
        # Apart, so that no other thread sees half of them.
        indexed = UnitNames(self._scope)
        with written_in(self._scope.dictionaries):
            indexed._build(self._scope)
        vars(self).update(vars(indexed))
        return getattr(self, name)

    def _build(self, rulebook: Scope) -> None:
        self._by_key: dict[str, dict[str, UnitType]] = defaultdict(dict)
        self._by_words: dict[Words, dict[str, UnitType]] = defaultdict(dict)
        self._by_number: dict[Words, dict[str, UnitType]] = defaultdict(dict)
        self._spellings: dict[str, list[frozenset[str]]] = {}
        self._described: dict[str, frozenset[str]] = {}
        self._by_keyword: dict[str, dict[str, str]] = defaultdict(dict)
        for unit_type in self.unit_types.values():
            army, aliases = self.armies.get(unit_type.army, ""), rulebook.army_aliases
            armies = rulebook.names(army, *aliases.get(unit_type.army, ())) if army else ()
            self._index(unit_type, armies)
        self.free: dict[str, list[UnitType]] = {}
        if rulebook.book:
            self._index_short_names(rulebook)
            self._index_free_units(rulebook)
        # Most names mean one unit, and thousands of dicts that say the same would take megabytes.
        shared: dict[tuple[str, ...], dict[str, UnitType]] = {}
        self._by_key.update({k: shared.setdefault(tuple(v), v) for k, v in self._by_key.items()})
        self._by_words.update(
            {k: shared.setdefault(tuple(v), v) for k, v in self._by_words.items()}
        )
        self._known_words = frozenset().union(FILLER, *self._described.values(), *self._by_words)
        self._vocabulary = sorted(self._known_words)
        self.highest_cost = max(c for each in self.unit_types.values() for c in each.cost.values())
        self._keywords = list(self._by_keyword)
        # A line is read in several ways, and a list repeats its words.
        self._corrections = lru_cache(maxsize=WORDS_CACHED)(self._find_corrections)
        self.partly = lru_cache(maxsize=WORDS_CACHED)(self._partly)

    def _index(self, unit_type: UnitType, armies: tuple[str, ...]) -> None:
        slug, own = unit_type.slug, self._names(unit_type.name, *unit_type.aliases)
        spelt = [words_of(name) for name in own]
        for name in (*own, slug):
            self._by_words[sorted_words(name, FILLER)][slug] = unit_type
        for name, army in product(map(key_of, (*own, slug)), ("", *map(key_of, armies))):
            self._by_key[army + name][slug] = self._by_key[name + army][slug] = unit_type
        for words in (*spelt, words_of(unit_type.kind)):
            for keyword in self._keywords_in(words):
                self._by_keyword[keyword].setdefault(slug, " ".join(words))
        numbers = [found[1] for found in map(DESIGNATION.fullmatch, own) if found]
        for number in numbers:
            self._by_number[words_of(number)][slug] = unit_type
        self._spellings[slug] = [frozenset(w) - FILLER for w in (*spelt, *map(words_of, numbers))]
        kinds = own_words("kinds", unit_type.kind)
        texts = (*armies, *kinds, *_descriptions(unit_type))
        self._described[slug] = frozenset().union(*spelt, *map(words_of, texts))

    def _index_short_names(self, book: Scope) -> None:
        """A book has few aliases. These come after any unit that has the name in full."""
        in_full, borrowed = set(self._by_words), self._borrowed_aliases(book)
        short = [(slug, name) for slug, names in borrowed.items() for name in names]
        for slug, unit_type in self.unit_types.items():
            names = [unit_type.name]
            for pattern in DROPPED:
                names.append(pattern.sub("", names[-1]))
            if unit_type.is_gun and len(unit_type.weapons) == 1:
                weapons = book.names(book.weapons[unit_type.weapons[0].weapon].name)
                names += [each for each in weapons if sorted_words(each, FILLER) not in in_full]
            short += ((slug, name) for name in names if name != unit_type.name)
        for slug, name in dict.fromkeys(short):
            if not (key := key_of(name)).isdecimal() and key not in VAGUE:
                self._by_key[key].setdefault(slug, self.unit_types[slug])
                self._by_words[sorted_words(name, FILLER)].setdefault(slug, self.unit_types[slug])

    def _borrowed_aliases(self, book: Scope) -> dict[str, list[str]]:
        """An army of the supplement that is read from the book's catalogue has nicknames for it."""
        catalogue = " ".join(book.army_catalogues.get(book.book, ()))
        borrowed: dict[str, list[str]] = defaultdict(list)
        for each in scopes_of(book).supplement.own_units.values():
            parts = book.army_catalogues.get(each.army, ())
            if each.slug not in self.unit_types and any(part in catalogue for part in parts):
                names = book.names(each.name, *each.aliases)
                for slug in sorted({slug for name in names for slug in self.by_name(name).slugs}):
                    borrowed[slug] += names
        return borrowed

    def _index_free_units(self, book: Scope) -> None:
        """By the unit that is paid for: its free twin, which goes by the same names."""
        rules = (rule for rule in book.own_rules if rule.kind == RuleKind.FREE)
        for slug in sorted(
            {slug for rule in rules for slug in rule.units} & self.unit_types.keys()
        ):
            free = self.unit_types[slug]
            name = DROPPED[0].sub("", free.name).removeprefix("Free ")
            alike = self._guns_like(free) if free.model else self.by_name(name).slugs
            for paid in alike - {slug}:
                self.free.setdefault(paid, []).append(free)

    def _guns_like(self, free: UnitType) -> set[str]:
        """A book may have one gun under several names."""
        guns = (each for each in self.unit_types.values() if each.is_gun and not each.model)
        return {free.model, *(each.slug for each in guns if each.weapons == free.weapons)}

    def _said_to_be_free(self, name: str) -> Candidates:
        """'Free 75mm howitzer' is, and 'Free French 75mm howitzer' is not."""
        first, _space, rest = name.partition(" ")
        if (
            not self.free
            or first.lower() != "free"
            or self._side_names.intersection(words_of(rest)[:1])
        ):
            return NONE
        paid = self.by_name(rest) or self.partly(rest)
        twins = {
            twin.slug: twin for each in paid.unit_types for twin in self.free.get(each.slug, ())
        }
        return Candidates(tuple(twins.values()), paid.accuracy)

    def with_free(self, found: Candidates) -> Candidates:
        twins = [twin for each in found.unit_types for twin in self.free.get(each.slug, ())]
        every = {each.slug: each for each in (*found.unit_types, *twins)}
        return Candidates(tuple(every.values()), found.accuracy) if twins else found

    def sides(self, unit_type: UnitType) -> list[str]:
        return self.army_sides.get(unit_type.army, self._all_sides)

    def of_side(self, side: str, unit_types: Iterable[UnitType]) -> list[UnitType]:
        return [unit_type for unit_type in unit_types if side in self.sides(unit_type)]

    def by_name(self, name: str) -> Candidates:
        """By a name, an alias or a slug, and perhaps its army, however that is spelt."""
        known = self._by_key.get(key_of(name)) or self._by_number.get(words_of(name))
        return Candidates(tuple(known.values())) if known else NONE

    def is_designation(self, figures: str) -> bool:
        """Whether a bare number is a unit's, or like 234 that of a family of them."""
        family = len(figures) == 3 and any(figures == number[0] for number in self._by_number)
        return family or bool(self.by_name(figures))

    def exactly(self, name: str) -> Candidates:
        """Also with its words in another order, or without 'team' or 'squad'."""
        if (found := self.by_name(name) or self._said_to_be_free(name)) or not self.knows(name):
            return found
        alike = self._by_words.get(sorted_words(name, FILLER))
        return Candidates(tuple(alike.values())) if alike else NONE

    def misspelt(self, name: str) -> Candidates:
        heavy.check()
        written = words_of(name)
        for corrected in islice(product(*map(self._corrections, written)), 8):
            text = " ".join(corrected)
            if corrected != written and (found := self.exactly(text) or self.partly(text)):
                return Candidates(found.unit_types, Accuracy.TYPO)
        return NONE

    def containing(self, name: str) -> list[UnitType]:
        """'Sherman' is the name of one unit, and part of two more."""
        given = frozenset(words_of(name)) - FILLER
        slugs = self._by_keyword.get(min(self._keywords_in(tuple(given)), default=""), ())
        return [self.unit_types[s] for s in slugs if any(map(given.issubset, self._spellings[s]))]

    def knows(self, text: str) -> bool:
        """Whether each of its words is in some unit's name."""
        return self._known_words.issuperset(words_of(text))

    def describes(self, text: str, unit_type: UnitType) -> bool:
        return self._described[unit_type.slug].issuperset(words_of(text))

    def within(self, name: str) -> list[UnitType]:
        """Those in an entry such as 'SdKfz 7/1 and 7/2', the fullest name first."""
        given = frozenset(words_of(name))
        named = [u for u in self.unit_types.values() if self._spellings[u.slug][0] < given]
        return sorted(named, key=lambda unit_type: -len(unit_type.name))

    def nearest(self, name: str) -> list[UnitType]:
        """Those with a word like one of an unknown name's, likeliest first. Often none."""
        heavy.check()
        written = words_of(name[:60])
        text, scores = " ".join(word for word in written if word not in FILLER), Counter[str]()
        alike = {
            each for word in self._keywords_in(written) for each in related(word, self._keywords)
        }
        for slug, spelling in (
            pair for word in sorted(alike) for pair in self._by_keyword[word].items()
        ):
            scores[slug] = max(scores[slug], round(similarity(text, spelling)))
        return [self.unit_types[slug] for slug, _score in scores.most_common()]

    def _keywords_in(self, words: Words) -> set[str]:
        """A Panzer I is like any other Panzer, and an HMG like any other machine gun."""
        stems = ("panzer" if word.rstrip("0123456789") == "panzer" else word for word in words)
        keywords = {"mmg" if w in ("lmg", "hmg", "smg") else w for w in stems if len(w) > 1}
        return keywords - COMMON - self._side_names

    def _partly(self, name: str) -> Candidates:
        """'Marder' is part of three names, and 'Hanomag half-track' a name and more about it."""
        given, is_squad = frozenset(words_of(name)) - FILLER, "squad" in words_of(name)
        specific = given - VAGUE - self._side_names
        if not (given <= self._known_words and any(len(word) > 1 for word in specific)):
            return NONE
        fits = [
            (len(spelling - given), slug)
            for slug, described in self._described.items()
            if given <= described and (not is_squad or "squad" in described)
            for spelling in self._spellings[slug]
            if spelling <= given or specific <= spelling
        ]
        whole = [fit for fit in fits if not fit[0]]
        fits = sorted(whole or fits, key=lambda fit: fit[0])
        found = {slug: self.unit_types[slug] for _, slug in fits}.values()
        in_army = Counter(unit_type.army for unit_type in found)
        few = (unit_type for unit_type in found if in_army[unit_type.army] <= MAX_CANDIDATES)
        # Any vehicle may be called light or heavy, but a heavy half-track may be another.
        is_exact = whole and given.isdisjoint(SIZES)
        return Candidates(tuple(few), Accuracy.EXACT if is_exact else Accuracy.PARTIAL)

    def _find_corrections(self, word: str) -> Iterable[str]:
        """Figures and short words are never corrected: a PaK 41 is no typo for a PaK 40."""
        if len(word) < 4 or not word.isalpha():
            return (word,)
        near = corrections(word, self._vocabulary, max_typos(word))
        return [each for each, typos in near.items() if typos == min(near.values())]


def _descriptions(unit_type: UnitType) -> Iterator[str]:
    """Words that a player may add to a unit's name without meaning another unit."""
    yield unit_type.kind
    yield re.sub(r"-(at|aa)$", r" \1 gun", unit_type.gun_class)
    if unit_type.is_vehicle:
        yield from SIZES
        yield unit_type.movement.replace("-tracked", "track")
    if unit_type.kind == "self-propelled":
        yield "assault gun tank destroyer"
    if unit_type.kind == "squad":
        yield "infantry"
