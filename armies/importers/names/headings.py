"""The names in a list that are not units': selectors, scenarios, sides, settings and headings."""

from functools import lru_cache

from ...engine.catalogue import Side
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from ...engine.translation import gettext as _
from .spelling import Words, key_of, sorted_words, word_set, words_of

FREE_PLAY = "free-play"
SELECTOR_FILLER = word_set("platoon zug reinforced theatre theater selector")
SELECTOR_VAGUE = word_set("armoured infantry free paris kompanie column anti")
SIDE_FILLER = word_set("the free side army list force")
CATEGORIES = word_set(
    "hq headquarters command officers infantry troops squads teams support weapons heavy artillery "
    "guns armour armoured vehicles tanks transports tows core compulsory optional units other "
    "emplacements fortifications defences reserves and choices options slot mandatory "
    "required special anti-tank cars "
    # Those of a table's header.
    "cost description points pts qty name type quality men price coût nom kosten "
    "commandement appui soutien véhicules blindés unités qg unterstützung fahrzeuge einheiten"
)


def selector_named(rulebook: Rulebook, text: str) -> Selector | None:
    return _selectors_by_words(rulebook).get(sorted_words(text, SELECTOR_FILLER))


@lru_cache(maxsize=2)
def _selectors_by_words(rulebook: Rulebook) -> dict[Words, Selector]:
    return {sorted_words(name, SELECTOR_FILLER): s for s, name in reversed(_selectors(rulebook))}


def selector_hinted(rulebook: Rulebook, text: str) -> Selector | None:
    """The only selector that a heading such as '2nd Luftwaffe platoon' can mean."""
    names = [(selector, set(words_of(name))) for selector, name in _selectors(rulebook)]
    written = {word for word in words_of(text) if len(word) > 3}
    written -= {"first", "second", *SELECTOR_FILLER}
    # A side's words say nothing of the selector, unless some selector is named with one.
    for side_words in map(_side_words, rulebook.sides.values()):
        if all(side_words.isdisjoint(name) for _selector, name in names):
            written -= side_words
    fits = {selector.slug: selector for selector, name in names if written <= name}
    specific = written - SELECTOR_VAGUE - side_names(rulebook)
    return fits.popitem()[1] if specific and len(fits) == 1 else None


def _selectors(rulebook: Rulebook) -> list[tuple[Selector, str]]:
    selectors = rulebook.selectors.values()
    return [(each, name) for each in selectors for name in (each.name, each.slug, *each.aliases)]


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
