"""What one attempt at spending the allowance starts from, and how far it may go."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from ..catalogue import Emplacement
from ..force import Force, Unit
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..rulebook import Rulebook
from ..transport.loads import must_mount
from ..vocabulary import Code
from . import weights
from .wishes import Wishes

DUG_IN = ("squad", "gun")


@dataclass(slots=True)
class Plan:
    resolved: ResolvedForce
    wishes: Wishes
    random: Random
    # The force still lacks an anti-tank weapon.
    needs_anti_tank: bool
    # The player picked the platoons, so another is a last resort.
    chose_platoons: bool
    # The platoons that may be added, in order.
    more_selectors: Sequence[str] = ()
    # Compulsory units that the generator added, with the slugs that may replace each.
    alternatives: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Units that the generator added, and may build afresh.
    rebuildable: Collection[str] = ()
    # Teams that must ride are only charged SEAT_PRICE a man, and are seated afterwards.
    share_rides: bool = False
    # A platoon with room for squads is made to have one, and an officer, if the game is large.
    add_infantry: bool = False
    # Every slot is filled, and any vehicle will do.
    fill_all: bool = False
    # Even the units that the player has fitted out may get more men and options.
    grow: bool = False

    @property
    def rulebook(self) -> Rulebook:
        return self.resolved.rulebook

    @property
    def style(self) -> str:
        return self.wishes.style

    @property
    def affords_infantry(self) -> bool:
        """Whether each platoon's share of the points will stretch to tanks and infantry too."""
        return self.resolved.allowance >= weights.COMBINED_ARMS * len(self.resolved.platoons)

    def worth(self, usual: float, purchase: str) -> float:
        """Of a purchase from a collection. With `fill_all`, what spends the most comes first."""
        return weights.DEAREST_FIRST[purchase] if self.fill_all else usual

    def odds(self, slug: str, price: int) -> float:
        """How likely a unit is to be a place's favourite."""
        unit_type, allowance = self.rulebook.unit_types[slug], self.resolved.allowance
        main = weights.MAIN if slug in self.wishes.main else 1
        return main * weights.odds(unit_type, price, allowance, self.style)

    def starting_from(self, start: Force) -> "Plan":
        """`start` may have units and platoons that the player's force, `resolved`, lacks."""
        unit_types = (self.rulebook.unit_types.get(unit.slug) for unit in start.units)
        armed = any(each and weights.is_anti_tank(self.rulebook, each) for each in unit_types)
        present, more = Counter(platoon.selector for platoon in start.platoons), []
        for slug in self.more_selectors:
            if present[slug] != self.resolved.terms.platoons[slug].max:
                more.append(slug)
                present[slug] += 1
        return replace(
            self,
            needs_anti_tank=self.needs_anti_tank and not armed,
            more_selectors=more,
            rebuildable={unit.id for unit in start.units} - self.resolved.units.keys(),
        )

    def shelters(self, kind: str) -> list[Emplacement]:
        """What to dig a unit of this kind in with, where the preferences have every one dug in."""
        if not (self.wishes.preferences.dug_in and kind in DUG_IN):
            return []
        unlimited = (
            slug for slug, most in self.resolved.terms.emplacements.items() if most is None
        )
        return [each for s in unlimited if kind in (each := self.rulebook.emplacements[s]).shelters]

    def sample(self, platoon: ResolvedPlatoon, slug: str) -> ResolvedUnit:
        """A unit to ask the engine about."""
        return resolve_unit(self.rulebook, platoon.rules, Unit("", slug), platoon.index)

    def must_ride(self, unit: ResolvedUnit) -> bool:
        """Whether it needs a seat, unless it has transport of its own."""
        ordered = must_mount(unit) and Code.MUST_BE_MOUNTED not in self.resolved.force.waived
        return ordered and unit.vehicle is None
