"""The back of the roster: the special rules that this force uses, and no others."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..engine import words
from ..engine.catalogue import SpecialRule
from ..engine.resolve import ResolvedForce
from ..engine.translation import gettext as _
from . import loadout
from .lines import Citation, RuleLine


def rules_in_use(resolved: ResolvedForce) -> list[SpecialRule]:
    """Those of its units, weapons, army, given figures, emplacements and scenario, by name."""
    rulebook, terms = resolved.rulebook, resolved.terms
    given = [unit for each in terms.given if (unit := loadout.resolve_given(resolved, each))]
    units = [*resolved.units.values(), *given]
    carried = {slug for unit in units for slug in loadout.weapon_slugs(unit)}

    slugs = {rule.slug for unit in units for rule in loadout.rules_of(rulebook, unit)}
    slugs.update(terms.special_rules)
    slugs.update(rule.slug for unit in units for rule in loadout.weapon_rules_of(rulebook, unit))
    slugs.update(*(figures.special_rules for figures in terms.given))
    for slug in resolved.force.emplacements.keys() & rulebook.emplacements.keys():
        slugs.update(rulebook.emplacements[slug].special_rules)
    slugs = {rule.slug for rule in loadout.rules_for(rulebook, slugs, carried)}
    rules = (rulebook.special_rules[slug] for slug in sorted({*slugs, *resolved.army_rules}))
    return sorted(rules, key=lambda rule: words.folded(rule.name))


def summaries(rules: Iterable[SpecialRule]) -> tuple[RuleLine, ...]:
    return tuple(rule_line(rule) for rule in rules if rule.summary)


def rule_line(rule: SpecialRule) -> RuleLine:
    in_full = paragraphs(rule.summary) or (_("Look it up in the book."),)
    return RuleLine(rule.name, in_full, rule.citation, paragraphs(rule.short_summary))


def named_only(rules: Iterable[SpecialRule]) -> tuple[Citation, ...]:
    """Grouped by book, since there is nothing to say of them but where to look."""
    books: dict[str, list[str]] = defaultdict(list)
    for rule in rules:
        if not rule.summary:
            books[rule.citation].append(rule.name)
    return tuple(Citation(book, tuple(names)) for book, names in sorted(books.items()))


def paragraphs(text: str) -> tuple[str, ...]:
    return tuple(" ".join(block.split()) for block in re.split(r"\n\s*\n", text) if block.strip())
