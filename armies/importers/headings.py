"""The names in a list that are not units': selectors, scenarios, sides, emplacements, headings."""

from collections.abc import Iterator

from ..engine.rulebook import Rulebook
from ..engine.rules import Selector
from ..engine.vocabulary import SETTINGS
from .spelling import bag, key_of, vocabulary, words_of

FREE_PLAY = "free-play"
PLATOON = vocabulary("platoon zug peloton kompanie company")
SELECTOR_FILLER = vocabulary("platoon zug reinforced theatre theater selector")
SELECTOR_VAGUE = vocabulary("armoured infantry french free paris kompanie column anti")
SIDES = {
    "german": vocabulary("german germany axis wehrmacht deutsch deutschland allemand allemands"),
    "french": vocabulary("french france ffi allies allied resistance francais"),
}
CATEGORIES = vocabulary(
    "hq headquarters command officers infantry troops squads teams support weapons heavy artillery "
    "guns armour armoured vehicles tanks transports tows core compulsory optional units other "
    "emplacements fortifications defences reserves and choices options"
)


def selector_named(rulebook: Rulebook, text: str) -> Selector | None:
    said = bag(words_of(text), SELECTOR_FILLER)
    named = (s for s, name in _selectors(rulebook) if bag(words_of(name), SELECTOR_FILLER) == said)
    return next(named, None)


def selector_hinted(rulebook: Rulebook, text: str) -> Selector | None:
    """The only selector that a heading such as '2nd Luftwaffe platoon' can mean."""
    said = {word for word in words_of(text) if len(word) > 3} - SELECTOR_FILLER
    said -= {"first", "second", *SIDES["german"]}
    fits = {s.slug: s for s, name in _selectors(rulebook) if said <= set(words_of(name))}
    return fits.popitem()[1] if said - SELECTOR_VAGUE and len(fits) == 1 else None


def _selectors(rulebook: Rulebook) -> Iterator[tuple[Selector, str]]:
    for selector in rulebook.selectors.values():
        for name in (selector.name, selector.slug, *selector.aliases):
            yield selector, name


def scenario_named(rulebook: Rulebook, text: str) -> str | None:
    """Its slug, or `FREE_PLAY`."""
    filler = frozenset(("the", "at", "scenario"))
    said = bag(words_of(text), filler)
    for slug, name in {**rulebook.scenarios, FREE_PLAY: "Free play"}.items():
        if said in (bag(words_of(name), filler), bag(words_of(slug), filler)):
            return slug
    return None


def side_named(text: str) -> str | None:
    said = set(words_of(text)) - {"the", "free", "side", "army", "list", "force"}
    return next((side for side, names in SIDES.items() if said and said <= names), None)


def setting_named(text: str) -> str | None:
    said = key_of(text)
    return next((s for s, name in SETTINGS.items() if said in (key_of(s), key_of(name))), None)


def is_category(text: str) -> bool:
    """'HQ', 'Tanks and transports'."""
    said = {word for word in words_of(text) if not word.isdigit()}
    return bool(said) and said <= CATEGORIES


def is_one_thing(text: str) -> bool:
    """'Tank' may be a unit that the player has not named, where 'Tanks' is a heading."""
    return text.lower().endswith(("officer", "squad", "team", "gun", "tank", "vehicle"))


def is_platoon(text: str) -> bool:
    return not PLATOON.isdisjoint(words_of(text))
