"""New platoons, with the least that makes them legal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..caching import edition_cache
from ..checks.force import demands
from ..checks.slots import check as check_slots
from ..edits.loadout import with_required_options
from ..edits.platoons import has_room
from ..edits.units import with_new_unit
from ..evaluate import evaluate
from ..force import Force, Platoon
from ..generator import minimum
from ..offers import Offer
from ..resolve import ResolvedForce, resolve_force
from ..rulebook import Rulebook
from ..transport import is_waiting
from ..transport.mounting import mount
from ..vocabulary import Code, RuleKind


class Minimum:
    """Some platoons, filled in three ways. Each way is a force that holds only those.

    With `demands_met`, other platoons have what the scenario demands of the force as a whole.
    """

    def __init__(self, rulebook: Rulebook, empty: Force, demands_met: bool) -> None:
        self.rulebook, self.empty, self.demands_met = rulebook, empty, demands_met

    @cached_property
    def on_foot(self) -> ResolvedForce:
        """The first unit that each problem wants, at its usual quality.

        Releases up to 1.2.0 stored just this, so a change here makes their platoons look touched.
        """
        resolved = resolve_force(self.rulebook, self.empty)
        for index in range(len(resolved.platoons)):
            while offer := self._next_compulsory(resolved, index):
                force = with_new_unit(resolved.force, index, offer).force
                resolved = resolve_force(self.rulebook, force)
        return resolve_force(self.rulebook, with_required_options(resolved))

    @cached_property
    def usual(self) -> ResolvedForce:
        """The same with transport for those who must ride, unless only the cheapest is legal."""
        waiting = [unit for unit in self.on_foot.units.values() if is_waiting(unit)]
        force = mount(self.on_foot, waiting)[0]
        if (faults := self._faults(force)) and faults > self._faults(self.cheapest.force):
            return self.cheapest
        return resolve_force(self.rulebook, force)

    @cached_property
    def cheapest(self) -> ResolvedForce:
        waived = (Code.SCENARIO_REQUIRES,) if self.demands_met else ()
        least = minimum.cheapest(self.rulebook, replace(self.empty, waived=waived)).resolved.force
        return resolve_force(self.rulebook, replace(self.empty, platoons=least.platoons))

    def _faults(self, force: Force) -> int:
        return sum(p.platoon is not None for p in evaluate(self.rulebook, force).problems)

    def _next_compulsory(self, resolved: ResolvedForce, index: int) -> Offer | None:
        """What the scenario demands comes first, since it may also fill a compulsory slot."""
        platoon, unit_types = resolved.platoons[index], self.rulebook.unit_types
        ours = (index,) if self.demands_met else (index, None)
        required = demands(resolved, RuleKind.REQUIRE, Code.SCENARIO_REQUIRES)
        for problem in (*required, *check_slots(platoon)):
            for slug in problem.wanted if problem.platoon in ours else ():
                if has_room(platoon, offer := platoon.rules.offer(unit_types[slug])):
                    return offer
        return None


def minimum_of(
    rulebook: Rulebook, force: Force, selectors: Sequence[str], demands_met: bool = False
) -> Minimum:
    """Under the terms of `force`. Its points, name and units play no part."""
    terms = force.side, force.scenario, force.setting
    return _cached(rulebook, *terms, tuple(selectors), demands_met)


@edition_cache(maxsize=256)
def _cached(
    rulebook: Rulebook,
    side: str,
    scenario: str | None,
    setting: str,
    selectors: tuple[str, ...],
    demands_met: bool,
) -> Minimum:
    empty = Force(side, 0, tuple(map(Platoon, selectors)), scenario, setting=setting)
    return Minimum(rulebook, empty, demands_met)


def missing_selectors(rulebook: Rulebook, force: Force) -> list[str]:
    """A slug for each compulsory platoon that the force lacks."""
    present = [platoon.selector for platoon in force.platoons]
    allowed = rulebook.terms_for(force).platoons
    return [slug for slug in allowed for _ in range(allowed[slug].min - present.count(slug))]
