"""The names in a list that are not units': selectors, scenarios, sides, settings and headings."""

import re

from ...engine.catalogue import Side
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector
from ...engine.selector_groups import is_generic
from ...engine.translation import gettext as _
from .scopes import Scope, as_scope, per_scope
from .spelling import VOCABULARY, Words, key_of, sorted_words, word_set, words_of

FREE_PLAY = "free-play"
SELECTOR_FILLER = word_set("platoon zug reinforced theatre theater selector")
SIDE_FILLER = word_set("the free side army list force")
CATEGORIES = word_set(VOCABULARY["headings"]["words"])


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
    for side in ("", *(_side_spellings(scope.sides[scope.own_sides[0]]) if scope.book else ())):
        for selector in scope.own_selectors.values():
            for name in (selector.name, selector.slug, *selector.aliases):
                words = sorted_words(name, SELECTOR_FILLER) + words_of(side)
                found.setdefault(tuple(sorted(words)), selector)
    return found


def generic_selectors(book: Scope) -> list[str]:
    return [slug for slug, selector in book.own_selectors.items() if is_generic(selector)]


def selectors_hinted(book: Scope, title: str) -> list[str]:
    """The theatres that a title such as 'Paras at Market Garden' names, but for their years."""
    written, hinted = set(words_of(title)), []
    for selector in book.own_selectors.values():
        place = _place(selector.name)
        hinted += [selector.slug] * bool(place and place <= written and selector.name[0].isdigit())
    return hinted


def theatre_under(book: Scope, title: str, text: str) -> str | None:
    """The one that a line names, but for its year. Of several, the title may have that."""
    named = [book.selectors[slug] for slug in selectors_hinted(book, text)]
    named = [each for each in named if _place(each.name) == _place(text)]
    named.sort(key=lambda each: words_of(each.name)[0] not in words_of(title))
    return named[0].slug if named else None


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
    return {key_of(name): each.slug for each in rules for name in (each.name, *each.aliases)}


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
    named = (side.slug for side in _sides(rulebook) if written <= _side_words(side))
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
            for name in _side_spellings(side)
        )
    ]


def side_names(rulebook: Rulebook) -> frozenset[str]:
    """In a book, where every unit is the side's, its other names say as little."""
    most = None if as_scope(rulebook).book else 1
    names = (name for side in _sides(rulebook) for name in _side_spellings(side)[:most])
    return frozenset(word for name in names for word in words_of(name))


def _sides(rulebook: Rulebook) -> list[Side]:
    return [rulebook.sides[side] for side in as_scope(rulebook).own_sides]


def _side_spellings(side: Side) -> tuple[str, ...]:
    return (side.name, side.slug, *side.aliases)


def _side_words(side: Side) -> set[str]:
    return {word for name in _side_spellings(side) for word in words_of(name)}


def setting_named(rulebook: Rulebook, text: str) -> str | None:
    settings = rulebook.settings.items()
    return next((s for s, name in settings if key_of(text) in (key_of(s), key_of(name))), None)


def is_category(text: str) -> bool:
    """'HQ', 'Tanks and transports'."""
    written = {word for word in words_of(text) if not word.isdigit()}
    return bool(written) and written <= CATEGORIES
