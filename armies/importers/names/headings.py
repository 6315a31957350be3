"""The names in a list that are not units': selectors, scenarios, sides, settings and headings."""

import re

from ...engine.catalogue import Side
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from ...engine.selector_groups import is_generic
from .scopes import Scope, as_scope, per_scope
from .spelling import Words, key_of, sorted_words, with_own_words, word_set, words_of
from .vocabulary import merged, per_language

FREE_PLAY = "free-play"
SELECTOR_FILLER = word_set("platoon zug reinforced theatre theater selector")
side_filler = with_own_words("the free side army list force", "articles")
scenario_filler = with_own_words("the at scenario", "articles")
categories = per_language(lambda: word_set(merged("headings")["words"]))


def selector_named(rulebook: Rulebook, text: str) -> Selector | None:
    """'Reinforced Platoon' is a book's generic one, and 'Platoon' is none."""
    if says_which(text) or "reinforced" in words_of(text):
        return _selectors_by_words(rulebook).get(sorted_words(text, SELECTOR_FILLER))
    return None


def says_which(text: str) -> bool:
    return not SELECTOR_FILLER.issuperset(words_of(text))


@per_scope
def _selectors_by_words(scope: Scope) -> dict[Words, Selector]:
    found: dict[Words, Selector] = {}
    sides = _side_spellings(scope, scope.sides[scope.own_sides[0]]) if scope.book else ()
    for side in ("", *sides):
        for selector in scope.own_selectors.values():
            for name in selector_names(scope, selector):
                words = sorted_words(name, SELECTOR_FILLER) + words_of(side)
                found.setdefault(tuple(sorted(words)), selector)
    return found


def selector_names(rulebook: Rulebook, selector: Selector) -> tuple[str, ...]:
    return as_scope(rulebook).names(selector.name, selector.slug, *selector.aliases)


def generic_selectors(book: Scope) -> list[str]:
    return [slug for slug, selector in book.own_selectors.items() if is_generic(selector)]


def selectors_hinted(book: Scope, title: str) -> list[str]:
    """The theatres that a title such as 'Paras at Market Garden' names, but for their years."""
    written, hinted = set(words_of(title)), []
    for selector in book.own_selectors.values():
        is_named = any(place and place <= written for place in _places(book, selector))
        hinted += [selector.slug] * (is_named and selector.name[0].isdigit())
    return hinted


def theatre_under(book: Scope, title: str, text: str) -> str | None:
    """The one that a line names, but for its year. Of several, the title may have that."""
    named = [book.selectors[slug] for slug in selectors_hinted(book, text)]
    named = [each for each in named if _place(text) in _places(book, each)]
    named.sort(key=lambda each: words_of(each.name)[0] not in words_of(title))
    return named[0].slug if named else None


def _places(book: Scope, selector: Selector) -> list[set[str]]:
    return [_place(name) for name in book.names(selector.name)]


def _place(name: str) -> set[str]:
    return {word for word in words_of(name) if not word.isdigit()} - SELECTOR_FILLER


def parts_of(title: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,:;()\[\]|]| [-–—] ", title) if part.strip()]


def army_rule_named(rulebook: Rulebook, text: str) -> str | None:
    """One of those that an army may choose."""
    return _choices_by_key(rulebook).get(key_of(text))


@per_scope
def _choices_by_key(scope: Scope) -> dict[str, str]:
    rules = [scope.special_rules[slug] for rule in scope.own_rules for slug in rule.choices]
    return {key_of(n): each.slug for each in rules for n in scope.names(each.name, *each.aliases)}


def scenario_named(rulebook: Rulebook, text: str) -> str | None:
    """Its slug, or `FREE_PLAY`."""
    return _scenarios_by_words(rulebook).get(sorted_words(text, scenario_filler()))


@per_scope
def _scenarios_by_words(scope: Scope) -> dict[Words, str]:
    found: dict[Words, str] = {}
    for slug, english in {**scope.scenarios, FREE_PLAY: "Free play"}.items():
        for name in scope.names(english, slug):
            found.setdefault(sorted_words(name, scenario_filler()), slug)
    return found


def side_named(rulebook: Rulebook, text: str) -> str | None:
    written = set(words_of(text)) - side_filler()
    named = (side.slug for side in _sides(rulebook) if written <= _side_words(rulebook, side))
    return next(named, None) if written else None


def sides_in(rulebook: Rulebook, title: str) -> list[str]:
    """'US Airborne' names a side, and 'Pray for us' none."""
    written = f" {' '.join(words_of(title))} "
    return [
        side.slug
        for side in rulebook.sides.values()
        if any(
            re.search(rf"\b{re.escape(name)}\b", title.replace(".", ""))
            if len(name) < 3
            else f" {' '.join(words_of(name))} " in written
            for name in _side_spellings(rulebook, side)
        )
    ]


def side_names(rulebook: Rulebook) -> frozenset[str]:
    """In a book, where every unit is the side's, its other names say as little."""
    scope = as_scope(rulebook)
    names = (
        _side_spellings(scope, s) if scope.book else scope.names(s.name) for s in _sides(scope)
    )
    return frozenset(word for own in names for name in own for word in words_of(name))


def _sides(rulebook: Rulebook) -> list[Side]:
    return [rulebook.sides[side] for side in as_scope(rulebook).own_sides]


def _side_spellings(rulebook: Rulebook, side: Side) -> tuple[str, ...]:
    return as_scope(rulebook).names(side.name, side.slug, *side.aliases)


def _side_words(rulebook: Rulebook, side: Side) -> set[str]:
    return {word for name in _side_spellings(rulebook, side) for word in words_of(name)}


def setting_named(rulebook: Rulebook, text: str) -> str | None:
    settings, names = rulebook.settings.items(), as_scope(rulebook).names
    return next((s for s, name in settings if key_of(text) in map(key_of, names(name, s))), None)


def is_category(text: str) -> bool:
    """'HQ', 'Tanks and transports'."""
    written = {word for word in words_of(text) if not word.isdigit()}
    return bool(written) and written <= categories()
