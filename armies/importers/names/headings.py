"""The names in a list that are not units': selectors, scenarios, sides, settings and headings."""

from functools import lru_cache

from ...engine.catalogue import Side
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from ...engine.translation import gettext as _
from .spelling import VOCABULARY, Words, key_of, sorted_words, word_set, words_of

FREE_PLAY = "free-play"
SELECTOR_FILLER = word_set("platoon zug reinforced theatre theater selector")
SIDE_FILLER = word_set("the free side army list force")
CATEGORIES = word_set(VOCABULARY["headings"]["words"])


def selector_named(rulebook: Rulebook, text: str) -> Selector | None:
    return _selectors_by_words(rulebook).get(sorted_words(text, SELECTOR_FILLER))


@lru_cache(maxsize=2)
def _selectors_by_words(rulebook: Rulebook) -> dict[Words, Selector]:
    return {
        sorted_words(name, SELECTOR_FILLER): selector
        for selector in rulebook.selectors.values()
        for name in (selector.name, selector.slug, *selector.aliases)
    }


def scenario_named(rulebook: Rulebook, text: str) -> str | None:
    """Its slug, or `FREE_PLAY`."""
    filler = frozenset(("the", "at", "scenario"))
    written = sorted_words(text, filler)
    for slug, name in {**rulebook.scenarios, FREE_PLAY: _("Free play")}.items():
        if written in (sorted_words(name, filler), sorted_words(slug, filler)):
            return slug
    return None


def side_named(rulebook: Rulebook, text: str) -> str | None:
    written = set(words_of(text)) - SIDE_FILLER
    named = (side.slug for side in rulebook.sides.values() if written <= _side_words(side))
    return next(named, None) if written else None


def side_names(rulebook: Rulebook) -> frozenset[str]:
    return frozenset(word for side in rulebook.sides.values() for word in words_of(side.name))


def _side_words(side: Side) -> set[str]:
    return {word for name in (side.name, side.slug, *side.aliases) for word in words_of(name)}


def setting_named(rulebook: Rulebook, text: str) -> str | None:
    settings = rulebook.settings.items()
    return next((s for s, name in settings if key_of(text) in (key_of(s), key_of(name))), None)


def is_category(text: str) -> bool:
    """'HQ', 'Tanks and transports'."""
    written = {word for word in words_of(text) if not word.isdigit()}
    return bool(written) and written <= CATEGORIES
