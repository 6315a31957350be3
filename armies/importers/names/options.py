"""Which option a player's words mean."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...engine.catalogue import Option, UnitType
from ...engine.suggestions import corrections
from .scopes import Scope, per_scope
from .spelling import MAX_LENGTH, Words, sorted_words, with_own_words, word_set, words_of
from .vocabulary import LIST_LANGUAGES, VOCABULARY

# Options, each as its slug and its name.
Named = tuple[tuple[str, str], ...]
filler = with_own_words(
    "a an the all with avec mit on for has have armed mount mounted team upgrade s w x additional "
    "second",
    "small_words",
)
# A book numbers a unit's options of one name. '2 SMGs' are not its `smg-2`, 'SMG (2)'.
NUMBERED = re.compile(r"-\d$| \(\d\)$")
MEN = word_set(VOCABULARY["rosters"]["men"])
VAGUE = word_set("nco loader rifle gun at light vehicle extra fire hull in place of")
# Any unit but a squad may be modelled with these, at no cost.
SMALL_ARMS = word_set("rifle carbine m1 pistol revolver luger smg assault shotgun")
# What describes a unit's own men or weapons, and buys nothing.
DESCRIPTIVE = word_set(
    "nco loader officer infantry kar 98k garand turret hull coaxial coax co axial forward facing"
)


@per_scope
def option_names(scope: Scope) -> "OptionNames":
    return OptionNames(scope)


class OptionNames:
    def __init__(self, rulebook: Scope) -> None:
        own = [option for each in rulebook.own_units.values() for option in each.options.values()]
        self._sharing: dict[Words, list[str]] = {}
        for option in (*own, *rulebook.own_options.values()):
            weapon = rulebook.weapons.get(option.weapon) if rulebook.book else None
            # An automatic rifle is a BAR.
            aliases = (
                weapon.aliases if weapon and _words(weapon.name) == _words(option.name) else ()
            )
            names = rulebook.names(option.name, option.slug, *aliases)
            for name in map(_words, map(unnumbered, names)):
                # A book may call an option 'NCO', and a list's NCO is still a man.
                if not MEN.issuperset(name):
                    self._sharing.setdefault(name, []).append(option.slug)
        self._slugs = {name: slugs[-1] for name, slugs in self._sharing.items()}
        self._named_in = lru_cache(maxsize=4096)(self._find_named_in)
        self._offered: dict[str, Mapping[str, Option]] = {}
        self._rulebook, self._standard = rulebook, dict[str, frozenset[str]]()
        # By initial, which a typo seldom changes.
        self._spellings: dict[str, dict[str, str]] = {}
        for name, slug in self._slugs.items():
            self._spellings.setdefault(name[0][0], {})[" ".join(name)] = slug
        self._vocabulary = frozenset(word for name in self._slugs for word in name)
        self._among = lru_cache(maxsize=4096)(self._find_among)
        self.every = rulebook.own_options
        self.weapons_in = lru_cache(maxsize=4096)(self._find_weapons)
        self._weapons = [
            (slug, frozenset(_words(name)))
            for slug, weapon in rulebook.weapons.items()
            for name in (slug, weapon.name.partition("(")[0], *weapon.aliases)
        ]
        self._weapon_words = {word for _slug, name in self._weapons for word in name}
        # Those that a selector or a scenario gives, and no unit type lists.
        listed = {option.slug for option in own}
        self._granted = {slug: o for slug, o in self.every.items() if slug not in listed}

    def offered(self, unit_type: UnitType) -> Mapping[str, Option]:
        """Its own, and those that its book grants it."""
        if unit_type.slug not in self._offered:
            rules = self._rulebook.own_rules if self._rulebook.book else ()
            grants = {r.option.slug: r.option for r in rules if r.option and r.matches(unit_type)}
            self._offered[unit_type.slug] = {**unit_type.options, **grants, **unit_type.options}
        return self._offered[unit_type.slug]

    def typed_for(self, unit_types: Sequence[UnitType]) -> dict[str, Option]:
        """What a typed line may buy. A book grants too many options to try them on every unit."""
        if self._rulebook.book and unit_types:
            return {s: o for each in reversed(unit_types) for s, o in self.offered(each).items()}
        return self._granted | {s: o for each in unit_types for s, o in each.options.items()}

    def is_rule(self, text: str, unit_type: UnitType) -> bool:
        """'Tough Fighters' are no men."""
        rules = [*unit_type.special_rules, *(o.adds_rule for o in self.offered(unit_type).values())]
        names = map(self._rulebook.special_rule_name, filter(None, rules))
        return _words(text) in map(_words, names)

    def named(self, text: str) -> str | None:
        """The slug of any unit's option that has just this name."""
        return self._slugs.get(_words(text))

    def named_among(self, text: str, offered: Mapping[str, Option]) -> list[str]:
        """Units give one name to different options, and a unit may have two of one name."""
        sharing = self._sharing.get(_words(unnumbered(text)), ())
        return [slug for slug in offered if slug in sharing]

    def knows(self, text: str) -> bool:
        """Whether it has words, and each is in some option's name."""
        return bool(words := _words(text)) and self._vocabulary.issuperset(words)

    def among(self, text: str, offered: Mapping[str, Option]) -> str | None:
        """The offered option that is meant: a truck's 'MMG' is its pintle-mounted one."""
        if own := self.named_among(text, offered):
            return own[0]
        return self._among(text, tuple([(each.slug, each.name) for each in offered.values()]))

    def _find_among(self, text: str, offered: Named) -> str | None:
        written = set(_words(text))
        if not self._vocabulary.issuperset(written - {"observer"}):
            return self._corrected(text, offered)
        # A squad's MG is a light one, and an extra LMG is one more of the same.
        light = {"lmg" if word == "mmg" else word for word in written}
        # A mortar's observer is its spotter.
        spotter = {"spotter" if word == "observer" else word for word in written}
        for given in (written, light, light - {"extra"}, spotter):
            known = given <= self._vocabulary and not all(map(str.isdecimal, given - VAGUE))
            if known and (meant := self._containing(given, offered)):
                return meant
        return None if self.named(text) else self._corrected(text, offered)

    def within(self, text: str, offered: Mapping[str, Option]) -> Option | None:
        """The offered option that most of a tool's words name, so that 'NCO SMG' is not 'SMG'."""
        fits = (offered[slug] for slug in self._named_in(text) if slug in offered)
        return next(fits, None)

    def _find_named_in(self, text: str) -> list[str]:
        written = set(_words(text))
        known = () if written.isdisjoint(self._vocabulary) else self._slugs
        names = sorted(filter(written.issuperset, known), key=len, reverse=True)
        return [slug for name in names for slug in self._sharing[name]]

    def _find_weapons(self, text: str) -> frozenset[str]:
        """An assault rifle is no rifle."""
        if (written := set(_words(text))).isdisjoint(self._weapon_words):
            return frozenset()
        fits = [(slug, name) for slug, name in self._weapons if name <= written]
        return frozenset(slug for slug, name in fits if not any(name < n for _slug, n in fits))

    def is_standard(self, text: str, unit_type: UnitType) -> bool:
        """Whether the words only spell out what the unit has anyway."""
        if unit_type.slug not in self._standard:
            weapons, rules = self._rulebook.weapons, self._rulebook.special_rules
            names = self._rulebook.names
            own = [*names(unit_type.name, *unit_type.aliases), unit_type.kind, unit_type.movement]
            for armament in unit_type.weapons:
                weapon = weapons[armament.weapon]
                own += [*names(weapon.name, weapon.slug, *weapon.aliases), *names(armament.mount)]
            own += [name for slug in unit_type.special_rules for name in names(rules[slug].name)]
            free = DESCRIPTIVE if unit_type.kind == "squad" else DESCRIPTIVE | SMALL_ARMS
            self._standard[unit_type.slug] = free.union(*map(words_of, own))
        return self._standard[unit_type.slug].issuperset(_words(text))

    def _containing(self, given: set[str], offered: Named) -> str | None:
        fits = (
            slug
            for slug, english in offered
            for name in self._rulebook.names(english)
            if given <= {*_words(f"{unnumbered(slug)} {name}".partition("(")[0])}
        )
        return min(fits, key=len, default=None)

    def _corrected(self, text: str, offered: Named) -> str | None:
        written = " ".join(_words(text))
        typos, alike = min(len(written) // 6, 2), self._spellings.get(written[:1])
        if not (typos and alike and written.replace(" ", "").isalpha()):
            return None
        near = corrections(written, list(alike), typos)
        slugs = (alike[spelling] for spelling in near)
        return next((slug for slug in slugs if slug in dict(offered)), None)


def unnumbered(name: str) -> str:
    return NUMBERED.sub("", name)


def _words(text: str) -> Words:
    return _words_in(text, LIST_LANGUAGES.get())


@lru_cache(maxsize=4096)
def _words_in(text: str, _languages: tuple[str, ...]) -> Words:
    # So long a text names no option, and is not worth splitting.
    words = sorted_words(text, filler()) if len(text) < MAX_LENGTH else (text,)
    return tuple(w for w in words if w not in ("34", "42")) if "mmg" in words else words
