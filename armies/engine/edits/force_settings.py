"""Changes to the force as a whole: its terms, name and emplacements."""

from dataclasses import replace

from .. import words
from ..force import Force
from ..resolve import ResolvedForce, resolve_force
from ..rulebook import Rulebook
from ..translation import gettext_lazy as _
from . import summaries
from .base import Edited, EditError
from .platoons import add_platoon, with_compulsory_platoons


def start_force(rulebook: Rulebook, force: Force, selector: str | None = None) -> Force:
    """Where no platoon is compulsory, the force opens with one of `selector`, or of the first."""
    force = with_compulsory_platoons(rulebook, force)
    selector = selector or next(iter(rulebook.terms_for(force).platoons), None)
    if selector and not force.platoons:
        return add_platoon(resolve_force(rulebook, force), selector).force
    return force


def set_terms(before: ResolvedForce, scenario: str | None, side: str) -> Edited:
    """Keeps all that the player chose. Only an untouched force starts afresh."""
    rulebook, old = before.rulebook, before.force
    if (scenario, side) not in rulebook.terms:
        raise EditError(_("That scenario or side is not in the catalogue."))
    force = replace(old, scenario=scenario, side=side)
    terms = rulebook.terms_for(force)
    summary = summaries.SET_TERMS.format(scenario=terms.name, side=rulebook.side(side).name)
    if old.platoons == start_force(rulebook, replace(old, platoons=())).platoons:
        return Edited(start_force(rulebook, replace(force, platoons=())), summary)
    force = with_compulsory_platoons(rulebook, force)
    added = [rulebook.selectors[p.selector].name for p in force.platoons[len(old.platoons) :]]
    barred = [p.label for p in before.platoons if p.platoon.selector not in terms.platoons]
    notes = []
    if added:
        notes += [_("Adds what the scenario needs: {names}.", names=words.listed_lazy(added))]
    if barred:
        notes += [_("Keeps what is not allowed here: {names}.", names=words.listed_lazy(barred))]
    return Edited(force, summary, tuple(notes))


def set_points(before: ResolvedForce, points: int) -> Edited:
    summary = summaries.SET_POINTS.format(points=words.POINTS.format(count=points))
    return Edited(replace(before.force, points=points), summary)


def toggle_attacker(before: ResolvedForce) -> Edited:
    attacker = not before.force.attacker
    summary = summaries.ATTACKER if attacker else summaries.NOT_ATTACKER
    return Edited(replace(before.force, attacker=attacker), summary)


def set_setting(before: ResolvedForce, setting: str) -> Edited:
    settings = before.rulebook.settings
    if setting not in settings:
        raise EditError(_("The setting is {choices}.", choices=words.listed_lazy(settings, "or")))
    summary = summaries.SET_SETTING.format(setting=settings[setting])
    return Edited(replace(before.force, setting=setting), summary)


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
