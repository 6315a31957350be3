"""From the verdict to the roster. Every total is the engine's."""

from collections import defaultdict
from collections.abc import Iterable

from ..engine import words
from ..engine.catalogue import UnitType
from ..engine.labels import QUALITY_NAMES
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.rules import Given
from ..engine.translation import gettext as _
from ..engine.verdict import Verdict
from ..engine.vocabulary import MORALE
from . import glossary, lines, loadout, sources


def build_roster(verdict: Verdict) -> lines.Roster:
    resolved = verdict.resolved
    force, terms = resolved.force, resolved.terms
    rules = glossary.rules_in_use(resolved)
    return lines.Roster(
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
            lines.ProblemLine(p.message, p.source, tuple(dict.fromkeys(map(str.upper, p.rulings))))
            for p in verdict.problems
        ),
        house_rules=verdict.house_rules,
        platoons=_platoons(verdict),
        given=tuple(_given(resolved, given) for given in terms.given),
        emplacements=tuple(_emplacement(resolved, slug) for slug in resolved.emplacements),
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


def _platoons(verdict: Verdict) -> tuple[lines.PlatoonLine, ...]:
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, problem in enumerate(verdict.problems, 1):
        for id in problem.units:
            numbers[id].append(number)
    rulebook = verdict.resolved.rulebook
    return tuple(
        lines.PlatoonLine(
            name=platoon.label,
            selector=platoon.rules.selector.name if platoon.platoon.name else "",
            source=platoon.rules.selector.citation,
            points=sum(unit.points for unit in platoon.units),
            notes=platoon.platoon.notes,
            units=tuple(_unit(rulebook, unit, numbers[unit.id]) for unit in platoon.units),
        )
        for platoon in verdict.resolved.platoons
    )


def _emplacement(resolved: ResolvedForce, slug: str) -> lines.EmplacementLine:
    rulebook, count = resolved.rulebook, resolved.force.emplacements[slug]
    known = rulebook.emplacements.get(slug)
    if not known:
        name = _("{name} (no longer in the catalogue)", name=rulebook.emplacement_name(slug))
        return lines.EmplacementLine(name, count, "", 0, 0, ())
    rules = tuple(rulebook.special_rules[rule].name for rule in known.special_rules)
    return lines.EmplacementLine(
        known.name, count, known.measure, known.cost, known.cost * count, rules
    )


def _rulings(verdict: Verdict) -> tuple[lines.RulingLine, ...]:
    cited = {slug for problem in verdict.problems for slug in problem.rulings}
    return tuple(
        lines.RulingLine(slug.upper(), ruling.title, ruling.decision, ruling.reason, ruling.source)
        for slug, ruling in verdict.resolved.rulebook.rulings.items()
        if slug in cited
    )


def _unit(rulebook: Rulebook, unit: ResolvedUnit, problems: Iterable[int]) -> lines.UnitLine:
    return lines.UnitLine(
        id=unit.id,
        name=unit.label,
        entry=unit.unit_type.name if unit.unit.name not in ("", unit.unit_type.name) else "",
        profile=_profile(rulebook, unit),
        options=loadout.option_lines(unit),
        rules=tuple(rule.name for rule in loadout.rules_of(rulebook, unit)),
        ride=_ride(unit),
        carries=_carries(unit),
        base_points=unit.unit_type.price(unit.quality, unit.men),
        points=unit.points,
        house_price=unit.unit.price is not None,
        price_source=sources.of_unit(unit),
        unchecked=sources.unchecked(unit),
        attrition=unit.attrition,
        notes=unit.unit.notes,
        problems=tuple(problems),
        site_price=sources.site_price(unit),
    )


def _given(resolved: ResolvedForce, given: Given) -> lines.GivenLine:
    rulebook, unit = resolved.rulebook, loadout.resolve_given(resolved, given)
    rules = [*loadout.rules_of(rulebook, unit)] if unit else []
    rules += [rulebook.special_rules[slug] for slug in given.special_rules]
    return lines.GivenLine(
        name=given.name,
        count=given.count,
        profile=_profile(rulebook, unit) if unit else None,
        rules=tuple(dict.fromkeys(rule.name for rule in rules)),
        order_dice=given.order_dice,
        attrition=given.attrition,
        note=given.note,
    )


def _profile(rulebook: Rulebook, unit: ResolvedUnit) -> lines.Profile:
    unit_type, weapons = unit.unit_type, loadout.weapons_of(rulebook, unit)
    if weapons:
        armed = ""
    elif not unit.listed:
        armed = _("No profile: not in the catalogue")
    elif unit_type.is_troops and not unit_type.weapons:
        armed = _("Armed as modelled")
    else:
        armed = _("Unarmed")
    return lines.Profile(
        kind=unit_type.kind,
        quality=str(QUALITY_NAMES[unit.quality]),
        morale=MORALE[unit.quality],
        men=unit.men,
        weapons=weapons,
        armed=armed,
        vehicle=_vehicle(unit_type) if unit_type.is_vehicle else None,
    )


def _vehicle(unit_type: UnitType) -> lines.Vehicle:
    damage = f"{unit_type.damage}+" if unit_type.damage else ""
    tows = words.gun_classes(unit_type.tows)
    return lines.Vehicle(damage, unit_type.movement, unit_type.seats, tows)


def _ride(unit: ResolvedUnit) -> str:
    if not unit.vehicle:
        return ""
    if unit.unit_type.is_gun:
        return _("Towed by {vehicle}", vehicle=unit.vehicle.label)
    return _("Rides in {vehicle}", vehicle=unit.vehicle.label)


def _carries(unit: ResolvedUnit) -> str:
    if not unit.riders:
        return ""
    riders = words.listed(rider.label for rider in unit.riders)
    if all(rider.unit_type.is_gun for rider in unit.riders):
        return _("Tows {units}", units=riders)
    return _("Carries {units}", units=riders)
