"""A platoon as a row of places, each with a menu of what could fill it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rulebook import Rulebook
from ..rules import Rule, Slot
from ..vocabulary import TOWS, TRANSPORTS, RuleKind
from . import weights
from .brief import Brief
from .builds import Build, as_it_is, builds, growths

# A slot with no maximum is filled this far.
OPEN_SLOT = 6


@dataclass(slots=True, eq=False)
class Place:
    """`unit` is in it already. A `seat` is kept for it in a vehicle that the force has."""

    builds: dict[str, list[Build]]
    rank: int = 0
    unit: ResolvedUnit | None = None
    compulsory: bool = True
    answers_tanks: bool = False
    seat: ResolvedUnit | None = None
    seats: int = 0
    may_buy_ride: bool = True


def places_of(brief: Brief, platoon: ResolvedPlatoon) -> list[Place]:
    filled: dict[str, list[ResolvedUnit]] = defaultdict(list)
    for unit in platoon.units:
        if unit.offer.fills:
            filled[unit.offer.fills.slug].append(unit)
    places: list[Place] = []
    for slot in platoon.rules.slots.values():
        places += _slot_places(brief, platoon, slot, filled[slot.slug])
    _ration(brief.resolved.rulebook, platoon, places)
    _answer_tanks(brief, places)
    return places


def _slot_places(
    brief: Brief, platoon: ResolvedPlatoon, slot: Slot, units: list[ResolvedUnit]
) -> Iterator[Place]:
    rulebook, rules = brief.resolved.rulebook, platoon.rules
    kept = [unit for unit in units if unit.id not in brief.stand_ins]
    for rank, unit in enumerate(kept):
        yield Place({unit.unit_type.slug: _kept_builds(brief, platoon, unit)}, rank, unit)
    if slot.slug in (TRANSPORTS, TOWS):
        return
    lists = [set(brief.stand_ins[unit.id]) for unit in units if unit.id in brief.stand_ins]
    compulsory = len(lists)
    offered = [slug for slug in slot.units if rules.offer(rulebook.unit_types[slug]).available]
    lists += [set(offered) for _ in range(len(units), OPEN_SLOT if slot.max is None else slot.max)]
    _deal_capped(slot, kept, lists)
    for number, slugs in enumerate(lists):
        if slugs:
            yield Place(
                {slug: list(builds(rulebook, rules, slug)) for slug in offered if slug in slugs},
                rank=len(kept) + number,
                compulsory=number < compulsory or brief.lavish,
            )


def _kept_builds(brief: Brief, platoon: ResolvedPlatoon, unit: ResolvedUnit) -> list[Build]:
    """A unit whose men or options the player set is left alone, unless nothing else will do."""
    rulebook, chosen = brief.resolved.rulebook, unit.unit
    if unit.id in brief.loose:
        return list(builds(rulebook, platoon.rules, unit.unit_type.slug))
    untouched = unit.unit_type.kind == "squad" and chosen.men is None and not chosen.options
    in_range = unit.unit_type.min_men <= unit.men <= unit.unit_type.max_men
    if chosen.price is None and in_range and (untouched or brief.grow):
        return growths(rulebook, unit)
    return [as_it_is(unit)]


def _deal_capped(slot: Slot, kept: list[ResolvedUnit], lists: list[set[str]]) -> None:
    """A capped unit is left on only as many menus as its cap, so that no choice can pass it."""
    dealt = [0] * len(lists)
    for slug, cap in slot.caps.items():
        room = max(cap - sum(unit.unit_type.slug == slug for unit in kept), 0)
        holders = sorted(
            (n for n, slugs in enumerate(lists) if slug in slugs), key=dealt.__getitem__
        )
        for number in holders[:room]:
            dealt[number] += 1
        for number in holders[room:]:
            lists[number].discard(slug)


def _ration(rulebook: Rulebook, platoon: ResolvedPlatoon, places: list[Place]) -> None:
    """The same for a quality or an option that only so many units may have."""
    rules = platoon.rules
    for rule in (*rules.of_kind(RuleKind.QUALITY_LIMIT), *rules.of_kind(RuleKind.GRANT)):
        if rule.count is None:
            continue
        left, hopeful = rule.count, []
        for place in places:
            uses = [_uses(rulebook, rule, b) for ways in place.builds.values() for b in ways]
            if all(uses):
                left -= 1
            elif any(uses):
                hopeful.append(place)
        for place in hopeful[max(left, 0) :]:
            rest = {
                s: [b for b in w if not _uses(rulebook, rule, b)] for s, w in place.builds.items()
            }
            place.builds = {slug: ways for slug, ways in rest.items() if ways}


def _uses(rulebook: Rulebook, rule: Rule, build: Build) -> bool:
    has = rule.option.slug in build.options if rule.option else build.quality in rule.qualities
    return has and rule.matches(rulebook.unit_types[build.slug])


def _answer_tanks(brief: Brief, places: list[Place]) -> None:
    """Marks the place that is best placed to give the force its answer to tanks."""
    if not brief.wants_answer:
        return
    rulebook = brief.resolved.rulebook
    able = [
        place
        for place in places
        if place.unit is None
        and any(weights.answers_tanks(rulebook, rulebook.unit_types[slug]) for slug in place.builds)
    ]
    if able:
        min(able, key=lambda place: not place.compulsory).answers_tanks = True
        brief.wants_answer = False
