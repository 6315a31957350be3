"""The article on a unit: its profile, and what the rest of the rulebook does to it."""

from collections.abc import Iterator
from typing import Any

from armies.engine import words
from armies.engine.catalogue import Option, SpecialRule, UnitType
from armies.engine.fact_sources import sources_of
from armies.engine.force import Force, Unit
from armies.engine.labels import GUN_CLASS_NAMES, MOVEMENT_WORDS, price_source
from armies.engine.offers import Offer
from armies.engine.profile import SOURCES
from armies.engine.resolve import resolve_unit
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Terms
from armies.engine.translation import gettext as _, ngettext, ngettext_lazy
from armies.engine.vocabulary import RuleKind
from armies.roster.lines import Profile
from armies.roster.loadout import rules_for, weapon_line
from armies.roster.profiles import profile_of

from .index import related, weapons_of


def unit(rulebook: Rulebook, slug: str) -> dict[str, Any]:
    unit_type = rulebook.unit_types[slug]
    offers, rules = list(_offers(rulebook, unit_type)), _rules(rulebook, unit_type)
    allowed_in = {terms.scenario for terms, _selector, _offer in offers}
    allowed_in |= {t.scenario for t in rulebook.terms.values() for g in t.given if g.unit == slug}
    granted = _granted(rulebook, offers)
    options = {option: _limits(unit_type, option) for option in unit_type.options.values()}
    for option, where in granted.items():
        options[option] = _("In {platoons}. {source}.", platoons=where, source=option.citation)
    weapons = dict.fromkeys([*weapons_of(unit_type), *(o.weapon for o in granted if o.weapon)])
    attrition = {quality: line.points for quality, line in unit_type.attrition.items()}
    profiles = {quality: _profile(rulebook, slug, quality) for quality in unit_type.cost}
    return {
        "unit_type": unit_type,
        "profile": profiles[unit_type.default_quality],
        "rules": rules,
        "sources": sources_of([*SOURCES, *(key for rule in rules for key in rule.fact_sources)]),
        "men": words.span(unit_type.min_men, unit_type.max_men),
        "gun_class": GUN_CLASS_NAMES.get(unit_type.gun_class, ""),
        "movement": MOVEMENT_WORDS.get(unit_type.movement, ""),
        "tows": words.listed(map(words.gun_class_lazy, unit_type.tows), "or"),
        "prices": [
            (profiles[q], cost, unit_type.extra_man.get(q, 0), attrition.get(q, 0))
            for q, cost in unit_type.cost.items()
        ],
        "options": [(option.name, _price(option), limits) for option, limits in options.items()],
        "weapons": [
            (weapon_line(rulebook, unit_type, w), _how_carried(unit_type, w.slug, rules))
            for w in (rulebook.weapons[slug] for slug in weapons)
        ],
        "price_source": price_source(unit_type),
        "related": related(
            rulebook,
            selectors=(selector for _terms, selector, _offer in offers),
            scenarios=(scenario for scenario in rulebook.scenarios if scenario in allowed_in),
            rulings=(unit_type.ruling, *(line.ruling for line in unit_type.attrition.values())),
        ),
    }


def _profile(rulebook: Rulebook, slug: str, quality: str) -> Profile:
    """As a roster prints it with no options, in no platoon."""
    rules = rulebook.platoon_rules(Force("", points=0), selector="")
    return profile_of(rulebook, resolve_unit(rulebook, rules, Unit("", slug, quality=quality), 0))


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


def _limits(unit_type: UnitType, option: Option) -> str:
    others = (other for other in unit_type.options.values() if other is not option)
    rivals = [other.name for other in others if option.group and other.group == option.group]
    required = unit_type.options.get(option.requires)
    limits = [
        option.max > 1 and _("Up to {limit}.", limit=option.max),
        option.takes > 1 and ngettext("Takes {count} man.", "Takes {count} men.", option.takes),
        required and _("Needs: {option}.", option=required.name),
        rivals and _("Not with: {options}.", options=words.listed(rivals, "or")),
    ]
    return " ".join(str(limit) for limit in limits if limit)


def _granted(rulebook: Rulebook, offers: list[tuple[Terms, str, Offer]]) -> dict[Option, str]:
    """The options that are not its own, each with the platoons that offer it."""
    where: dict[Option, dict[str, None]] = {}
    for _terms, selector, offer in offers:
        for slug, rule in offer.grants.items():
            named = _("the {platoon}", platoon=rulebook.selectors[selector].noun)
            platoon = _("any platoon") if rule in rulebook.general_rules else named
            where.setdefault(offer.options[slug], {})[platoon] = None
    return {option: words.listed(platoons, "or") for option, platoons in where.items()}


def _price(option: Option) -> str:
    points = words.signed(option.cost)
    if option.per_man:
        return _("{points} a man", points=points)
    return _("{points} each", points=points) if option.max > 1 else points


def _how_carried(unit_type: UnitType, weapon: str, rules: tuple[SpecialRule, ...]) -> str:
    own = [arm for arm in unit_type.weapons if arm.weapon == weapon]
    otherwise = _("if so modelled") if weapon in unit_type.may_carry else _("as an option")
    notes = [_("each man") if arm.each_man else arm.mount for arm in own] or [otherwise]
    notes = [f"{len(own)}×"] * (len(own) > 1) + list(dict.fromkeys(filter(None, notes)))
    bonus = ngettext_lazy("+{count} shot with {rule}", "+{count} shots with {rule}")
    for rule in rules:
        if rule.extra_shots and weapon in rule.weapons:
            notes.append(str(bonus.format(count=rule.extra_shots, rule=rule.name)))
    return ", ".join(notes)
