"""From the verdict to the roster. Every total is the engine's."""

from collections import defaultdict
from collections.abc import Container, Iterable

from ..engine import words
from ..engine.collection import Collection
from ..engine.fact_sources import NOT_CHECKED
from ..engine.grammar import NOUN
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.rules import Given
from ..engine.translation import active_grammar, gettext as _
from ..engine.unit_order import in_selector_order
from ..engine.verdict import Verdict
from . import army_rules, glossary, lines, loadout, rolls, sources
from .borrowing import Borrowing
from .profiles import profile_of
from .quick_reference.core_rules import roll_sections, unconfirmed_note


def build_roster(
    verdict: Verdict, collection: Collection | None = None, *, with_units: bool = True
) -> lines.Roster:
    """Only the force's owner may be shown a roster that is built with their `collection`."""
    resolved = verdict.resolved
    borrowing = Borrowing(collection, resolved) if collection else None
    force, terms = resolved.force, resolved.terms
    rules = glossary.rules_in_use(resolved)
    of_army = army_rules.army_rules(resolved)
    others = [rule for rule in rules if rule not in of_army]
    from_books = army_rules.is_from_army_books(resolved)
    has_books = from_books or resolved.has_army_book
    setting = "" if from_books else terms.setting or force.setting
    sections = roll_sections([*of_army, *others])
    return lines.Roster(
        name=resolved.title,
        side=force.side,
        scenario=terms.name,
        setting=resolved.rulebook.settings.get(setting, ""),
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
        platoons=_platoons(verdict, borrowing) if with_units else (),
        given=tuple(_given(resolved, given) for given in terms.given),
        emplacements=tuple(_emplacement(resolved, slug) for slug in resolved.emplacements),
        emplacement_points=resolved.emplacement_points,
        special_rules=glossary.summaries(others),
        named_rules=glossary.named_only(others),
        rulings=_rulings(verdict),
        price_sources=sources.price_sources(resolved),
        credit=str(sources.ARMY_BOOK_CREDIT if from_books else sources.CREDIT),
        side_name=resolved.side.name,
        side_title=lines.side_title(resolved.side.name),
        rolls=tuple(map(rolls.roll_line, sections)),
        caution=_caution(resolved),
        transcriptions=sources.transcriptions(rules, sections),
        to_borrow=borrowing.to_borrow if borrowing else (),
        from_army_books=from_books,
        community_note=str(sources.COMMUNITY_NOTE) if has_books else "",
        army_rules=tuple(map(glossary.rule_line, of_army)),
        choices=army_rules.choices(resolved),
        shared_note=army_rules.shared_note(resolved),
        unit_notes=sources.unit_notes(resolved),
    )


def _caution(resolved: ResolvedForce) -> str:
    notes = [str(NOT_CHECKED), *unconfirmed_note()]
    if any(unit.unit_type.is_gun for unit in resolved.units.values()):
        notes.append(_("For a gun’s Run, see the book."))
    return " ".join(notes)


def _allowance_note(resolved: ResolvedForce) -> str:
    agreed = resolved.force.points
    if resolved.force.team_platoon:
        return _("For the whole side. This is one platoon of a team")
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


def _platoons(verdict: Verdict, borrowing: Borrowing | None) -> tuple[lines.PlatoonLine, ...]:
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, problem in enumerate(verdict.problems, 1):
        for id in problem.units:
            numbers[id].append(number)
    resolved = verdict.resolved
    shared = army_rules.shared(resolved)
    return tuple(
        lines.PlatoonLine(
            name=platoon.label,
            selector=platoon.rules.selector.name if platoon.platoon.name else "",
            source=platoon.rules.selector.citation,
            points=sum(unit.points for unit in platoon.units),
            notes=platoon.platoon.notes,
            units=tuple(
                _unit(resolved, unit, numbers[unit.id], shared, borrowing)
                for unit in in_selector_order(platoon)
            ),
            slug=platoon.platoon.selector,
            caution=platoon.rules.selector.note if platoon.rules.selector.army else "",
        )
        for platoon in resolved.platoons
    )


def _emplacement(resolved: ResolvedForce, slug: str) -> lines.EmplacementLine:
    rulebook, count = resolved.rulebook, resolved.force.emplacements[slug]
    known = rulebook.emplacements.get(slug)
    if not known:
        name = _("{name} (no longer in the catalogue)", name=rulebook.emplacement_name(slug))
        return lines.EmplacementLine(name, count, "", 0, 0, (), slug)
    rules = tuple(rulebook.special_rules[rule].name for rule in known.special_rules)
    return lines.EmplacementLine(
        known.name,
        count,
        active_grammar().inflect(known.measure, NOUN),
        known.cost,
        known.cost * count,
        rules,
        slug,
        known.special_rules,
    )


def _rulings(verdict: Verdict) -> tuple[lines.RulingLine, ...]:
    cited = {slug for problem in verdict.problems for slug in problem.rulings}
    return tuple(
        lines.RulingLine(slug.upper(), ruling.title, ruling.decision, ruling.reason, ruling.source)
        for slug, ruling in verdict.resolved.rulebook.rulings.items()
        if slug in cited
    )


def _unit(
    resolved: ResolvedForce,
    unit: ResolvedUnit,
    problems: Iterable[int],
    shared: Container[str],
    borrowing: Borrowing | None,
) -> lines.UnitLine:
    rules = loadout.rules_of(resolved.rulebook, unit)
    return lines.UnitLine(
        id=unit.id,
        name=unit.label,
        entry=unit.unit_type.name if unit.unit.name not in ("", unit.unit_type.name) else "",
        profile=profile_of(resolved.rulebook, unit, resolved),
        options=loadout.option_lines(unit),
        rules=tuple(rule.name for rule in rules),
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
        slug=unit.unit.slug,
        rule_slugs=tuple(rule.slug for rule in rules),
        rides_in=unit.unit.rides_in,
        riders=tuple(rider.id for rider in unit.riders),
        stand_in=str(borrowing.stand_in_note(unit.id)) if borrowing else "",
        own_rules=tuple(rule.name for rule in rules if rule.slug not in shared),
        price_note=sources.price_note(unit),
        doubtful=sources.doubtful(unit),
        note=sources.note_on(resolved, unit),
    )


def _given(resolved: ResolvedForce, given: Given) -> lines.GivenLine:
    rulebook, unit = resolved.rulebook, loadout.resolve_given(resolved, given)
    own = [rule.slug for rule in loadout.rules_of(rulebook, unit)] if unit else []
    slugs = tuple(dict.fromkeys([*own, *given.special_rules]))
    return lines.GivenLine(
        name=given.name,
        count=given.count,
        profile=profile_of(rulebook, unit, resolved) if unit else None,
        rules=tuple(dict.fromkeys(rulebook.special_rules[slug].name for slug in slugs)),
        order_dice=given.order_dice,
        attrition=given.attrition,
        note=given.note,
        slug=given.unit,
        rule_slugs=slugs,
    )


def _ride(unit: ResolvedUnit) -> str:
    if not unit.vehicle:
        return ""
    if unit.unit_type.is_gun:
        return _("Towed by {vehicle}", vehicle=unit.vehicle.label)
    return _("Rides in {vehicle}", vehicle=unit.vehicle.label)


def _carries(unit: ResolvedUnit) -> str:
    if not unit.riders:
        return ""
    riders = words.listed_lazy(rider.label for rider in unit.riders)
    if all(rider.unit_type.is_gun for rider in unit.riders):
        return _("Tows {units}", units=riders)
    return _("Carries {units}", units=riders)
