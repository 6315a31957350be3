"""The legal force that borrows the least from beyond a collection.

`minimum` says which units are compulsory, and what else would do for each. Each unit becomes a
decision, whose ways are every unit that would do, every way to arm it and every seat.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf

from ...catalogue import Option
from ...collection import Collection, needs
from ...collection.items import ANY, figure, split
from ...edits.loadout import with_required_options
from ...evaluate import evaluate
from ...force import Force, Unit, with_added, with_changed
from ...offers import PlatoonRules
from ...resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force, resolve_unit
from ...rulebook import Rulebook
from ...transport import Load, carried, is_waiting, seats_taken
from ...transport.mounting import carriers, for_sale, space_of
from ...transport.packing import Rider, Space, worth_buying
from ...vocabulary import Code
from .. import minimum
from ..builds import as_it_is, cheapest_build, is_unequipped, smallest_builds
from ..minimum import FilledForce
from .search import Decision, Need, Partial, Way, search

# About how many ways one search may try. Only a very large one is cut short by it.
MAX_TRIED = 12_000
NARROW = 12
MAX_JUDGED = 20


class BorrowingSearch:
    def __init__(self, collection: Collection, excluded: frozenset[str]) -> None:
        self.collection, self.excluded = collection, excluded
        counts = Counter(collection.counts)
        for army, weapons in collection.figures.items():
            counts[figure(army, ANY)] = sum(weapons.values())
        self.counts = +counts
        # Each item's place in a Stock, given when it is first needed, which keeps a Stock short.
        self.places: dict[str, int] = {}
        self._ways = lru_cache(maxsize=None)(self._ways_of)

    def least_borrowing(
        self,
        resolved: ResolvedForce,
        locked: frozenset[str] = frozenset(),
        used: Mapping[str, int] = {},
        at_most: int | None = None,
    ) -> FilledForce | None:
        """With `at_most`, a quick look for any that borrows no more.

        Other platoons may have `used` some items already.
        """
        rulebook, best, limit = resolved.rulebook, None, inf if at_most is None else at_most
        force, targets = minimum.with_targets(rulebook, resolved.force)
        for target in targets:
            filled = minimum.with_units(rulebook, force, target, self.excluded)
            decisions = [
                Decision([Way(None, 0, self._need({item: n}))]) for item, n in used.items()
            ]
            for platoon in filled.verdict.resolved.platoons:
                decisions += self._decisions(filled, platoon, locked)
            stock = tuple(self.counts[item] for item in self.places)
            # A narrow search is usually enough, and what it finds keeps the wide one brief.
            wide = max(MAX_TRIED // (1 + sum(decision.size for decision in decisions)), 1)
            widths = {1, min(NARROW, wide), wide if at_most is None else 1}
            for width in sorted(widths):
                found = search(decisions, stock, _budget(filled), limit, width)
                for partial in found[:MAX_JUDGED]:
                    force_found = _assembled(filled, decisions, partial)
                    if (verdict := evaluate(rulebook, force_found)).legal:
                        best = FilledForce(verdict, filled.alternatives)
                        if at_most is not None or not partial.borrowed:
                            return best
                        limit = partial.borrowed - 1
                        break
        return best

    def _decisions(
        self, filled: FilledForce, platoon: ResolvedPlatoon, locked: frozenset[str]
    ) -> Iterator[Decision]:
        resolved = filled.verdict.resolved
        rulebook, rules = resolved.rulebook, platoon.rules
        sale = for_sale(resolved, platoon, True, self.excluded)
        empty = [Load(vehicle, []) for vehicle in (*sale, *carriers(platoon))]
        may_wait = Code.MUST_BE_MOUNTED not in resolved.force.waived

        def seated(ways: Iterable[Way], unit: ResolvedUnit) -> Iterator[Way]:
            fits = frozenset(load.vehicle.unit.slug for load in empty if load.takes(unit))
            rider = Rider(seats_taken([unit]), unit.unit_type.is_gun, fits)
            for way in ways:
                waits = may_wait and is_waiting(unit) and not (way.build and way.build.motorised)
                yield way._replace(rider=rider) if waits else way

        every = []
        for unit in platoon.units:
            ways: list[Way] = []
            for slug in filled.alternatives.get(unit.id, ()):
                sample = resolve_unit(rulebook, rules, Unit("", slug), platoon.index)
                ways += seated(self._ways(rulebook, rules, slug), sample)
            ways = ways or [*seated(self._own_ways(platoon, unit, unit.id in locked), unit)]
            every.append(_cheapest_of_each(ways))
        vehicles = self._vehicles(sale, [way.rider for ways in every for way in ways if way.rider])
        spaces = tuple(space_of(Load(each, carried(each))) for each in carriers(platoon))
        for number, (unit, ways) in enumerate(zip(platoon.units, every, strict=True)):
            yield Decision(ways, unit, None if number else spaces, vehicles)

    def _vehicles(self, sale: list[ResolvedUnit], riders: list[Rider]) -> dict[Space, Way]:
        ways = {
            space_of(Load(v, [])): Way(as_it_is(v), v.points, self._need({v.unit.slug: 1}))
            for v in sale
        }
        owned = {space.type: len(way.need.owned) for space, way in ways.items()}
        prices = {space: way.price for space, way in ways.items()}
        return {space: ways[space] for space in worth_buying(riders, prices, owned)}

    def _ways_of(self, rulebook: Rulebook, rules: PlatoonRules, slug: str) -> list[Way]:
        offer = rules.offer(rulebook.unit_types[slug])
        men = offer.unit_type.min_men
        plain = needs(rulebook, rules, slug, men, {})

        def may_help(option: Option) -> bool:
            """Borrowing a special weapon in place of the usual one could only save points."""
            items = needs(rulebook, rules, slug, men, {option.slug: 1}).keys() - plain
            owned = not self._need(dict.fromkeys(items, 1)).unowned
            return owned or option.cost <= 0 or option.mounts or bool(option.loader_weapon)

        useful = {each for each, option in offer.options.items() if may_help(option)}
        builds = [b for b in smallest_builds(rulebook, rules, slug) if b.options.keys() <= useful]
        return _cheapest_of_each(
            Way(b, b.price, self._need(needs(rulebook, rules, slug, b.men, b.options)))
            for b in (*builds, cheapest_build(rulebook, rules, slug))
        )

    def _own_ways(self, platoon: ResolvedPlatoon, unit: ResolvedUnit, locked: bool) -> list[Way]:
        """Only a squad that is yet to be equipped has more than one."""
        rulebook, rules, slug = unit.rulebook, platoon.rules, unit.unit.slug
        if locked or not (is_unequipped(unit) and unit.offer.available):
            items = needs(rulebook, rules, slug, unit.men, unit.unit.options) if unit.listed else {}
            return [Way(None, unit.points, self._need(items))]
        more = unit.points - smallest_builds(rulebook, rules, slug)[0].price
        return [
            Way(replace(build, quality=unit.quality), price + more, need)
            for build, price, need, _ in self._ways(rulebook, rules, slug)
            if build and not (build.motorised and unit.vehicle)
        ]

    def _need(self, items: Mapping[str, int]) -> Need:
        owned, unowned = [], 0
        for item, count in sorted(items.items()):
            army, weapon = split(item)
            choices: list[tuple[str, ...]] = [(item,), (self.collection.counts_as.get(item, ""),)]
            if weapon:
                choices = [(item,) if weapon == ANY else (item, figure(army, ANY))]
            sources = tuple(
                tuple(self.places.setdefault(each, len(self.places)) for each in choice)
                for choice in choices
                if choice[0] in self.counts
            )
            if sources:
                owned.append((sources, count))
            else:
                unowned += count
        return Need(tuple(owned), unowned)


def _cheapest_of_each(ways: Iterable[Way]) -> list[Way]:
    kept: dict[tuple[object, ...], Way] = {}
    for way in ways:
        key = way.need, way.rider, way.build and way.build.motorised
        if way.price < kept.setdefault(key, way).price:
            kept[key] = way
    return list(kept.values())


def _budget(filled: FilledForce) -> float:
    resolved = filled.verdict.resolved
    return resolved.allowance - resolved.emplacement_points


def _assembled(filled: FilledForce, decisions: Sequence[Decision], partial: Partial) -> Force:
    resolved = filled.verdict.resolved
    force, ids = resolved.force, resolved.force.fresh_ids()
    units: list[Unit] = []
    vehicles: list[str] = []
    for decision, (way, place, vehicle) in zip(decisions, partial.choices, strict=True):
        if (unit := decision.unit) is None:
            continue
        if decision.spaces is not None:
            vehicles = [each.id for each in carriers(resolved.platoons[unit.platoon])]
        if vehicle and vehicle.build:
            vehicles.append(next(ids))
            force = with_added(force, unit.platoon, vehicle.build.of(Unit(vehicles[-1], "")))
        new = unit.unit
        if way.build and (way.build.slug, way.build.options) != (new.slug, new.options):
            new = way.build.of(new)
        units.append(new if place is None else replace(new, rides_in=vehicles[place]))
    force = with_changed(force, *units)
    if any(platoon.rules.required_options for platoon in resolved.platoons):
        return with_required_options(resolve_force(resolved.rulebook, force), filled.alternatives)
    return force
