"""Remedies for a force that is over its points."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import knapsack, taste, words
from ..document import limits
from ..edits import Edited, kit, whole
from ..edits.base import with_changed, without
from ..evaluate import evaluate
from ..force import Force, Unit
from ..muster import Fielded, Muster
from ..verdict import Verdict
from .case import Case, labelled

SLACK = 2
# Whole units go first if men and options would have to give up more than this share of themselves.
FAIR_SHARE = 0.4
MOST_TRIES = 24

Cut = tuple[float, Unit]


def trim(case: Case) -> Iterator[Edited]:
    """Gives up what is worth least: a few men or options, or for a larger sum, whole units."""
    verdict, notes = case.verdict, []
    cuts = {id: _cuts(case.now, unit) for id, unit in case.now.units.items()}
    tries = iter(range(MOST_TRIES * 20 // max(len(cuts), 20) + 1))
    while -verdict.points_left > FAIR_SHARE * _most_saved(verdict.muster, cuts):
        if not (smaller := _without_one(verdict, tries, covering=False)):
            break
        names, verdict = smaller
        notes.append(f"Removes {names}.")
    now = verdict.muster
    menus = [{price: worth for price, (worth, _) in cuts[id].items()} for id in now.units]
    dug = [(now.rulebook.emplacements.get(s), s, n) for s, n in now.force.emplacements.items()]
    works = [(work, count) for work, _, count in dug if work and work.cost]
    for work, count in works:
        rate = taste.SHELTER if work.shelters else taste.LUXURY
        fewest = min(now.terms.min_emplacements, count)
        menus.append({n * work.cost: rate * n * work.cost for n in range(fewest, count + 1)})
    prices = knapsack.choose(menus, verdict.allowance, SLACK)
    if prices is None:
        return
    force = now.force
    for unit, price in zip(now.units.values(), prices, strict=False):
        if price < unit.points:
            cut = replace(cuts[unit.id][price][1], rides_in=unit.unit.rides_in)
            force = with_changed(force, cut)
            notes.append(_describe(unit, cut))
    for (work, count), price in zip(works, prices[len(now.units) :], strict=True):
        if (left := price // work.cost) < count:
            force = whole.set_emplacement(case.after(force), work.slug, left).force
            notes.append(f"{work.name} goes from {count} to {left}.")
    saved = case.verdict.points - sum(prices)
    yield Edited(force, f"Trim {words.counted(saved, 'point')}", tuple(notes))


def drop_one(case: Case) -> Iterator[Edited]:
    if smaller := _without_one(case.verdict, iter(range(4)), covering=True):
        yield Edited(smaller[1].muster.force, f"Remove {smaller[0]}")


def agree_more(case: Case) -> Iterator[Edited]:
    points = -(-case.verdict.points * 100 // (100 + case.now.bonus))
    if points <= limits.POINTS:
        label = f"Agree on a game of {points:,} points"
        yield labelled(whole.set_points(case.now, points), label)


def _cuts(now: Muster, unit: Fielded) -> dict[int, Cut]:
    """Each price that the unit can come down to, with the worth that it would lose."""
    cuts = {unit.points: (0.0, unit.unit)}
    if unit.unit.price is not None or not unit.entry.min_men <= unit.men <= unit.entry.max_men:
        return cuts
    offered, per_man = unit.offer.options, unit.entry.extra_man.get(unit.quality, 0)
    for options, lost in _lighter_kits(now, unit):
        fewest = max(unit.entry.min_men, min(kit.men_needed(offered, options), unit.men))
        for men in range(unit.men, fewest - 1, -1):
            price = unit.entry.price(unit.quality, men)
            price += sum(offered[s].price(n, men) for s, n in options.items() if s in offered)
            if price < unit.points and (price not in cuts or -lost > cuts[price][0]):
                kept = unit.unit.men if men == unit.men else men
                cuts[price] = -lost, replace(unit.unit, men=kept, options=options)
            lost += per_man * taste.of_man(unit.entry, men)
    return cuts


def _lighter_kits(now: Muster, unit: Fielded) -> Iterator[tuple[Mapping[str, int], float]]:
    offered, options, lost = unit.offer.options, unit.unit.options, 0.0
    purchases = [
        (taste.of_option(now.rulebook, unit.entry, option, number), slug, number)
        for slug, option in offered.items()
        if option.cost > 0 and not (option.mounts and unit.offer.mount_rules)
        for number in range(1, min(options.get(slug, 0), option.max) + 1)
    ]
    yield options, lost
    for worth, slug, number in sorted(purchases, key=lambda p: (p[0], -p[2])):
        options = kit.with_count(offered, options, slug, number - 1)
        lost += worth * offered[slug].price(1, unit.men)
        yield options, lost


def _most_saved(now: Muster, cuts: Mapping[str, Mapping[int, Cut]]) -> int:
    return now.emplacement_points + sum(u.points - min(cuts[id]) for id, u in now.units.items())


def _without_one(
    verdict: Verdict, tries: Iterator[int], covering: bool
) -> tuple[str, Verdict] | None:
    """Removes the unit, with its ride, that is nearest to the excess and that nothing needs."""
    now, over = verdict.muster, -verdict.points_left

    def saving(group: list[Fielded]) -> int:
        return sum(unit.points for unit in group)

    groups = [_with_ride(unit) for unit in now.units.values() if _is_spare(now, unit)]
    groups = [group for group in groups if saving(group) >= (over if covering else 1)]
    for group, _ in zip(sorted(groups, key=lambda g: abs(saving(g) - over)), tries, strict=False):
        force: Force = without(now.force, (unit.id for unit in group))
        after = evaluate(now.rulebook, force)
        if len(after.problems) <= len(verdict.problems) - (after.points_left >= 0):
            return words.listed(unit.label for unit in group), after
    return None


def _is_spare(now: Muster, unit: Fielded) -> bool:
    slot = unit.offer.fills
    mates = sum(other.offer.fills is slot for other in now.platoons[unit.platoon].units)
    needed = any(rider.offer.mount_rules for rider in unit.riders)
    return not needed and (slot is None or mates > slot.min)


def _with_ride(unit: Fielded) -> list[Fielded]:
    alone = unit.vehicle and unit.vehicle is not unit and unit.vehicle.riders == [unit]
    return [unit, unit.vehicle] if unit.vehicle and alone else [unit]


def _describe(unit: Fielded, cut: Unit) -> str:
    fewer = 0 if cut.men is None else unit.men - cut.men
    gone = ([words.men(fewer)] if fewer else []) + kit.given_up(unit, cut.options)
    return f"{unit.label} gives up {words.listed(gone)}."
