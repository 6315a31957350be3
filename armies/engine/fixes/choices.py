"""Remedies that change a unit's quality, men or options, or the emplacements."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import words
from ..edits import Edited, force_settings, loadout
from ..edits.base import with_changed
from ..resolve import ResolvedUnit
from .case import Case, labelled, named


def requalify(case: Case) -> Iterator[Edited]:
    """Where a platoon has too many of a quality, the newest give it up."""
    going = case.units[-(case.problem.excess or 1) :]
    first = going[0]
    who = named(going) if case.problem.excess else "it"
    for quality in first.offer.qualities:
        if quality != first.unit.quality:
            changed = [replace(unit.unit, quality=quality) for unit in going]
            yield Edited(with_changed(case.now.force, *changed), f"Make {who} {quality}")


def resize(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    men = min(max(unit.men, unit.unit_type.min_men), unit.unit_type.max_men)
    if men:
        yield labelled(loadout.set_men(case.now, unit.id, men), f"Make it {words.men(men)}")
    else:
        yield Edited(with_changed(case.now.force, replace(unit.unit, men=None)), "Drop its men")


def drop_strays(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    offered = {slug: n for slug, n in unit.unit.options.items() if slug in unit.offer.options}
    yield _with_options(case, unit, offered)


def add_hands(case: Case) -> Iterator[Edited]:
    unit = case.units[0]
    men = loadout.men_needed(unit.offer.options, unit.unit.options)
    if not case.problem.excess and unit.men < men <= unit.unit_type.max_men:
        yield labelled(loadout.set_men(case.now, unit.id, men), f"Make it {words.men(men)}")


def drop_excess(case: Case) -> Iterator[Edited]:
    unit = case.units[0]
    if not case.problem.excess:
        offered, chosen = unit.offer.options, unit.unit.options
        strays = {slug: count for slug, count in chosen.items() if slug not in offered}
        yield _with_options(case, unit, loadout.fitting(offered, chosen, unit.men) | strays)


def drop_shared(case: Case) -> Iterator[Edited]:
    """An option that only so many in a platoon may have is taken from the newest."""
    if going := case.units[-case.problem.excess :] if case.problem.excess else []:
        slug = case.problem.about
        kits = [loadout.with_count(u.offer.options, u.unit.options, slug, 0) for u in going]
        changed = [replace(u.unit, options=left) for u, left in zip(going, kits, strict=True)]
        name = case.now.rulebook.options[slug].name
        yield Edited(with_changed(case.now.force, *changed), f"Take {name} from {named(going)}")


def dig_in(case: Case) -> Iterator[Edited]:
    known = case.now.rulebook.emplacements
    works = [known[slug] for slug in case.problem.wanted if slug in known]
    # Wire is cheaper, but is no place to put anyone.
    works = [work for work in works if work.shelters] or works
    for work in sorted(works, key=lambda work: work.cost):
        count = case.now.force.emplacements.get(work.slug, 0) + case.problem.missing
        label = f"Add {case.problem.missing}× {work.name}"
        yield labelled(force_settings.set_emplacement(case.now, work.slug, count), label)


def fill_in(case: Case) -> Iterator[Edited]:
    slug = case.problem.slot or ""
    most = case.now.terms.emplacements.get(slug) or 0
    known = case.now.rulebook.emplacements.get(slug)
    name = known.name if known else words.spaced(slug)
    label = f"Keep only {most}× {name}" if most else f"Remove {name}"
    yield labelled(force_settings.set_emplacement(case.now, slug, most), label)


def _with_options(case: Case, unit: ResolvedUnit, options: Mapping[str, int]) -> Edited:
    force = with_changed(case.now.force, replace(unit.unit, options=options))
    known = {**case.now.rulebook.options, **unit.offer.options}
    # An option that isn't on offer here still has a name.
    gone = loadout.given_up(replace(unit, offer=replace(unit.offer, options=known)), options)
    return Edited(force, f"Drop {words.listed(gone)}")
