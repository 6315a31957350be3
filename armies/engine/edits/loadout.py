"""A unit's quality, men and options. No change leaves an option dangling."""

from collections.abc import Mapping
from dataclasses import replace

from .. import words
from ..catalogue import Option
from ..checks.units import option_breaches
from ..resolve import ResolvedForce, ResolvedUnit
from .base import Edited, EditError, find_unit, with_changed


def set_quality(before: ResolvedForce, id: str, quality: str) -> Edited:
    unit = find_unit(before, id)
    if quality not in unit.unit_type.cost:
        raise EditError(
            f"{unit.label} is priced only as {words.listed(unit.unit_type.cost, 'or')}."
        )
    force = with_changed(before.force, replace(unit.unit, quality=quality))
    return Edited(force, f"Made {unit.label} {quality}")


def set_men(before: ResolvedForce, id: str, men: int) -> Edited:
    unit = find_unit(before, id)
    unit_type = unit.unit_type
    if not unit_type.min_men <= men <= unit_type.max_men:
        raise EditError(f"{unit.label} has {words.span(unit_type.min_men, unit_type.max_men)} men.")
    options = unit.unit.options
    if men < unit.men:
        options = _within_men(unit.offer.options, dict(options), men)
    force = with_changed(before.force, replace(unit.unit, men=men, options=options))
    return Edited(force, f"Set {unit.label} to {words.men(men)}", lost(unit, options))


def step_men(before: ResolvedForce, id: str, step: int) -> Edited:
    """Stops at the entry's limits, so that one click too many does no harm."""
    unit = find_unit(before, id)
    return set_men(
        before, id, min(max(unit.men + step, unit.unit_type.min_men), unit.unit_type.max_men)
    )


def step_option(before: ResolvedForce, id: str, slug: str, step: int) -> Edited:
    unit = find_unit(before, id)
    offered, had = unit.offer.options, unit.unit.options.get(slug, 0)
    option = offered.get(slug)
    if option is None and step > 0:
        raise EditError(f"That option is not on offer to {unit.label}.")
    count = min(max(had + step, 0), option.max) if option else 0
    if option and count > had and (why := why_no_more(unit, option)):
        raise EditError(f"{option.name}: {why}")
    options = with_count(offered, unit.unit.options, slug, count)
    changed = replace(unit.unit, options=options)
    notes = lost(unit, {**options, slug: had})
    if option and option.mounts and count and unit.vehicle:
        changed = replace(changed, rides_in=None)
        notes += (f"{unit.label} leaves {unit.vehicle.label}.",)
    name = option.name if option else words.spaced(slug)
    did = f"Gave {name} to" if step > 0 else f"Took {name} from"
    return Edited(with_changed(before.force, changed), f"{did} {unit.label}", notes)


def toggle_option(before: ResolvedForce, id: str, slug: str) -> Edited:
    had = find_unit(before, id).unit.options.get(slug, 0)
    return step_option(before, id, slug, -had or 1)


def why_no_more(unit: ResolvedUnit, option: Option) -> str:
    """Why the unit can't take one more of this option, or nothing if it can."""
    offered, chosen = unit.offer.options, unit.unit.options
    if option.requires and option.requires not in chosen:
        needed = offered.get(option.requires)
        return f"Needs the {needed.name if needed else words.spaced(option.requires)}."
    more = with_count(offered, chosen, option.slug, chosen.get(option.slug, 0) + 1)
    if option.takes and men_needed(offered, more) > unit.men:
        return f"Needs a squad of {men_needed(offered, more)}."
    return ""


def fitting(offered: Mapping[str, Option], chosen: Mapping[str, int], men: int) -> dict[str, int]:
    """As much of `chosen` as is on offer and within its limits."""
    kept: dict[str, int] = {}
    for slug in sorted((s for s in chosen if s in offered), key=lambda s: -offered[s].cost):
        for count in range(min(chosen[slug], offered[slug].max), 0, -1):
            if not any(option_breaches(offered, {**kept, slug: count}, men)):
                kept[slug] = count
                break
    return {slug: kept[slug] for slug in chosen if slug in kept}


def lost(unit: ResolvedUnit, options: Mapping[str, int]) -> tuple[str, ...]:
    """Tells the player of the options that go."""
    gone = given_up(unit, options)
    return (f"{unit.label} gives up {words.listed(gone)}.",) if gone else ()


def given_up(unit: ResolvedUnit, options: Mapping[str, int]) -> list[str]:
    gone = []
    for slug, had in unit.unit.options.items():
        if (fewer := had - options.get(slug, 0)) > 0:
            option = unit.offer.options.get(slug)
            name = option.name if option else words.spaced(slug)
            gone.append(f"{fewer}× {name}" if had > 1 else name)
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
    def stands(slug: str) -> bool:
        needed = offered[slug].requires if slug in offered else ""
        return bool(options[slug] and (not needed or options.get(needed)))

    return {slug: count for slug, count in options.items() if stands(slug)}


def men_needed(offered: Mapping[str, Option], chosen: Mapping[str, int]) -> int:
    return 1 + sum(offered[s].takes * count for s, count in chosen.items() if s in offered)


def _within_men(offered: Mapping[str, Option], options: dict[str, int], men: int) -> dict[str, int]:
    """The cheapest weapons go first, so that a shrinking squad keeps its machine gun."""
    manned = [slug for slug in options if slug in offered and offered[slug].takes]
    for slug in sorted(manned, key=lambda slug: (offered[slug].cost, slug)):
        while options[slug] and men_needed(offered, options) > men:
            options[slug] -= 1
    return _without_orphans(offered, options)
