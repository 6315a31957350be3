"""Finds the legal force that borrows least by trying everything, with none of the generator's code.

It leaves out only what can't help: a unit that no rule asks for, and a unit's extra men.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit, with_added
from armies.engine.transport import is_waiting
from armies.engine.vocabulary import TOWS, TRANSPORTS, Code, RuleKind

from .brute_force import seated, traits_of
from .shelves import miniatures, miniatures_of, owned, shortfall, sources

OPTION_PROBLEMS = (Code.OPTION_NOT_ALLOWED, Code.OPTION_LIMIT)


def least_borrowing(rulebook, force, shelf, at_most, excluded=()):
    """The count and the force, or None if every legal force borrows more than `at_most`."""
    best, stock = None, owned(shelf)
    avoided = rulebook.terms_for(force).preferences.avoid
    barred = {*excluded, *(slug for slug in avoided if not sources(shelf, stock, slug))}
    for start in _starts(rulebook, force):
        if found := _search(rulebook, start, shelf, at_most, barred):
            best, at_most = found, found[0] - 1
    return best


def _starts(rulebook, force):
    """With the compulsory platoons and emplacements, or else with each platoon that could do."""
    terms = rulebook.terms_for(force)
    had = Counter(platoon.selector for platoon in force.platoons)
    wanted = Counter({slug: platoon.min for slug, platoon in terms.platoons.items()}) - had
    platoons = (*force.platoons, *map(Platoon, wanted.elements()))
    if terms.min_emplacements and not force.emplacements:
        cheapest = min(terms.emplacements, key=lambda slug: rulebook.emplacements[slug].cost)
        force = replace(force, emplacements={cheapest: terms.min_emplacements})
    ways = [platoons] if platoons else [(Platoon(slug),) for slug in terms.usual_platoons]
    return [replace(force, platoons=each) for each in ways]


def _search(rulebook, force, shelf, at_most, barred):
    verdict, stock = evaluate(rulebook, force), owned(shelf)

    def key_of(needed):
        """Miniatures that the shelf has none of are all alike."""
        names = (item if sources(shelf, stock, item) else "?" for item in needed.elements())
        return tuple(sorted(names))

    borrowed = cache(lambda key: shortfall(shelf, Counter(key)))
    steps = []
    for platoon in verdict.resolved.platoons:
        for offers, compulsory in _steps(verdict.resolved, platoon, barred):
            choices = {} if compulsory else {((), ()): (0, ())}
            for offer in offers:
                traits = platoon.index, offer.fills.slug, traits_of(rulebook, platoon, offer)
                for price, unit in _forms(rulebook, force, platoon, offer):
                    needed = miniatures_of(rulebook, [unit])
                    key = key_of(needed), (hash((traits, "motorcycle" in needed)),)
                    if key not in choices or price < choices[key][0]:
                        choices[key] = price, ((platoon.index, unit),)
            if not choices:
                return None
            steps.append(choices)

    # By the miniatures needed and the units' traits: the cheapest way so far.
    ways = {(key_of(miniatures(rulebook, force)), ()): (verdict.points, ())}
    for number, choices in enumerate(steps, 1):
        budget = verdict.allowance - sum(min(c[0] for c in s.values()) for s in steps[number:])
        spare = at_most - sum(min(borrowed(key[0]) for key in step) for step in steps[number:])
        before, ways = ways, {}
        for (needed, traits), (price, added) in before.items():
            for (more, trait), (cost, unit) in choices.items():
                key = tuple(sorted(needed + more)), tuple(sorted(traits + trait))
                if price + cost <= ways.get(key, (budget,))[0] and borrowed(key[0]) <= spare:
                    ways[key] = price + cost, added + unit
    for (needed, _), (_, added) in sorted(ways.items(), key=lambda way: borrowed(way[0][0])):
        whole = force
        for number, (index, unit) in enumerate(added):
            whole = with_added(whole, index, replace(unit, id=f"new{number}"))
        if borrowed(needed) <= at_most and (legal := seated(evaluate(rulebook, whole))):
            return borrowed(needed), legal
    return None


def _steps(resolved, platoon, barred):
    """For each unit that may be needed: what it could be, and whether it is sure to be needed."""
    rules = (*resolved.terms.rules, *platoon.rules.rules)
    required = [rule for rule in rules if rule.kind == RuleKind.REQUIRE]
    offers = platoon.rules.offers(resolved.rulebook.unit_types)
    offers = [offer for offer in offers if offer.available and offer.unit_type.slug not in barred]
    steps = []
    for slot in platoon.rules.slots.values():
        if slot.slug not in (TRANSPORTS, TOWS):
            had = [unit.unit.slug for unit in platoon.units if unit.offer.fills is slot]
            own = [offer for offer in offers if offer.fills is slot]
            core = max(slot.core_min - sum(slug in slot.core for slug in had), 0)
            steps += [([offer for offer in own if offer.unit_type.slug in slot.core], True)] * core
            steps += [(own, True)] * (slot.min - len(had) - core)
            for rule in required:
                if matching := [offer for offer in own if rule.matches(offer.unit_type)]:
                    steps += [(matching, False)] * (rule.count or 1)
    riders = sum(map(is_waiting, platoon.units))
    riders += sum(any(offer.mount_rules for offer in choices) for choices, _ in steps)
    return steps + [([offer for offer in offers if offer.takes_riders], False)] * riders


def _forms(rulebook, force, platoon, offer):
    """A unit with its fewest men and at its cheapest, armed and mounted in every legal way."""
    quality = min(offer.qualities, key=offer.unit_type.cost.get)
    return _legal_forms(
        rulebook, force.side, platoon.platoon.selector, offer.unit_type.slug, quality
    )


@cache
def _legal_forms(rulebook, side, selector, slug, quality):
    unit_type = rulebook.unit_types[slug]
    options = [o for o in unit_type.options.values() if o.replaces or o.mounts or o.cost < 0]
    forms = []
    for counts in product(*(range(min(o.max, unit_type.min_men or 1) + 1) for o in options)):
        taken = {option.slug: n for option, n in zip(options, counts, strict=True) if n}
        unit = Unit("new", slug, quality, options=taken)
        verdict = evaluate(rulebook, Force(side, 1, (Platoon(selector, (unit,)),)))
        if not any(problem.code in OPTION_PROBLEMS for problem in verdict.problems):
            forms.append((verdict.points, unit))
    return forms
