"""Remedies for a force that is over its points."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import words
from ..document import limits
from ..edits import Edited, force_settings, loadout, units
from ..edits.base import with_changed, without
from ..force import Unit
from ..generator import knapsack, weights
from ..resolve import ResolvedForce, ResolvedUnit
from .case import Case, labelled, named
from .spares import Spares, saving

SLACK = 2
# Whole units go first if men and options would have to give up more than this share of themselves.
FAIR_SHARE = 0.4

Cuts = dict[int, tuple[float, Unit]]


def trim(case: Case) -> Iterator[Edited]:
    """Gives up what is worth least: a few men or options, or for a larger sum, whole units."""
    now = case.now
    cuts = {unit: _cuts(now, unit) for unit in now.units.values()}
    going = _whole_units(case, cuts)
    notes = [f"Removes {words.listed(unit.label for unit in group)}." for group in going]
    for unit in (unit for group in going for unit in group):
        del cuts[unit]

    menus = [{price: worth for price, (worth, _) in ways.items()} for ways in cuts.values()]
    dug = dict(now.force.emplacements)
    works = [work for slug, work in now.rulebook.emplacements.items() if slug in dug and work.cost]
    works.sort(key=lambda work: not work.shelters)
    for work in works:
        rate = weights.SHELTER if work.shelters else weights.LUXURY
        fewest = min(now.terms.min_emplacements if work is works[0] else 0, dug[work.slug])
        menus.append(
            {n * work.cost: rate * n * work.cost for n in range(fewest, dug[work.slug] + 1)}
        )
    prices = knapsack.choose(menus, case.verdict.allowance, SLACK)
    if prices is None:
        return

    lighter = {u: cuts[u][p][1] for u, p in zip(cuts, prices, strict=False) if p < u.points}
    notes += [_describe(unit, cut) for unit, cut in lighter.items()]
    for work, price in zip(works, prices[len(cuts) :], strict=True):
        if (left := price // work.cost) < dug[work.slug]:
            notes.append(f"{work.name} goes from {dug[work.slug]} to {left}.")
            dug[work.slug] = left
    force = with_changed(now.force, *lighter.values())
    force = without(force, (unit.id for group in going for unit in group))
    force = replace(force, emplacements={slug: count for slug, count in dug.items() if count})
    saved = case.verdict.points - sum(prices)
    yield Edited(force, f"Trim {words.counted(saved, 'point')}", tuple(notes))


def drop_one(case: Case) -> Iterator[Edited]:
    """The cheapest spare unit that covers the excess."""
    groups = map(Spares(case.now).with_ride, case.now.units.values())
    enough = [group for group in groups if saving(group) >= -case.verdict.points_left]
    if going := min(enough, key=saving, default=None):
        force = without(case.now.force, (unit.id for unit in going))
        notes = units.removal_notes(going[0]) if len(going) == 1 else ()
        yield Edited(force, f"Remove {named(going)}", notes)


def agree_more(case: Case) -> Iterator[Edited]:
    points = case.now.agreed_for(case.verdict.points)
    if points <= limits.POINTS:
        label = f"Agree on a game of {points:,} points"
        yield labelled(force_settings.set_points(case.now, points), label)


def _cuts(now: ResolvedForce, unit: ResolvedUnit) -> Cuts:
    """Each price that the unit can come down to, with the worth that it would lose."""
    cuts = {unit.points: (0.0, unit.unit)}
    if (
        unit.unit.price is not None
        or not unit.unit_type.min_men <= unit.men <= unit.unit_type.max_men
    ):
        return cuts
    offered, per_man = unit.offer.options, unit.unit_type.extra_man.get(unit.quality, 0)
    for options, lost in _lighter_kits(now, unit):
        fewest = max(unit.unit_type.min_men, min(loadout.men_needed(offered, options), unit.men))
        for men in range(unit.men, fewest - 1, -1):
            price = unit.unit_type.price(unit.quality, men)
            price += sum(offered[s].price(n, men) for s, n in options.items() if s in offered)
            if price < unit.points and (price not in cuts or -lost > cuts[price][0]):
                kept = unit.unit.men if men == unit.men else men
                cuts[price] = -lost, replace(unit.unit, men=kept, options=options)
            lost += per_man * weights.of_man(unit.unit_type, men)
    return cuts


def _lighter_kits(
    now: ResolvedForce, unit: ResolvedUnit
) -> Iterator[tuple[Mapping[str, int], float]]:
    offered, options, lost = unit.offer.options, unit.unit.options, 0.0
    purchases = [
        (weights.of_option(now.rulebook, unit.unit_type, option, number), slug, number)
        for slug, option in offered.items()
        if option.cost > 0 and not (option.mounts and unit.offer.mount_rules)
        for number in range(1, min(options.get(slug, 0), option.max) + 1)
    ]
    yield options, lost
    for worth, slug, number in sorted(purchases, key=lambda p: (p[0], -p[2])):
        options = loadout.with_count(offered, options, slug, number - 1)
        lost += worth * offered[slug].price(1, unit.men)
        yield options, lost


def _whole_units(case: Case, cuts: Mapping[ResolvedUnit, Cuts]) -> list[list[ResolvedUnit]]:
    """The dearest spare units that the excess will cover, and then the cheapest that it won't."""
    give = {unit: unit.points - min(ways) for unit, ways in cuts.items()}
    over, slack = -case.verdict.points_left, sum(give.values()) + case.now.emplacement_points
    going: list[list[ResolvedUnit]] = []
    if over <= FAIR_SHARE * slack:
        return going
    spares = Spares(case.now)
    by_price = sorted(cuts, key=lambda unit: unit.points)
    for overshoot, order in ((False, by_price[::-1]), (True, by_price)):
        for group in map(spares.with_ride, order):
            # Where a unit can only go at a loss, men and options give up all that they can first.
            if over <= (slack if overshoot else FAIR_SHARE * slack):
                return going
            if saving(group) and (overshoot or saving(group) <= over):
                spares.remove(group)
                going.append(group)
                over, slack = over - saving(group), slack - sum(give[unit] for unit in group)
    return going


def _describe(unit: ResolvedUnit, cut: Unit) -> str:
    fewer = 0 if cut.men is None else unit.men - cut.men
    gone = ([words.men(fewer)] if fewer else []) + loadout.given_up(unit, cut.options)
    return f"{unit.label} gives up {words.listed(gone)}."
