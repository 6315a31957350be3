"""Checks on what one platoon holds: its slots, and the limits that count across its units."""

from collections import defaultdict
from collections.abc import Iterator

from .. import words
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rules import Rule, Slot
from ..verdict import Problem
from ..vocabulary import Code, RuleKind


def check(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    filled: dict[str, list[ResolvedUnit]] = defaultdict(list)
    for unit in platoon.units:
        if slot := unit.offer.fills:
            filled[slot.slug].append(unit)
    for slot in platoon.rules.slots.values():
        units = filled.get(slot.slug, [])
        if slot.core_min or len(units) < slot.min:
            yield from too_few(platoon, slot, units)
        if units and (slot.caps or (slot.max is not None and len(units) > slot.max)):
            yield from too_many(platoon, slot, units)
    yield from quality_limits(platoon)
    yield from grant_limits(platoon)


def too_few(platoon: ResolvedPlatoon, slot: Slot, units: list[ResolvedUnit]) -> Iterator[Problem]:
    """A slot holds its minimum, and its core minimum from the core list."""
    core = sum(1 for unit in units if unit.unit_type.slug in slot.core)
    if core < slot.core_min:
        message = f"{platoon.subject} needs {slot.core_min} {slot.core_name}"
        count, wanted = core, tuple(slug for slug in slot.units if slug in slot.core)
    elif len(units) < slot.min:
        message = f"{platoon.subject} needs {slot.counted(slot.min)}"
        count, wanted = len(units), slot.units
    else:
        return
    message += f" and has {words.or_none(count)}."
    ids = tuple(unit.id for unit in units)
    yield Problem(
        Code.SLOT_MIN,
        message,
        slot.source,
        platoon.index,
        ids,
        slot.slug,
        slot.rulings,
        wanted,
        missing=max(slot.core_min - core, slot.min - len(units)),
    )


def too_many(platoon: ResolvedPlatoon, slot: Slot, units: list[ResolvedUnit]) -> Iterator[Problem]:
    """A slot holds at most its maximum, and at most its cap of any one unit."""
    excesses = []
    if slot.max is not None and len(units) > slot.max:
        excesses.append((slot.counted(slot.max), units))
    for slug, cap in slot.caps.items():
        same = [unit for unit in units if unit.unit_type.slug == slug]
        if len(same) > cap:
            excesses.append((f"{cap} {same[0].unit_type.name}", same))
    if excesses:
        message = " ".join(
            f"{platoon.subject} may have {limit} and has {len(found)}." for limit, found in excesses
        )
        ids = tuple(dict.fromkeys(unit.id for _, found in excesses for unit in found))
        yield Problem(
            Code.SLOT_MAX, message, slot.source, platoon.index, ids, slot.slug, slot.rulings
        )


def quality_limits(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    """Only so many units of a platoon may have a certain quality."""
    for rule in platoon.rules.of_kind(RuleKind.QUALITY_LIMIT):
        units = [
            u for u in platoon.units if u.quality in rule.qualities and rule.matches(u.unit_type)
        ]
        yield from _over_limit(Code.QUALITY_NOT_ALLOWED, platoon, rule, units)


def grant_limits(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    """Only so many units of a platoon may take a granted option."""
    for rule in platoon.rules.of_kind(RuleKind.GRANT):
        if rule.option and rule.count is not None:
            slug = rule.option.slug
            units = [
                u for u in platoon.units if slug in u.unit.options and rule.matches(u.unit_type)
            ]
            yield from _over_limit(Code.OPTION_LIMIT, platoon, rule, units)


def _over_limit(
    code: Code, platoon: ResolvedPlatoon, rule: Rule, units: list[ResolvedUnit]
) -> Iterator[Problem]:
    if len(units) > (rule.count or 0):
        message = f"{rule.text} {platoon.subject} has {len(units)}."
        ids = tuple(unit.id for unit in units)
        yield Problem(
            code,
            message,
            rule.source,
            platoon.index,
            ids,
            rulings=rule.rulings,
            excess=len(units) - (rule.count or 0),
            about=rule.option.slug if rule.option else "",
        )
