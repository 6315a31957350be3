"""Which parts of a force a completion suggested, so that another can take their place."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ..force import Force, Platoon, Unit, with_changed, without
from ..rulebook import Rulebook
from .report import Report
from .untouched import is_named, without_untouched

# What a completion may change in a unit of the player's.
FITTINGS = ("quality", "men", "options", "rides_in")


@dataclass(frozen=True, slots=True)
class Suggestions:
    """Units are named by id. A locked unit stays among `units`, so that it can be unlocked."""

    units: frozenset[str] = frozenset()
    # Those of `units` whose platoon was suggested too.
    with_platoon: frozenset[str] = frozenset()
    emplacements: Mapping[str, int] = field(default_factory=dict)
    # The FITTINGS that the player's own units had, where a completion changed them.
    originals: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    locked: frozenset[str] = frozenset()
    report: Report = field(default_factory=Report)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(
            units=frozenset(stored.get("units", ())),
            with_platoon=frozenset(stored.get("with_platoon", ())),
            emplacements=stored.get("emplacements", {}),
            originals=stored.get("originals", {}),
            locked=frozenset(stored.get("locked", ())),
            report=Report.from_json(stored.get("report", {})),
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "units": sorted(self.units),
            "with_platoon": sorted(self.with_platoon),
            "emplacements": dict(self.emplacements),
            "originals": dict(self.originals),
            "locked": sorted(self.locked),
            "report": self.report.as_json(),
        }

    def locked_with_rides(self, force: Force) -> frozenset[str]:
        rides = {unit.rides_in for unit in force.units if unit.id in self.locked and unit.rides_in}
        return self.locked | rides

    def replaceable(self, force: Force) -> frozenset[str]:
        """The units that another completion takes out. A unit that stays keeps its ride."""
        loose = self.units - self.locked
        staying = [self._as_chosen(unit) for unit in force.units if unit.id not in loose]
        return loose - {unit.rides_in for unit in staying}

    def chosen(self, rulebook: Rulebook, force: Force) -> Force:
        """The force with only what the player chose or locked."""
        gone = self.replaceable(force)
        force = without_untouched(rulebook, force, keep=self.locked | self.units)
        allowed = rulebook.terms_for(force).platoons

        def goes(platoon: Platoon) -> bool:
            """One of suggestions alone, if it came with them or is left from other terms."""
            ids = {unit.id for unit in platoon.units}
            if is_named(platoon) or not ids or ids - gone:
                return False
            return bool(ids & self.with_platoon) or platoon.selector not in allowed

        platoons = [platoon for platoon in force.platoons if not goes(platoon)]
        emplacements = Counter(force.emplacements) - Counter(self.emplacements)
        force = replace(force, platoons=tuple(platoons), emplacements=dict(emplacements))
        return without(with_changed(force, *map(self._as_chosen, force.units)), gone)

    def after_completion(self, before: Force, given: Force, completed: Force) -> Self:
        """`given` is what the generator was given of `before`. What is still there stays marked."""
        had, was = ({unit.id: unit for unit in force.units} for force in (given, before))
        new = {unit.id for unit in completed.units} - had.keys()
        new_platoons = completed.platoons[len(given.platoons) :]
        # A unit that was given as it stood may still have the fittings of an earlier completion.
        originals = {id: old for id, old in self.originals.items() if had.get(id) == was.get(id)}
        for unit in completed.units:
            if had.get(unit.id, unit) != unit and unit.id not in self.units:
                fittings = {name: getattr(had[unit.id], name) for name in FITTINGS}
                originals.setdefault(unit.id, fittings)
        taken_out = Counter(before.emplacements) - Counter(given.emplacements)
        added = Counter(completed.emplacements) - Counter(given.emplacements)
        return replace(
            self,
            units=self.units.intersection(had) | new,
            with_platoon=self.with_platoon.intersection(had).union(
                unit.id for platoon in new_platoons for unit in platoon.units
            ),
            emplacements=dict(Counter(self.emplacements) - taken_out + added),
            originals=originals,
        )

    def after_edit(self, before: Force, after: Force) -> Self:
        """What the player has changed is theirs from now on."""
        same, ids = set(_unedited(before, after)), {unit.id for unit in after.units}
        return replace(
            self,
            units=self.units & same,
            with_platoon=self.with_platoon & same,
            emplacements={
                slug: count
                for slug, count in self.emplacements.items()
                if before.emplacements.get(slug) == after.emplacements.get(slug)
            },
            originals={
                id: old if old["rides_in"] in ids else {**old, "rides_in": None}
                for id, old in self.originals.items()
                if id in same
            },
            locked=self.locked & ids,
        )

    def _as_chosen(self, unit: Unit) -> Unit:
        if unit.id in self.locked or unit.id not in self.originals:
            return unit
        return replace(unit, **self.originals[unit.id])


def _unedited(before: Force, after: Force) -> Iterator[str]:
    """A unit is edited with its platoon's selector or first name, but not by losing its vehicle."""
    was = {u.id: (u, n, p) for n, p in enumerate(before.platoons) for u in p.units}
    renumbered = len(before.platoons) != len(after.platoons)
    for index, platoon in enumerate(after.platoons):
        ids = {unit.id for unit in platoon.units}
        for unit in (unit for unit in platoon.units if unit.id in was):
            old, old_index, old_platoon = was[unit.id]
            if old.rides_in and old.rides_in not in ids:
                old = replace(old, rides_in=unit.rides_in)
            moved = platoon.selector != old_platoon.selector or not (
                renumbered or index == old_index
            )
            if old == unit and not moved and is_named(platoon) <= is_named(old_platoon):
                yield unit.id
