"""What opens beside the force. A panel's name is in the address, so that it survives a reload."""

from collections import Counter
from dataclasses import replace

from ..engine import words
from ..engine.resolve import ResolvedForce, ResolvedPlatoon
from ..engine.rules import Slot
from ..engine.translation import gettext_lazy as _
from .choices import Choice, unit_choice
from .findings import Findings, rulings_of
from .platoons import slot_max, slot_of
from .regions import Region
from .unit_panel import unit_panel

CLOSED = Region("panels/closed", "panel")


def open_panel(resolved: ResolvedForce, findings: Findings, name: str) -> Region:
    """A name that no longer fits the force, as after an undo, opens nothing."""
    platoons = {str(platoon.index): platoon for platoon in resolved.platoons}
    match name.split(":"):
        case ["unit", *id] if unit := resolved.units.get(":".join(id)):
            return unit_panel(resolved, unit, findings)
        case ["add", index, slot] if index in platoons and slot in platoons[index].rules.slots:
            return _picker(resolved, platoons[index], platoons[index].rules.slots[slot])
        case ["platoon", index] if index in platoons:
            return _platoon(resolved, platoons[index])
        case ["selectors"]:
            return Region("panels/selectors", "panel", choices=_selectors(resolved))
        case ["settings"]:
            return _settings(resolved)
        case ["problems" | "styles"]:
            return Region(f"panels/{name}", "panel")
    return CLOSED


def _picker(resolved: ResolvedForce, platoon: ResolvedPlatoon, slot: Slot) -> Region:
    rulebook, limit = resolved.rulebook, slot_max(platoon, slot)
    counts = Counter(
        u.unit_type.slug for u in platoon.units if u.offer.fills and slot_of(u) == slot.slug
    )
    choices = []
    for slug in slot.units:
        cap = slot.caps.get(slug)
        at_cap = cap is not None and counts[slug] >= cap
        why = _("A platoon may have {cap}.", cap=cap) if at_cap else None
        choices.append(unit_choice(rulebook, platoon.rules.offer(rulebook.unit_types[slug]), why))
    return Region(
        "panels/picker",
        "panel",
        platoon=platoon.index,
        label=platoon.label,
        slot=slot,
        count=counts.total(),
        limit=words.span_lazy(slot.min, limit),
        full=limit is not None and counts.total() >= limit,
        choices=sorted(choices, key=lambda choice: bool(choice.why)),
        rulings=rulings_of(rulebook, slot.rulings),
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
        selectors=_selectors(resolved, platoon),
        rules=list(dict.fromkeys((rule.text, rule.citation) for rule in rules)),
        rulings=rulings_of(rulebook, rulings + [slug for rule in rules for slug in rule.rulings]),
    )


def _selectors(resolved: ResolvedForce, changing: ResolvedPlatoon | None = None) -> list[Choice]:
    terms = resolved.terms
    counts = Counter(p.platoon.selector for p in resolved.platoons if p is not changing)
    choices = []
    for slug, selector in resolved.rulebook.selectors.items():
        allowed, why = terms.platoons.get(slug), None
        if allowed is None and selector.side != terms.side:
            continue
        if allowed is None:
            why = _("Not in {scenario}.", scenario=terms.name)
        elif allowed.max is not None and counts[slug] >= allowed.max:
            full = _("{scenario} allows {max}, and the force has {count}.")
            why = full.format(scenario=terms.name, max=allowed.max, count=counts[slug])
        chosen = changing.platoon.selector == slug if changing else None
        choices.append(Choice(slug, selector.name, "", (selector.citation,), why, chosen))
    return sorted(choices, key=lambda choice: bool(choice.why))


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
        rulings=rulings_of(rulebook, resolved.terms.rulings),
    )
