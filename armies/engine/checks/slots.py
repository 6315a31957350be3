"""Checks on what one platoon holds: its slots, and the limits that count across its units."""

from collections.abc import Iterator, Mapping

from .. import words
from ..catalogue import UnitType
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rules import Rule, Slot
from ..translation import Message, Text
from ..verdict import Problem
from ..vocabulary import Code
from . import messages


def check(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    filled = platoon.units_by_slot()
    for slug, slot in platoon.rules.slots.items():
        units = filled.get(slug, [])
        if slot.core_min or len(units) < slot.min:
            yield from _too_few(platoon, slot, units)
        if units and (slot.caps or (slot.max is not None and len(units) > slot.max)):
            yield from _too_many(platoon, slot, units)
    yield from shared_limits(platoon)
    if platoon.rules.required_options:
        yield from required_options(platoon)


def _too_few(platoon: ResolvedPlatoon, slot: Slot, units: list[ResolvedUnit]) -> Iterator[Problem]:
    """A slot holds its minimum, and its core minimum from the core list."""
    core = len([unit for unit in units if unit.unit_type.slug in slot.core])
    noun: Text
    if core < slot.core_min:
        limit, noun, count = slot.core_min, slot.core_name, core
        wanted = tuple(slug for slug in slot.units if slug in slot.core)
    elif len(units) < slot.min:
        limit, noun, count, wanted = slot.min, slot.noun_lazy(slot.min), len(units), slot.units
    else:
        return
    message = messages.SLOT_MIN if count else messages.SLOT_EMPTY
    yield Problem(
        Code.SLOT_MIN,
        message.format(platoon=platoon.subject, limit=limit, units=noun, has=count),
        slot.citation_lazy,
        platoon.index,
        tuple(unit.id for unit in units),
        slot.slug,
        slot.rulings,
        wanted,
        missing=max(slot.core_min - core, slot.min - len(units)),
    )


def _too_many(platoon: ResolvedPlatoon, slot: Slot, units: list[ResolvedUnit]) -> Iterator[Problem]:
    """A slot holds at most its maximum, and at most its cap of any one unit."""
    excesses: list[tuple[Message, int, Text, list[ResolvedUnit]]] = []
    if slot.max is not None and len(units) > slot.max:
        excesses.append((messages.SLOT_MAX, slot.max, slot.noun_lazy(slot.max), units))
    for slug, cap in slot.caps.items():
        same = [unit for unit in units if unit.unit_type.slug == slug]
        if len(same) > cap:
            excesses.append((messages.UNIT_MAX, cap, same[0].unit_type.name, same))
    if excesses:
        sentences = (
            sentence.format(platoon=platoon.subject, limit=n, units=noun, has=len(found))
            for sentence, n, noun, found in excesses
        )
        message = words.joined_lazy(messages.TWO_SENTENCES, sentences)
        ids = tuple(dict.fromkeys(unit.id for *_, found in excesses for unit in found))
        yield Problem(
            Code.SLOT_MAX, message, slot.citation_lazy, platoon.index, ids, slot.slug, slot.rulings
        )


def shared_limits(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    """Only so many units of a platoon may have a quality, a granted option, or more of one."""
    for number, rule in enumerate(platoon.rules.shared_limits, 1):
        ids = [
            unit.id
            for unit in platoon.units
            if rule.is_used_by(unit.unit_type, unit.quality, unit.unit.options)
        ]
        if (excess := len(ids) - (rule.count or 0)) > 0:
            yield Problem(
                Code.QUALITY_NOT_ALLOWED if rule.qualities else Code.OPTION_LIMIT,
                messages.RULE_HAS.format(rule=rule.text, holder=platoon.subject, has=len(ids)),
                rule.citation_lazy,
                platoon.index,
                tuple(ids),
                rulings=rule.rulings,
                excess=excess,
                about=rule.option.slug if rule.option else " ".join(rule.options),
                rule=number,
            )


def required_options(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    """Some unit must have the option, or the rule that it gives. `units` could take it."""
    for number, rule in enumerate(platoon.rules.required_options, 1):
        units = [u for u in platoon.units if u.offer.fills and rule.matches(u.unit_type)]
        able = [unit.id for unit in units if not meets(rule, unit.unit_type, unit.unit.options)]
        has = len(units) - len(able)
        if able and rule.option and has < (rule.min or 0):
            message = messages.RULE_HAS if has else messages.RULE_HAS_NONE
            yield Problem(
                Code.SLOT_MIN,
                message.format(rule=rule.text, holder=platoon.subject, has=has),
                rule.citation_lazy,
                platoon.index,
                tuple(able),
                rulings=rule.rulings,
                about=rule.option.slug,
                rule=number,
            )


def meets(rule: Rule, unit_type: UnitType, options: Mapping[str, int]) -> bool:
    """Whether such a unit counts towards a granted option's `min`."""
    if rule.option is None or not rule.matches(unit_type):
        return False
    return rule.option.slug in options or rule.option.adds_rule in unit_type.special_rules
