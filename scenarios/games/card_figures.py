"""Reads the figures for a side's cards off its roster."""

from collections.abc import Mapping

from armies.catalogue import current_rulebook
from armies.engine.catalogue import SpecialRule
from armies.engine.verdict import Verdict
from armies.roster import build_roster
from armies.roster.lines import GivenLine, UnitLine

from .core.cards import Card
from .core.trackers import CardFigures, OneShot, make_cards
from .core.units import GameUnit, roster_lines


def cards_of(units: list[GameUnit], verdict: Verdict) -> dict[str, Card]:
    """What a special rule does on a card is today's, as it decides no score."""
    roster, rules = build_roster(verdict), current_rulebook().special_rules
    bought = {line.id: line for platoon in roster.platoons for line in platoon.units}
    given = [line for line in roster.given if line.order_dice]
    lines: list[UnitLine | GivenLine | None] = roster_lines(units, bought, given)
    return make_cards([_figures(*pair, rules) for pair in zip(units, lines, strict=True)])


def _figures(
    unit: GameUnit, line: UnitLine | GivenLine | None, rules: Mapping[str, SpecialRule]
) -> CardFigures:
    if not (line and (profile := line.profile) and profile.figures):
        return CardFigures(unit)
    once = {slug for slug, rule in rules.items() if rule.one_shot}
    return CardFigures(
        unit,
        morale=profile.morale,
        men=profile.men,
        rules=tuple(rules[slug] for slug in line.rule_slugs if slug in rules),
        one_shots=tuple(
            OneShot(weapon.slug, weapon.name, weapon.count)
            for weapon in profile.weapons
            if once.intersection(weapon.rule_slugs)
        ),
        command=profile.figures.command,
        removed_at=profile.removed_at,
        half_strength=profile.half_strength,
        seats=profile.vehicle.seats if profile.vehicle else 0,
    )
