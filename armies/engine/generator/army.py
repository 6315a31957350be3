"""What an army gets for nothing: the rules that it chooses, and its free units."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from random import Random

from ..checks.army import earners, unchosen
from ..collection import usage_of
from ..edits.force_settings import choose_army_rule
from ..edits.loadout import as_free_copy, equipped_like
from ..edits.platoons import has_room
from ..edits.units import add_unit
from ..force import Force, Unit, with_added, with_changed
from ..offers import PlatoonRules
from ..resolve import ResolvedForce, ResolvedUnit, resolve_force
from ..rulebook import Rulebook
from ..rules import Rule
from ..verdict import Verdict
from ..vocabulary import RuleKind
from .builds import free_options
from .minimum import legal_verdict
from .wishes import Wishes


def free_units(rulebook: Rulebook, platoons: Iterable[PlatoonRules]) -> list[tuple[str, ...]]:
    """For each free unit that need not be earned, the slugs that it may be."""
    found: dict[Rule, tuple[str, ...]] = {}
    for rules in platoons:
        for rule in rules.of_kind(RuleKind.FREE):
            offers = (rules.offer(rulebook.unit_types[slug]) for slug in sorted(rule.units))
            slugs = tuple(o.unit_type.slug for o in offers if o.available and not o.starting_price)
            if slugs and not rule.needs_count:
                found.setdefault(rule, slugs)
    return list(found.values())


def with_earners(resolved: ResolvedForce, free: ResolvedUnit, excluded: Container[str]) -> Force:
    """Adds the units that a free one lacks to be earned, if there is room for them all."""
    rulebook, rule = resolved.rulebook, free.offer.free_rule
    if not (rule and rule.needs_count):
        return resolved.force
    for slug in sorted(slug for slug in rule.needs_units if slug not in excluded):
        after = resolved
        for _ in range(rule.needs_count - len(earners(resolved, rule))):
            offers = ((p, p.rules.offer(rulebook.unit_types[slug])) for p in after.platoons)
            places = (
                (platoon.index, offer, quality)
                for platoon, offer in offers
                for quality in rule.qualities or (offer.starting_quality,)
                if quality in offer.qualities and has_room(platoon, offer)
            )
            if not (place := next(places, None)):
                break
            index, offer, quality = place
            unit = Unit(next(after.force.fresh_ids()), slug, quality=quality)
            if rule.is_copy:
                unit = equipped_like(unit, offer.at(quality), free)
            after = resolve_force(rulebook, with_added(after.force, index, unit))
        else:
            return after.force
    return resolved.force


def with_army_rules(verdict: Verdict, wishes: Wishes, random: Random) -> Verdict:
    """Makes each open choice and adds each free unit, unless that costs or borrows any more."""

    def borrowed(each: Verdict) -> int:
        return usage_of(wishes.collection, each.resolved).borrowed if wishes.collection else 0

    def first_of(forces: Iterable[Force]) -> Verdict | None:
        for force in forces:
            new = legal_verdict(verdict.resolved.rulebook, force)
            if new and new.points == verdict.points and borrowed(new) == borrowed(verdict):
                return new
        return None

    # One choice may open another.
    tried: list[Rule] = []
    while rule := next((r for r in unchosen(verdict.resolved) if r not in tried), None):
        tried.append(rule)
        slugs = random.sample(rule.choices, len(rule.choices))
        verdict = first_of(choose_army_rule(verdict.resolved, s).force for s in slugs) or verdict
    for rule in verdict.resolved.rules_of_kind(RuleKind.FREE):
        random.shuffle(slugs := sorted(rule.units - wishes.excluded))
        verdict = first_of(_with_one_of(verdict.resolved, slugs)) or verdict
    return verdict


def _with_one_of(resolved: ResolvedForce, slugs: list[str]) -> Iterator[Force]:
    if any(unit.unit.slug in slugs for unit in resolved.units.values()):
        return
    for platoon in resolved.platoons:
        for slug in slugs:
            if has_room(platoon, platoon.rules.offer(resolved.rulebook.unit_types[slug])):
                added = add_unit(resolved, platoon.index, slug)
                yield _equipped(resolve_force(resolved.rulebook, added.force), added.unit or "")
                yield added.force


def _equipped(resolved: ResolvedForce, id: str) -> Force:
    """Like the unit that it copies, or else with every option that costs nothing."""
    new = resolved.units[id]
    unit = as_free_copy(resolved, new) or replace(new.unit, options=free_options(new.offer))
    return with_changed(resolved.force, unit)
