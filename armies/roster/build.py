"""From the verdict to the roster. Every total is the engine's."""

from collections import defaultdict

from ..engine.resolve import ResolvedForce
from ..engine.translation import gettext as _
from ..engine.verdict import Verdict
from . import glossary, sources
from .lines import EmplacementLine, PlatoonLine, ProblemLine, Roster, RulingLine
from .units import given_line, unit_line


def build_roster(verdict: Verdict) -> Roster:
    resolved = verdict.resolved
    force, terms = resolved.force, resolved.terms
    rules = glossary.rules_in_use(resolved)
    return Roster(
        name=resolved.title,
        side=force.side,
        scenario=terms.name,
        setting=resolved.rulebook.settings.get(terms.setting or force.setting, ""),
        notes=force.notes,
        points=verdict.points,
        agreed_points=force.points,
        bonus=resolved.bonus,
        allowance=verdict.allowance,
        allowance_note=_allowance_note(resolved),
        balance=_balance(verdict.points_left),
        order_dice=verdict.order_dice,
        attrition=verdict.attrition,
        legal=verdict.legal,
        stamp=verdict.stamp,
        problems=tuple(
            ProblemLine(p.message, p.source, tuple(dict.fromkeys(map(str.upper, p.rulings))))
            for p in verdict.problems
        ),
        house_rules=verdict.house_rules,
        platoons=_platoons(verdict),
        given=tuple(given_line(resolved, given) for given in terms.given),
        emplacements=tuple(_emplacement(resolved, slug) for slug in force.emplacements),
        emplacement_points=resolved.emplacement_points,
        special_rules=glossary.summaries(rules),
        named_rules=glossary.named_only(rules),
        rulings=_rulings(verdict),
        price_sources=sources.price_sources(resolved),
        credit=str(sources.CREDIT),
        side_name=resolved.side.name,
    )


def _allowance_note(resolved: ResolvedForce) -> str:
    agreed = resolved.force.points
    if not resolved.bonus:
        return _("As agreed")
    return _(
        "{agreed} agreed + {extra}, the attacker's {bonus}%",
        agreed=agreed,
        extra=resolved.allowance - agreed,
        bonus=resolved.bonus,
    )


def _balance(left: int) -> str:
    if left < 0:
        return _("{points} over", points=-left)
    return _("{points} unspent", points=left) if left else _("All spent")


def _platoons(verdict: Verdict) -> tuple[PlatoonLine, ...]:
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, problem in enumerate(verdict.problems, 1):
        for id in problem.units:
            numbers[id].append(number)
    rulebook = verdict.resolved.rulebook
    return tuple(
        PlatoonLine(
            name=platoon.label,
            selector=platoon.rules.selector.name if platoon.platoon.name else "",
            source=platoon.rules.selector.source,
            points=sum(unit.points for unit in platoon.units),
            notes=platoon.platoon.notes,
            units=tuple(unit_line(rulebook, unit, numbers[unit.id]) for unit in platoon.units),
        )
        for platoon in verdict.resolved.platoons
    )


def _emplacement(resolved: ResolvedForce, slug: str) -> EmplacementLine:
    rulebook, count = resolved.rulebook, resolved.force.emplacements[slug]
    known = rulebook.emplacements.get(slug)
    if not known:
        name = _("{name} (no longer in the catalogue)", name=slug)
        return EmplacementLine(name, count, "", 0, 0, ())
    rules = tuple(rulebook.special_rules[rule].name for rule in known.special_rules)
    return EmplacementLine(known.name, count, known.measure, known.cost, known.cost * count, rules)


def _rulings(verdict: Verdict) -> tuple[RulingLine, ...]:
    cited = {slug for problem in verdict.problems for slug in problem.rulings}
    return tuple(
        RulingLine(slug.upper(), ruling.title, ruling.decision, ruling.reason, ruling.source)
        for slug, ruling in verdict.resolved.rulebook.rulings.items()
        if slug in cited
    )
