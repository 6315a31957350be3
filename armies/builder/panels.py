"""What opens beside the force. A panel's name is in the address, so that it survives a reload."""

from dataclasses import replace

from ..engine.resolve import ResolvedForce, ResolvedPlatoon
from ..engine.translation import gettext_lazy as _
from ..engine.verdict import Verdict
from ..services.completion import style_choices
from .findings import Findings, rulings_of
from .force_choices import selector_choices, slot_choices
from .house_rules import house_rule_list
from .owned import Owned
from .regions import Region
from .suggested import Marks
from .unit_panel import unit_panel

CLOSED = Region("panels/closed", "panel")


def open_panel(verdict: Verdict, findings: Findings, marks: Marks, name: str) -> Region:
    """A name that no longer fits the force, as after an undo, opens nothing."""
    resolved = verdict.resolved
    platoons = {str(platoon.index): platoon for platoon in resolved.platoons}
    match name.split(":"):
        case ["unit", *id] if unit := resolved.units.get(":".join(id)):
            return unit_panel(resolved, unit, findings, marks)
        case ["add", index] if index in platoons:
            return _picker(resolved, platoons[index], findings.owned, "")
        case ["add", index, slot] if index in platoons and slot in platoons[index].rules.slots:
            return _picker(resolved, platoons[index], findings.owned, slot)
        case ["platoon", index] if index in platoons:
            return _platoon(resolved, platoons[index])
        case ["selectors"]:
            return Region("panels/selectors", "panel", choices=selector_choices(resolved))
        case ["settings"]:
            return _settings(resolved)
        case ["problems"]:
            return Region("panels/problems", "panel", [_findings(verdict, findings)])
        case ["styles"]:
            return Region("panels/styles", "panel", styles=style_choices(resolved.terms))
    return CLOSED


def _picker(
    resolved: ResolvedForce, platoon: ResolvedPlatoon, owned: Owned, unfolded: str
) -> Region:
    slots = [
        (
            replace(slot, choices=tuple(owned.units(platoon, slot.choices))),
            rulings_of(resolved.rulebook, slot.slot.rulings),
        )
        for slot in slot_choices(resolved.rulebook, platoon)
    ]
    with_room = [each for each in slots if each[0].prices]
    if len(with_room) == 1:
        unfolded = unfolded or with_room[0][0].slot.slug
    return Region(
        "panels/picker",
        "panel",
        platoon=platoon.index,
        label=platoon.label,
        with_room=with_room,
        without_room=[each for each in slots if not each[0].prices],
        unfolded=unfolded,
    )


def _platoon(resolved: ResolvedForce, platoon: ResolvedPlatoon) -> Region:
    rulebook, selector = resolved.rulebook, platoon.rules.selector
    terms = resolved.terms.platoons.get(selector.slug)
    rules = [rule for rule in platoon.rules.rules if rule not in rulebook.general_rules]
    rulings = [*selector.rulings, *(terms.rulings if terms else ())]
    return Region(
        "panels/platoon",
        "panel",
        index=platoon.index,
        label=platoon.label,
        platoon=platoon.platoon,
        selector=selector,
        selectors=selector_choices(resolved, platoon),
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
        settings=list(rulebook.settings.items()),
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
