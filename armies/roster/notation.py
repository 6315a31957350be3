"""How the text and the CSV write a force's choices, so that the importer can read them back.

Their keywords are a file format, so they stay in English. What is only for reading is translated.
"""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum

from ..common.quoting import one_line, quote
from ..engine.caching import edition_cache
from ..engine.catalogue import Option, UnitType
from ..engine.labels import RULE_WORDS
from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.rules import Selector
from ..engine.translation import gettext as _, ngettext
from ..engine.verdict import Verdict
from ..engine.vocabulary import DEFAULT_SETTING
from . import loadout
from .lines import Roster

EMPLACEMENTS = "Emplacements"
HOUSE_PRICE = "house price"
HOUSE_ATTRITION = "house attrition"
WAIVED = "waived"


class Label(StrEnum):
    """What a line says about the force as a whole."""

    FORCE = "Force"
    SCENARIO = "Scenario"
    SIDE = "Side"
    POINTS = "Agreed points"
    ATTACKER = "Attacker"
    SETTING = "Setting"
    ARMY_RULES = "Army rules"
    WAIVED = "Waived"
    TOTAL = "Total"
    # The rest are worked out, and choose nothing.
    VERDICT = "Verdict"
    PROBLEM = "Problem"
    HOUSE_RULE = "House rule"
    GIVEN = "Free with the scenario"
    CREDIT = "Credit"
    # These follow from the owner's collection too.
    STAND_IN = "Counts as"
    TO_BORROW = "To borrow"


def tag(id: str) -> str:
    return f"[#{id if re.fullmatch('[A-Za-z0-9_-]+', id) else quote(id)}]"


@edition_cache(maxsize=2)
def units_by_name(rulebook: Rulebook) -> Mapping[str, list[UnitType]]:
    """By each name and alias, in lower case."""
    found: dict[str, list[UnitType]] = {}
    for unit_type in rulebook.unit_types.values():
        for name in {each.casefold() for each in (unit_type.name, *unit_type.aliases)}:
            found.setdefault(name, []).append(unit_type)
    return found


def unit_name(resolved: ResolvedForce, unit: ResolvedUnit) -> str:
    """The catalogue's name, with the army where the platoon doesn't tell whose Truck it is."""
    unit_type, slots = unit.unit_type, resolved.platoons[unit.platoon].rules.slots.values()
    namesakes = units_by_name(resolved.rulebook).get(unit_type.name.casefold(), ())
    rivals = [other.slug for other in namesakes if other.slug != unit_type.slug]
    on_offer = any(slug in slot.units for slot in slots for slug in rivals)
    if unit.listed and rivals and (on_offer or not unit.offer.slot):
        return f"{unit_type.name} ({resolved.rulebook.armies[unit_type.army]})"
    return unit_type.name


def selector_name(resolved: ResolvedForce, platoon: ResolvedPlatoon) -> str:
    """Its slug, where its name would mean another."""
    selector = platoon.rules.selector
    meant = selector_named(resolved.rulebook, resolved.force.side, selector.name)
    return selector.slug if meant and meant.slug != selector.slug else selector.name


def selector_named(rulebook: Rulebook, side: str | None, name: str) -> Selector | None:
    """Several sides have a 1944 Normandy."""
    named = [each for each in rulebook.selectors.values() if name in (each.name, each.slug)]
    return min(named, key=lambda each: each.side != side, default=None)


def options(resolved: ResolvedForce, unit: ResolvedUnit) -> list[str]:
    """By slug, where a name would mean another of the unit's options."""
    written = []
    for line in loadout.option_lines(unit):
        meant = option_named(resolved.rulebook, unit.offer.options, line.name)
        name = line.name if meant in (line.slug, None) else line.slug
        written.append(loadout.times(line.count, name))
    return written


def option_named(rulebook: Rulebook, offered: Mapping[str, Option], name: str) -> str | None:
    own = (slug for slug, option in offered.items() if option.name == name)
    return next(own, None) or options_by_name(rulebook).get(name)


@edition_cache(maxsize=2)
def options_by_name(rulebook: Rulebook) -> Mapping[str, str]:
    """The slug of the catalogue's first option with each name, and with each slug."""
    own = [option for each in rulebook.unit_types.values() for option in each.options.values()]
    every = [*own, *reversed([*rulebook.options.values()])]
    return {name: each.slug for each in reversed(every) for name in (each.name, each.slug)}


def ride(unit: ResolvedUnit) -> str:
    """'Truck [#u7]': the name is for people, and the tag settles which."""
    return f"{unit.vehicle.unit_type.name} {tag(unit.vehicle.id)}" if unit.vehicle else ""


def terms(resolved: ResolvedForce) -> Iterator[tuple[Label, str]]:
    """What the players agreed before the force was picked."""
    force = resolved.force
    unused = " (but the scenario decides)" if force.scenario else ""
    yield Label.SCENARIO, resolved.terms.name
    yield Label.SIDE, resolved.side.name
    yield Label.POINTS, str(force.points)
    if force.attacker:
        yield Label.ATTACKER, f"yes{unused}"
    if force.setting != DEFAULT_SETTING:
        known = resolved.rulebook.settings.get(force.setting)
        name = known or resolved.rulebook.former_name("setting", force.setting)
        yield Label.SETTING, name + unused
    if force.army_rules:
        yield Label.ARMY_RULES, ", ".join(_army_rule(resolved, slug) for slug in force.army_rules)
    if force.waived:
        yield Label.WAIVED, waived(force.waived)


def _army_rule(resolved: ResolvedForce, slug: str) -> str:
    rulebook, name = resolved.rulebook, resolved.rulebook.special_rule_name(slug)
    return name if army_rule_named(rulebook, resolved.force.side, name) == slug else slug


def army_rule_named(rulebook: Rulebook, side: str | None, name: str) -> str | None:
    """By its slug, or by its name if the side may choose it."""
    selectors = [each for each in rulebook.selectors.values() if each.side == side]
    rules = [r for r in rulebook.general_rules if r.choices and any(map(r.holds_in, selectors))]
    slugs = (slug for rule in rules for slug in rule.choices)
    named = (slug for slug in slugs if rulebook.special_rule_name(slug) == name)
    return name if name in rulebook.special_rules else next(named, None)


def waived(codes: tuple[str, ...]) -> str:
    return ", ".join(RULE_WORDS[code].text if code in RULE_WORDS else code for code in codes)


def standing(verdict: Verdict) -> str:
    """'NOT LEGAL; 25 over an allowance of 1300; 14 order dice; attrition 20'."""
    left, limit = verdict.points_left, verdict.allowance
    if left < 0:
        balance = _("{points} over an allowance of {allowance}", points=-left, allowance=limit)
    else:
        balance = _("{points} left of an allowance of {allowance}", points=left, allowance=limit)
    dice = ngettext("{count} order die", "{count} order dice", verdict.order_dice)
    attrition = _("attrition {points}", points=verdict.attrition)
    return "; ".join((verdict.stamp.upper(), balance, dice, attrition))


def findings(roster: Roster) -> Iterator[tuple[Label, str]]:
    """What follows from the choices, apart from the totals."""
    for problem in roster.problems:
        yield Label.PROBLEM, one_line(f"{problem.message} ({problem.source})")
    for rule in roster.house_rules:
        yield Label.HOUSE_RULE, one_line(rule)
    for unit in (unit for platoon in roster.platoons for unit in platoon.units if unit.stand_in):
        yield Label.STAND_IN, one_line(f"{unit.name}: {unit.stand_in}")
    if roster.given:
        yield Label.GIVEN, ", ".join(loadout.times(g.count, g.name) for g in roster.given)
    yield Label.CREDIT, roster.credit
