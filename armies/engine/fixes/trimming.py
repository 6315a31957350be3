"""Remedies for a force that is over its points."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import words
from ..checks.slots import meets
from ..document import limits
from ..edits import Edited, force_settings, loadout
from ..evaluate import evaluate
from ..force import Unit, with_changed, without
from ..generator import knapsack, weights
from ..resolve import ResolvedForce, ResolvedUnit
from ..translation import Message, gettext_lazy as _
from ..vocabulary import RuleKind
from . import labels
from .case import Case
from .composition import removal

MAX_UNSPENT = 2
# Whole units go first if men and options would have to give up more than this share of themselves.
MAX_TRIM_SHARE = 0.4

Cuts = dict[int, tuple[float, Unit]]
# Units that are to stay, each with the option that it keeps.
Required = dict[ResolvedUnit, str]


def trim(case: Case) -> Iterator[Edited]:
    """Gives up what is worth least: a few men or options, or for a larger sum, whole units.

    A command vehicle goes only if the points can't be met with it.
    """
    required = _required(case.resolved)
    if edited := _trimmed(case, required) or (required and _trimmed(case, {})):
        yield edited


def _required(resolved: ResolvedForce) -> Required:
    """The cheapest units that give each platoon an option that it must have."""
    required: Required = {}
    for platoon in resolved.platoons:
        for rule in platoon.rules.of_kind(RuleKind.GRANT):
            if rule.min and rule.option:
                units = [u for u in platoon.units if meets(rule, u.unit_type, u.unit.options)]
                units.sort(key=lambda unit: unit.points)
                required |= dict.fromkeys(units[: rule.min], rule.option.slug)
    return required


def _trimmed(case: Case, required: Required) -> Edited | None:
    resolved = case.resolved
    cuts = {unit: _cuts(resolved, unit, required.get(unit)) for unit in resolved.units.values()}
    going = _whole_units(case, cuts, required)
    names = (words.listed_lazy(unit.label for unit in group) for group in going)
    notes = [_("Removes {name}.", name=name) for name in names]
    for unit in (unit for group in going for unit in group):
        del cuts[unit]

    menus = [{price: worth for price, (worth, _) in prices.items()} for prices in cuts.values()]
    kept = dict(resolved.force.emplacements)
    bought = [e for e in case.rulebook.emplacements.values() if e.slug in kept and e.cost]
    bought.sort(key=lambda each: not each.shelters)
    for each in bought:
        rate = weights.SHELTER if each.shelters else weights.LUXURY
        fewest = min(resolved.terms.min_emplacements if each is bought[0] else 0, kept[each.slug])
        counts = range(fewest, kept[each.slug] + 1)
        menus.append({n * each.cost: rate * n * each.cost for n in counts})
    prices = knapsack.choose(menus, case.verdict.allowance, MAX_UNSPENT)
    if prices is None:
        return None

    lighter = {u: cuts[u][p][1] for u, p in zip(cuts, prices, strict=False) if p < u.points}
    notes += [_describe(unit, cut) for unit, cut in lighter.items()]
    for each, price in zip(bought, prices[len(cuts) :], strict=True):
        if (left := price // each.cost) < (old := kept[each.slug]):
            notes.append(_("{name} goes from {old} to {new}.", name=each.name, old=old, new=left))
            kept[each.slug] = left
    force = with_changed(resolved.force, *lighter.values())
    force = without(force, (unit.id for group in going for unit in group))
    force = replace(force, emplacements={slug: count for slug, count in kept.items() if count})
    saved = case.verdict.points - sum(prices)
    return Edited(force, labels.TRIM.format(count=saved), tuple(notes))


def drop_one(case: Case) -> Iterator[Edited]:
    """The cheapest optional unit that covers the excess."""
    optional_units = _OptionalUnits(case.resolved, _required(case.resolved))
    groups = map(optional_units.with_ride, case.resolved.units.values())
    enough = [group for group in groups if _saving(group) >= -case.verdict.points_left]
    if going := min(enough, key=_saving, default=None):
        removed = removal(case, going)
        # A ride that goes with its rider leaves no one behind to tell of.
        yield removed if len(going) == 1 else Edited(removed.force, removed.message)


def raise_points(case: Case) -> Iterator[Edited]:
    points = case.resolved.agreed_for(case.verdict.points)
    if points <= limits.POINTS:
        yield force_settings.set_points(case.resolved, points).called(labels.AGREE, count=points)


def _cuts(resolved: ResolvedForce, unit: ResolvedUnit, keeps: str | None) -> Cuts:
    """Each price that the unit can come down to, with the worth that it would lose."""
    cuts = {unit.points: (0.0, unit.unit)}
    if unit.unit.price is not None or unit.men != unit.unit_type.nearest_men(unit.men):
        return cuts
    offered, per_man = unit.offer.options, unit.unit_type.extra_man.get(unit.quality, 0)
    for options, lost in _fewer_options(resolved, unit, keeps):
        fewest = max(unit.unit_type.min_men, min(loadout.men_needed(offered, options), unit.men))
        for men in range(unit.men, fewest - 1, -1):
            price = unit.unit_type.price(unit.quality, men)
            price += sum(offered[s].price(n, men) for s, n in options.items() if s in offered)
            if price < unit.points and (price not in cuts or -lost > cuts[price][0]):
                kept = unit.unit.men if men == unit.men else men
                cuts[price] = -lost, replace(unit.unit, men=kept, options=options)
            lost += per_man * weights.of_man(unit.unit_type, men)
    return cuts


def _fewer_options(
    resolved: ResolvedForce, unit: ResolvedUnit, keeps: str | None
) -> Iterator[tuple[Mapping[str, int], float]]:
    offered, options, lost = unit.offer.options, unit.unit.options, 0.0
    purchases = [
        (weights.of_option(resolved.rulebook, unit.unit_type, option, number), slug, number)
        for slug, option in offered.items()
        if option.cost > 0 and slug != keeps and not (option.mounts and unit.offer.mount_rules)
        for number in range(1, min(options.get(slug, 0), option.max) + 1)
    ]
    yield options, lost
    for worth, slug, number in sorted(purchases, key=lambda p: (p[0], -p[2])):
        options = loadout.with_count(offered, options, slug, number - 1)
        lost += worth * offered[slug].price(1, unit.men)
        yield options, lost


def _whole_units(
    case: Case, cuts: Mapping[ResolvedUnit, Cuts], required: Required
) -> list[list[ResolvedUnit]]:
    """The dearest optional units that the excess will cover, then the cheapest that it won't."""
    savings = {unit: unit.points - min(prices) for unit, prices in cuts.items()}
    over = -case.verdict.points_left
    trimmable = sum(savings.values()) + case.resolved.emplacement_points
    going: list[list[ResolvedUnit]] = []
    if over <= MAX_TRIM_SHARE * trimmable:
        return going
    optional_units = _OptionalUnits(case.resolved, required)
    by_price = sorted(cuts, key=lambda unit: unit.points)
    for overshoot, order in ((False, by_price[::-1]), (True, by_price)):
        for group in map(optional_units.with_ride, order):
            # Where a unit can only go at a loss, men and options give up all that they can first.
            if over <= (trimmable if overshoot else MAX_TRIM_SHARE * trimmable):
                return going
            if _saving(group) and (overshoot or _saving(group) <= over):
                optional_units.remove(group)
                going.append(group)
                over -= _saving(group)
                trimmable -= sum(savings[unit] for unit in group)
    return going


def _describe(unit: ResolvedUnit, cut: Unit) -> Message:
    gone = loadout.given_up(unit, cut.options)
    if cut.men is not None and cut.men != unit.men:
        gone.insert(0, words.MEN.format(count=unit.men - cut.men))
    return loadout.GIVES_UP.format(unit=unit.label, what=words.listed_lazy(gone))


class _OptionalUnits:
    """Finds what is compulsory from the problems that the same platoons would have if empty."""

    def __init__(self, resolved: ResolvedForce, required: Required) -> None:
        self._required = required
        empty = without(resolved.force, resolved.units)
        self.gone: set[ResolvedUnit] = set()
        self._needs: dict[ResolvedUnit, list[int]] = {unit: [] for unit in resolved.units.values()}
        self._surplus: Counter[int] = Counter()
        for need, problem in enumerate(evaluate(resolved.rulebook, empty).problems):
            self._surplus[need] = -problem.missing
            index = problem.platoon
            for unit in self._needs if index is None else resolved.platoons[index].units:
                if unit.offer.fills and unit.unit_type.slug in problem.wanted:
                    self._needs[unit].append(need)
                    self._surplus[need] += 1

    def with_ride(self, unit: ResolvedUnit) -> list[ResolvedUnit]:
        """The unit, and its ride if no one else is left aboard. Nothing, if the unit is needed."""
        must_ride = any(r.offer.mount_rules and r not in self.gone for r in unit.riders)
        if unit in self.gone or must_ride or any(self._surplus[n] < 1 for n in self._needs[unit]):
            return []
        if unit in self._required:
            return []
        ride = unit.vehicle
        if ride is None or ride is unit or ride in self.gone or ride.unit_type.kind != "transport":
            return [unit]
        alone = all(rider is unit or rider in self.gone for rider in ride.riders)
        return [unit, ride] if alone else [unit]

    def remove(self, units: list[ResolvedUnit]) -> None:
        self.gone.update(units)
        self._surplus.subtract(need for unit in units for need in self._needs[unit])


def _saving(units: list[ResolvedUnit]) -> int:
    return sum(unit.points for unit in units)
