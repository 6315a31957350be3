"""Which units a force could do without."""

from collections import Counter

from ..evaluate import evaluate
from ..force import without
from ..resolve import ResolvedForce, ResolvedUnit


class OptionalUnits:
    """Finds what is compulsory from the problems that the same platoons would have if empty."""

    def __init__(self, resolved: ResolvedForce) -> None:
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
        ride = unit.vehicle
        if ride is None or ride is unit or ride in self.gone or ride.unit_type.kind != "transport":
            return [unit]
        alone = all(rider is unit or rider in self.gone for rider in ride.riders)
        return [unit, ride] if alone else [unit]

    def remove(self, units: list[ResolvedUnit]) -> None:
        self.gone.update(units)
        self._surplus.subtract(need for unit in units for need in self._needs[unit])


def saving(units: list[ResolvedUnit]) -> int:
    return sum(unit.points for unit in units)
