"""A unit's quality, men and options. No change leaves an option dangling."""

from collections.abc import Container, Mapping
from dataclasses import replace

from .. import words
from ..catalogue import Option
from ..checks.army import earners
from ..checks.slots import required_options
from ..checks.units import option_faults
from ..force import Force, Unit, with_changed
from ..labels import QUALITY_WORDS
from ..offers import Offer
from ..resolve import ResolvedForce, ResolvedUnit
from ..translation import Message, Text, gettext_lazy as _
from ..vocabulary import UNLISTED
from . import summaries
from .base import Edited, EditError, find_unit

LEAVES = _("{unit} leaves {vehicle}.")
RESIZED = _("{name} goes from {old} to {new}.")
GIVES_UP = _("{unit} gives up {what}.")


def set_quality(before: ResolvedForce, id: str, quality: str) -> Edited:
    """An unlisted unit may have a blank one, which leaves it unstated."""
    unit = find_unit(before, id)
    if not quality and unit.unit.slug == UNLISTED:
        force = with_changed(before.force, replace(unit.unit, quality=None))
        return Edited(force, summaries.NO_QUALITY.format(unit=unit.label))
    if quality not in unit.unit_type.cost:
        priced = words.listed_lazy((QUALITY_WORDS[slug] for slug in unit.unit_type.cost), "or")
        raise EditError(_("{unit} is priced only as {priced}.", unit=unit.label, priced=priced))
    changed = at_quality(unit, quality)
    notes = lost_notes(unit, changed.options)
    if changed.men not in (None, unit.men):
        notes += (
            RESIZED.format(name=unit.label, old=unit.men, new=words.MEN.format(count=changed.men)),
        )
    summary = summaries.SET_QUALITY.format(unit=unit.label, quality=QUALITY_WORDS[quality])
    return Edited(with_changed(before.force, changed), summary, notes)


def at_quality(unit: ResolvedUnit, quality: str) -> Unit:
    """Where men or options differ by quality, it keeps what it can of them."""
    changed, offer = replace(unit.unit, quality=quality), unit.offer.at(quality)
    if offer is unit.offer:
        return changed
    men = offer.unit_type.nearest_men(unit.men)
    options = within_limits(offer.options, changed.options, men)
    is_unset = changed.men is None and men == unit.men == offer.unit_type.min_men
    return replace(changed, men=None if is_unset else men, options=options)


def set_men(before: ResolvedForce, id: str, men: int) -> Edited:
    unit = find_unit(before, id)
    unit_type = unit.unit_type
    if not unit_type.min_men <= men <= unit_type.max_men:
        allowed = words.span_lazy(unit_type.min_men, unit_type.max_men)
        raise EditError(_("{unit} has {range} men.", unit=unit.label, range=allowed))
    options = unit.unit.options
    if men < unit.men:
        options = within_men(unit.offer.options, dict(options), men)
    force = with_changed(before.force, replace(unit.unit, men=men, options=options))
    summary = summaries.SET_COUNT.format(name=unit.label, amount=words.MEN.format(count=men))
    return Edited(force, summary, lost_notes(unit, options))


def step_men(before: ResolvedForce, id: str, step: int) -> Edited:
    """Stops at the unit type's limits, so that one click too many does no harm."""
    unit = find_unit(before, id)
    return set_men(before, id, unit.unit_type.nearest_men(unit.men + step))


def step_option(before: ResolvedForce, id: str, slug: str, step: int) -> Edited:
    unit = find_unit(before, id)
    offered, had = unit.offer.options, unit.unit.options.get(slug, 0)
    option = offered.get(slug)
    if option is None and step > 0:
        raise EditError(_("That option is not on offer to {unit}.", unit=unit.label))
    count = min(max(had + step, 0), option.max) if option else 0
    if option and count > had and (why := why_no_more(unit, option)):
        raise EditError(_("{option}: {reason}", option=option.name, reason=why))
    options = with_count(offered, unit.unit.options, slug, count)
    changed = replace(unit.unit, options=options)
    notes = lost_notes(unit, {**options, slug: had})
    if option and option.mounts and count and unit.vehicle:
        changed = replace(changed, rides_in=None)
        notes += (LEAVES.format(unit=unit.label, vehicle=unit.vehicle.label),)
    summary = summaries.GAVE_OPTION if step > 0 else summaries.TOOK_OPTION
    summary = summary.format(option=unit.option_name(slug), unit=unit.label)
    return Edited(with_changed(before.force, changed), summary, notes)


def with_required_options(resolved: ResolvedForce, new: Container[str] = ()) -> Force:
    """An option that a platoon must have goes to the first unit that can take it, `new` if any."""
    problems = (p for platoon in resolved.platoons for p in required_options(platoon))
    ids = [(min(p.units, key=lambda id: id not in new), p.about) for p in problems]
    units = [(resolved.units[id].unit, slug) for id, slug in ids]
    changed = [replace(unit, options={**unit.options, slug: 1}) for unit, slug in units]
    return with_changed(resolved.force, *changed) if changed else resolved.force


def as_free_copy(resolved: ResolvedForce, free: ResolvedUnit) -> Unit | None:
    """With the men and options of the unit that it copies. None if it copies none."""
    if not ((rule := free.offer.free_rule) and rule.is_copy and (paid := earners(resolved, rule))):
        return None
    return equipped_like(free.unit, free.offer, paid[0])


def equipped_like(unit: Unit, offer: Offer, other: ResolvedUnit) -> Unit:
    """With as many of the other's men and options as its own `offer` allows."""
    men = offer.unit_type.nearest_men(other.men)
    options = within_limits(offer.options, other.unit.options, men)
    return replace(unit, men=men or None, options=options)


def toggle_option(before: ResolvedForce, id: str, slug: str) -> Edited:
    had = find_unit(before, id).unit.options.get(slug, 0)
    return step_option(before, id, slug, -had or 1)


def why_no_more(unit: ResolvedUnit, option: Option) -> Message | None:
    """Why the unit can't take one more of this option, or None if it can."""
    offered, chosen = unit.offer.options, unit.unit.options
    if option.requires and option.requires not in chosen:
        return _("Needs the {option}.", option=unit.option_name(option.requires))
    more = with_count(offered, chosen, option.slug, chosen.get(option.slug, 0) + 1)
    if option.takes and men_needed(offered, more) > unit.men:
        return _("Needs a squad of {size}.", size=men_needed(offered, more))
    return None


def within_limits(
    offered: Mapping[str, Option], chosen: Mapping[str, int], men: int
) -> dict[str, int]:
    """As much of `chosen` as is on offer and within its limits."""
    kept: dict[str, int] = {}
    for slug in sorted((s for s in chosen if s in offered), key=lambda s: -offered[s].cost):
        for count in range(min(chosen[slug], offered[slug].max), 0, -1):
            if not option_faults(offered, {**kept, slug: count}, men):
                kept[slug] = count
                break
    return {slug: kept[slug] for slug in chosen if slug in kept}


def lost_notes(unit: ResolvedUnit, options: Mapping[str, int]) -> tuple[Message, ...]:
    """Tells the player of the options that go."""
    gone = given_up(unit, options)
    return (GIVES_UP.format(unit=unit.label, what=words.listed_lazy(gone)),) if gone else ()


def given_up(unit: ResolvedUnit, new: Mapping[str, int]) -> list[Text]:
    gone: list[Text] = []
    for slug, had in unit.unit.options.items():
        if (fewer := had - new.get(slug, 0)) > 0:
            name = unit.option_name(slug)
            gone.append(words.TIMES.format(count=fewer, name=name) if had > 1 else name)
    return gone


def with_count(
    offered: Mapping[str, Option], chosen: Mapping[str, int], slug: str, count: int
) -> dict[str, int]:
    """A new option takes the place of any other in its group."""
    options = {**chosen, slug: count}
    if count > chosen.get(slug, 0) and (group := offered[slug].group):
        options |= {s: 0 for s, other in offered.items() if other.group == group and s != slug}
    return _without_orphans(offered, options)


def _without_orphans(offered: Mapping[str, Option], options: dict[str, int]) -> dict[str, int]:
    def is_kept(slug: str) -> bool:
        needed = offered[slug].requires if slug in offered else ""
        return bool(options[slug] and (not needed or options.get(needed)))

    return {slug: count for slug, count in options.items() if is_kept(slug)}


def men_needed(offered: Mapping[str, Option], chosen: Mapping[str, int]) -> int:
    taken = [(offered[slug], count) for slug, count in chosen.items() if slug in offered]
    besides_those_armed = (
        option.had_by + count for option, count in taken if option.had_by and count
    )
    return max([1 + sum(option.takes * count for option, count in taken), *besides_those_armed])


def within_men(offered: Mapping[str, Option], options: dict[str, int], men: int) -> dict[str, int]:
    """The cheapest weapons go first, so that a shrinking squad keeps its machine gun."""
    manned = [slug for slug in options if slug in offered and offered[slug].takes]
    for slug in sorted(manned, key=lambda slug: (offered[slug].cost, slug)):
        while options[slug] and men_needed(offered, options) > men:
            options[slug] -= 1
    return _without_orphans(offered, options)
