"""What one attempt at spending the allowance starts from, and how far it may go."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random

from ..force import Unit
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..rulebook import Rulebook
from ..transport.loads import must_mount
from ..vocabulary import Code


@dataclass(slots=True)
class Plan:
    resolved: ResolvedForce
    style: str
    random: Random
    # The force still lacks an anti-tank weapon.
    needs_anti_tank: bool
    # The player picked the platoons, so another is a last resort.
    chose_platoons: bool
    # Compulsory units that the generator added, with the slugs that may replace each.
    alternatives: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Units that the generator added, and may build afresh.
    rebuildable: Collection[str] = ()
    # Teams that must ride are only charged SEAT_PRICE a man, and are seated afterwards.
    share_rides: bool = False
    # Every slot is filled, and any vehicle will do.
    fill_all: bool = False
    # Even the units that the player has fitted out may get more men and options.
    grow: bool = False

    @property
    def rulebook(self) -> Rulebook:
        return self.resolved.rulebook

    def sample(self, platoon: ResolvedPlatoon, slug: str) -> ResolvedUnit:
        """A unit to ask the engine about."""
        return resolve_unit(self.rulebook, platoon.rules, Unit("", slug), platoon.index)

    def must_ride(self, unit: ResolvedUnit) -> bool:
        """Whether it needs a seat, unless it has transport of its own."""
        ordered = must_mount(unit) and Code.MUST_BE_MOUNTED not in self.resolved.force.waived
        return ordered and unit.vehicle is None
