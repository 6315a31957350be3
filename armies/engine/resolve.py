"""A force with its slugs looked up: each unit with its unit type, its offer and its price."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .catalogue import Side, UnitType
from .dictionary import numbered
from .force import Force, Platoon, Unit
from .grammar import OwnName, Phrase, in_english
from .offers import Offer, PlatoonRules, shared_defaults
from .rulebook import Rulebook
from .rules import Rule, Terms
from .translation import Text, Translated, gettext_lazy as _
from .vocabulary import QUALITIES, UNLISTED, RuleKind

UNLISTED_NAME = _("Unlisted unit").stored_as("unit.unlisted")
_THE_PLATOON = _("The {platoon}").stored_as("platoon.subject")


@dataclass(slots=True, eq=False)
class ResolvedUnit:
    """A unit with its defaults filled in. `quality` is the one that it is priced at."""

    id: str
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
    vehicle: "ResolvedUnit | None"
    riders: "list[ResolvedUnit]"
    rulebook: Rulebook = field(repr=False)

    @property
    def entry(self) -> UnitType:
        """The released name of `unit_type`."""
        return self.unit_type

    @property
    def mounted(self) -> bool:
        return self.motorised or self.vehicle is not None

    def option_name(self, slug: str) -> str:
        """Whether or not it is on offer, or still in the catalogue."""
        offered = self.offer.options.get(slug)
        return offered.name if offered else self.rulebook.option_name(self.unit.slug, slug)


@dataclass(slots=True, eq=False)
class ResolvedPlatoon:
    index: int
    platoon: Platoon
    rules: PlatoonRules
    label: str
    units: list[ResolvedUnit]

    @property
    def subject(self) -> Text:
        """As a sentence opens: 'The Sicherung Zug', 'Sicherung Zug #2', or the player's name."""
        selector = self.rules.selector
        if in_english(self.label) == in_english(selector.name):
            return _THE_PLATOON.format(platoon=selector.noun_lazy)
        return self.label

    def units_by_slot(self) -> dict[str, list[ResolvedUnit]]:
        filled: dict[str, list[ResolvedUnit]] = {}
        for unit in self.units:
            if slot := unit.offer.fills:
                filled.setdefault(slot.slug, []).append(unit)
        return filled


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
    def side_allowance(self) -> int:
        return self.force.points * (100 + self.bonus) // 100

    @property
    def allowance(self) -> int:
        """The side's, less what any team-mates have spent."""
        return max(self.side_allowance - self.force.mates.points, 0)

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
    def depends_on_setting(self) -> bool:
        return any(platoon.rules.depends_on_setting for platoon in self.platoons)

    @property
    def has_army_book(self) -> bool:
        return any(platoon.rules.selector.army for platoon in self.platoons)

    def rules_of_kind(self, kind: RuleKind) -> list[Rule]:
        """Of all its platoons, each once."""
        return list(dict.fromkeys(r for each in self.platoons for r in each.rules.of_kind(kind)))

    @property
    def army_rules(self) -> tuple[str, ...]:
        """The special rules of the whole army: its selectors', and then those that it chose."""
        given = [rule.special_rule for rule in self.rules_of_kind(RuleKind.ARMY_RULE)]
        chosen = [slug for platoon in self.platoons for slug in platoon.rules.chosen]
        return tuple(dict.fromkeys([*given, *chosen]))

    @property
    def emplacements(self) -> dict[str, int]:
        """In the catalogue's order, as storage doesn't keep the document's."""
        bought = self.force.emplacements
        return {s: bought[s] for s in (*self.rulebook.emplacements, *sorted(bought)) if s in bought}

    @property
    def emplacement_points(self) -> int:
        known = self.rulebook.emplacements
        return sum([known[s].cost * n for s, n in self.force.emplacements.items() if s in known])

    @property
    def points(self) -> int:
        return sum([unit.points for unit in self.units.values()]) + self.emplacement_points


def resolve_force(rulebook: Rulebook, force: Force) -> ResolvedForce:
    platoons = []
    every = [rulebook.platoon_rules(force, platoon.selector) for platoon in force.platoons]
    if any(rules.chosen for rules in every) and (shared := shared_defaults(every)):
        agreed = replace(force, army_rules=(*force.army_rules, *shared))
        every = [rulebook.platoon_rules(agreed, platoon.selector) for platoon in force.platoons]
    for index, platoon in enumerate(force.platoons):
        rules = every[index]
        units = [resolve_unit(rulebook, rules, unit, index) for unit in platoon.units]
        label = OwnName(platoon.name) if platoon.name else rules.selector.name
        platoons.append(ResolvedPlatoon(index, platoon, rules, label, units))

    by_id = {unit.id: unit for platoon in platoons for unit in platoon.units}
    for unit in by_id.values():
        if unit.unit.rides_in is not None:
            unit.vehicle = by_id[unit.unit.rides_in]
            unit.vehicle.riders.append(unit)
    language = rulebook.dictionary.language
    _number_namesakes(platoons, language)
    # By id, so that the order of the document changes no message.
    _number_namesakes(map(by_id.__getitem__, sorted(sorted(by_id), key=len)), language)
    return ResolvedForce(rulebook, force, rulebook.terms_for(force), platoons, by_id)


def resolve_unit(rulebook: Rulebook, rules: PlatoonRules, unit: Unit, platoon: int) -> ResolvedUnit:
    known = rulebook.unit_types.get(unit.slug)
    offer = (
        rules.offer(known) if known else rules.uncached_offer(_unknown_type(rulebook, unit.slug))
    )
    unit_type = offer.unit_type
    quality = unit.quality
    if quality is None or quality not in unit_type.cost:
        quality = unit_type.default_quality
    if offer.by_quality:
        offer = offer.at(quality)
        unit_type = offer.unit_type
    men = unit_type.min_men if unit.men is None else unit.men
    price, motorised = unit_type.price(quality, men), False
    if unit.options:
        motorised = not rulebook.mounting_options.isdisjoint(unit.options)
        for slug, count in unit.options.items():
            if slug in offer.options:
                price += offer.options[slug].price(count, men)
    label = OwnName(unit.name) if unit.name else unit_type.name
    points = price if unit.price is None else unit.price
    if (attrition := unit.attrition) is None:
        attrition = unit_type.attrition[quality].points if quality in unit_type.attrition else 0
    # Positional arguments are much faster, and this runs for every unit of every verdict.
    return ResolvedUnit(
        unit.id, unit, platoon, unit_type, offer, known is not None, label, quality, men, price,
        points, attrition, motorised, None, [], rulebook,
    )  # fmt: skip


class _UnknownType(UnitType):
    name: Translated[str] = Translated()


def _unknown_type(rulebook: Rulebook, slug: str) -> UnitType:
    """For an unlisted unit, or for one that has left the catalogue."""
    name = UNLISTED_NAME if slug == UNLISTED else rulebook.former_name("unit", slug)
    return _UnknownType(slug, name, UNLISTED, dict.fromkeys(QUALITIES, 0))  # type: ignore[arg-type]


def _number_namesakes(
    things: Iterable[ResolvedUnit] | Iterable[ResolvedPlatoon], language: str
) -> None:
    """By their English, as the numbers are stored, and must be the same for every reader."""
    first: dict[str, ResolvedUnit | ResolvedPlatoon] = {}
    counts: dict[str, int] = {}
    for thing in things:
        label = thing.label
        name = label.english if type(label) is Phrase else label
        if name in first:
            counts[name] = counts.get(name, 1) + 1
            if counts[name] == 2:
                first[name].label = numbered(first[name].label, 1, language)
            thing.label = numbered(label, counts[name], language)
        else:
            first[name] = thing
