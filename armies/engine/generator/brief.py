"""What one attempt at spending the allowance starts from, and how far it may go."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from ..force import Unit
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..vocabulary import Code


@dataclass(slots=True)
class Brief:
    resolved: ResolvedForce
    style: str
    random: Random
    # The force still lacks an answer to tanks.
    wants_answer: bool
    # The player picked the platoons, so another is a last resort.
    chose_platoons: bool
    # Compulsory units that may give way to any of these slugs.
    stand_ins: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Units that the generator added, and may build afresh.
    loose: frozenset[str] = frozenset()
    # Teams that must ride only pay a fare, and are found seats afterwards.
    pooled: bool = False
    # Every slot is filled, and any vehicle will do.
    lavish: bool = False
    # Even the units that the player has fitted out may get more men and options.
    grow: bool = False

    def sample(self, platoon: ResolvedPlatoon, slug: str) -> ResolvedUnit:
        """A unit to ask the engine about."""
        return resolve_unit(self.resolved.rulebook, platoon.rules, Unit("", slug), platoon.index)

    def must_ride(self, unit: ResolvedUnit) -> bool:
        """Whether it needs a seat, unless it has transport of its own."""
        ordered = unit.offer.mount_rules and Code.MUST_BE_MOUNTED not in self.resolved.force.waived
        return bool(ordered) and unit.vehicle is None
