"""Which units a force could do without."""

from collections import Counter
from dataclasses import replace

from ..evaluate import evaluate
from ..resolve import ResolvedForce, ResolvedUnit


class Spares:
    """Learns what is compulsory by asking the engine what the same platoons would lack if empty."""

    def __init__(self, now: ResolvedForce) -> None:
        empty = replace(now.force, platoons=tuple(replace(p, units=()) for p in now.force.platoons))
        self.gone: set[ResolvedUnit] = set()
        self._needs: dict[ResolvedUnit, list[int]] = {unit: [] for unit in now.units.values()}
        self._surplus: Counter[int] = Counter()
        for need, lack in enumerate(evaluate(now.rulebook, empty).problems):
            self._surplus[need] = -lack.missing
            for unit in self._needs if lack.platoon is None else now.platoons[lack.platoon].units:
                if unit.offer.fills and unit.unit_type.slug in lack.wanted:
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
