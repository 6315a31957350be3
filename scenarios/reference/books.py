"""Whose each selector, unit and special rule is: the supplement's, or a side's army books'."""

from collections import defaultdict
from collections.abc import Iterator

from armies.engine.catalogue import UnitType
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Selector

# In place of a side's slug. It also has whatever no army book uses.
SUPPLEMENT = ""

Books = dict[str, set[str]]


def book_of(selector: Selector) -> str:
    return selector.side if selector.army else SUPPLEMENT


def books_of_units(rulebook: Rulebook) -> Books:
    books: Books = defaultdict(set)
    for selector in rulebook.selectors.values():
        for slug in selector.units:
            books[slug].add(book_of(selector))
    for terms in rulebook.terms.values():
        added = (u for each in terms.platoons.values() for slot in each.slots for u in slot.units)
        for slug in (*added, *(given.unit for given in terms.given)):
            books[slug].add(SUPPLEMENT)
    return {slug: books[slug] or {SUPPLEMENT} for slug in rulebook.unit_types}


def books_of_rules(rulebook: Rulebook, of_units: Books) -> Books:
    books: Books = defaultdict(set)
    for unit, own in of_units.items():
        for slug in rules_of_unit(rulebook.unit_types[unit]):
            books[slug] |= own
    for selector in rulebook.selectors.values():
        for slug in rules_given_in(rulebook, selector):
            books[slug].add(book_of(selector))
    # The slug of an army's own version of a rule starts with the army's.
    for side in rulebook.sides.values():
        starts = tuple(f"{army}-" for army in side.armies)
        for slug in rulebook.special_rules:
            if not books[slug] and slug.startswith(starts):
                books[slug].add(side.slug)
    return {slug: books[slug] or {SUPPLEMENT} for slug in rulebook.special_rules}


def rules_of_unit(unit_type: UnitType) -> tuple[str, ...]:
    return (*unit_type.special_rules, *(each.adds_rule for each in unit_type.options.values()))


def rules_given_in(rulebook: Rulebook, selector: Selector) -> Iterator[str]:
    for rule in rulebook.rules_in(selector):
        yield from (rule.special_rule, *rule.choices, rule.option.adds_rule if rule.option else "")
