"""Checks on one unit: that it may be taken, and its quality, men and options."""

from collections.abc import Iterator, Mapping

from .. import words
from ..catalogue import Option
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rulebook import Rulebook
from ..verdict import Problem
from ..vocabulary import UNLISTED, Code, RuleKind


def check(rulebook: Rulebook, platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[Problem]:
    if not unit.offer.fills:
        yield not_allowed(platoon, unit)
    if unit.listed:
        if (unit.unit.quality or unit.quality) not in unit.offer.qualities:
            yield quality(unit)
        if not unit.unit_type.min_men <= unit.men <= unit.unit_type.max_men:
            yield men(unit)
        if unit.unit.options:
            yield from options(rulebook, unit)


def fault(
    code: Code, unit: ResolvedUnit, message: str, source: str = "", rulings: tuple[str, ...] = ()
) -> Problem:
    source = source or unit.unit_type.citation
    return Problem(code, message, source, unit.platoon, (unit.id,), rulings=rulings)


def not_allowed(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Problem:
    """A unit is in one of its selector's slots, and no rule bars it."""
    rule, selector = unit.offer.barred_by, platoon.rules.selector
    if not unit.listed:
        gone = "not" if unit.unit_type.slug == UNLISTED else "no longer"
        message = f"{unit.label} is {gone} in the catalogue."
        return fault(Code.UNIT_NOT_ALLOWED, unit, message, "The catalogue")
    if rule and (unit.offer.slot or unit.unit_type.slug in rule.units):
        support = rule.kind == RuleKind.BAR_SUPPORT and unit.offer.slot
        code = Code.SUPPORT_NOT_ALLOWED if support else Code.UNIT_NOT_ALLOWED
        message = f"{unit.label} can't be taken. {rule.text}"
        return fault(code, unit, message, rule.source, rule.rulings)
    message = f"{unit.label} is not among the choices of the {selector.noun}."
    return fault(Code.UNIT_NOT_ALLOWED, unit, message, selector.source, selector.rulings)


def quality(unit: ResolvedUnit) -> Problem:
    """A unit's quality has a price in its entry, and no rule bars it."""
    chosen, rule = unit.unit.quality or unit.quality, unit.offer.quality_rule
    if rule and chosen in unit.unit_type.cost:
        fact = f"can't be {chosen}" if unit.offer.qualities else "can't be taken"
        message = f"{unit.label} {fact}. {rule.text}"
        return fault(Code.QUALITY_NOT_ALLOWED, unit, message, rule.source, rule.rulings)
    priced = words.listed(unit.unit_type.cost, "or")
    message = f"{unit.label} can't be {chosen}: its entry offers only {priced}."
    return fault(Code.QUALITY_NOT_ALLOWED, unit, message)


def men(unit: ResolvedUnit) -> Problem:
    """A unit's men are within its entry's range; a vehicle has none."""
    unit_type = unit.unit_type
    limit = (
        "but a vehicle takes none"
        if unit_type.is_vehicle
        else f"and must have {words.span(unit_type.min_men, unit_type.max_men)}"
    )
    return fault(Code.MEN_OUT_OF_RANGE, unit, f"{unit.label} has {words.men(unit.men)}, {limit}.")


def options(rulebook: Rulebook, unit: ResolvedUnit) -> Iterator[Problem]:
    """Each option is on offer to the unit, and within its limits."""
    chosen, offered = unit.unit.options, unit.offer.options
    if strays := sorted(chosen.keys() - offered.keys()):
        names = [rulebook.options[s].name if s in rulebook.options else s for s in strays]
        what = "an option that is" if len(names) == 1 else "options that are"
        message = f"{unit.label} has {what} not open to it here: {words.listed(names)}."
        yield fault(Code.OPTION_NOT_ALLOWED, unit, message)
    if breaches := list(option_breaches(offered, chosen, unit.men)):
        message = f"{unit.label}: {'; '.join(breaches)}."
        # The limit of a granted option stands in the rule that grants it, not in the unit's entry.
        grants = [r for s, r in unit.offer.grants.items() if chosen.get(s, 0) > offered[s].max]
        source, rulings = (grants[0].source, grants[0].rulings) if grants else ("", ())
        yield fault(Code.OPTION_LIMIT, unit, message, source, rulings)


def option_breaches(
    offered: Mapping[str, Option], chosen: Mapping[str, int], men: int
) -> Iterator[str]:
    """Options keep to their maximum, one to a group, what they require, and the men to hand."""
    groups: dict[str, Option] = {}
    taken = 0
    for slug, option in offered.items():
        if not (count := chosen.get(slug)):
            continue
        taken += option.takes * count
        if count > option.max:
            yield f"the limit for {option.name} is {option.max}, and it has {count:,}"
        if option.requires and option.requires not in chosen:
            needed = offered.get(option.requires)
            yield f"{option.name} needs the {needed.name if needed else option.requires}"
        if option.group and groups.setdefault(option.group, option) is not option:
            yield f"{option.name} can't go with {groups[option.group].name}"
    if taken > (hands := max(men - 1, 0)):
        yield f"the weapons need {words.men(taken)}, and it has {hands} besides its leader"
