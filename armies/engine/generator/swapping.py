"""Swapping one unit for another suggestion, and leaving the rest of the force as it is."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from .. import words
from ..collection import needs, usage_of
from ..edits import Edited, EditError, summaries
from ..edits.base import find_unit
from ..evaluate import evaluate
from ..force import Force, with_changed, with_rides, without
from ..resolve import ResolvedForce, ResolvedUnit, resolve_force
from ..translation import Message, gettext_lazy as _
from ..transport import Load, is_waiting
from ..transport.mounting import mount
from ..unit_order import slot_of
from ..verdict import Verdict
from .builds import Build, builds, cheapest_build
from .wishes import Wishes

# The worth per point at which a unit is equipped: an even buy.
RATE = 1.0
# Of one unit type, this many of the best builds are judged, and then as many of the cheapest.
MAX_BUILDS = 8


def swap(verdict: Verdict, id: str, wishes: Wishes, replaceable: Container[str] = ()) -> Edited:
    """The next unit type that will do, from dearer to cheaper and round again, under the same id.

    A `replaceable` vehicle goes if this leaves it empty. Raises EditError if there is none.
    """
    before = verdict.resolved
    old = find_unit(before, id)
    search = SwapSearch(verdict, old, wishes, replaceable)
    for slug in search.slugs():
        if after := search.best(slug):
            new = after.units[id]
            summary = summaries.CHANGED.format(name=old.label, new=new.unit_type.name)
            return Edited(after.force, summary, tuple(_notes(before, after, id)))
    raise EditError(search.why_none())


@dataclass
class SwapSearch:
    verdict: Verdict
    old: ResolvedUnit
    wishes: Wishes
    replaceable: Container[str]

    def __post_init__(self) -> None:
        self.before = self.verdict.resolved
        self.collection, self.excluded = self.wishes.collection, self.wishes.excluded
        self.rulebook = self.before.rulebook
        self.rules = self.before.platoons[self.old.platoon].rules
        self.usage = usage_of(self.collection, self.before) if self.collection else None
        # A force that is over its points may stay so, but gets no dearer.
        self.limit = max(self.verdict.allowance, self.verdict.points)
        self.budget = self.limit - self.verdict.points + self.old.points

    def slugs(self) -> list[str]:
        return [slug for slug in self._others() if slug not in self.excluded]

    def best(self, slug: str) -> ResolvedForce | None:
        ways = [b for b in self._affordable(slug) if self._is_owned(b)]
        ways.sort(key=lambda build: RATE * build.price - build.worth)
        cheapest = sorted(ways[MAX_BUILDS:], key=lambda build: build.price)
        # A unit that can keep its seat changes the least.
        seated = islice(filter(self._keeps_seat, ways), MAX_BUILDS)
        for build in (*seated, *ways[:MAX_BUILDS], *cheapest[:MAX_BUILDS]):
            for force in self._with_rides(build):
                if self._is_no_worse(verdict := evaluate(self.rulebook, force)):
                    return verdict.resolved
        return None

    def why_none(self) -> Message:
        if not self._others():
            reason = _("This platoon has no other type of unit for the place of {unit}.")
        elif not self.slugs():
            reason = _(
                "Every other unit for the place of {unit} is excluded, or is one that this side "
                "didn't use there."
            )
        elif not (ways := [build for slug in self.slugs() for build in self._affordable(slug)]):
            reason = _("Every other unit for the place of {unit} costs more than {points}.")
        elif not any(map(self._is_owned, ways)):
            reason = _("Your collection has nothing left that could take the place of {unit}.")
        elif not (self.old.riders or self.old.unit_type.is_troops):
            reason = _("Nothing can take the place of {unit} within {points} and the rules.")
        else:
            reason = _(
                "Nothing can take the place of {unit} within {points} and the rules, with "
                "transport for those who need it."
            )
        return reason.format(unit=self.old.label, points=words.POINTS.format(count=self.budget))

    def _others(self) -> list[str]:
        """Those of its slot, starting after its own type. What the style avoids comes last."""
        unit_types, own = self.rulebook.unit_types, self.old.unit.slug
        slot = self.rules.slots.get(slot_of(self.old))
        offers = [self.rules.offer(unit_types[slug]) for slug in (slot.units if slot else ())]
        offers = [offer for offer in offers if offer.available or offer.unit_type.slug == own]
        avoided = self.wishes.preferences.avoid
        offers.sort(key=lambda offer: (offer.unit_type.slug in avoided, -offer.starting_price))
        slugs = [offer.unit_type.slug for offer in offers]
        place = slugs.index(own) if own in slugs else 0
        return [slug for slug in slugs[place:] + slugs[:place] if slug != own]

    def _affordable(self, slug: str) -> list[Build]:
        """A vehicle that it would leave empty may pay towards it."""
        budget = self.budget + (self.old.vehicle.points if self.old.vehicle and self._frees else 0)
        if cheapest_build(self.rulebook, self.rules, slug).price > budget:
            return []
        ways = builds(self.rulebook, self.rules, slug, self.wishes.equipment)
        return [build for build in ways if build.price <= budget]

    @property
    def _frees(self) -> bool:
        vehicle = self.old.vehicle
        return bool(vehicle and vehicle.riders == [self.old] and vehicle.id in self.replaceable)

    def _is_owned(self, build: Build) -> bool:
        if not self.usage:
            return True
        freed = self.usage.without(self.before.platoons[self.old.platoon], self.old)
        more = needs(self.rulebook, self.rules, build.slug, build.men, build.options)
        return freed.with_more(more).to_borrow <= self.usage.to_borrow

    def _keeps_seat(self, build: Build) -> bool:
        if not (vehicle := self.old.vehicle) or build.motorised or build.price > self.budget:
            return False
        return build.men <= Load(vehicle, vehicle.riders).free_seats + self.old.men

    def _with_rides(self, build: Build) -> Iterator[Force]:
        """In its old seat; or else in another, if it had one or needs one; or else on foot."""
        old, id = self.old, self.old.id
        unit = replace(old.unit, price=None, attrition=None, waived=())
        force = with_changed(self.before.force, build.of(unit))
        yield force
        force = with_rides(force, {id: None})
        if old.vehicle and self._frees:
            force = without(force, [old.vehicle.id])
        resolved = resolve_force(self.rulebook, force)
        new = resolved.units[id]
        if is_waiting(new) or (old.vehicle and new.unit_type.is_troops and not new.motorised):
            usage = usage_of(self.collection, resolved) if self.collection else None
            yield mount(
                resolved, [new], excluded=self.excluded | self._wrong_rides(new), usage=usage
            )[0]
        if old.vehicle:
            yield force

    def _wrong_rides(self, rider: ResolvedUnit) -> set[str]:
        """Where the side's squads ride in certain vehicles, all the others."""
        wanted = self.wishes.rides_of(self.before.platoons[rider.platoon], rider)
        return self.rulebook.unit_types.keys() - wanted if wanted else set()

    def _is_no_worse(self, verdict: Verdict) -> bool:
        def faults(verdict: Verdict) -> Counter[object]:
            return Counter((p.code, p.platoon, p.slot, p.unit) for p in verdict.problems)

        after, new = verdict.resolved, verdict.resolved.units[self.old.id]
        if verdict.points > self.limit or faults(verdict) - faults(self.verdict):
            return False
        if any(new.unit.slug in self._wrong_rides(rider) for rider in new.riders):
            return False
        return not (self.collection and self.usage) or (
            usage_of(self.collection, after).to_borrow <= self.usage.to_borrow
        )


def _notes(before: ResolvedForce, after: ResolvedForce, id: str) -> Iterator[Message]:
    was, new = before.units[id].vehicle, after.units[id]
    now, old = new.vehicle, before.units[id].unit
    if old.waived or (old.price, old.attrition) != (None, None):
        yield _("Its house rules end.")
    # A vehicle that is bought may get the id of the one that went.
    stays = was and was.id in after.units and after.units[was.id].unit == was.unit
    if was and not stays:
        yield _("Removes {vehicle}, which it rode in.", vehicle=was.label)
    if now and not (was and stays and was.id == now.id):
        is_new = now.id not in before.units or before.units[now.id].unit != now.unit
        note = _("Adds {vehicle} for it.") if is_new else _("It rides in {vehicle}.")
        yield note.format(vehicle=now.label)
    elif was and not new.mounted and not new.unit_type.is_vehicle:
        yield _("It goes on foot.")
    if was and stays and not after.units[was.id].riders:
        yield _("{vehicle} is left empty.", vehicle=was.label)
