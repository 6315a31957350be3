"""Which scopes a list may be written in, by its terms, its headings and its units' names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..common import heavy
from ..engine.catalogue import UnitType
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.rules import units_of
from ..engine.vocabulary import UNLISTED
from .draft import DraftForce
from .names import headings
from .names.scopes import Scope, per_scope, scopes_of
from .names.spelling import key_of
from .names.units import unit_names
from .names.vocabulary import export_pattern

# So many different names are enough to tell an army by.
MAX_NAMES = 40
MAX_HEADINGS = 12
# A selector's name counts for more than a unit's.
SELECTOR_VOTES = 3
# The other player's army may follow.
OPPONENT = re.compile(r"(?i)\b(?:vs?|versus|against|anti|contre|gegen)\b.*")
SIDE_LABEL = re.compile(rf"(?i)\W*(?:{export_pattern('Side', 'Army')}|nation|faction)\W*:")


@dataclass(frozen=True, slots=True)
class Shortlist:
    """`scopes` know its names equally well. `sides` are those that its headings name."""

    scopes: Sequence[Scope]
    sides: Sequence[str] = ()


class Votes(NamedTuple):
    """How many of a list's names a scope knows, and how many of those in full."""

    known: int
    exact: int

    @property
    def total(self) -> int:
        return self.known + self.exact


def shortlist(rulebook: Rulebook, sketch: DraftForce, asked_side: str | None) -> Shortlist:
    """`sketch` is a roster's outline, or any other list as read with the supplement's names."""
    scopes = scopes_of(rulebook)
    supplement, books = scopes.supplement, [*scopes.books.values()]
    if sketch.complete:
        selectors = (rulebook.selectors.get(platoon.selector) for platoon in sketch.platoons)
        army = next((each.army for each in selectors if each and each.army), "")
        return Shortlist([scopes.books.get(army, supplement)])
    if sketch.scenario in rulebook.scenarios:
        terms = [each for each in rulebook.terms.values() if each.scenario == sketch.scenario]
        books = [b for b in books if any(b.own_selectors.keys() & t.platoons for t in terms)]
    if asked_side:
        books = [book for book in books if asked_side in book.own_sides]
    if not books:
        return Shortlist([supplement])
    rest = [supplement] if not asked_side or asked_side in supplement.own_sides else []
    own = _selectors_named(supplement, sketch) if rest else []
    if sketch.army:
        return Shortlist(_of_roster(sketch, own, rest, books, bool(asked_side)))
    titles = _titles(supplement, sketch)
    named = [sketch.side] if sketch.side else _sides_in(rulebook, titles)
    if rest and not named and (sides := _plain_sides(supplement, sketch)):
        books = [book for book in books if book.own_sides[0] in sides]
        knows_all = all(unit_names(supplement).exactly(each.name) for each in sketch.units)
        books = [book for book in books if not knows_all or _heads(book, titles)]
    if own:
        # Several armies have a 1944 Normandy, and only one has a Sicherung Zug.
        others = set(named) - set(supplement.own_sides)
        books = [b for b in books if _has_all(b, own) or others & set(b.own_sides)]
    return Shortlist(_by_votes([*rest, *books], sketch, titles, named), named)


def fallbacks(supplement: Scope, force: Force) -> Iterator[Scope]:
    """The books of its side whose generic platoons have a place for each of its units."""
    slugs = {unit.slug for unit in force.units} - {UNLISTED}
    for book in scopes_of(supplement).books.values():
        if force.side in book.own_sides:
            generic = (book.selectors[slug] for slug in headings.generic_selectors(book))
            if slugs <= units_of(generic):
                yield book


def _of_roster(
    sketch: DraftForce, own: list[str], rest: list[Scope], books: list[Scope], is_asked: bool
) -> list[Scope]:
    """A tool names its catalogue, so only the player's own choice leads to another army."""
    book = next((each for each in books if each.book == sketch.army), None)
    if not book or not _has_all(book, own):
        return rest or books
    # Easy Army has the Partisans in France's book.
    allies = [each for each in books if each is not book and each.own_sides == book.own_sides]
    book = _by_votes([book, *allies], sketch, (), ())[0]
    if any(each.army == book.book for scope in rest for each in scope.own_units.values()):
        return [book] if _heads(book, [p.selector for p in sketch.platoons]) else rest
    return [*rest, book] if is_asked else [book]


def _selectors_named(scope: Scope, sketch: DraftForce) -> list[str]:
    """A roster's theatre comes before the platoon's own name."""
    texts = (
        text for p in sketch.platoons for text in (p.selector, p.name)[: 1 + bool(sketch.army)]
    )
    named = (headings.selector_named(scope, text) for text in texts)
    return [selector.name for selector in named if selector]


def _has_all(book: Scope, selectors: Sequence[str]) -> bool:
    return all(headings.selector_named(book, name) for name in selectors)


def _heads(book: Scope, titles: Sequence[str]) -> bool:
    """Players head any platoon 'Reinforced Platoon', so that names none."""
    parts = (part for title in titles for part in (title, *headings.parts_of(title)))
    return any(headings.says_which(p) and headings.selector_named(book, p) for p in parts)


def _titles(supplement: Scope, sketch: DraftForce) -> list[str]:
    """What stands above the first unit that is known, or heads a platoon."""
    names = unit_names(supplement)
    known = (unit.line or 0 for unit in sketch.units[:MAX_HEADINGS] if names.exactly(unit.name))
    first = next(known, MAX_HEADINGS)
    titles = [sketch.name, *(each for p in sketch.platoons for each in (p.selector, p.name))]
    for line in sketch.skipped:
        titles += [line.source] * bool((line.line or 0) < first or SIDE_LABEL.match(line.source))
    for unit in sketch.units[:2]:
        # 'Paras at Arnhem (British)' passes for a unit.
        is_title = (unit.line or first) < first or (unit is sketch.units[0] and unit.options)
        titles += [unit.source] * bool(is_title and not (unit.quality or unit.men))
    titles = [title for title in titles if title][:MAX_HEADINGS]
    # A theatre's year may be in the first title, and its place in the next.
    if year := re.search(r"\b19\d\d\b", sketch.name):
        titles += [f"{year[0]} {title}" for title in titles[1:2]]
    return titles


def _sides_in(rulebook: Rulebook, titles: Sequence[str]) -> list[str]:
    return [s for title in titles for s in headings.sides_in(rulebook, OPPONENT.sub("", title))]


def _plain_sides(supplement: Scope, sketch: DraftForce) -> set[str]:
    """Those of its units, if most have no namesake abroad. No other army need then be indexed."""
    names, abroad = unit_names(supplement), _names_abroad(supplement)
    written = [unit.name for unit in sketch.units[:MAX_NAMES]]
    own = [
        found.unit_types[0]
        for name in written
        if (found := names.exactly(name))
        and abroad.isdisjoint(map(key_of, (name, *(each.name for each in found.unit_types))))
    ]
    sides = {side for each in own for side in names.sides(each)}
    return sides if 2 * len(own) > len(written) else set()


@per_scope
def _names_abroad(supplement: Scope) -> set[str]:
    """Those of the supplement's names that another side's unit has too, as keys."""
    armies = {army for side in supplement.own_sides for army in supplement.sides[side].armies}
    abroad = (each for each in supplement.unit_types.values() if each.army not in armies)
    own = _names_of(supplement, supplement.own_units.values())
    return set(map(key_of, _names_of(supplement, abroad) & own))


def _names_of(scope: Scope, unit_types: Iterable[UnitType]) -> set[str]:
    return {name.casefold() for u in unit_types for name in scope.names(u.name, *u.aliases)}


def _by_votes(
    scopes: Sequence[Scope], sketch: DraftForce, titles: Sequence[str], named: Sequence[str]
) -> Sequence[Scope]:
    """A side that a heading names is believed, unless it has under half as many of the units."""
    written = list(dict.fromkeys(unit.name for unit in sketch.units))[:MAX_NAMES]
    believed = [scope for scope in scopes if not set(named).isdisjoint(scope.own_sides)]
    # Where it knows most of the units, no other army need be indexed.
    if sketch.side or any(_votes(scope, written).total > len(written) for scope in believed):
        scopes = believed or scopes
    if len(scopes) == 1:
        return scopes
    votes = {scope: _votes(scope, written) for scope in scopes}
    most = max(each.total for each in votes.values())
    scopes = [scope for scope in believed if 2 * votes[scope].total >= most] or scopes
    for scope in scopes:
        # A first line that was taken for a title may be another army's unit.
        is_unit = scope.book and not named and unit_names(scope).exactly(sketch.name)
        more = SELECTOR_VOTES * _heads(scope, titles) + bool(is_unit)
        votes[scope] = Votes(votes[scope].known + more, votes[scope].exact + more)
    best = max((votes[scope] for scope in scopes), key=lambda each: each.total)
    # One that knows as many names stays in, though it has fewer of them in full.
    known = [scope for scope in scopes if votes[scope].known >= best.known]
    return sorted(known, key=lambda scope: (bool(scope.book), -votes[scope].total))


def _votes(scope: Scope, written: Sequence[str]) -> Votes:
    heavy.check()
    names = unit_names(scope)
    found = [names.exactly(name) or names.partly(name) for name in written]
    return Votes(sum(map(bool, found)), sum(each.is_exact for each in found))
