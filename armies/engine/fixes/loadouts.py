"""Remedies that change a unit's quality, men or options, or the emplacements."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import words
from ..checks.army import earners
from ..edits import Edited, force_settings, loadout
from ..force import with_changed
from ..labels import QUALITY_WORDS
from ..resolve import ResolvedUnit
from ..rules import Rule
from . import labels
from .case import Case


def change_quality(case: Case) -> Iterator[Edited]:
    """Where a platoon has too many of a quality, the newest give it up."""
    going = case.units[-(case.problem.excess or 1) :]
    first = going[0]
    label = labels.QUALITY if case.problem.excess else labels.ITS_QUALITY
    for quality in first.offer.qualities:
        if quality != first.unit.quality:
            changed = [loadout.at_quality(unit, quality) for unit in going]
            summary = label.format(units=labels.named(going), quality=QUALITY_WORDS[quality])
            yield Edited(with_changed(case.force, *changed), summary)


def resize(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    if men := unit.unit_type.nearest_men(unit.men):
        yield _with_men(case, unit, men)
    else:
        yield Edited(with_changed(case.force, replace(unit.unit, men=None)), labels.NO_MEN)


def drop_not_on_offer(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    offered = {slug: n for slug, n in unit.unit.options.items() if slug in unit.offer.options}
    yield _with_options(case, unit, offered)


def add_men(case: Case) -> Iterator[Edited]:
    unit = case.units[0]
    men = loadout.men_needed(unit.offer.options, unit.unit.options)
    if not case.problem.excess and unit.men < men <= unit.unit_type.max_men:
        yield _with_men(case, unit, men)


def drop_excess(case: Case) -> Iterator[Edited]:
    unit = case.units[0]
    if not case.problem.excess:
        offered, chosen = unit.offer.options, unit.unit.options
        not_on_offer = {slug: count for slug, count in chosen.items() if slug not in offered}
        kept = loadout.within_limits(offered, chosen, unit.men)
        yield _with_options(case, unit, kept | not_on_offer)


def drop_shared(case: Case) -> Iterator[Edited]:
    """What only so many in a platoon may have is taken from the newest."""
    if going := case.units[-case.problem.excess :] if case.problem.excess else []:
        rule = case.platoons[0].rules.shared_limits[case.problem.rule - 1]
        changed = [replace(unit.unit, options=_within(rule, unit)) for unit in going]
        gone = [rule.option.name] if rule.option else loadout.given_up(going[0], changed[0].options)
        label = labels.TAKE.format(option=words.listed_lazy(gone), units=labels.named(going))
        yield Edited(with_changed(case.force, *changed), label)


def _within(rule: Rule, unit: ResolvedUnit) -> Mapping[str, int]:
    options = unit.unit.options
    for slug in [rule.option.slug] if rule.option else rule.options:
        count = min(options.get(slug, 0), rule.max or 0)
        options = loadout.with_count(unit.offer.options, options, slug, count)
    return options


def give_required(case: Case) -> Iterator[Edited]:
    for unit in case.units if case.problem.about else ():
        edited = loadout.step_option(case.resolved, unit.id, case.problem.about, 1)
        yield edited.called(
            labels.GIVE_TO, option=unit.option_name(case.problem.about), unit=unit.label
        )


def copy_earner(case: Case) -> Iterator[Edited]:
    """A free copy gets the men and options of the unit that it copies."""
    [unit] = case.units
    if (rule := unit.offer.free_rule) and (copy := loadout.as_free_copy(case.resolved, unit)):
        label = labels.LIKE.format(unit=earners(case.resolved, rule)[0].label)
        yield Edited(with_changed(case.force, copy), label, loadout.lost_notes(unit, copy.options))


def drop_army_rule(case: Case) -> Iterator[Edited]:
    name = case.rulebook.special_rule_name(case.problem.about)
    edited = force_settings.drop_army_rule(case.resolved, case.problem.about)
    yield edited.called(labels.DROP, options=name)


def add_emplacements(case: Case) -> Iterator[Edited]:
    known = case.rulebook.emplacements
    wanted = [known[slug] for slug in case.problem.wanted if slug in known]
    # Wire is cheaper, but is no place to put anyone.
    wanted = [emplacement for emplacement in wanted if emplacement.shelters] or wanted
    for emplacement in sorted(wanted, key=lambda emplacement: emplacement.cost):
        count = case.force.emplacements.get(emplacement.slug, 0) + case.problem.missing
        what = words.TIMES.format(count=case.problem.missing, name=emplacement.name)
        edited = force_settings.set_emplacement(case.resolved, emplacement.slug, count)
        yield edited.called(labels.ADD, what=what)


def remove_emplacements(case: Case) -> Iterator[Edited]:
    slug = case.problem.slot or ""
    limit = case.resolved.terms.emplacements.get(slug) or 0
    name = case.rulebook.emplacement_name(slug)
    what = words.TIMES.format(count=limit, name=name) if limit else name
    edited = force_settings.set_emplacement(case.resolved, slug, limit)
    yield edited.called(labels.KEEP_ONLY if limit else labels.REMOVE, what=what)


def _with_men(case: Case, unit: ResolvedUnit, men: int) -> Edited:
    edited = loadout.set_men(case.resolved, unit.id, men)
    return edited.called(labels.ITS_MEN, men=words.MEN.format(count=men))


def _with_options(case: Case, unit: ResolvedUnit, options: Mapping[str, int]) -> Edited:
    force = with_changed(case.force, replace(unit.unit, options=options))
    gone = loadout.given_up(unit, options)
    return Edited(force, labels.DROP.format(options=words.listed_lazy(gone)))
