"""The article on a unit: its entry, and what the rest of the rulebook does to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from armies.engine import words
from armies.engine.catalogue import PRICE_SOURCES, Option, SpecialRule, UnitType, Weapon
from armies.engine.force import Force
from armies.engine.offers import Offer
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Terms
from armies.engine.vocabulary import MORALE, RuleKind
from armies.roster.loadout import rules_for

from .index import SCENARIOS, Item, items, weapons_of


@dataclass(frozen=True, slots=True)
class Price:
    quality: str
    morale: int
    points: int
    extra_man: int | None
    attrition: int


@dataclass(frozen=True, slots=True)
class OptionLine:
    name: str
    price: str
    limits: str


@dataclass(frozen=True, slots=True)
class WeaponLine:
    weapon: Weapon
    carried: str
    rules: list[Item]


def unit(rulebook: Rulebook, slug: str) -> dict[str, Any]:
    unit_type = rulebook.unit_types[slug]
    offers, rules = list(_offers(rulebook, unit_type)), _rules(rulebook, unit_type)
    given = [t for t in rulebook.terms.values() if any(g.unit == slug for g in t.given)]
    fielded = {terms.scenario for terms in (*given, *(terms for terms, _, _ in offers))}
    granted = _granted(rulebook, offers)
    extras = [OptionLine(o.name, _price(o), f"In {granted[o]}. {o.source}.") for o in granted]
    weapons = dict.fromkeys([*weapons_of(unit_type), *(o.weapon for o in granted if o.weapon)])
    return {
        "unit_type": unit_type,
        "men": words.span(unit_type.min_men, unit_type.max_men),
        "gun_class": words.gun_class(unit_type.gun_class) if unit_type.gun_class else "",
        "tows": words.listed(map(words.gun_class, unit_type.tows), "or"),
        "prices": list(_prices(unit_type)),
        "options": [*_options(unit_type), *extras],
        "weapons": [_weapon(rulebook, unit_type, weapon, rules) for weapon in weapons],
        "price_source": PRICE_SOURCES[unit_type.source],
        "related": {
            "Special rules": items(rulebook, "rules", (rule.slug for rule in rules)),
            "Selectors": items(rulebook, "selectors", (selector for _, selector, _ in offers)),
            "Scenarios": items(
                rulebook, SCENARIOS, (s for s in rulebook.scenarios if s in fielded)
            ),
            "Rulings": items(
                rulebook,
                "rulings",
                (unit_type.ruling, *(a.ruling for a in unit_type.attrition.values())),
            ),
        },
    }


def _offers(rulebook: Rulebook, unit_type: UnitType) -> Iterator[tuple[Terms, str, Offer]]:
    """Wherever it is listed; in a scenario, only if nothing there bars it."""
    for terms in rulebook.terms.values():
        force = Force(terms.side, terms.default_points, scenario=terms.scenario)
        for selector in terms.platoons:
            offer = rulebook.platoon_rules(force, selector).offer(unit_type)
            if offer.available if terms.scenario else offer.slot:
                yield terms, selector, offer


def _rules(rulebook: Rulebook, unit_type: UnitType) -> tuple[SpecialRule, ...]:
    """Its own, and its army's."""
    of_army = [
        rule.special_rule
        for rule in rulebook.general_rules
        if rule.kind == RuleKind.SPECIAL
        and rule.matches(unit_type)
        and (not rule.qualities or unit_type.cost.keys() & rule.qualities)
    ]
    return rules_for(rulebook, [*unit_type.special_rules, *of_army], weapons_of(unit_type))


def _prices(unit_type: UnitType) -> Iterator[Price]:
    for quality, points in unit_type.cost.items():
        attrition = unit_type.attrition[quality].points if quality in unit_type.attrition else 0
        yield Price(quality, MORALE[quality], points, unit_type.extra_man.get(quality), attrition)


def _options(unit_type: UnitType) -> Iterator[OptionLine]:
    for option in unit_type.options.values():
        rivals = [
            other.name
            for other in unit_type.options.values()
            if option.group and other.group == option.group and other is not option
        ]
        limits = [
            f"Up to {option.max}." if option.max > 1 else "",
            f"Takes {words.men(option.takes)}." if option.takes > 1 else "",
            f"Needs: {unit_type.options[option.requires].name}." if option.requires else "",
            f"Not with: {words.listed(rivals, 'or')}." if rivals else "",
        ]
        yield OptionLine(option.name, _price(option), " ".join(filter(None, limits)))


def _granted(rulebook: Rulebook, offers: list[tuple[Terms, str, Offer]]) -> dict[Option, str]:
    """The options that are not in its entry, each with the platoons that offer it."""
    where: dict[Option, dict[str, None]] = {}
    for _, selector, offer in offers:
        for slug, rule in offer.grants.items():
            general = rule in rulebook.general_rules
            platoon = "any platoon" if general else f"the {rulebook.selectors[selector].noun}"
            where.setdefault(offer.options[slug], {})[platoon] = None
    return {option: words.listed(platoons, "or") for option, platoons in where.items()}


def _price(option: Option) -> str:
    each = " a man" if option.per_man else " each" if option.max > 1 else ""
    return words.signed(option.cost) + each


def _weapon(
    rulebook: Rulebook, unit_type: UnitType, slug: str, rules: tuple[SpecialRule, ...]
) -> WeaponLine:
    weapon, own = rulebook.weapons[slug], [arm for arm in unit_type.weapons if arm.weapon == slug]
    notes = ["each man" if arm.each_man else arm.mount for arm in own] if own else ["as an option"]
    notes = [f"{len(own)}×"] * (len(own) > 1) + list(dict.fromkeys(filter(None, notes)))
    notes += [
        f"{words.signed(rule.extra_shots)} shot with {rule.name}"
        for rule in rules
        if rule.extra_shots and slug in rule.weapons
    ]
    return WeaponLine(weapon, ", ".join(notes), items(rulebook, "rules", weapon.special_rules))
