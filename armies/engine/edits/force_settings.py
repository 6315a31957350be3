"""Changes to the force as a whole: its points, name and emplacements."""

from dataclasses import replace

from .. import words
from ..checks.army import choices_of
from ..resolve import ResolvedForce, resolve_force
from ..translation import gettext_lazy as _
from . import summaries
from .base import Edited, EditError


def set_points(before: ResolvedForce, points: int) -> Edited:
    summary = summaries.SET_POINTS.format(points=words.POINTS.format(count=points))
    return Edited(replace(before.force, points=points), summary)


def toggle_attacker(before: ResolvedForce) -> Edited:
    attacker = not before.force.attacker
    summary = summaries.ATTACKER if attacker else summaries.NOT_ATTACKER
    return Edited(replace(before.force, attacker=attacker), summary)


def toggle_team_platoon(before: ResolvedForce) -> Edited:
    force = before.force
    if force.team_platoon:
        return Edited(replace(force, team_platoon=""), summaries.WHOLE_FORCE)
    allowed = before.rulebook.team_platoons(force.scenario, force.side)
    if len(force.platoons) != 1 or (selector := force.platoons[0].selector) not in allowed:
        raise EditError(_("Each player brings one of the side's platoons. Remove the rest first."))
    return Edited(replace(force, team_platoon=selector), summaries.TEAM_PLATOON)


def choose_army_rule(before: ResolvedForce, slug: str) -> Edited:
    """In place of any other of the same choice."""
    choices = [each for each in choices_of(before) if slug in each.offered]
    if not choices:
        raise EditError(_("That army rule is not on offer to these platoons."))
    rivals = {each for choice in choices for each in choice.offered} - {slug}
    kept = (each for each in before.force.army_rules if each not in rivals)
    chosen = tuple(dict.fromkeys((*kept, slug)))
    summary = summaries.CHOSE.format(name=before.rulebook.special_rule_name(slug))
    return without_lapsed_rules(before, Edited(replace(before.force, army_rules=chosen), summary))


def drop_army_rule(before: ResolvedForce, slug: str) -> Edited:
    kept = tuple(each for each in before.force.army_rules if each != slug)
    summary = summaries.UNCHOSE.format(name=before.rulebook.special_rule_name(slug))
    return without_lapsed_rules(before, Edited(replace(before.force, army_rules=kept), summary))


def without_lapsed_rules(before: ResolvedForce, edited: Edited) -> Edited:
    """A chosen army rule goes with the last platoon, or other choice, that offered it."""
    rulebook, chosen = before.rulebook, edited.force.army_rules
    if not chosen:
        return edited
    lapsed = _on_offer(before) - _on_offer(resolve_force(rulebook, edited.force))
    if not (names := [rulebook.special_rule_name(slug) for slug in chosen if slug in lapsed]):
        return edited
    force = replace(edited.force, army_rules=tuple(slug for slug in chosen if slug not in lapsed))
    note = _("The army gives up {rules}.", rules=words.listed_lazy(names))
    return Edited(force, edited.message, (*edited.notes_lazy, note))


def _on_offer(resolved: ResolvedForce) -> set[str]:
    return {slug for choice in choices_of(resolved) for slug in choice.offered}


def name_force(before: ResolvedForce, name: str) -> Edited:
    return Edited(replace(before.force, name=name), summaries.RENAMED_FORCE)


def note_force(before: ResolvedForce, notes: str) -> Edited:
    return Edited(replace(before.force, notes=notes), summaries.FORCE_NOTES)


def set_emplacement(before: ResolvedForce, slug: str, count: int) -> Edited:
    if count > before.force.emplacements.get(slug, 0) and slug not in before.rulebook.emplacements:
        raise EditError(_("That emplacement is not in the catalogue."))
    bought = {s: n for s, n in {**before.force.emplacements, slug: count}.items() if n}
    summary = summaries.SET_COUNT.format(name=before.rulebook.emplacement_name(slug), amount=count)
    return Edited(replace(before.force, emplacements=bought), summary)


def step_emplacement(before: ResolvedForce, slug: str, step: int) -> Edited:
    return set_emplacement(before, slug, max(before.force.emplacements.get(slug, 0) + step, 0))
