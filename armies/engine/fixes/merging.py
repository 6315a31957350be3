"""The remedy that saves what it can from a platoon that is not allowed."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .. import words
from ..checks import slots
from ..edits import Edited, loadout
from ..edits.force_settings import without_lapsed_rules
from ..edits.platoons import has_room
from ..edits.units import new_unit
from ..force import Force, Unit, with_changed, with_platoon, without
from ..labels import QUALITY_WORDS
from ..offers import Offer
from ..resolve import ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..translation import Text, gettext_lazy as _
from ..transport import Load
from ..transport.checks import vehicle_counts
from ..vocabulary import UNLISTED, Code
from . import labels
from .case import Case


@dataclass(slots=True)
class Merger:
    """`targets` are copies of the allowed platoons, which grow as the units of `source` arrive."""

    case: Case
    source: ResolvedPlatoon
    targets: list[ResolvedPlatoon]
    arrived: dict[str, ResolvedUnit] = field(default_factory=dict)
    displaced: dict[str, ResolvedUnit] = field(default_factory=dict)

    def take_all(self) -> "Merger":
        """The dearest get a slot first. Vehicles come last, to follow their riders."""
        for unit in sorted(self.source.units, key=lambda u: (u.unit_type.is_vehicle, -u.points)):
            theirs = {self.arrived[r.id].platoon for r in unit.riders if r.id in self.arrived}
            for target in sorted(self.targets, key=lambda target: target.index not in theirs):
                if self._take(unit, target):
                    break
        return self

    def _take(self, unit: ResolvedUnit, target: ResolvedPlatoon) -> bool:
        offer = self.case.offer(target.rules, unit) if unit.listed else unit.offer
        placeholder, variants = None, [replace(unit.unit, rides_in=None)]
        waived = (*self.case.force.waived, *unit.unit.waived)
        if unit.unit.slug != UNLISTED or Code.UNIT_NOT_ALLOWED not in waived:
            full = not has_room(target, offer)
            if full and not (placeholder := self._placeholder(target, offer)):
                return False
            variants = list(_adapted(unit, offer))
        others = [other for other in target.units if other is not placeholder]
        for variant in variants:
            new = resolve_unit(self.case.rulebook, target.rules, variant, target.index)
            tried = replace(target, units=[*others, new])
            if not any(unit.id in problem.units for problem in slots.shared_limits(tried)):
                target.units, self.arrived[unit.id] = tried.units, new
                if placeholder:
                    self.displaced[unit.id] = placeholder
                return True
        return False

    def _placeholder(self, target: ResolvedPlatoon, offer: Offer) -> ResolvedUnit | None:
        """A compulsory unit that is just as it arrived gives way to one that the player chose."""
        if not (offer.available and offer.slot and offer.slot.min):
            return None
        for other in reversed(target.units):
            untouched = replace(other.unit, rides_in=None) == new_unit(other.offer, other.id)
            if untouched and other.offer.fills is offer.slot and other.id not in self.arrived:
                return other
        return None

    def force(self) -> Force:
        force = self.case.force
        for target in self.targets:
            units = [other.unit for other in target.units if other.id not in self.arrived]
            for unit in self.source.units:
                if (new := self.arrived.get(unit.id)) and new.platoon == target.index:
                    units.append(new.unit)
            force = with_platoon(force, target.index, replace(target.platoon, units=tuple(units)))
        if all(target.index != self.source.index for target in self.targets):
            rest = (p for index, p in enumerate(force.platoons) if index != self.source.index)
            force = replace(force, platoons=tuple(rest))
        gone = [unit.id for unit in self.source.units if unit.id not in self.arrived]
        gone += [unit.id for unit in self.displaced.values()]
        return self._without_spare_vehicles(with_changed(without(force, gone), *self._riders()))

    def _riders(self) -> Iterator[Unit]:
        """Those whose vehicles came with them, and may carry them here."""
        for old in self.source.units:
            if vehicle := self.arrived.get(old.id):
                riders = (self.arrived[r.id] for r in old.riders if r.id in self.arrived)
                for rider in Load(vehicle, []).board(riders):
                    yield replace(rider.unit, rides_in=vehicle.id)

    def _without_spare_vehicles(self, force: Force) -> Force:
        resolved = self.case.after(force)
        for platoon in resolved.platoons:
            for problem in vehicle_counts(resolved.rulebook, platoon):
                ours = [resolved.units[id] for id in reversed(problem.units) if id in self.arrived]
                ours.sort(key=lambda vehicle: len(vehicle.riders))
                force = without(force, (vehicle.id for vehicle in ours[: problem.excess]))
        return force


def merge(case: Case) -> Iterator[Edited]:
    """With no allowed platoon to go to, it becomes the one that would keep most of it."""
    [source], selectors = case.platoons, case.resolved.terms.platoons
    allowed = [replace(p) for p in case.resolved.platoons if p.platoon.selector in selectors]
    usual = case.resolved.terms.usual_platoons
    choices = [allowed] if allowed else [[_emptied(case, source, slug)] for slug in usual]
    mergers = [Merger(case, source, targets).take_all() for targets in choices]
    if not (merger := max(mergers, key=lambda merger: len(merger.arrived), default=None)):
        return
    force = merger.force()
    after = {unit.id: unit for unit in force.units}
    if moved := [unit for unit in source.units if unit.id in after]:
        used = {merger.arrived[unit.id].platoon for unit in moved}
        where = labels.named([target for target in merger.targets if target.index in used])
        where = where if allowed else merger.targets[0].rules.selector.a_noun
        what = moved[0].label if len(moved) == 1 else words.UNITS.format(count=len(moved))
        label = labels.MOVE.format(what=what, platoon=where)
        edited = Edited(force, label, tuple(_notes(merger, moved, after)))
        yield without_lapsed_rules(case.resolved, edited)


def _emptied(case: Case, source: ResolvedPlatoon, selector: str) -> ResolvedPlatoon:
    rules = case.rulebook.platoon_rules(case.force, selector)
    platoon = replace(source.platoon, selector=selector)
    return ResolvedPlatoon(source.index, platoon, rules, rules.selector.name, [])


def _adapted(unit: ResolvedUnit, offer: Offer) -> Iterator[Unit]:
    """The variants that a unit could serve under this offer, the least changed first."""
    old = unit.unit
    chosen = old.quality or unit.quality
    qualities = sorted(offer.qualities, key=lambda q: (q != chosen, q != offer.starting_quality))
    for quality in (old.quality if quality == chosen else quality for quality in qualities):
        own = offer.at(quality or chosen)
        men = own.unit_type.nearest_men(unit.men)
        sized = replace(old, men=old.men if men == unit.men else men or None, rides_in=None)
        ungranted = {slug: each for slug, each in own.options.items() if slug not in own.grants}
        for offered in (own.options, ungranted):
            options = loadout.within_limits(offered, old.options, men)
            yield replace(sized, quality=quality, options=options)


def _notes(merger: Merger, moved: list[ResolvedUnit], after: dict[str, Unit]) -> Iterator[Text]:
    if len(moved) > 1:
        yield _("Keeps {units}.", units=words.listed_lazy(unit.label for unit in moved))
    rest = words.listed_lazy(unit.label for unit in merger.source.units if unit.id not in after)
    removes = _("Removes {name}, and with it {units}.") if rest else _("Removes {name}.")
    yield removes.format(name=merger.source.label, units=rest)
    for unit in moved:
        new, name = after[unit.id], unit.label
        if placeholder := merger.displaced.get(unit.id):
            yield _("{unit} takes the place of {other}.", unit=name, other=placeholder.label)
        if new.quality and new.quality != unit.unit.quality:
            yield _("{unit} becomes {quality}.", unit=name, quality=QUALITY_WORDS[new.quality])
        if new.men not in (None, unit.unit.men):
            men = words.MEN.format(count=new.men)
            yield loadout.RESIZED.format(name=name, old=unit.men, new=men)
        yield from loadout.lost_notes(unit, new.options)
        if unit.vehicle and not new.rides_in:
            yield loadout.LEAVES.format(unit=name, vehicle=unit.vehicle.label)
