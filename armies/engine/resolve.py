"""A force laid against the rulebook: each unit with its entry, its offer and its price."""

from collections import defaultdict
from dataclasses import dataclass, field

from .catalogue import Side, UnitType
from .force import Force, Platoon, Unit
from .offers import Offer, PlatoonRules
from .rulebook import Rulebook
from .rules import Terms
from .vocabulary import QUALITIES, UNLISTED


@dataclass(slots=True, eq=False)
class ResolvedUnit:
    """A unit with its defaults filled in. `quality` is the one that it is priced at."""

    unit: Unit
    platoon: int
    unit_type: UnitType
    offer: Offer
    listed: bool
    label: str
    quality: str
    men: int
    catalogue_price: int
    points: int
    attrition: int
    motorised: bool
    vehicle: "ResolvedUnit | None" = None
    riders: "list[ResolvedUnit]" = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.unit.id

    @property
    def entry(self) -> UnitType:
        """The released name of `unit_type`."""
        return self.unit_type

    @property
    def mounted(self) -> bool:
        return self.motorised or self.vehicle is not None


@dataclass(slots=True, eq=False)
class ResolvedPlatoon:
    index: int
    platoon: Platoon
    rules: PlatoonRules
    label: str
    units: list[ResolvedUnit]

    @property
    def subject(self) -> str:
        """As a sentence opens: 'The Sicherung Zug', 'Sicherung Zug #2', or the player's name."""
        selector = self.rules.selector
        return f"The {selector.noun}" if self.label == selector.name else self.label


@dataclass(slots=True, eq=False)
class ResolvedForce:
    rulebook: Rulebook
    force: Force
    terms: Terms
    platoons: list[ResolvedPlatoon]
    units: dict[str, ResolvedUnit]

    @property
    def bonus(self) -> int:
        """The attacker's extra points, in per cent."""
        return self.terms.bonus if self.force.scenario or self.force.attacker else 0

    @property
    def allowance(self) -> int:
        return self.force.points * (100 + self.bonus) // 100

    def agreed_for(self, cost: int) -> int:
        """The fewest agreed points whose allowance covers `cost`."""
        return -(-cost * 100 // (100 + self.bonus))

    @property
    def side(self) -> Side:
        return self.rulebook.side(self.force.side)

    @property
    def title(self) -> str:
        return self.rulebook.title_of(self.force)

    @property
    def emplacement_points(self) -> int:
        known = self.rulebook.emplacements
        return sum(known[s].cost * n for s, n in self.force.emplacements.items() if s in known)

    @property
    def points(self) -> int:
        return sum(unit.points for unit in self.units.values()) + self.emplacement_points


def resolve_force(rulebook: Rulebook, force: Force) -> ResolvedForce:
    platoons = []
    for index, platoon in enumerate(force.platoons):
        rules = rulebook.platoon_rules(force, platoon.selector)
        units = [resolve_unit(rulebook, rules, unit, index) for unit in platoon.units]
        label = platoon.name or rules.selector.name
        platoons.append(ResolvedPlatoon(index, platoon, rules, label, units))

    by_id = {unit.id: unit for platoon in platoons for unit in platoon.units}
    for unit in by_id.values():
        if unit.unit.rides_in is not None:
            unit.vehicle = by_id[unit.unit.rides_in]
            unit.vehicle.riders.append(unit)
    _number_twins(platoons)
    # By id, so that the order of the document changes no message.
    _number_twins([by_id[id] for id in sorted(sorted(by_id), key=len)])
    return ResolvedForce(rulebook, force, rulebook.terms_for(force), platoons, by_id)


def resolve_unit(rulebook: Rulebook, rules: PlatoonRules, unit: Unit, platoon: int) -> ResolvedUnit:
    unit_type = rulebook.unit_types.get(unit.slug)
    offer = rules.offer(unit_type) if unit_type else rules.work_out_offer(_stand_in(unit))
    listed, unit_type = unit_type is not None, offer.unit_type
    quality = (
        unit.quality
        if unit.quality and unit.quality in unit_type.cost
        else unit_type.default_quality
    )
    men = unit_type.min_men if unit.men is None else unit.men
    price = unit_type.price(quality, men)
    for slug, count in unit.options.items():
        if slug in offer.options:
            price += offer.options[slug].price(count, men)
    label = unit.name or unit_type.name
    points = price if unit.price is None else unit.price
    attrition = unit_type.attrition[quality].points if quality in unit_type.attrition else 0
    motorised = not rulebook.mounting_options.isdisjoint(unit.options)
    return ResolvedUnit(
        unit, platoon, unit_type, offer, listed, label, quality, men, price, points, attrition,
        motorised,
    )  # fmt: skip


def _stand_in(unit: Unit) -> UnitType:
    """An entry for an unlisted unit, or for one that has left the catalogue."""
    name = "Unlisted unit" if unit.slug == UNLISTED else unit.slug
    return UnitType(unit.slug, name, kind=UNLISTED, cost=dict.fromkeys(QUALITIES, 0))


def _number_twins(things: list[ResolvedUnit] | list[ResolvedPlatoon]) -> None:
    twins: dict[str, list[ResolvedUnit | ResolvedPlatoon]] = defaultdict(list)
    for thing in things:
        twins[thing.label].append(thing)
    for label, group in twins.items():
        if len(group) > 1:
            for number, thing in enumerate(group, 1):
                thing.label = f"{label} #{number}"
