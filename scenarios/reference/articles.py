"""For each section, what its template shows of one thing. `related` links it to the others."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from armies.engine import words
from armies.engine.force import Force
from armies.engine.offers import PlatoonRules
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Slot, Terms
from armies.engine.vocabulary import TOWS, TRANSPORTS

from ..briefing import Brief, brief_of, paragraphs
from .index import SCENARIOS, Item, items, weapons_of
from .units import unit

Article = dict[str, Any]

DERIVED_LIMITS = {TRANSPORTS: "0–1 for each foot unit", TOWS: "0–1 for each gun"}


@dataclass(frozen=True, slots=True)
class SlotLine:
    """Each unit comes with its starting price, and any limit of its own."""

    name: str
    limit: str
    core: str
    units: list[tuple[Item, int, int | None]]


def selector(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.selectors[slug]
    rules = rulebook.platoon_rules(Force(known.side, points=0), slug)
    cited = [*known.rulings, *(r for slot in known.slots for r in slot.rulings)]
    cited += [ruling for rule in known.rules for ruling in rule.rulings]
    return {
        "selector": known,
        "slots": [_slot(rulebook, rules, slot) for slot in known.slots],
        "related": {
            "Scenarios": _scenarios_where(rulebook, lambda terms: slug in terms.platoons),
            "Rulings": items(rulebook, "rulings", (r for r in rulebook.rulings if r in cited)),
        },
    }


def weapon(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.weapons[slug]
    carriers = (
        unit_type.slug
        for unit_type in rulebook.unit_types.values()
        if slug in weapons_of(unit_type)
    )
    granting = (
        selector.slug
        for selector in rulebook.selectors.values()
        if any(rule.option and rule.option.weapon == slug for rule in selector.rules)
    )
    return {
        "weapon": known,
        "related": {
            "Special rules": items(rulebook, "rules", known.special_rules),
            "Units": items(rulebook, "units", carriers),
            "Selectors that offer it": items(rulebook, "selectors", granting),
        },
    }


def emplacement(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.emplacements[slug]
    return {
        "emplacement": known,
        "related": {
            "Special rules": items(rulebook, "rules", known.special_rules),
            "Scenarios": _scenarios_where(rulebook, lambda terms: slug in terms.emplacements),
        },
    }


def rule(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.special_rules[slug]
    in_play = (
        brief.slug
        for brief in _briefs(rulebook)
        if any(rule.slug == slug for group in brief.special_rules for rule in group.rules)
    )
    units = (
        unit_type.slug
        for unit_type in rulebook.unit_types.values()
        if slug
        in (*unit_type.special_rules, *(option.adds_rule for option in unit_type.options.values()))
    )
    weapons = (s for s, weapon in rulebook.weapons.items() if slug in weapon.special_rules)
    works = (s for s, works in rulebook.emplacements.items() if slug in works.special_rules)
    return {
        "rule": known,
        "paragraphs": paragraphs(known.summary),
        "related": {
            "Scenarios": items(rulebook, SCENARIOS, in_play),
            "Emplacements": items(rulebook, "emplacements", works),
            "Weapons": items(rulebook, "weapons", weapons),
            "Units": items(rulebook, "units", units),
        },
    }


def ruling(rulebook: Rulebook, slug: str) -> Article:
    known = rulebook.rulings[slug]
    touched = (b.slug for b in _briefs(rulebook) if known in (*b.rulings, *b.unit_rulings))
    return {"ruling": known, "related": {"Scenarios": items(rulebook, SCENARIOS, touched)}}


ARTICLES: dict[str, Callable[[Rulebook, str], Article]] = {
    "selectors": selector,
    "units": unit,
    "weapons": weapon,
    "emplacements": emplacement,
    "rules": rule,
    "rulings": ruling,
}


def _slot(rulebook: Rulebook, rules: PlatoonRules, slot: Slot) -> SlotLine:
    return SlotLine(
        name=slot.name,
        limit=DERIVED_LIMITS.get(slot.slug) or words.span(slot.min, slot.max),
        core=f"At least {slot.core_min} {slot.core_name}." if slot.core_min else "",
        units=[
            (
                item,
                rules.offer(rulebook.unit_types[item.slug]).starting_price,
                slot.caps.get(item.slug),
            )
            for item in items(rulebook, "units", slot.units)
        ],
    )


def _scenarios_where(rulebook: Rulebook, holds: Callable[[Terms], bool]) -> list[Item]:
    return items(rulebook, SCENARIOS, (t.scenario for t in rulebook.terms.values() if holds(t)))


def _briefs(rulebook: Rulebook) -> Iterator[Brief]:
    return filter(None, map(brief_of, rulebook.scenarios))
