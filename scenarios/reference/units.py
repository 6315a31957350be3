"""The article on a unit: its profile, and what the rest of the rulebook does to it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from armies.engine import words
from armies.engine.catalogue import Option, SpecialRule, UnitType
from armies.engine.fact_sources import sources_of
from armies.engine.force import Force, Unit
from armies.engine.labels import GUN_CLASS_NAMES, MOVEMENT_WORDS, QUALITY_NAMES, price_source
from armies.engine.offers import PlatoonRules
from armies.engine.profile import SOURCES
from armies.engine.resolve import resolve_unit
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Rule, Selector
from armies.engine.translation import gettext as _, ngettext, ngettext_lazy
from armies.engine.vocabulary import DEFAULT_SETTING, RuleKind
from armies.roster.lines import Profile
from armies.roster.loadout import rules_for, weapon_line
from armies.roster.profiles import profile_of

from .index import index_of, related, weapons_of
from .platoons import Listing, differences, listings, only, where


def unit(rulebook: Rulebook, slug: str) -> dict[str, Any]:
    unit_type = rulebook.unit_types[slug]
    listed = list(listings(rulebook, unit_type))
    # The supplement's army rules reach only its own units.
    in_supplement = index_of(rulebook)["units"][slug].in_supplement
    general = tuple(r for r in rulebook.general_rules if in_supplement and not r.selectors)
    rules = _rules(rulebook, unit_type, general, [] if in_supplement else listed)
    allowed_in = {each.terms.scenario for each in listed}
    allowed_in |= {t.scenario for t in rulebook.terms.values() for g in t.given if g.unit == slug}
    granted = _granted(rulebook, listed)
    options = {option: _limits(unit_type, option) for option in unit_type.options.values()}
    for option, platoons in granted.items():
        options[option] = _("In {platoons}. {source}.", platoons=platoons, source=option.citation)
    weapons = dict.fromkeys([*weapons_of(unit_type), *(o.weapon for o in granted if o.weapon)])
    attrition = {quality: line.points for quality, line in unit_type.attrition.items()}
    profiles = {quality: _profile(rulebook, general, slug, quality) for quality in unit_type.cost}
    name = words.folded(unit_type.name)
    by_quality = {quality: unit_type.at(quality) for quality in unit_type.cost}
    return {
        "unit_type": unit_type,
        "aliases": [alias for alias in unit_type.aliases if words.folded(alias) != name],
        "profile": profiles[unit_type.default_quality],
        "rules": rules,
        "sources": sources_of([*SOURCES, *(key for rule in rules for key in rule.fact_sources)]),
        "men": words.span(
            min(each.min_men for each in by_quality.values()),
            max(each.max_men for each in by_quality.values()),
        ),
        "gun_class": GUN_CLASS_NAMES.get(unit_type.gun_class, ""),
        "movement": MOVEMENT_WORDS.get(unit_type.movement, ""),
        "tows": words.listed(map(words.gun_class_lazy, unit_type.tows), "or"),
        "prices": [
            (profiles[q], own.cost[q], own.extra_man.get(q, 0), attrition.get(q, 0), *_men(own))
            for q, own in by_quality.items()
        ],
        "options": [
            (option.name, option_price(option), limits, _by_quality(unit_type, option))
            for option, limits in options.items()
        ],
        "differences": differences(rulebook, unit_type, listed),
        "weapons": [
            (weapon_line(rulebook, unit_type, w), _how_carried(unit_type, w.slug, rules))
            for w in (rulebook.weapons[slug] for slug in weapons)
        ],
        "price_source": price_source(unit_type),
        "related": related(
            rulebook,
            selectors=(each.selector.slug for each in listed),
            scenarios=(scenario for scenario in rulebook.scenarios if scenario in allowed_in),
            rulings=(unit_type.ruling, *(line.ruling for line in unit_type.attrition.values())),
        ),
    }


def _men(unit_type: UnitType) -> tuple[str, int]:
    return words.span(unit_type.min_men, unit_type.max_men), unit_type.max_men


def _profile(rulebook: Rulebook, general: tuple[Rule, ...], slug: str, quality: str) -> Profile:
    """As a roster prints it with no options, in no platoon."""
    terms = rulebook.terms_for(Force("", points=0))
    rules = PlatoonRules(Selector("", "", "", "", ()), terms, DEFAULT_SETTING, general)
    return profile_of(rulebook, resolve_unit(rulebook, rules, Unit("", slug, quality=quality), 0))


def _rules(
    rulebook: Rulebook, unit_type: UnitType, general: tuple[Rule, ...], listed: list[Listing]
) -> tuple[SpecialRule, ...]:
    """Its own, and its army's: those that it has in most of these platoons."""
    given = Counter(rule for each in listed for rule in each.offer.special)
    of_army = [
        rule.special_rule
        for rule in (*general, *(rule for rule, count in given.items() if 2 * count > len(listed)))
        if rule.kind == RuleKind.SPECIAL
        and rule.matches(unit_type)
        and (not rule.qualities or unit_type.cost.keys() & rule.qualities)
    ]
    return rules_for(rulebook, [*unit_type.special_rules, *of_army], weapons_of(unit_type))


def _by_quality(unit_type: UnitType, option: Option) -> Iterator[str]:
    qualities = [quality for quality in unit_type.cost if option.at(quality).max]
    if len(qualities) < len(unit_type.cost):
        yield only(qualities)
    for quality in qualities:
        own, name = option.at(quality), QUALITY_NAMES[quality]
        if own.max != option.max:
            values = {"quality": name, "limit": own.max, "price": option_price(own)}
            yield _("{quality}: up to {limit}, {price}.", **values)
        elif own.cost != option.cost:
            yield _("{quality}: {price}.", quality=name, price=option_price(own))


def _limits(unit_type: UnitType, option: Option) -> str:
    others = (other for other in unit_type.options.values() if other is not option)
    rivals = [other.name for other in others if option.group and other.group == option.group]
    required = unit_type.options.get(option.requires)
    limits = [
        option.max > 1 and _("Up to {limit}.", limit=option.max),
        option.takes > 1 and ngettext("Takes {count} man.", "Takes {count} men.", option.takes),
        required and _("Needs: {option}.", option=required.name),
        rivals and _("Not with: {options}.", options=words.listed_lazy(rivals, "or")),
    ]
    return " ".join(str(limit) for limit in limits if limit)


def _granted(rulebook: Rulebook, listed: list[Listing]) -> dict[Option, str]:
    """The options that are not its own, each with the platoons that offer it."""
    found: dict[Option, list[Selector]] = {}
    everywhere = set()
    for each in listed:
        for slug, rule in each.offer.grants.items():
            found.setdefault(each.offer.options[slug], []).append(each.selector)
            if not rule.selectors and rule in rulebook.general_rules:
                everywhere.add(each.offer.options[slug])
    has_books = any(each.selector.army for each in listed)
    anywhere = _("any of the supplement’s platoons") if has_books else _("any platoon")
    return {
        option: anywhere
        if option in everywhere and not any(selector.army for selector in selectors)
        else where(selectors, listed)
        for option, selectors in found.items()
    }


def option_price(option: Option) -> str:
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
