"""How the text and the CSV write a force's choices, so that the importer can read them back.

Their keywords are a file format, so they stay in English. What is only for reading is translated.
"""

import re
from collections.abc import Iterator
from enum import StrEnum

from ..common.quoting import one_line, quote
from ..engine.labels import RULE_WORDS
from ..engine.resolve import ResolvedForce, ResolvedUnit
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


def unit_name(resolved: ResolvedForce, unit: ResolvedUnit) -> str:
    """The catalogue's name, with the army where the platoon doesn't tell whose Truck it is."""
    unit_type, name = unit.unit_type, unit.unit_type.name.casefold()
    slots = resolved.platoons[unit.platoon].rules.slots.values()
    rivals = [
        other.slug
        for other in resolved.rulebook.unit_types.values()
        if other is not unit_type and name in map(str.casefold, (other.name, *other.aliases))
    ]
    on_offer = any(slug in slot.units for slot in slots for slug in rivals)
    if unit.listed and rivals and (on_offer or not unit.offer.slot):
        return f"{unit_type.name} ({resolved.rulebook.armies[unit_type.army]})"
    return unit_type.name


def options(resolved: ResolvedForce, unit: ResolvedUnit) -> list[str]:
    lines = loadout.option_lines(unit)
    return [loadout.times(line.count, line.name) for line in lines]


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
    if force.waived:
        yield Label.WAIVED, waived(force.waived)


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
