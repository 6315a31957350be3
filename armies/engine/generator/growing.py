"""Grows a legal force from a collection: the miniature of most worth first, while any will fit.

Each way to grow is a generator. It yields the worth per point of its next purchase, and makes that
purchase when it is resumed. With `Plan.fill_all`, the order is the one that spends the most, and
what needs no miniature is left to the knapsack.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from heapq import heappop, heappush
from itertools import count

from ..catalogue import Option
from ..checks.units import option_faults
from ..collection import Collection, is_model, needs
from ..collection.items import ANY, figure
from ..document import limits
from ..edits.platoons import has_room
from ..force import Force, Platoon, Unit
from ..offers import Offer
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force
from ..rules import Slot
from ..vocabulary import TOWS, TRANSPORTS, Code
from . import weights
from .borrowing import Search
from .builds import Build, changes_miniatures, is_unequipped, smallest_builds
from .draft import Draft
from .plan import Plan

Purchases = Iterator[float]


def grown(plan: Plan, collection: Collection, own: ResolvedForce) -> Force:
    """`plan.resolved` is legal, and holds the player's `own` force."""
    return _Growth(plan, Draft(plan, collection, own)).run()


class _Growth:
    def __init__(self, plan: Plan, draft: Draft) -> None:
        self.plan, self.draft, self.wishes = plan, draft, plan.wishes
        self.queue: list[tuple[float, int, Purchases]] = []
        self.order = count()

    def run(self) -> Force:
        for index in self._separable():
            self._start_platoon(index, self.plan.alternatives)
        self._start(self._platoons())
        self._buy_all()
        # Later purchases may have freed a model or a seat, or given a squad the men for a weapon.
        for index in self._separable():
            self._start_platoon(index, {})
        self._buy_all()
        return self.draft.force

    def _separable(self) -> Iterator[int]:
        """A waiver can let a unit ride with another platoon, and such a platoon is left alone."""
        for index, platoon in enumerate(self.draft.platoons):
            if all(u.vehicle is None or u.vehicle.platoon == u.platoon for u in platoon.units):
                yield index

    def _buy_all(self) -> None:
        while self.queue:
            self._start(heappop(self.queue)[2])

    def _start(self, purchases: Purchases) -> None:
        if (worth := next(purchases, None)) is not None:
            heappush(self.queue, (-worth, next(self.order), purchases))

    def _worth(self, usual: float, purchase: str) -> float:
        return weights.DEAREST_FIRST[purchase] if self.plan.fill_all else usual

    def _start_platoon(self, index: int, alternatives: Mapping[str, tuple[str, ...]]) -> None:
        platoon = self.draft.platoons[index]
        for unit in platoon.units:
            if unit.id in alternatives:
                self._start(self._replacement(unit.id, alternatives[unit.id]))
            elif unit.listed and not unit.offer.takes_riders:
                self._start_unit(unit.id)
        for slot in platoon.rules.slots.values():
            if slot.slug not in (TRANSPORTS, TOWS):
                self._start(self._units(index, slot))

    def _start_unit(self, id: str) -> None:
        unit, own = self.draft.units[id], self.draft.own.units.get(id)
        if unit.unit_type.is_troops and not (own and own.vehicle) and id not in self.wishes.locked:
            self._start(self._ride(id))
        if own is None:
            self._start(self._quality(id))
        may_grow = own and self.plan.grow and own.unit.price is None
        if own and (id in self.wishes.locked or not (is_unequipped(own) or may_grow)):
            return
        is_squad = unit.unit_type.kind == "squad"
        variation = self.plan.random.uniform(*weights.SQUAD_VARIATION) if is_squad else 1
        self._start(self._men(id, variation))
        for option in unit.offer.options.values():
            if changes_miniatures(unit.unit_type, option) or not self.plan.fill_all:
                self._start(self._options(id, option, variation))

    def _platoons(self) -> Purchases:
        plan, draft = self.plan, self.draft
        search = Search(draft.usage.collection, self.wishes.unwanted)
        free_play = plan.resolved.force.scenario is None
        worth = weights.another_platoon(self.wishes.style, free_play, plan.chose_platoons)
        # What the force as a whole must have, it has already.
        waived = (Code.SCENARIO_REQUIRES, Code.PLATOON_COUNT)
        alone = replace(plan.resolved.force, emplacements={}, waived=waived)
        hopeless = set()
        for selector in plan.more_selectors:
            if selector in hopeless or len(draft.platoons) >= limits.PLATOONS:
                continue
            yield self._worth(worth, "platoon")
            empty = resolve_force(plan.rulebook, replace(alone, platoons=(Platoon(selector),)))
            usage = draft.usage
            found = search.least_borrowing(empty, used=usage.needed, at_most=usage.borrowed)
            if found and (ids := draft.add_platoon(found.verdict.resolved)) is not None:
                alternatives = {ids[id]: slugs for id, slugs in found.alternatives.items()}
                self._start_platoon(len(draft.platoons) - 1, alternatives)
            else:
                hopeless.add(selector)

    def _replacement(self, id: str, slugs: Iterable[str]) -> Purchases:
        """A compulsory unit is the cheapest that would do, and gives way to a better."""
        unit, platoon = self.draft.units[id], self.draft.platoon_of(id)
        worth = weights.BEFORE_ALL
        if is_model(unit.unit_type):
            worth = max(weights.of_unit(unit.unit_type, 0, self.wishes.style), weights.COMPULSORY)
        yield self._worth(worth, "replacement")
        offers = self._ranked(platoon, slugs)
        unit = self.draft.units[id]
        any(self.draft.change(new) for new in self._smallest(platoon, offers, unit.unit, unit))
        self._bought(id)

    def _units(self, index: int, slot: Slot) -> Purchases:
        draft, style = self.draft, self.wishes.style
        while not draft.is_full:
            platoon = draft.platoons[index]
            offers = self._ranked(platoon, slot.units)
            offers = [offer for offer in offers if has_room(platoon, offer)]
            blank = Unit("", "")
            if (first := next(self._smallest(platoon, offers, blank), None)) is None:
                return
            unit_type = self.plan.rulebook.unit_types[first.slug]
            before = len(platoon.units_by_slot().get(slot.slug, ()))
            worth = weights.of_unit(unit_type, before, style) * self.plan.random.uniform(0.7, 1.3)
            if unit_type.slug in self.wishes.preferences.prefer:
                worth = max(worth, weights.COMPULSORY)
            if self.plan.needs_anti_tank and weights.is_anti_tank(self.plan.rulebook, unit_type):
                worth, self.plan.needs_anti_tank = weights.ANTI_TANK, False
            if unit_type.kind == "officer" and self._needs_officer(platoon):
                worth = weights.BEFORE_ALL
            yield self._worth(worth, "model" if is_model(unit_type) else unit_type.kind)
            platoon = draft.platoons[index]
            if unit_type.kind == "squad" and _lacks_officer(platoon) and not self.plan.fill_all:
                return
            # Another slot may have given the platoon its officer in the meantime.
            if worth == weights.BEFORE_ALL and not _lacks_officer(platoon):
                continue
            if self.plan.fill_all:
                offers.sort(key=lambda offer: -self._dearest_price(draft.platoons[index], offer))
            blank = Unit(next(draft.ids), "")
            if not any(draft.put(index, new) for new in self._smallest(platoon, offers, blank)):
                return
            self._bought(blank.id)

    def _needs_officer(self, platoon: ResolvedPlatoon) -> bool:
        has_squads = any(unit.unit_type.kind == "squad" for unit in platoon.units)
        return _lacks_officer(platoon) and (has_squads or self.plan.affords_infantry)

    def _bought(self, id: str) -> None:
        if weights.is_anti_tank(self.plan.rulebook, self.draft.units[id].unit_type):
            self.plan.needs_anti_tank = False
        self._start_unit(id)

    def _ranked(self, platoon: ResolvedPlatoon, slugs: Iterable[str]) -> list[Offer]:
        """The favourite is drawn by the odds that the menus use."""
        plan, unit_types = self.plan, self.plan.rulebook.unit_types
        offers = [
            platoon.rules.offer(unit_types[s]) for s in slugs if s not in self.wishes.unwanted
        ]

        def rank(offer: Offer) -> tuple[float, ...]:
            unit_type, allowance = offer.unit_type, plan.resolved.allowance
            if plan.fill_all:
                return (-self._dearest_price(platoon, offer),)
            odds = weights.odds(unit_type, offer.starting_price, allowance, self.wishes.style)
            return (
                not (plan.needs_anti_tank and weights.is_anti_tank(plan.rulebook, unit_type)),
                unit_type.slug not in self.wishes.preferences.prefer,
                plan.random.expovariate(odds),
            )

        return sorted((offer for offer in offers if offer.available), key=rank)

    def _dearest_price(self, platoon: ResolvedPlatoon, offer: Offer) -> float:
        """Roughly what it could cost. Its own transport spares seats, so that counts for more."""
        unit_type, rulebook = offer.unit_type, self.plan.rulebook
        men, owned = unit_type.max_men, self.draft.usage
        price: float = max(unit_type.price(quality, men) for quality in offer.qualities)
        plain = needs(rulebook, platoon.rules, unit_type.slug, men, {})
        for slug, option in offer.options.items():
            items = needs(rulebook, platoon.rules, unit_type.slug, men, {slug: 1}).keys() - plain
            each = unit_type.min_men if option.per_man else 1
            number = min([option.max, *(owned.left(item) // each for item in items)])
            price += max(option.price(number, men), 0)
            price += unit_type.price(offer.starting_quality, men) * (option.mounts and number)
        return price

    def _smallest(
        self,
        platoon: ResolvedPlatoon,
        offers: list[Offer],
        unit: Unit,
        instead_of: ResolvedUnit | None = None,
    ) -> Iterator[Unit]:
        """Each unit at its smallest, armed as plainly as the miniatures to hand allow."""
        rulebook, usage = self.plan.rulebook, self.draft.usage
        if instead_of:
            freed = self.draft.needs(platoon, instead_of)
            usage = usage.with_more({item: -number for item, number in freed.items()})
        may_borrow = self.draft.usage.borrowed - usage.borrowed
        left = cache(usage.left)

        def is_to_hand(build: Build) -> bool:
            items = needs(rulebook, platoon.rules, build.slug, build.men, build.options)
            return sum([max(n - left(item), 0) for item, n in items.items()]) <= may_borrow

        for offer in offers:
            slug, army = offer.unit_type.slug, offer.unit_type.army
            # Where there are too few figures, there is no need to try every choice of weapons.
            if offer.unit_type.kind == "squad" and offer.unit_type.min_men > may_borrow + left(
                figure(army, ANY)
            ):
                continue
            every = smallest_builds(rulebook, platoon.rules, slug)
            for motorised in (True, False):
                fitting = (b for b in every if b.motorised == motorised and is_to_hand(b))
                if build := next(fitting, None):
                    yield replace(build.of(unit), quality=offer.starting_quality)

    def _quality(self, id: str) -> Purchases:
        offer = self.draft.units[id].offer
        cost = offer.unit_type.cost
        for quality in offer.qualities:
            better = cost[quality] > offer.starting_price
            if better and self.plan.fill_all:
                return
            if cost[quality] > cost[self.draft.units[id].quality]:
                worth = weights.BETTER_QUALITY if better else weights.WORSE_QUALITY
                yield self._worth(worth, "quality")
                self.draft.change(replace(self.draft.units[id].unit, quality=quality))

    def _men(self, id: str, variation: float) -> Purchases:
        """A new man has the squad's usual weapon, or failing that any other that is to hand."""
        unit = self.draft.units[id]
        while unit.men < unit.unit_type.max_men:
            worth = weights.of_man(unit.unit_type, unit.men + 1, self.wishes.equipment.men)
            yield self._worth(worth * variation, "man")
            unit = self.draft.units[id]
            larger = replace(unit.unit, men=unit.men + 1)
            weapons = [option for option in unit.offer.options.values() if option.replaces]
            armed = (each for o in weapons for each in _with_option(unit.offer, larger, o))
            if not (self.draft.change(larger) or any(map(self.draft.change, armed))):
                return
            unit = self.draft.units[id]

    def _options(self, id: str, option: Option, variation: float) -> Purchases:
        unit = self.draft.units[id]
        wanted = self.wishes.equipment.count_of(unit.unit_type, option)
        while (number := unit.unit.options.get(option.slug, 0) + 1) <= option.max:
            if wanted is not None and number <= wanted:
                worth = weights.WANTED_OPTION
            elif option.cost <= 0 or wanted == 0:
                return
            else:
                worth = weights.of_option(self.plan.rulebook, unit.unit_type, option, number)
            yield self._worth(worth * variation, "option")
            unit = self.draft.units[id]
            sized = replace(unit.unit, men=unit.men or None)
            if not any(map(self.draft.change, _with_option(unit.offer, sized, option))):
                return
            unit = self.draft.units[id]

    def _ride(self, id: str) -> Purchases:
        """A vehicle of its own: the kind that it should have at once, and any other at the end."""
        draft = self.draft
        unit, platoon = draft.units[id], draft.platoon_of(id)
        wanted = self.wishes.rides_of(platoon, unit)

        def is_right() -> bool:
            vehicle = draft.units[id].vehicle
            return vehicle is not None and vehicle.unit.slug in wanted

        if wanted and not is_right():
            yield weights.BEFORE_ALL
            any(is_right() or draft.change(draft.units[id].unit, slug) for slug in wanted)
        is_squad = unit.unit_type.kind == "squad"
        worth = self._worth(weights.LUXURY if is_squad else weights.TEAM_CAR, "ride")
        yield worth
        # Those who fit in the fewest vehicles choose first.
        yield worth - (0 if unit.unit_type.is_gun else 1 / (100 + draft.units[id].men))
        if draft.is_full or is_right():
            return
        unit = draft.units[id]
        paid = unit.vehicle.points if unit.vehicle and unit.vehicle.riders == [unit] else 0
        vehicles = [v for v in draft.vehicles_for(draft.platoon_of(id), unit) if v.points > paid]
        vehicles.sort(key=lambda vehicle: -vehicle.points)
        any(draft.change(unit.unit, vehicle.unit.slug) for vehicle in vehicles)


def _lacks_officer(platoon: ResolvedPlatoon) -> bool:
    """Whether it could have one, and has none."""
    unit_types = platoon.units[0].rulebook.unit_types if platoon.units else {}
    offered = (o.unit_type.kind for o in platoon.rules.offers(unit_types) if o.available)
    return all(u.unit_type.kind != "officer" for u in platoon.units) and "officer" in offered


def _with_option(offer: Offer, unit: Unit, option: Option) -> Iterator[Unit]:
    """With one more of it; and then with each option that builds on it, such as a loader's gun."""
    more = {**unit.options, option.slug: unit.options.get(option.slug, 0) + 1}
    further = [slug for slug, other in offer.options.items() if other.requires == option.slug]
    for options in (more, *({**more, slug: 1} for slug in further)):
        if not option_faults(offer.options, options, unit.men or 0):
            yield replace(unit, options=options)
