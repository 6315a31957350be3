"""What opens beside the force. A panel's name is in the address, so that it survives a reload."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import ClassVar

from ..engine import words
from ..engine.catalogue import Ruling
from ..engine.force import Force, Platoon
from ..engine.resolve import ResolvedForce, ResolvedPlatoon
from ..engine.rules import Selector, Slot
from ..engine.vocabulary import SETTINGS
from .choices import Choice, unit_choice
from .editor import Editor, editor
from .messages import Notes, rulings_of
from .platoons import most_in, slot_of


@dataclass(frozen=True, slots=True)
class Plain:
    """A panel with nothing of its own to work out."""

    id: ClassVar[str] = "panel"
    template: str


@dataclass(frozen=True, slots=True)
class Picker:
    template: ClassVar[str] = "builder/panels/picker.html"
    id: ClassVar[str] = "panel"
    platoon: int
    label: str
    slot: Slot
    count: int
    limit: str
    full: bool
    choices: tuple[Choice, ...]
    rulings: tuple[Ruling, ...]


@dataclass(frozen=True, slots=True)
class PlatoonPanel:
    template: ClassVar[str] = "builder/panels/platoon.html"
    id: ClassVar[str] = "panel"
    index: int
    label: str
    platoon: Platoon
    selector: Selector
    selectors: tuple[Choice, ...]
    rules: tuple[tuple[str, str], ...]
    rulings: tuple[Ruling, ...]


@dataclass(frozen=True, slots=True)
class Selectors:
    template: ClassVar[str] = "builder/panels/selectors.html"
    id: ClassVar[str] = "panel"
    choices: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Settings:
    template: ClassVar[str] = "builder/panels/settings.html"
    id: ClassVar[str] = "panel"
    force: Force
    scenarios: tuple[tuple[str, str], ...]
    settings: tuple[tuple[str, str], ...]
    bonus: int
    rulings: tuple[Ruling, ...]


Panel = Plain | Editor | Picker | PlatoonPanel | Selectors | Settings
CLOSED = Plain("builder/panels/closed.html")
PLAIN = ("problems", "styles")


def open_panel(resolved: ResolvedForce, notes: Notes, name: str) -> Panel:
    """A name that no longer fits the force, as after an undo, opens nothing."""
    kind, _, rest = name.partition(":")
    index, _, slug = rest.partition(":")
    platoon = next((p for p in resolved.platoons if str(p.index) == index), None)
    if kind == "unit" and rest in resolved.units:
        return editor(resolved, resolved.units[rest], notes)
    if kind == "add" and platoon and slug in platoon.rules.slots:
        return _picker(resolved, platoon, platoon.rules.slots[slug])
    if kind == "platoon" and platoon:
        return _platoon(resolved, platoon)
    if name == "selectors":
        return Selectors(_selectors(resolved))
    if name == "settings":
        return _settings(resolved)
    return Plain(f"builder/panels/{name}.html") if name in PLAIN else CLOSED


def _picker(resolved: ResolvedForce, platoon: ResolvedPlatoon, slot: Slot) -> Picker:
    rulebook, most = resolved.rulebook, most_in(platoon, slot)
    held = Counter(
        u.unit_type.slug for u in platoon.units if u.offer.fills and slot_of(u) == slot.slug
    )
    choices = []
    for slug in slot.units:
        cap = slot.caps.get(slug)
        why = f"A platoon may have {cap}." if cap is not None and held[slug] >= cap else ""
        choices.append(unit_choice(rulebook, platoon.rules.offer(rulebook.unit_types[slug]), why))
    return Picker(
        platoon=platoon.index,
        label=platoon.label,
        slot=slot,
        count=held.total(),
        limit=words.span(slot.min, most),
        full=most is not None and held.total() >= most,
        choices=tuple(sorted(choices, key=lambda choice: bool(choice.why))),
        rulings=rulings_of(rulebook, slot.rulings),
    )


def _platoon(resolved: ResolvedForce, platoon: ResolvedPlatoon) -> PlatoonPanel:
    selector, rules = platoon.rules.selector, platoon.rules.rules
    own = resolved.terms.platoons.get(selector.slug)
    rulings = [*selector.rulings, *(own.rulings if own else ())]
    said = [rule for rule in rules if rule not in resolved.rulebook.general_rules]
    return PlatoonPanel(
        index=platoon.index,
        label=platoon.label,
        platoon=platoon.platoon,
        selector=selector,
        selectors=_selectors(resolved, platoon),
        rules=tuple(dict.fromkeys((rule.text, rule.source) for rule in said)),
        rulings=rulings_of(resolved.rulebook, rulings + [r for rule in said for r in rule.rulings]),
    )


def _selectors(
    resolved: ResolvedForce, changing: ResolvedPlatoon | None = None
) -> tuple[Choice, ...]:
    terms = resolved.terms
    fielded = Counter(p.platoon.selector for p in resolved.platoons if p is not changing)
    choices = []
    for slug, selector in resolved.rulebook.selectors.items():
        allowed = terms.platoons.get(slug)
        if allowed is None and selector.side != terms.side:
            continue
        if allowed is None:
            why = f"Not in {terms.name}."
        elif allowed.max is not None and fielded[slug] >= allowed.max:
            why = f"{terms.name} allows {allowed.max}, and the force has {fielded[slug]}."
        else:
            why = ""
        chosen = changing is not None and changing.platoon.selector == slug
        choices.append(Choice(slug, selector.name, detail=selector.source, why=why, chosen=chosen))
    return tuple(sorted(choices, key=lambda choice: bool(choice.why)))


def _settings(resolved: ResolvedForce) -> Settings:
    return Settings(
        # Without its platoons, so that only its own fields redraw it.
        force=replace(resolved.force, platoons=()),
        scenarios=tuple(resolved.rulebook.scenarios.items()),
        settings=tuple(SETTINGS.items()),
        bonus=resolved.terms.bonus,
        rulings=rulings_of(resolved.rulebook, resolved.terms.rulings),
    )
