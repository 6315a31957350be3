"""Grows a legal force from a collection: the purchase of most worth first, while any will fit."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from ...collection import Collection, is_model
from ...document import limits
from ...edits.platoons import has_room
from ...force import Force, Platoon, Unit
from ...offers import Offer
from ...resolve import ResolvedForce, ResolvedPlatoon, resolve_force
from ...rules import Slot
from ...vocabulary import TOWS, TRANSPORTS, Code
from .. import weights
from ..plan import Plan
from .borrowing import BorrowingSearch
from .candidates import dearest_price, ranked, smallest
from .draft import Draft
from .upgrades import Purchases, upgrades_of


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
        for purchases in upgrades_of(self.draft, id):
            self._start(purchases)

    def _platoons(self) -> Purchases:
        plan, draft = self.plan, self.draft
        search = BorrowingSearch(draft.usage.collection, self.wishes.unwanted)
        free_play = plan.resolved.force.scenario is None
        worth = weights.another_platoon(self.wishes.style, free_play, plan.chose_platoons)
        # What the force as a whole must have, it has already.
        waived = (Code.SCENARIO_REQUIRES, Code.PLATOON_COUNT)
        alone = replace(plan.resolved.force, emplacements={}, waived=waived)
        hopeless = set()
        for selector in plan.more_selectors:
            if selector in hopeless or len(draft.platoons) >= limits.PLATOONS:
                continue
            yield self.plan.worth(worth, "platoon")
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
        yield self.plan.worth(worth, "replacement")
        offers = ranked(self.draft, platoon, slugs)
        unit = self.draft.units[id]
        any(
            self.draft.change(new) for new in smallest(self.draft, platoon, offers, unit.unit, unit)
        )
        self._bought(id, offers)

    def _units(self, index: int, slot: Slot) -> Purchases:
        draft, style = self.draft, self.wishes.style
        while not draft.is_full:
            platoon = draft.platoons[index]
            offers = ranked(self.draft, platoon, slot.units)
            offers = [offer for offer in offers if has_room(platoon, offer)]
            blank = Unit("", "")
            if (first := next(smallest(self.draft, platoon, offers, blank), None)) is None:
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
            yield self.plan.worth(worth, "model" if is_model(unit_type) else unit_type.kind)
            platoon = draft.platoons[index]
            if unit_type.kind == "squad" and _lacks_officer(platoon) and not self.plan.fill_all:
                return
            # Another slot may have given the platoon its officer in the meantime.
            if worth == weights.BEFORE_ALL and not _lacks_officer(platoon):
                continue
            if self.plan.fill_all:
                offers.sort(key=lambda offer: -dearest_price(draft, draft.platoons[index], offer))
            blank = Unit(next(draft.ids), "")
            if not any(
                draft.put(index, new) for new in smallest(self.draft, platoon, offers, blank)
            ):
                return
            self._bought(blank.id, offers)

    def _needs_officer(self, platoon: ResolvedPlatoon) -> bool:
        has_squads = any(unit.unit_type.kind == "squad" for unit in platoon.units)
        return _lacks_officer(platoon) and (has_squads or self.plan.affords_infantry)

    def _promotion(self, id: str, offers: list[Offer]) -> Purchases:
        """Spare points make an officer more senior before they pad out the squads."""
        for offer in sorted(offers, key=lambda offer: offer.starting_price):
            if offer.starting_price > self.draft.units[id].offer.starting_price:
                yield weights.of_dearer(offer.unit_type, self.wishes.style)
                self.draft.change(replace(self.draft.units[id].unit, slug=offer.unit_type.slug))

    def _bought(self, id: str, offers: list[Offer]) -> None:
        if self.draft.units[id].unit_type.kind == "officer":
            self._start(self._promotion(id, offers))
        if weights.is_anti_tank(self.plan.rulebook, self.draft.units[id].unit_type):
            self.plan.needs_anti_tank = False
        self._start_unit(id)


def _lacks_officer(platoon: ResolvedPlatoon) -> bool:
    """Whether it could have one, and has none."""
    unit_types = platoon.units[0].rulebook.unit_types if platoon.units else {}
    offered = (o.unit_type.kind for o in platoon.rules.offers(unit_types) if o.available)
    return all(u.unit_type.kind != "officer" for u in platoon.units) and "officer" in offered
