"""Starting a force, and adding a platoon to one."""

from collections.abc import Sequence

from ..checks.force import demands
from ..edits import Edited, EditError, summaries
from ..edits.platoons import with_copy
from ..force import Force
from ..generator.minimum import with_emplacements
from ..resolve import ResolvedForce, resolve_force
from ..rulebook import Rulebook
from ..translation import gettext_lazy as _
from ..vocabulary import Code, RuleKind
from .minimums import minimum_of, missing_selectors


def start_force(rulebook: Rulebook, force: Force, selector: str | None = None) -> Force:
    """Adds the compulsory platoons and emplacements that the force lacks.

    If that leaves it with no platoon, it gets one of `selector`, or the first that it can afford.
    """
    before = resolve_force(rulebook, with_emplacements(rulebook, force))
    selectors = missing_selectors(rulebook, force)
    if not (selectors or force.platoons):
        choices = [selector] if selector else list(before.terms.usual_platoons)
        fitting = (s for s in choices if _fits(before, minimum_of(rulebook, force, [s]).cheapest))
        selectors = [next(fitting, choices[0])] if choices else []
    return with_new_platoons(before, selectors)


def add_platoon(before: ResolvedForce, selector: str) -> Edited:
    if selector not in before.rulebook.selectors:
        raise EditError(_("That selector is not in the catalogue."))
    summary = summaries.ADDED.format(name=before.rulebook.selectors[selector].name)
    return Edited(with_new_platoons(before, [selector]), summary)


def with_new_platoons(before: ResolvedForce, selectors: Sequence[str]) -> Force:
    """They are the cheapest where the usual ones cost too much.

    But a force that will pass its points either way gets the usual ones, unless it is new.
    """
    least = minimum_of(before.rulebook, before.force, selectors, _demands_met(before))
    new = least.usual
    if not _fits(before, new) and (not before.platoons or _fits(before, least.cheapest)):
        new = least.cheapest
    force = before.force
    for platoon in new.force.platoons:
        force = with_copy(force, platoon)
    return force


def _fits(before: ResolvedForce, new: ResolvedForce) -> bool:
    return before.points + new.points <= before.allowance


def _demands_met(resolved: ResolvedForce) -> bool:
    if not any(rule.kind == RuleKind.REQUIRE for rule in resolved.terms.rules):
        return False
    unmet = demands(resolved, RuleKind.REQUIRE, Code.SCENARIO_REQUIRES)
    return all(problem.platoon is not None for problem in unmet)
