"""The remedy that saves what it can from a platoon that is not allowed."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .. import words
from ..checks import slots, transport
from ..edits import Edited, loadout
from ..edits.base import with_changed, with_platoon, without
from ..edits.mounting import Load
from ..edits.platoons import has_room
from ..edits.units import recruit
from ..force import Force, Unit
from ..offers import Offer
from ..resolve import ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..vocabulary import UNLISTED, Code
from .case import Case, named


@dataclass(slots=True)
class Merger:
    """`homes` are copies of the allowed platoons, which grow as the units of `source` arrive."""

    case: Case
    source: ResolvedPlatoon
    homes: list[ResolvedPlatoon]
    arrived: dict[str, ResolvedUnit] = field(default_factory=dict)
    displaced: dict[str, ResolvedUnit] = field(default_factory=dict)

    def take_all(self) -> "Merger":
        """The dearest have first call on a slot. Vehicles come last, to follow their riders."""
        for unit in sorted(self.source.units, key=lambda u: (u.unit_type.is_vehicle, -u.points)):
            theirs = {self.arrived[r.id].platoon for r in unit.riders if r.id in self.arrived}
            for home in sorted(self.homes, key=lambda home: home.index not in theirs):
                if self._take(unit, home):
                    break
        return self

    def _take(self, unit: ResolvedUnit, home: ResolvedPlatoon) -> bool:
        now, offer = self.case.now, home.rules.offer(unit.unit_type) if unit.listed else unit.offer
        stand_in, ways = None, [replace(unit.unit, rides_in=None)]
        if unit.unit.slug != UNLISTED or Code.UNIT_NOT_ALLOWED not in now.force.waived:
            if not has_room(home, offer) and not (stand_in := self._stand_in(home, offer)):
                return False
            ways = list(_adapted(unit, offer))
        mates = [mate for mate in home.units if mate is not stand_in]
        for way in ways:
            new = resolve_unit(now.rulebook, home.rules, way, home.index)
            tried = replace(home, units=[*mates, new])
            limits = (*slots.quality_limits(tried), *slots.grant_limits(tried))
            if not any(unit.id in problem.units for problem in limits):
                home.units, self.arrived[unit.id] = tried.units, new
                if stand_in:
                    self.displaced[unit.id] = stand_in
                return True
        return False

    def _stand_in(self, home: ResolvedPlatoon, offer: Offer) -> ResolvedUnit | None:
        """A compulsory unit that is just as it arrived gives way to one that the player chose."""
        for mate in reversed(home.units) if offer.available and offer.slot else ():
            slot = mate.offer.fills
            bare = mate.id not in self.arrived and mate.unit == recruit(mate.offer, mate.id)
            if bare and slot and slot.min and slot is offer.slot:
                return mate
        return None

    def force(self) -> Force:
        force = self.case.now.force
        for home in self.homes:
            units = [mate.unit for mate in home.units if mate.id not in self.arrived]
            for unit in self.source.units:
                if (new := self.arrived.get(unit.id)) and new.platoon == home.index:
                    units.append(new.unit)
            force = with_platoon(force, home.index, replace(home.platoon, units=tuple(units)))
        if all(home.index != self.source.index for home in self.homes):
            rest = (p for index, p in enumerate(force.platoons) if index != self.source.index)
            force = replace(force, platoons=tuple(rest))
        gone = [unit.id for unit in self.source.units if unit.id not in self.arrived]
        gone += [unit.id for unit in self.displaced.values()]
        return self._without_spare_vehicles(with_changed(without(force, gone), *self._riders()))

    def _riders(self) -> Iterator[Unit]:
        """Those whose vehicles came with them, and may carry them here."""
        for old in self.source.units:
            if vehicle := self.arrived.get(old.id):
                load = Load(vehicle, [])
                for rider in filter(None, (self.arrived.get(r.id) for r in old.riders)):
                    if load.takes(rider):
                        load.riders.append(rider)
                        yield replace(rider.unit, rides_in=vehicle.id)

    def _without_spare_vehicles(self, force: Force) -> Force:
        now = self.case.after(force)
        for platoon in now.platoons:
            for problem in transport.vehicle_counts(now.rulebook, platoon):
                ours = [now.units[id] for id in reversed(problem.units) if id in self.arrived]
                ours.sort(key=lambda vehicle: len(vehicle.riders))
                force = without(force, (vehicle.id for vehicle in ours[: problem.excess]))
        return force


def merge(case: Case) -> Iterator[Edited]:
    """With no allowed platoon to go to, it becomes the one that would keep most of it."""
    [source], now = case.platoons, case.now
    homes = [replace(p) for p in now.platoons if p.platoon.selector in now.terms.platoons]
    choices = [homes] if homes else [[_emptied(case, source, slug)] for slug in now.terms.platoons]
    mergers = [Merger(case, source, homes).take_all() for homes in choices]
    if not (merger := max(mergers, key=lambda merger: len(merger.arrived), default=None)):
        return
    force = merger.force()
    after = {unit.id: unit for unit in force.units}
    if moved := [unit for unit in source.units if unit.id in after]:
        used = {merger.arrived[unit.id].platoon for unit in moved}
        where = named([home for home in merger.homes if home.index in used])
        label = f"Move {named(moved) if len(moved) == 1 else f'{len(moved)} units'} to {where}"
        yield Edited(force, label, tuple(_notes(merger, moved, after)))


def _emptied(case: Case, source: ResolvedPlatoon, selector: str) -> ResolvedPlatoon:
    rules = case.now.rulebook.platoon_rules(case.now.force, selector)
    platoon = replace(source.platoon, selector=selector)
    return ResolvedPlatoon(source.index, platoon, rules, words.a(rules.selector.noun), [])


def _adapted(unit: ResolvedUnit, offer: Offer) -> Iterator[Unit]:
    """The ways that a unit could serve under this offer, the least changed first."""
    unit_type, old = unit.unit_type, unit.unit
    men = min(max(unit.men, unit_type.min_men), unit_type.max_men)
    sized = replace(old, men=old.men if men == unit.men else men or None, rides_in=None)
    chosen = old.quality or unit.quality
    for quality in sorted(
        offer.qualities, key=lambda q: (q != chosen, q != offer.starting_quality)
    ):
        for offered in (offer.options, unit_type.options):
            options = loadout.fitting(offered, old.options, men)
            yield replace(
                sized, quality=old.quality if quality == chosen else quality, options=options
            )


def _notes(merger: Merger, moved: list[ResolvedUnit], after: dict[str, Unit]) -> Iterator[str]:
    source = merger.source
    if len(moved) > 1:
        yield f"Keeps {words.listed(unit.label for unit in moved)}."
    rest = [unit.label for unit in source.units if unit.id not in after]
    yield f"Removes {source.label}{f', and with it {words.listed(rest)}' if rest else ''}."
    for unit in moved:
        new = after[unit.id]
        if stand_in := merger.displaced.get(unit.id):
            yield f"{unit.label} takes the place of {stand_in.label}."
        if new.quality != unit.unit.quality:
            yield f"{unit.label} becomes {new.quality}."
        if new.men not in (None, unit.unit.men):
            yield f"{unit.label} goes from {unit.men} to {words.men(new.men or 0)}."
        yield from loadout.lost(unit, new.options)
        if unit.vehicle and not new.rides_in:
            yield f"{unit.label} leaves {unit.vehicle.label}."
