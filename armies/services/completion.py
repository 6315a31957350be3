"""“Complete my force” and “Another” on a saved force, and the player's say in what they suggest."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..common import heavy
from ..engine import labels
from ..engine.collection import Collection, name_of
from ..engine.edits import Edited, EditError
from ..engine.edits.base import find_unit
from ..engine.force import Force, TeamMates
from ..engine.generator import Completed, NoLegalForceError, complete
from ..engine.generator.swapping import swap
from ..engine.generator.wishes import Wishes
from ..engine.resolve import ResolvedForce, resolve_force
from ..engine.rulebook import Rulebook
from ..engine.rules import Terms
from ..engine.starting import without_untouched
from ..engine.starting.report import Difference
from ..engine.teams import to_propose
from ..engine.translation import Text, gettext_lazy as _
from ..engine.verdict import Verdict
from ..models import SavedForce
from . import collections, forces

MAX_TRIES = 4


def styles_of(terms: Terms) -> list[str]:
    """Those on offer, the default first."""
    return [style for style in labels.STYLE_NAMES if style != "historical" or terms.historical]


def style_choices(terms: Terms) -> list[tuple[str, Text, Text]]:
    """Each with its name, and a line on what it gives."""
    return [(s, labels.STYLE_NAMES[s], labels.STYLE_DETAILS[s]) for s in styles_of(terms)]


def complete_saved(
    rulebook: Rulebook,
    saved: SavedForce,
    style: str,
    click: str = "",
    keep: bool = False,
    team_mates: TeamMates | None = None,
) -> Edited:
    """Replaces the earlier suggestions that aren't locked, unless it is to `keep` them all.

    Raises NoLegalForceError if what stays can't be made legal.
    """
    current, suggestions = saved.force, forces.suggestions_of(saved)
    if style not in styles_of(rulebook.terms_for(current)):
        raise EditError(_("There is no such style."))
    if keep:
        given = without_untouched(rulebook, current, keep=suggestions.units | suggestions.locked)
    else:
        given = suggestions.chosen(rulebook, current)
    given = replace(given, team_mates=team_mates)
    collection, locked = collections.in_use(saved.owner), suggestions.locked_with_rides(current)
    is_another = bool(suggestions.replaceable(current)) and not keep
    for _try in range(MAX_TRIES if is_another else 1):
        completed = complete_afresh(
            rulebook, given, style, collection, saved.excluded, locked, even_share=not keep
        )
        if completed.force != current:
            return save_completed(saved, given, completed, style, click)
    if is_another:
        return Edited(current, _("Rivoli found no other way to complete it"), completed.notes)
    return Edited(current, _("There is nothing to add"), completed.notes)


def save_completed(
    saved: SavedForce,
    given: Force,
    completed: Completed,
    style: str,
    click: str = "",
    is_new: bool = False,
) -> Edited:
    """`given` is what the generator kept. If the force `is_new`, the player has seen no other."""
    after, earlier = completed.verdict.resolved, forces.suggestions_of(saved)
    before = resolve_force(after.rulebook, given if is_new else saved.force)
    difference = Difference(before, after, kept={unit.id for unit in given.units})
    notes: tuple[Text, ...] = vars(completed)["notes"]
    report = difference.report(notes)
    suggestions = earlier.after_completion(before.force, given, completed.force)
    summary = forces.COMPLETED.format(style=labels.STYLE_WORDS[style])
    # A new force is generated before it is saved and numbered.
    force = replace(completed.force, number=saved.force.number)
    forces.save(saved, force, summary, click, style, replace(suggestions, report=report))
    in_brief = difference.in_brief(earlier.units, earlier.emplacements)
    return Edited(force, summary, (*in_brief, *report.notes))


def complete_afresh(
    rulebook: Rulebook,
    force: Force,
    style: str,
    collection: Collection | None = None,
    exclude: Iterable[str] = (),
    locked: Iterable[str] = (),
    even_share: bool = True,
) -> Completed:
    """A team's platoon keeps to an `even_share` of the side's points, if its own units allow."""
    heavy.expect_points(force.points)
    seed = secrets.randbits(32)
    attempt = partial(complete, collection=collection, exclude=exclude, locked=locked)
    if force.team_platoon and even_share:
        with suppress(NoLegalForceError):
            return attempt(rulebook, to_propose(rulebook, force), seed, style)
    return attempt(rulebook, to_propose(rulebook, force, even_share=False), seed, style)


def swap_unit(saved: SavedForce, verdict: Verdict, id: str, click: str = "") -> Edited:
    """A suggested unit gives way to a suggested one, and one of the player's to one of theirs."""
    force, suggestions = verdict.resolved.force, forces.suggestions_of(saved)
    unit = find_unit(verdict.resolved, id)
    if id in suggestions.locked_with_rides(force):
        raise EditError(_("{unit} is locked, or carries a unit that is.", unit=unit.label))
    collection = collections.in_use(saved.owner)
    wishes = Wishes.of(verdict.resolved.terms, saved.style, collection, saved.excluded)
    swapped = swap(verdict, id, wishes, suggestions.units - suggestions.locked)
    ids = {each.id for each in swapped.force.units}
    bought = ids - verdict.resolved.units.keys()
    suggestions = replace(
        suggestions,
        units=suggestions.units & ids | bought,
        with_platoon=suggestions.with_platoon & ids,
        originals={other: old for other, old in suggestions.originals.items() if other != id},
    )
    forces.save(saved, swapped.force, swapped.message, click, suggestions=suggestions)
    return swapped


def set_locked(
    saved: SavedForce, resolved: ResolvedForce, id: str, on: bool, click: str = ""
) -> Edited:
    unit, suggestions = find_unit(resolved, id), forces.suggestions_of(saved)
    summary = (forces.LOCKED if on else forces.UNLOCKED).format(unit=unit.label)
    if on != (id in suggestions.locked):
        suggestions = replace(suggestions, locked=suggestions.locked ^ {id})
        forces.save(saved, resolved.force, summary, click, suggestions=suggestions)
    return Edited(resolved.force, summary)


def set_excluded(
    saved: SavedForce, resolved: ResolvedForce, slug: str, on: bool, click: str = ""
) -> Edited:
    """Takes no unit out. One that has left the catalogue can still be allowed again."""
    rulebook = resolved.rulebook
    if slug not in rulebook.unit_types and slug not in saved.excluded:
        raise EditError(_("That unit is not in the catalogue."))
    summary = (forces.EXCLUDED if on else forces.ALLOWED).format(unit=name_of(rulebook, slug))
    if on != (slug in saved.excluded):
        excluded = [*saved.excluded, slug] if on else [s for s in saved.excluded if s != slug]
        forces.save(saved, resolved.force, summary, click, excluded=excluded)
    notes = (_("Rivoli won't suggest it again for this force."),) if on else ()
    return Edited(resolved.force, summary, notes)
