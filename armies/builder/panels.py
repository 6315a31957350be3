"""What opens beside the force. A panel's name is in the address, so that it survives a reload."""

from dataclasses import replace

from ..engine.resolve import ResolvedForce, ResolvedPlatoon
from ..engine.translation import gettext_lazy as _
from ..engine.verdict import Verdict
from ..engine.vocabulary import RuleKind
from ..services.completion import style_choices
from .army import army_choices, army_panel
from .findings import Findings, rulings_of
from .house_rules import house_rule_list
from .pickers import replacement_picker, selector_picker, unit_picker
from .regions import Region
from .suggested import Marks
from .unit_panel import unit_panel

CLOSED = Region("panels/closed", "panel")


def open_panel(verdict: Verdict, findings: Findings, marks: Marks, name: str, query: str) -> Region:
    """A name that no longer fits the force, as after an undo, opens nothing."""
    resolved = verdict.resolved
    platoons = {str(platoon.index): platoon for platoon in resolved.platoons}
    match name.split(":"):
        case ["unit", *id] if unit := resolved.units.get(":".join(id)):
            return unit_panel(resolved, unit, findings, marks)
        case ["change", *id] if unit := resolved.units.get(":".join(id)):
            return replacement_picker(resolved, unit, findings.owned, query)
        case ["add", index] if index in platoons:
            return unit_picker(resolved, platoons[index], findings.owned, "", query)
        case ["add", index, slot] if index in platoons and slot in platoons[index].rules.slots:
            return unit_picker(resolved, platoons[index], findings.owned, slot, query)
        case ["platoon", index] if index in platoons:
            return _platoon(resolved, platoons[index])
        case ["selector", index] if index in platoons:
            return selector_picker(resolved, platoons[index], query)
        case ["selectors"]:
            return selector_picker(resolved, None, query)
        case ["army"] if resolved.army_rules or army_choices(resolved):
            return army_panel(resolved)
        case ["settings"]:
            return _settings(resolved)
        case ["problems"]:
            return Region("panels/problems", "panel", [_findings(verdict, findings)])
        case ["styles"]:
            return Region("panels/styles", "panel", styles=style_choices(resolved.terms))
    return CLOSED


def _platoon(resolved: ResolvedForce, platoon: ResolvedPlatoon) -> Region:
    rulebook, selector = resolved.rulebook, platoon.rules.selector
    terms = resolved.terms.platoons.get(selector.slug)
    common = {rule for rule in rulebook.general_rules if not rule.selectors}
    # The army's panel has the army's rules.
    of_army = resolved.army_rules
    rules = [
        rule
        for rule in platoon.rules.rules
        if rule not in common and rule.kind != RuleKind.CHOICE and rule.special_rule not in of_army
    ]
    rulings = [*selector.rulings, *(terms.rulings if terms else ())]
    return Region(
        "panels/platoon",
        "panel",
        index=platoon.index,
        label=platoon.label,
        platoon=platoon.platoon,
        selector=selector,
        rules=list(dict.fromkeys((rule.text, rule.citation) for rule in rules)),
        rulings=rulings_of(rulebook, rulings + [slug for rule in rules for slug in rule.rulings]),
    )


def _settings(resolved: ResolvedForce) -> Region:
    """Offers the scenarios that the side plays in, and the sides that the scenario has."""
    rulebook, force = resolved.rulebook, resolved.force
    scenarios = [(None, _("Free play")), *rulebook.scenarios.items()]
    playable = [(slug, name) for slug, name in scenarios if (slug, force.side) in rulebook.terms]
    # A force whose side or scenario has left the catalogue may change to any.
    sides = rulebook.sides_of(force.scenario) or rulebook.sides
    return Region(
        "panels/settings",
        "panel",
        # Without its platoons, so that only its own fields redraw the panel.
        force=replace(force, platoons=()),
        title=resolved.title,
        scenarios=playable or scenarios,
        sides=[rulebook.side(slug) for slug in sides],
        settings=list(rulebook.settings.items()) if resolved.depends_on_setting else [],
        bonus=resolved.terms.bonus,
        is_for_teams=bool(rulebook.team_platoons(force.scenario, force.side)),
        other_allowance=replace(
            resolved, force=replace(force, attacker=not force.attacker)
        ).allowance,
        rulings=rulings_of(rulebook, resolved.terms.rulings),
    )


def _findings(verdict: Verdict, findings: Findings) -> Region:
    return Region(
        "findings",
        problems=findings.problems,
        hints=findings.hints,
        to_borrow=findings.to_borrow,
        stand_ins=findings.stand_ins,
        **house_rule_list(verdict),
    )
