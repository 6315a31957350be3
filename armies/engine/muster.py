"""A force laid against the rulebook: each unit with its entry, its offer and its price."""

from collections import defaultdict
from dataclasses import dataclass, field

from .catalogue import Entry
from .force import Force, Platoon, Unit
from .offers import Offer, PlatoonRules
from .rulebook import Rulebook
from .rules import Terms
from .vocabulary import QUALITIES, UNLISTED


@dataclass(slots=True, eq=False)
class Fielded:
    """A unit with its defaults filled in. `quality` is the one that it is priced at."""

    unit: Unit
    platoon: int
    entry: Entry
    offer: Offer
    listed: bool
    label: str
    quality: str
    men: int
    catalogue_price: int
    points: int
    attrition: int
    motorised: bool
    vehicle: "Fielded | None" = None
    riders: "list[Fielded]" = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.unit.id

    @property
    def mounted(self) -> bool:
        return self.motorised or self.vehicle is not None


@dataclass(slots=True, eq=False)
class FieldedPlatoon:
    index: int
    platoon: Platoon
    rules: PlatoonRules
    label: str
    units: list[Fielded]

    @property
    def subject(self) -> str:
        """As a sentence opens: 'The Sicherung Zug', 'Sicherung Zug #2', or the player's name."""
        selector = self.rules.selector
        return f"The {selector.noun}" if self.label == selector.name else self.label


@dataclass(slots=True, eq=False)
class Muster:
    rulebook: Rulebook
    force: Force
    terms: Terms
    platoons: list[FieldedPlatoon]
    units: dict[str, Fielded]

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
    def emplacement_points(self) -> int:
        known = self.rulebook.emplacements
        return sum(known[s].cost * n for s, n in self.force.emplacements.items() if s in known)

    @property
    def points(self) -> int:
        return sum(unit.points for unit in self.units.values()) + self.emplacement_points


def muster(rulebook: Rulebook, force: Force) -> Muster:
    platoons = []
    for index, platoon in enumerate(force.platoons):
        rules = rulebook.platoon_rules(force, platoon.selector)
        units = [field_unit(rulebook, rules, unit, index) for unit in platoon.units]
        label = platoon.name or rules.selector.name
        platoons.append(FieldedPlatoon(index, platoon, rules, label, units))

    by_id = {unit.id: unit for platoon in platoons for unit in platoon.units}
    for unit in by_id.values():
        if unit.unit.rides_in is not None:
            unit.vehicle = by_id[unit.unit.rides_in]
            unit.vehicle.riders.append(unit)
    _number_twins(platoons)
    # By id, so that the order of the document changes no message.
    _number_twins([by_id[id] for id in sorted(sorted(by_id), key=len)])
    return Muster(rulebook, force, rulebook.terms_for(force), platoons, by_id)


def field_unit(rulebook: Rulebook, rules: PlatoonRules, unit: Unit, platoon: int) -> Fielded:
    entry = rulebook.entries.get(unit.slug)
    offer = rules.offer(entry) if entry else rules.work_out_offer(_stand_in(unit))
    listed, entry = entry is not None, offer.entry
    quality = unit.quality if unit.quality and unit.quality in entry.cost else entry.default_quality
    men = entry.min_men if unit.men is None else unit.men
    price = entry.price(quality, men)
    for slug, count in unit.options.items():
        if slug in offer.options:
            price += offer.options[slug].price(count, men)
    label = unit.name or entry.name
    points = price if unit.price is None else unit.price
    attrition = entry.attrition[quality].points if quality in entry.attrition else 0
    motorised = not rulebook.mounting_options.isdisjoint(unit.options)
    return Fielded(
        unit, platoon, entry, offer, listed, label, quality, men, price, points, attrition,
        motorised,
    )  # fmt: skip


def _stand_in(unit: Unit) -> Entry:
    """An entry for an unlisted unit, or for one that has left the catalogue."""
    name = "Unlisted unit" if unit.slug == UNLISTED else unit.slug
    return Entry(unit.slug, name, kind=UNLISTED, cost=dict.fromkeys(QUALITIES, 0))


def _number_twins(things: list[Fielded] | list[FieldedPlatoon]) -> None:
    twins: dict[str, list[Fielded | FieldedPlatoon]] = defaultdict(list)
    for thing in things:
        twins[thing.label].append(thing)
    for label, group in twins.items():
        if len(group) > 1:
            for number, thing in enumerate(group, 1):
                thing.label = f"{label} #{number}"
