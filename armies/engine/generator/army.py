"""What an army gets for nothing: the rules that it chooses, and its free units."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from ..checks.army import earners, unchosen
from ..collection import usage_of
from ..edits.force_settings import choose_army_rule
from ..edits.loadout import within_limits
from ..edits.platoons import has_room
from ..edits.units import add_unit
from ..evaluate import evaluate
from ..force import Force, with_changed
from ..offers import Offer
from ..resolve import ResolvedForce
from ..verdict import Verdict
from ..vocabulary import RuleKind
from .attempts import legal_verdict
from .wishes import Wishes


def with_army_rules(verdict: Verdict, wishes: Wishes, random: Random) -> Verdict:
    """A free unit joins only if the force stays legal, and borrows no more."""
    rulebook = verdict.resolved.rulebook
    while rules := unchosen(verdict.resolved):
        chosen = choose_army_rule(verdict.resolved, random.choice(rules[0].choices))
        verdict = evaluate(rulebook, chosen.force)

    def borrowed(each: Verdict) -> int:
        return usage_of(wishes.collection, each.resolved).borrowed if wishes.collection else 0

    for rule in verdict.resolved.rules_of_kind(RuleKind.FREE):
        random.shuffle(slugs := sorted(rule.units - wishes.unwanted))
        for force in _with_one_of(verdict.resolved, slugs):
            larger = legal_verdict(rulebook, force)
            if larger and larger.points == verdict.points and borrowed(larger) == borrowed(verdict):
                verdict = larger
                break
    return verdict


def _with_one_of(resolved: ResolvedForce, slugs: list[str]) -> Iterator[Force]:
    for platoon in resolved.platoons:
        for slug in slugs:
            if has_room(platoon, offer := platoon.rules.offer(resolved.rulebook.unit_types[slug])):
                added = add_unit(resolved, platoon.index, slug)
                yield from _equipped(resolved, added.force, added.unit, offer)
                yield added.force


def _equipped(before: ResolvedForce, force: Force, id: str | None, offer: Offer) -> Iterator[Force]:
    """Like the unit that it copies, or else with every option that costs nothing."""
    unit = next(unit for unit in force.units if unit.id == id)
    men, options = (
        offer.unit_type.min_men,
        {s: o.max for s, o in offer.options.items() if not o.cost},
    )
    if offer.free_rule and offer.free_rule.is_copy:
        if not (paid := earners(before, offer.free_rule)):
            return
        men, options = paid[0].men, dict(paid[0].unit.options)
    options = within_limits(offer.options, options, men)
    yield with_changed(force, replace(unit, men=men or None, options=options))
