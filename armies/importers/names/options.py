"""Which option a player's words mean."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from ...engine.catalogue import Option
from ...engine.rulebook import Rulebook
from ...engine.suggestions import corrections
from .spelling import Words, sorted_words, word_set

FILLER = word_set(
    "a an the all with for has have armed mounted team gunner upgrade s x additional second"
)
VAGUE = word_set("nco loader rifle gun at light mount vehicle extra fire hull in place of")


@lru_cache(maxsize=2)
def option_names(rulebook: Rulebook) -> "OptionNames":
    return OptionNames(rulebook)


class OptionNames:
    def __init__(self, rulebook: Rulebook) -> None:
        own = [option for each in rulebook.unit_types.values() for option in each.options.values()]
        self._slugs = {
            _words(name): option.slug
            for option in (*own, *rulebook.options.values())
            for name in (option.name, option.slug)
        }
        self._slugs.pop((), None)
        self._spellings = [" ".join(name) for name in self._slugs]
        # Those that a selector or a scenario gives, and no unit type lists.
        self.granted = frozenset(rulebook.options) - {option.slug for option in own}

    def named(self, text: str) -> str | None:
        """The slug of any unit's option that has just this name."""
        return self._slugs.get(_words(text))

    def among(self, text: str, offered: Mapping[str, Option]) -> str | None:
        """The offered option that is meant: a truck's 'MMG' is its pintle-mounted one."""
        if (slug := self.named(text)) in offered:
            return slug
        written = set(_words(text))
        if "mmg" in written:
            written -= {"34", "42"}
        # A squad's MG is a light one, and an extra LMG is one more of the same.
        light = {"lmg" if word == "mmg" else word for word in written}
        # A mortar's observer is its spotter.
        spotter = {"spotter" if word == "observer" else word for word in written}
        for given in (written, light, light - {"extra"}, spotter):
            if given - VAGUE and (meant := _containing(given, offered.values())):
                return meant
        return None if slug else self._corrected(text, offered)

    def _corrected(self, text: str, offered: Mapping[str, Option]) -> str | None:
        written = " ".join(_words(text))
        near = corrections(written, self._spellings, typos=min(len(written) // 6, 2))
        slugs = (self._slugs[tuple(spelling.split())] for spelling in near)
        return next((slug for slug in slugs if slug in offered), None)


@lru_cache(maxsize=4096)
def _words(text: str) -> Words:
    return sorted_words(text, FILLER)


def _containing(given: set[str], options: Iterable[Option]) -> str | None:
    fits = [option for option in options if given <= {*_words(option.name), *_words(option.slug)}]
    return min(fits, key=lambda option: len(option.slug)).slug if fits else None
