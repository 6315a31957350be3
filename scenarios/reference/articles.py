"""For each section, what its template shows of one thing. `related` links it to the others."""

from collections.abc import Callable, Iterator
from typing import Any

from armies.engine import words
from armies.engine.fact_sources import sources_of
from armies.engine.force import Force
from armies.engine.grammar import NOUN, in_english
from armies.engine.labels import WEAPON_ORIGINS
from armies.engine.offers import PlatoonRules
from armies.engine.origins import CHANGED
from armies.engine.profile import high_explosive
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Rule, Selector, Slot
from armies.engine.translation import active_grammar, gettext as _
from armies.engine.vocabulary import TOWS, TRANSPORTS, RuleKind

from ..briefing import Brief, brief_of, paragraphs
from .books import rules_given_in, rules_of_unit
from .index import RULE_CATEGORIES, items, related, weapons_of
from .platoons import platoon_rules
from .units import option_price, unit

Article = dict[str, Any]


def selector(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.selectors[slug]
    rules = platoon_rules(rulebook, known, rulebook.terms_for(Force(known.side, points=0)))
    special = rulebook.special_rules
    choices = [rule for rule in rulebook.rules_in(known) if rule.kind == RuleKind.CHOICE]
    cited = [*known.rulings, *(r for slot in known.slots for r in slot.rulings)]
    cited += [ruling for rule in known.rules for ruling in rule.rulings]
    scenarios = (terms.scenario for terms in rulebook.terms.values() if slug in terms.platoons)
    rulings = (ruling for ruling in rulebook.rulings if ruling in cited)
    return {
        "selector": known,
        "slots": [_slot(rulebook, rules, slot) for slot in known.slots],
        "army_rules": [special[rule.special_rule] for rule in rules.of_kind(RuleKind.ARMY_RULE)],
        "choices": [(rule, [special[each] for each in rule.choices]) for rule in choices],
        "platoon_rules": [
            (rule, _unnamed(rulebook, known, rule), rule.option and option_price(rule.option))
            for rule in _own_rules(known, rules)
        ],
        "related": related(rulebook, scenarios=scenarios, rulings=rulings),
    }


def weapon(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.weapons[slug]
    units = (unit.slug for unit in rulebook.unit_types.values() if slug in weapons_of(unit))
    granting = (
        selector.slug
        for selector in rulebook.selectors.values()
        if any(r.option and r.option.weapon == slug for r in rulebook.rules_in(selector))
    )
    links = related(rulebook, units=units)
    links[_("Selectors that offer it")] = items(rulebook, "selectors", granting)
    rules = [rulebook.special_rules[rule] for rule in known.special_rules]
    return {
        "weapon": known,
        "origin": WEAPON_ORIGINS.get(known.origin),
        "he": high_explosive(rulebook, known),
        "rules": rules,
        "not_on_vehicles": words.listed(rule.name for rule in rules if rule.not_on_vehicles),
        "sources": sources_of(key for rule in rules for key in rule.fact_sources),
        "related": links,
    }


def emplacement(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.emplacements[slug]
    scenarios = (terms.scenario for terms in rulebook.terms.values() if slug in terms.emplacements)
    links = related(rulebook, rules=known.special_rules, scenarios=scenarios)
    measure = active_grammar().inflect(known.measure, NOUN)
    return {"emplacement": known, "measure": measure, "related": links}


def rule(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.special_rules[slug]
    scenarios = (
        brief.slug
        for brief in _briefs(rulebook)
        if any(rule.slug == slug for group in brief.special_rules for rule in group.rules)
    )
    units = (unit.slug for unit in rulebook.unit_types.values() if slug in rules_of_unit(unit))
    giving = (
        selector.slug
        for selector in rulebook.selectors.values()
        if selector.army and slug in rules_given_in(rulebook, selector)
    )
    granting = (rule for rule in rulebook.general_rules if rule.special_rule == slug)
    return {
        "rule": known,
        "sources": sources_of(known.fact_sources),
        "category": RULE_CATEGORIES[known.category][1],
        "paragraphs": paragraphs(known.summary),
        "related": related(
            rulebook,
            scenarios=scenarios,
            emplacements=(s for s, e in rulebook.emplacements.items() if slug in e.special_rules),
            weapons=(s for s, w in rulebook.weapons.items() if slug in w.special_rules),
            units=units,
            selectors=giving,
            rulings=(ruling for rule in granting for ruling in rule.rulings),
        ),
    }


def ruling(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.rulings[slug]
    scenarios = (b.slug for b in _briefs(rulebook) if known in (*b.rulings, *b.unit_rulings))
    rules = (rule.special_rule for rule in rulebook.general_rules if slug in rule.rulings)
    return {"ruling": known, "related": related(rulebook, rules=rules, scenarios=scenarios)}


ARTICLES: dict[str, Callable[[Rulebook, str], Article]] = {
    "selectors": selector,
    "units": unit,
    "weapons": weapon,
    "emplacements": emplacement,
    "rules": rule,
    "rulings": ruling,
}


def _own_rules(selector: Selector, rules: PlatoonRules) -> list[Rule]:
    """With the general rules that name it, less those that its page shows elsewhere."""
    if not selector.army:
        return list(selector.rules)
    units = selector.units
    elsewhere = (RuleKind.ARMY_RULE, RuleKind.CHOICE, RuleKind.FREE)
    return [
        rule
        for rule in rules.rules
        if rule.kind not in elsewhere and not rule.if_chosen
        if rule.kinds or not rule.units or rule.units & units
    ]


def _unnamed(rulebook: Rulebook, selector: Selector, rule: Rule) -> str:
    """The units of an army book's rule, if its text says only "some units"."""
    slugs = dict.fromkeys(u for slot in selector.slots for u in slot.units if u in rule.units)
    names = [rulebook.unit_types[slug].name for slug in slugs] if selector.army else []
    are_named = all(in_english(name) in in_english(rule.text) for name in names)
    return "" if are_named else words.with_semicolons(names)


def _slot(rulebook: Rulebook, rules: PlatoonRules, slot: Slot) -> dict[str, Any]:
    """Each unit comes with its starting price, and any limit of its own."""
    derived = {TRANSPORTS: _("up to 1 for each foot unit"), TOWS: _("up to 1 for each gun")}
    core = _("At least {number} {units}.", number=slot.core_min, units=slot.core_name)
    offers = {slug: rules.offer(rulebook.unit_types[slug]) for slug in slot.units}
    prices = {slug: offer.starting_price for slug, offer in offers.items()}
    units = items(rulebook, "units", slot.units)
    return {
        "name": slot.name,
        "changed": slot.citation if slot.origin == CHANGED else "",
        "limit": derived.get(slot.slug) or words.limit(slot.min, slot.max),
        "core": core if slot.core_min else "",
        "free": dict.fromkeys(o.free_rule.text for o in offers.values() if o.free_rule),
        "units": [(unit, prices[unit.slug], slot.caps.get(unit.slug)) for unit in units],
    }


def _briefs(rulebook: Rulebook) -> Iterator[Brief]:
    return filter(None, map(brief_of, rulebook.scenarios))
