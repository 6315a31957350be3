"""Remedies that change a unit's quality, men or options, or the emplacements."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from .. import words
from ..edits import Edited, kit, whole
from ..edits.base import with_changed
from ..muster import Fielded
from .case import Case, labelled


def requalify(case: Case) -> Iterator[Edited]:
    """Where a platoon has too many of a quality, the newest give it up."""
    going = case.units[-(case.problem.excess or 1) :]
    first = going[0]
    others = [q for q in first.offer.qualities if q != first.unit.quality]
    who = words.listed(unit.label for unit in going) if case.problem.excess else "it"
    for quality in sorted(others, key=lambda quality: quality != first.offer.starting_quality):
        force = with_changed(case.now.force, *(replace(u.unit, quality=quality) for u in going))
        yield Edited(force, f"Make {who} {quality}")


def resize(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    men = min(max(unit.men, unit.entry.min_men), unit.entry.max_men)
    yield labelled(kit.set_men(case.now, unit.id, men), f"Make it {words.men(men)}")


def drop_strays(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    offered = {slug: n for slug, n in unit.unit.options.items() if slug in unit.offer.options}
    yield _with_options(case, unit, offered)


def add_hands(case: Case) -> Iterator[Edited]:
    unit = case.units[0]
    men = kit.men_needed(unit.offer.options, unit.unit.options)
    if not case.problem.excess and unit.men < men <= unit.entry.max_men:
        yield labelled(kit.set_men(case.now, unit.id, men), f"Make it {words.men(men)}")


def drop_excess(case: Case) -> Iterator[Edited]:
    unit = case.units[0]
    if not case.problem.excess:
        offered, chosen = unit.offer.options, unit.unit.options
        strays = {slug: count for slug, count in chosen.items() if slug not in offered}
        yield _with_options(case, unit, kit.fitting(offered, chosen, unit.men) | strays)


def drop_shared(case: Case) -> Iterator[Edited]:
    """An option that only so many in a platoon may have is taken from the newest."""
    if going := case.units[-case.problem.excess :] if case.problem.excess else []:
        slug, now = case.problem.about, case.now
        for unit in going:
            now = case.after(kit.toggle_option(now, unit.id, slug).force)
        name = going[0].offer.options[slug].name
        yield Edited(now.force, f"Take {name} from {words.listed(unit.label for unit in going)}")


def dig_in(case: Case) -> Iterator[Edited]:
    known = case.now.rulebook.emplacements
    works = [known[slug] for slug in case.problem.wanted if slug in known]
    for work in sorted(works, key=lambda work: (not work.shelters, work.cost)):
        count = case.now.force.emplacements.get(work.slug, 0) + case.problem.missing
        label = f"Buy {work.name.lower()}: {case.problem.missing} × {work.measure}"
        yield labelled(whole.set_emplacement(case.now, work.slug, count), label)


def fill_in(case: Case) -> Iterator[Edited]:
    slug = case.problem.slot or ""
    most = case.now.terms.emplacements.get(slug) or 0
    label = f"Keep only {most}" if most else "Remove them"
    yield labelled(whole.set_emplacement(case.now, slug, most), label)


def _with_options(case: Case, unit: Fielded, options: Mapping[str, int]) -> Edited:
    force = with_changed(case.now.force, replace(unit.unit, options=options))
    return Edited(force, f"Drop {words.listed(kit.given_up(unit, options))}")
