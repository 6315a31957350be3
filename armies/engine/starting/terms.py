"""Changing a force's scenario, side or setting. What the player touched stays."""

from collections.abc import Iterator
from dataclasses import replace

from .. import words
from ..edits import Edited, EditError, summaries
from ..edits.force_settings import without_lapsed_rules
from ..force import Force, Platoon, without
from ..resolve import ResolvedForce, resolve_force
from ..rulebook import Rulebook
from ..translation import Message, gettext_lazy as _
from .platoons import start_force, with_new_platoons
from .untouched import contents, is_untouched, without_untouched_emplacements


def set_terms(
    before: ResolvedForce, scenario: str | None, side: str, began: Force | None = None
) -> Edited:
    """`began` is the force before any changes of terms that came straight before this one.

    The change is made to that, so the terms passed on the way leave no trace.
    """
    rulebook, force = before.rulebook, began or before.force
    if (scenario, side) not in rulebook.terms:
        raise EditError(_("That scenario or side is not in the catalogue."))
    is_return = (scenario, side) == (force.scenario, force.side)
    if not is_return:
        kept = _only(force, [p for p in force.platoons if not is_untouched(rulebook, force, p)])
        kept = without_untouched_emplacements(rulebook, kept)
        kept = replace(kept, scenario=scenario, side=side, team_platoon="")
        force = _in_order(rulebook, start_force(rulebook, kept), len(kept.platoons))
    terms = rulebook.terms_for(force)
    summary = summaries.SET_TERMS.format(scenario=terms.name, side=rulebook.side(side).name)
    notes = [*_notes(before, force, needed=bool(scenario) and not is_return)]
    platoons = resolve_force(rulebook, force).platoons
    if barred := [p.label for p in platoons if p.platoon.selector not in terms.platoons]:
        notes += [_("Keeps what is not allowed here: {names}.", names=words.listed_lazy(barred))]
    edited = Edited(force, summary, tuple(notes))
    return without_lapsed_rules(resolve_force(rulebook, began) if began else before, edited)


def set_setting(before: ResolvedForce, setting: str) -> Edited:
    """An untouched platoon is built again if it would have other units in the new setting."""
    rulebook, old = before.rulebook, before.force
    if setting not in rulebook.settings:
        choices = words.listed_lazy(rulebook.settings, "or")
        raise EditError(_("The setting is {choices}.", choices=choices))
    force = replace(old, setting=setting)
    outdated = [
        platoon
        for platoon in old.platoons
        if is_untouched(rulebook, old, platoon) and not is_untouched(rulebook, force, platoon)
    ]
    force = _only(force, [platoon for platoon in old.platoons if platoon not in outdated])
    for platoon in outdated:
        force = with_new_platoons(resolve_force(rulebook, force), [platoon.selector])
    summary = summaries.SET_SETTING.format(setting=rulebook.settings[setting])
    return Edited(force, summary, tuple(_notes(before, force, needed=False)))


def _only(force: Force, platoons: list[Platoon]) -> Force:
    ids = {unit.id for platoon in platoons for unit in platoon.units}
    gone = (unit.id for unit in force.units if unit.id not in ids)
    return without(replace(force, platoons=tuple(platoons)), gone)


def _in_order(rulebook: Rulebook, force: Force, kept: int) -> Force:
    """Each platoon after the first `kept` goes before those that the terms list later."""
    order = list(rulebook.terms_for(force).platoons)
    platoons = list(force.platoons[:kept])
    for new in force.platoons[kept:]:
        later = order[order.index(new.selector) + 1 :]
        place = next((n for n, p in enumerate(platoons) if p.selector in later), len(platoons))
        platoons.insert(place, new)
    return replace(force, platoons=tuple(platoons))


def _notes(before: ResolvedForce, after: Force, needed: bool) -> Iterator[Message]:
    rulebook, old = before.rulebook, before.force
    gone, added = _lacking(rulebook, old, after), _lacking(rulebook, after, old)
    rebuilt = []
    for name in list(gone):
        if name in added:
            rebuilt.append(gone.pop(gone.index(name)))
            added.remove(name)
    adds = _("Adds what the scenario needs: {names}.") if needed else _("Adds {names}.")
    for note, names in (
        (_("Removes what you hadn't touched: {names}."), gone),
        (_("Builds again what you hadn't touched: {names}."), rebuilt),
        (adds, added),
    ):
        if names:
            yield note.format(names=words.listed_lazy(names))


def _lacking(rulebook: Rulebook, force: Force, other: Force) -> list[str]:
    """The names of the platoons and emplacements that `force` has, and `other` has not."""
    theirs, names = [contents(platoon) for platoon in other.platoons], []
    for platoon in force.platoons:
        if (own := contents(platoon)) in theirs:
            theirs.remove(own)
        else:
            names.append(rulebook.platoon_rules(force, platoon.selector).selector.name)
    slugs = [slug for slug in force.emplacements if slug not in other.emplacements]
    return names + [rulebook.emplacement_name(slug) for slug in slugs]
