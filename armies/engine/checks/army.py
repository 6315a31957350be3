"""Checks on what belongs to the whole army: its free units, and the rules that it chooses."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import words
from ..grammar import in_english
from ..resolve import ResolvedForce, ResolvedUnit
from ..rules import Rule
from ..translation import Message
from ..verdict import Problem
from ..vocabulary import Code, Hint, RuleKind
from . import messages


def has_rules(resolved: ResolvedForce) -> bool:
    for platoon in resolved.platoons:
        if platoon.rules.has_army_rules:
            return True
    return bool(resolved.force.army_rules)


def check(resolved: ResolvedForce) -> Iterator[Problem]:
    yield from _choices(resolved)
    for unit in resolved.units.values():
        if (rule := unit.offer.free_rule) and unit.offer.fills:
            why = why_not_free(resolved, rule, unit.platoon) or _why_no_copy(resolved, rule, unit)
            if why:
                message = messages.BARRED.format(unit=unit.label, rule=why)
                yield Problem.of_unit(Code.UNIT_NOT_ALLOWED, unit, message, rule.citation_lazy)


def hints(resolved: ResolvedForce) -> Iterator[Problem]:
    for number, rule in enumerate(unchosen(resolved), 1):
        message = messages.RULE_HAS_NONE.format(rule=rule.text, holder=messages.THE_FORCE)
        yield Problem(Hint.ARMY_RULE_UNCHOSEN, message, rule.citation_lazy, rule=number)


def unchosen(resolved: ResolvedForce) -> list[Rule]:
    """The choices that are still to be made."""
    chosen = set(resolved.army_rules)
    return [r for r in resolved.rules_of_kind(RuleKind.CHOICE) if chosen.isdisjoint(r.choices)]


def why_not_free(resolved: ResolvedForce, rule: Rule, platoon: int) -> Message | None:
    """The first platoon to take a free unit has the army's. Its slot limits it there."""
    holder = next((u for u in resolved.units.values() if _is_free_by(u, rule)), None)
    if holder and holder.platoon != platoon:
        return messages.FREE_TAKEN.format(rule=rule.text)
    if (has := len(earners(resolved, rule))) < (rule.needs_count or 0):
        return messages.FREE_UNEARNED.format(rule=rule.text, has=has)
    return None


def earners(resolved: ResolvedForce, rule: Rule) -> list[ResolvedUnit]:
    """The units that earn a free one, the cheapest first."""
    units = [unit for unit in resolved.units.values() if unit.unit.slug in rule.needs_units]
    units = [unit for unit in units if not rule.qualities or unit.quality in rule.qualities]
    return sorted(units, key=lambda unit: unit.catalogue_price)


def _is_free_by(unit: ResolvedUnit, rule: Rule) -> bool:
    return bool(unit.offer.free_rule and unit.offer.fills) and rule.matches(unit.unit_type)


def _why_no_copy(resolved: ResolvedForce, rule: Rule, free: ResolvedUnit) -> Message | None:
    paid = earners(resolved, rule) if rule.is_copy else []
    cheapest = [unit for unit in paid if unit.catalogue_price == paid[0].catalogue_price]
    for unit in cheapest:
        more = (n > unit.unit.options.get(slug, 0) for slug, n in free.unit.options.items())
        if free.men <= unit.men and not any(more):
            return None
    return messages.FREE_NOT_A_COPY.format(rule=rule.text, unit=paid[0].label) if paid else None


def _choices(resolved: ResolvedForce) -> Iterator[Problem]:
    """The force chooses one rule at most from each choice, and no other. `about` should go."""
    choices, chosen = choices_of(resolved), resolved.force.army_rules
    name = resolved.rulebook.special_rule_name
    for slug in chosen:
        if not any(slug in choice.offered for choice in choices):
            message = messages.ARMY_RULE_BARRED.format(name=name(slug))
            yield Problem(
                Code.OPTION_NOT_ALLOWED, message, resolved.terms.citation_lazy, about=slug
            )
    has = dict.fromkeys([*resolved.army_rules, *chosen])
    for choice in choices:
        if len(own := [slug for slug in has if slug in choice.offered]) > 1:
            names = words.listed_lazy(map(name, own))
            message = messages.ARMY_RULE_CLASH.format(rule=choice.rule.text, names=names)
            last = next((slug for slug in reversed(chosen) if slug in own), "")
            yield Problem(Code.OPTION_LIMIT, message, choice.rule.citation_lazy, about=last)


class Choice(NamedTuple):
    rule: Rule
    offered: frozenset[str]


def choices_of(resolved: ResolvedForce) -> list[Choice]:
    """Rules with one text are one choice, of which each platoon may offer a part."""
    found: dict[str, Choice] = {}
    for rule in resolved.rules_of_kind(RuleKind.CHOICE):
        first, offered = found.get(text := in_english(rule.text), (rule, frozenset[str]()))
        found[text] = Choice(first, offered.union(rule.choices))
    return list(found.values())
