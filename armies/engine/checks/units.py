"""Checks on each unit: that it may be taken, and its quality, men and options."""

from collections.abc import Iterator, Mapping

from .. import words
from ..catalogue import Option
from ..labels import QUALITY_WORDS
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rulebook import THE_CATALOGUE
from ..translation import Message
from ..verdict import Problem
from ..vocabulary import UNLISTED, Code, RuleKind
from . import messages


def check(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    for unit in platoon.units:
        offer, options = unit.offer, unit.unit.options
        if not offer.fills:
            yield _not_allowed(platoon, unit)
        if not unit.listed:
            continue
        if (unit.unit.quality or unit.quality) not in offer.qualities:
            yield _quality(unit)
        if not unit.unit_type.min_men <= unit.men <= unit.unit_type.max_men:
            yield _men(unit)
        if options and not options.keys() <= offer.options.keys():
            yield _not_on_offer(unit)
        if options and (faults := option_faults(offer.options, options, unit.men)):
            yield _option_limit(unit, faults)


def _not_allowed(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Problem:
    """A unit is in one of its selector's slots, and no rule bars it."""
    rule, selector, code = unit.offer.barred_by, platoon.rules.selector, Code.UNIT_NOT_ALLOWED
    if not unit.listed:
        message = messages.UNLISTED if unit.unit_type.slug == UNLISTED else messages.LOST_UNIT
        return Problem.of_unit(code, unit, message.format(unit=unit.label), THE_CATALOGUE)
    if rule and (unit.offer.slot or unit.unit_type.slug in rule.units):
        if rule.kind == RuleKind.BAR_SUPPORT and unit.offer.slot:
            code = Code.SUPPORT_NOT_ALLOWED
        message = messages.BARRED.format(unit=unit.label, rule=rule.text)
        return Problem.of_unit(code, unit, message, rule.citation_lazy, rule.rulings)
    message = messages.NO_SLOT.format(unit=unit.label, platoon=selector.noun_lazy)
    return Problem.of_unit(code, unit, message, selector.citation_lazy, selector.rulings)


def _quality(unit: ResolvedUnit) -> Problem:
    """A unit's quality has a price in its unit type, and no rule bars it."""
    chosen, rule = unit.unit.quality or unit.quality, unit.offer.quality_rule
    quality = QUALITY_WORDS[chosen]
    if rule and chosen in unit.unit_type.cost:
        message = messages.QUALITY_BARRED if unit.offer.qualities else messages.BARRED
        message = message.format(unit=unit.label, quality=quality, rule=rule.text)
        return Problem.of_unit(
            Code.QUALITY_NOT_ALLOWED, unit, message, rule.citation_lazy, rule.rulings
        )
    priced = words.listed_lazy((QUALITY_WORDS[slug] for slug in unit.unit_type.cost), "or")
    message = messages.QUALITY_UNPRICED.format(unit=unit.label, quality=quality, priced=priced)
    return Problem.of_unit(Code.QUALITY_NOT_ALLOWED, unit, message)


def _men(unit: ResolvedUnit) -> Problem:
    """A unit's men are within its unit type's range; a vehicle has none."""
    message = messages.MEN_IN_VEHICLE if unit.unit_type.is_vehicle else messages.MEN
    allowed = words.span_lazy(unit.unit_type.min_men, unit.unit_type.max_men)
    message = message.format(unit=unit.label, men=words.MEN.format(count=unit.men), range=allowed)
    return Problem.of_unit(Code.MEN_OUT_OF_RANGE, unit, message)


def _not_on_offer(unit: ResolvedUnit) -> Problem:
    slugs = sorted(unit.unit.options.keys() - unit.offer.options.keys())
    names = words.listed_lazy(map(unit.option_name, slugs))
    message = messages.NOT_ON_OFFER.format(count=len(slugs), unit=unit.label, options=names)
    return Problem.of_unit(Code.OPTION_NOT_ALLOWED, unit, message)


def _option_limit(unit: ResolvedUnit, faults: list[Message]) -> Problem:
    joined = words.joined_lazy(words.TWO_CLAUSES, faults)
    message = messages.OPTION_FAULTS.format(unit=unit.label, faults=joined)
    # The limit of a granted option is in the rule that grants it, not in the unit type.
    for slug, rule in unit.offer.grants.items():
        if unit.unit.options.get(slug, 0) > unit.offer.options[slug].max:
            return Problem.of_unit(
                Code.OPTION_LIMIT, unit, message, rule.citation_lazy, rule.rulings
            )
    return Problem.of_unit(Code.OPTION_LIMIT, unit, message)


def option_faults(
    offered: Mapping[str, Option], chosen: Mapping[str, int], men: int
) -> list[Message]:
    """Options keep to their maximum, one to a group, what they require, and the unit's men."""
    faults = []
    groups: dict[str, Option] = {}
    needed = 0
    for slug in offered:
        if slug not in chosen or not (count := chosen[slug]):
            continue
        option = offered[slug]
        needed += option.takes * count
        if count > option.max:
            faults += [messages.OPTION_MAX.format(option=option.name, limit=option.max, has=count)]
        elif option.had_by and count > (without := max(men - option.had_by, 0)):
            buyers = words.MEN.format(count=count)
            faults += [messages.OPTION_HAD.format(option=option.name, men=buyers, has=without)]
        if option.requires and option.requires not in chosen:
            other = offered[option.requires].name if option.requires in offered else option.requires
            faults += [messages.OPTION_NEEDS.format(option=option.name, other=other)]
        if option.group and (first := groups.setdefault(option.group, option)) is not option:
            faults += [messages.OPTION_CLASH.format(option=option.name, other=first.name)]
    if needed and needed > (free := max(men - 1, 0)):
        faults += [messages.OPTION_MEN.format(men=words.MEN.format(count=needed), has=free)]
    return faults
