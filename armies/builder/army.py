"""The army's own rules in the builder: those that it has, and those that it chooses."""

from dataclasses import dataclass

from ..engine.catalogue import SpecialRule
from ..engine.checks.army import why_not_free
from ..engine.edits.platoons import has_room
from ..engine.resolve import ResolvedForce
from ..engine.rules import Rule
from ..engine.vocabulary import RuleKind
from .findings import Findings
from .regions import Region


@dataclass(frozen=True, slots=True)
class RuleChoice:
    rule: SpecialRule
    chosen: bool


@dataclass(frozen=True, slots=True)
class ArmyChoice:
    """`rule` lets the army have one of `choices`."""

    rule: Rule
    choices: tuple[RuleChoice, ...]

    @property
    def droppable(self) -> SpecialRule | None:
        """A choice with a default is never left open."""
        chosen = (each.rule for each in self.choices if each.chosen)
        return None if self.rule.special_rule else next(chosen, None)


def army_choices(resolved: ResolvedForce) -> list[ArmyChoice]:
    """A choice that follows from another comes after it. One that is made for the army is none."""
    known, has = resolved.rulebook.special_rules, resolved.army_rules
    rules = sorted(resolved.rules_of_kind(RuleKind.CHOICE), key=lambda rule: bool(rule.if_chosen))
    return [
        ArmyChoice(rule, tuple(RuleChoice(known[slug], slug in has) for slug in rule.choices))
        for rule in rules
        if rule.choices != (rule.special_rule,)
    ]


def free_waiting(resolved: ResolvedForce) -> list[list[tuple[str, str]]]:
    """By platoon, the slug and name of each free unit to be had. The first with room has it."""
    waiting: list[list[tuple[str, str]]] = [[] for _platoon in resolved.platoons]
    for rule in resolved.rules_of_kind(RuleKind.FREE):
        units = [resolved.rulebook.unit_types[slug] for slug in sorted(rule.units)]
        for platoon in resolved.platoons:
            offers = (offer for offer in map(platoon.rules.offer, units) if offer.free_rule == rule)
            found = [o.unit_type for o in offers if has_room(platoon, o) and not o.starting_price]
            if found and not why_not_free(resolved, rule, platoon.index):
                waiting[platoon.index] += ((each.slug, each.name) for each in found)
                break
    return waiting


def army_line(resolved: ResolvedForce, findings: Findings) -> Region:
    name, choices = resolved.rulebook.special_rule_name, army_choices(resolved)
    chosen = [each.rule.slug for choice in choices for each in choice.choices if each.chosen]
    return Region(
        "army",
        chosen=[name(slug) for slug in dict.fromkeys(chosen)],
        others=[name(slug) for slug in resolved.army_rules if slug not in chosen],
        has_choice=bool(choices),
        findings=findings.by_anchor["army"],
    )


def army_panel(resolved: ResolvedForce) -> Region:
    known, choices = resolved.rulebook.special_rules, army_choices(resolved)
    offered = {slug for choice in choices for slug in choice.rule.choices}
    return Region(
        "panels/army",
        "panel",
        side=resolved.side.name,
        choices=choices,
        rules=[known[slug] for slug in resolved.army_rules if slug not in offered],
    )
