"""Checks on the force as a whole: points, platoons and emplacements."""

from collections.abc import Iterator

from .. import words
from ..resolve import ResolvedForce
from ..rules import Terms
from ..translation import Message, gettext_lazy as _
from ..verdict import Problem
from ..vocabulary import Code, Hint, RuleKind, Topic
from . import army, messages


def check(resolved: ResolvedForce, points: int) -> Iterator[Problem]:
    if points > resolved.allowance:
        yield _over_points(resolved, points)
    yield from _platoons_allowed(resolved)
    yield from _platoon_counts(resolved)
    yield from demands(resolved, RuleKind.REQUIRE, Code.SCENARIO_REQUIRES)
    if resolved.force.emplacements or resolved.terms.min_emplacements:
        yield from _emplacements(resolved)
    if army.has_rules(resolved):
        yield from army.check(resolved)


def hints(resolved: ResolvedForce) -> Iterator[Problem]:
    """Advice that never makes a force illegal."""
    yield from demands(resolved, RuleKind.SUGGEST, Hint.SCENARIO_SUGGESTS)
    if army.has_rules(resolved):
        yield from army.hints(resolved)
    for unit in resolved.units.values():
        if unit.offer.takes_riders and not unit.riders:
            source = resolved.platoons[unit.platoon].rules.selector.citation_lazy
            hint = _("{unit} is empty. That is legal, but its points may be better spent.")
            yield Problem.of_unit(Hint.EMPTY_TRANSPORT, unit, hint.format(unit=unit.label), source)


def _over_points(resolved: ResolvedForce, points: int) -> Problem:
    """A force spends at most its allowance."""
    limit, by_mates = resolved.side_allowance, resolved.force.mates.points
    total = points + by_mates
    message = messages.SIDE_OVER_POINTS if by_mates else messages.OVER_POINTS
    return Problem(
        Code.OVER_POINTS,
        message.format(points=words.POINTS.format(count=total), over=total - limit, limit=limit),
        resolved.terms.citation_lazy if resolved.bonus else _("The agreed points"),
        rulings=resolved.rulebook.rulings_on(Topic.BONUS) if resolved.bonus else (),
    )


def _platoons_allowed(resolved: ResolvedForce) -> Iterator[Problem]:
    """A side takes only the selectors that its terms name."""
    terms = resolved.terms
    game = messages.ONE_PLAYER if resolved.force.team_platoon else _game(terms)
    for platoon in resolved.platoons:
        if platoon.platoon.selector not in terms.platoons:
            message = messages.PLATOON_NOT_ALLOWED.format(
                side=resolved.side.name, platoon=platoon.rules.selector.noun_lazy, game=game
            )
            yield Problem(Code.PLATOON_NOT_ALLOWED, message, terms.citation_lazy, platoon.index)


def _platoon_counts(resolved: ResolvedForce) -> Iterator[Problem]:
    """A side has as many platoons of each selector as its terms say, and never none."""
    terms = resolved.terms
    selectors = [platoon.selector for platoon in resolved.force.platoons]
    for slug, allowed in terms.usual_platoons.items():
        count = selectors.count(slug)
        if count < allowed.min:
            message, limit = messages.TOO_FEW if count else messages.TOO_FEW_NONE, allowed.min
        elif allowed.max is not None and count > allowed.max:
            message, limit = messages.TOO_MANY_PLATOONS, allowed.max
        else:
            continue
        platoons = resolved.rulebook.selectors[slug].counted(limit)
        game = (
            messages.ONE_PLAYER_SUBJECT if resolved.force.team_platoon else _game_as_subject(terms)
        )
        yield Problem(
            Code.PLATOON_COUNT,
            message.format(game=game, limit=platoons, has=count),
            terms.citation_lazy,
            rulings=allowed.rulings,
            wanted=(slug,) if count < limit else (),
            about=slug,
        )
    if not selectors and not any(allowed.min for allowed in terms.platoons.values()):
        wanted = tuple(terms.usual_platoons)
        yield Problem(Code.PLATOON_COUNT, messages.NO_PLATOON, terms.citation_lazy, wanted=wanted)


def demands(resolved: ResolvedForce, kind: RuleKind, code: str) -> Iterator[Problem]:
    """A scenario may ask for certain units, in the force or in each platoon of a selector."""
    unit_types, mates = resolved.rulebook.unit_types, resolved.force.mates
    for platoon in resolved.platoons if mates.are_missing else (None, *resolved.platoons):
        rules = platoon.rules.of_kind(kind) if platoon else resolved.terms.rules
        for number, rule in enumerate(rules, 1):
            if rule.kind != kind:
                continue
            units = platoon.units if platoon else resolved.units.values()
            count = sum(1 for unit in units if unit.offer.fills and rule.matches(unit.unit_type))
            if platoon is None:
                count += sum(rule.matches(unit_types[slug]) for slug in mates.units)
            if (missing := (rule.count or 1) - count) > 0:
                message = messages.RULE_HAS if count else messages.RULE_HAS_NONE
                holder = platoon.subject if platoon else messages.THE_FORCE
                yield Problem(
                    code,
                    message.format(rule=rule.text, holder=holder, has=count),
                    rule.citation_lazy,
                    platoon.index if platoon else None,
                    rulings=rule.rulings,
                    wanted=tuple(slug for slug in unit_types if rule.matches(unit_types[slug])),
                    missing=missing,
                    rule=number,
                )


def _emplacements(resolved: ResolvedForce) -> Iterator[Problem]:
    """A side buys only the emplacements that its terms list, within their limits."""
    terms, bought, game = resolved.terms, resolved.force.emplacements, _game(resolved.terms)
    source, rulings = terms.citation_lazy, terms.emplacement_rulings
    for slug, count in sorted(bought.items()):
        name = resolved.rulebook.emplacement_name(slug)
        if slug not in terms.emplacements:
            message = messages.NOT_FOR_SALE.format(name=name, side=resolved.side.name, game=game)
            yield Problem(Code.EMPLACEMENT_NOT_ALLOWED, message, source, slot=slug, rulings=rulings)
        elif (limit := terms.emplacements[slug]) is not None and count > limit:
            message = messages.EMPLACEMENT_MAX.format(name=name, game=game, limit=limit, has=count)
            yield Problem(Code.EMPLACEMENT_LIMIT, message, source, slot=slug, rulings=rulings)
    mates = resolved.force.mates
    total = sum(bought.values()) + mates.emplacements
    if total < terms.min_emplacements and not mates.are_missing:
        message = messages.TOO_FEW if total else messages.TOO_FEW_NONE
        minimum = messages.MIN_EMPLACEMENTS.format(count=terms.min_emplacements)
        yield Problem(
            Code.SCENARIO_REQUIRES,
            message.format(game=_game_as_subject(terms), limit=minimum, has=total),
            source,
            rulings=rulings,
            wanted=tuple(terms.emplacements),
            missing=terms.min_emplacements - total,
        )


def _game(terms: Terms) -> Message:
    if terms.scenario is None:
        return messages.FREE_PLAY
    return messages.THIS_SCENARIO if terms.platoons else messages.LOST_SCENARIO


def _game_as_subject(terms: Terms) -> Message:
    return messages.THIS_SCENARIO_SUBJECT if terms.scenario else messages.FREE_PLAY_SUBJECT
