"""How the text and the CSV write a force's choices, so that the importer can read them back.

Their keywords are a file format, so they stay in English. What is only for reading is translated.
"""

import re
from collections.abc import Iterator
from enum import StrEnum

from ..engine.document.fields import UNSTORABLE
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.translation import gettext as _
from ..engine.translation import ngettext
from ..engine.verdict import Verdict
from ..engine.vocabulary import DEFAULT_SETTING
from . import loadout
from .lines import Roster

ARMIES = {"german": "German", "free-french": "Free French", "ffi": "FFI"}  # TEMPORARY
EMPLACEMENTS = "Emplacements"
HOUSE_PRICE = "house price"

# What would break a line, hide, or turn the rest of it round.
UNSEEN = "\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff"
ESCAPES = {"\n": "n", "\r": "r", "\t": "t", "\\": "\\", "”": "”", '"': '"'}
UNESCAPES = {letter: char for char, letter in ESCAPES.items()}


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


def quote(text: str) -> str:
    """A player's own words, on one line and with nothing lost."""
    return "“" + re.sub(rf"[{UNSEEN}”\\]", _escape, text) + "”"


def bare(text: str) -> str:
    """Without quotation marks, where that loses nothing."""
    plain = text == text.strip() and not re.search(f'^["“]|[{UNSEEN}]', text)
    return text if plain else quote(text)


def unquote(text: str) -> str:
    """Undoes `quote` and `bare`. Some editors straighten the marks."""
    if len(text) < 2 or text[0] + text[-1] not in ("“”", '""'):
        return text
    return re.sub(r'\\(u[0-9a-f]{4}|[nrt\\”"])', _unescape, text[1:-1])


def _escape(found: re.Match[str]) -> str:
    return "\\" + ESCAPES.get(found[0], f"u{ord(found[0]):04x}")


def _unescape(found: re.Match[str]) -> str:
    char = UNESCAPES.get(found[1]) or chr(int(found[1][1:], 16))
    return found[0] if UNSTORABLE.match(char) else char


def one_line(text: str) -> str:
    return " ".join(re.sub(f"[{UNSEEN}]", " ", text).split())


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
    if rivals and (on_offer or not unit.offer.slot) and unit_type.army:
        return f"{unit_type.name} ({resolved.rulebook.armies[unit_type.army]})"
    return unit_type.name


def options(resolved: ResolvedForce, unit: ResolvedUnit) -> list[str]:
    known = resolved.rulebook.options
    chosen = [(option.name, count) for option, count in loadout.bought(unit)]
    chosen += [
        (known[s].name if s in known else s, count) for s, count in loadout.not_offered(unit)
    ]
    return [loadout.times(count, name) for name, count in chosen]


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
        yield (
            Label.SETTING,
            f"{resolved.rulebook.settings.get(force.setting, force.setting)}{unused}",
        )
    if force.waived:
        yield Label.WAIVED, ", ".join(force.waived)


def standing(verdict: Verdict) -> str:
    """'NOT LEGAL; 25 over an allowance of 1300; 14 order dice; attrition 20'."""
    left, allowance = verdict.points_left, verdict.allowance
    if left < 0:
        balance = _("{points} over an allowance of {allowance}", points=-left, allowance=allowance)
    else:
        balance = _(
            "{points} left of an allowance of {allowance}", points=left, allowance=allowance
        )
    dice = ngettext("{count} order die", "{count} order dice", verdict.order_dice)
    attrition = _("attrition {points}", points=verdict.attrition)
    return "; ".join((verdict.stamp.upper(), balance, dice, attrition))


def findings(roster: Roster) -> Iterator[tuple[Label, str]]:
    """What follows from the choices, apart from the totals."""
    for problem in roster.problems:
        yield Label.PROBLEM, one_line(f"{problem.message} ({problem.source})")
    for rule in roster.house_rules:
        yield Label.HOUSE_RULE, one_line(rule)
    if roster.given:
        yield Label.GIVEN, ", ".join(loadout.times(g.count, g.name) for g in roster.given)
    yield Label.CREDIT, roster.credit
