"""What a roster says once for a whole army from the army books."""

from ..engine import words
from ..engine.catalogue import SpecialRule
from ..engine.checks.army import unchosen
from ..engine.resolve import ResolvedForce
from ..engine.translation import gettext as _
from ..engine.vocabulary import RuleKind
from . import loadout


def is_from_army_books(resolved: ResolvedForce) -> bool:
    """Whether it has nothing of a scenario's. With no platoons, those open to it decide."""
    known = resolved.rulebook.selectors
    selectors = [platoon.rules.selector for platoon in resolved.platoons]
    selectors = selectors or [known[slug] for slug in resolved.terms.platoons]
    return bool(selectors) and not resolved.force.scenario and all(s.army for s in selectors)


def army_rules(resolved: ResolvedForce) -> list[SpecialRule]:
    """Those that it chose come first, and those that every unit has last."""
    slugs = dict.fromkeys([*_chosen(resolved), *resolved.army_rules, *shared(resolved)])
    return [resolved.rulebook.special_rules[slug] for slug in slugs]


def shared(resolved: ResolvedForce) -> list[str]:
    """The rules that an army book gives to any unit at all, and that each of these has."""
    given = (r for r in resolved.rules_of_kind(RuleKind.SPECIAL) if not (r.units or r.kinds))
    slugs = list(dict.fromkeys(rule.special_rule for rule in given))
    if not (resolved.units and is_from_army_books(resolved)):
        return []
    for unit in resolved.units.values():
        own = {rule.slug for rule in loadout.rules_of(resolved.rulebook, unit)}
        slugs = [slug for slug in slugs if slug in own]
    return slugs


def shared_note(resolved: ResolvedForce) -> str:
    names = [resolved.rulebook.special_rule_name(slug) for slug in shared(resolved)]
    return _("Every unit has {rules}", rules=words.listed(names)) if names else ""


def choices(resolved: ResolvedForce) -> tuple[str, ...]:
    """What it chose, and what it has yet to."""
    names = [resolved.rulebook.special_rule_name(slug) for slug in _chosen(resolved)]
    made = [_("This army has chosen {rules}.", rules=words.listed(names))] if names else []
    return (*made, *(_("Not chosen yet: {rule}", rule=rule.text) for rule in unchosen(resolved)))


def _chosen(resolved: ResolvedForce) -> list[str]:
    return list(dict.fromkeys(slug for each in resolved.platoons for slug in each.rules.chosen))
