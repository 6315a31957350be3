"""Checks on the force as a whole: points, platoons and emplacements."""

from collections.abc import Iterator

from .. import words
from ..resolve import ResolvedForce, ResolvedUnit
from ..rules import Rule, Terms
from ..verdict import Problem
from ..vocabulary import Code, RuleKind, Topic


def check(resolved: ResolvedForce) -> Iterator[Problem]:
    yield from points(resolved)
    yield from platoons_allowed(resolved)
    yield from platoon_counts(resolved)
    yield from demands(resolved, RuleKind.REQUIRE, Code.SCENARIO_REQUIRES)
    yield from emplacements(resolved)


def points(resolved: ResolvedForce) -> Iterator[Problem]:
    """A force spends at most its allowance."""
    spent, allowance = resolved.points, resolved.allowance
    if spent > allowance:
        yield Problem(
            Code.OVER_POINTS,
            f"The force costs {spent:,} points, {spent - allowance:,} over its allowance of "
            f"{allowance:,}.",
            resolved.terms.source if resolved.bonus else "The agreed points",
            rulings=resolved.rulebook.rulings_on(Topic.BONUS) if resolved.bonus else (),
        )


def platoons_allowed(resolved: ResolvedForce) -> Iterator[Problem]:
    """A side fields only the selectors that its terms name."""
    terms = resolved.terms
    for platoon in resolved.platoons:
        if platoon.platoon.selector not in terms.platoons:
            yield Problem(
                Code.PLATOON_NOT_ALLOWED,
                f"The {terms.side.title()} side can't field the {platoon.rules.selector.noun} in "
                f"{_game(terms)}.",
                terms.source,
                platoon.index,
            )


def platoon_counts(resolved: ResolvedForce) -> Iterator[Problem]:
    """A side fields as many platoons of each selector as its terms say, and never none."""
    terms = resolved.terms
    fielded = [platoon.selector for platoon in resolved.force.platoons]
    for slug, allowed in terms.platoons.items():
        count = fielded.count(slug)
        if count < allowed.min:
            verb, limit, wanted = "needs", allowed.min, [slug]
        elif allowed.max is not None and count > allowed.max:
            verb, limit, wanted = "allows", allowed.max, []
        else:
            continue
        platoons = words.spelt(limit, resolved.rulebook.selectors[slug].noun)
        yield Problem(
            Code.PLATOON_COUNT,
            f"{_game(terms).capitalize()} {verb} {platoons}, and the force has "
            f"{words.or_none(count)}.",
            terms.source,
            rulings=allowed.rulings,
            wanted=tuple(wanted),
            about=slug,
        )
    if not fielded and not any(allowed.min for allowed in terms.platoons.values()):
        yield Problem(
            Code.PLATOON_COUNT,
            "A force needs at least one platoon, and this has none.",
            terms.source,
            wanted=tuple(terms.platoons),
        )


def demands(resolved: ResolvedForce, kind: RuleKind, code: str) -> Iterator[Problem]:
    """A scenario may ask for certain units, in the force or in each platoon of a selector."""
    for rule in resolved.terms.rules:
        if rule.kind == kind:
            yield from _demand(resolved, rule, code, list(resolved.units.values()), None)
    for platoon in resolved.platoons:
        for rule in platoon.rules.of_kind(kind):
            yield from _demand(resolved, rule, code, platoon.units, platoon.index)


def _demand(
    resolved: ResolvedForce, rule: Rule, code: str, units: list[ResolvedUnit], platoon: int | None
) -> Iterator[Problem]:
    count = sum(1 for unit in units if unit.offer.fills and rule.matches(unit.unit_type))
    if count < (rule.count or 1):
        holder = "The force" if platoon is None else resolved.platoons[platoon].subject
        unit_types = resolved.rulebook.unit_types
        yield Problem(
            code,
            f"{rule.text} {holder} has {words.or_none(count)}.",
            rule.source,
            platoon,
            rulings=rule.rulings,
            wanted=tuple(slug for slug, unit_type in unit_types.items() if rule.matches(unit_type)),
            missing=(rule.count or 1) - count,
        )


def emplacements(resolved: ResolvedForce) -> Iterator[Problem]:
    """A side buys only the emplacements that its terms list, within their limits."""
    terms, bought, game = resolved.terms, resolved.force.emplacements, _game(resolved.terms)

    def problem(code: Code, message: str, slug: str | None = None) -> Problem:
        return Problem(
            code,
            message,
            terms.source,
            slot=slug,
            rulings=terms.emplacement_rulings,
            wanted=() if slug else tuple(terms.emplacements),
            missing=0 if slug else terms.min_emplacements - sum(bought.values()),
        )

    for slug, count in sorted(bought.items()):
        known = resolved.rulebook.emplacements.get(slug)
        name = known.name if known else slug
        if slug not in terms.emplacements:
            message = f"{name} can't be bought by the {terms.side.title()} side in {game}."
            yield problem(Code.EMPLACEMENT_NOT_ALLOWED, message, slug)
        elif (limit := terms.emplacements[slug]) is not None and count > limit:
            message = f"{name}: {game} allows {limit}, and the force has {count:,}."
            yield problem(Code.EMPLACEMENT_LIMIT, message, slug)
    if (total := sum(bought.values())) < terms.min_emplacements:
        least = words.counted(terms.min_emplacements, "emplacement")
        yield problem(
            Code.SCENARIO_REQUIRES,
            f"{game.capitalize()} needs at least {least}, and the force has "
            f"{words.or_none(total)}.",
        )


def _game(terms: Terms) -> str:
    if terms.scenario is None:
        return "free play"
    return "this scenario" if terms.platoons else "a scenario that is no longer in the catalogue"
