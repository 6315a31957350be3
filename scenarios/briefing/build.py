from collections.abc import Iterator
from dataclasses import fields

from django.forms import model_to_dict
from django.utils.translation import get_language

from armies.catalogue import current_rulebook
from armies.catalogue.figures import Comparison
from armies.catalogue.rows import Rows
from armies.common.dates import long_date
from armies.engine.caching import edition_cache
from armies.engine.catalogue import Ruling
from armies.engine.origins import ORIGINS, cite
from armies.engine.rulebook import Rulebook
from armies.engine.rules import Terms
from armies.engine.translation import gettext as _
from armies.roster.glossary import paragraphs

from ..maps import layout_of
from ..models import Scenario
from ..objectives import GameRules, Objective, Reminder
from . import forces
from .brief import Brief, RuleBrief, RuleGroup


def game_rules(slug: str) -> GameRules | None:
    scenario = Scenario.objects.filter(slug=slug).first()
    return _game_rules(scenario) if scenario else None


def brief_of(slug: str) -> Brief | None:
    rulebook = current_rulebook()
    return _brief(rulebook, slug, get_language()) if slug in rulebook.scenarios else None


# Any change to a scenario makes a new edition, and so a new rulebook.
@edition_cache(maxsize=32)
def _brief(rulebook: Rulebook, slug: str, language: str) -> Brief | None:
    scenario = Scenario.objects.filter(slug=slug).first()
    if not scenario:
        return None
    scenario = scenario.translated(rulebook.dictionary)
    first, second = sides = [rulebook.terms[slug, side] for side in rulebook.sides_of(slug)]
    rules, origin = _game_rules(scenario), _origin(scenario, sides)
    own = {ruling for terms in sides for ruling in forces.own_rulings(terms)}
    on_units = {ruling for terms in sides for ruling in forces.unit_rulings(rulebook, terms)}
    return Brief(
        slug=slug,
        number=scenario.number,
        name=scenario.name,
        date=long_date(scenario.date),
        place=scenario.place,
        summary=scenario.summary,
        source=str(cite(first.source, origin)),
        origin=origin,
        account=paragraphs(scenario.account),
        sides=(
            forces.side_brief(rulebook, first, second),
            forces.side_brief(rulebook, second, first),
        ),
        conditions=forces.shared_conditions(first, second),
        setup=paragraphs(scenario.setup),
        layout=layout_of(scenario),
        first_turn=paragraphs(scenario.first_turn),
        aims=paragraphs(scenario.aims),
        turns=rules.turns,
        victory=paragraphs(scenario.victory),
        objectives=rules.objectives,
        reminders=rules.reminders,
        special_rules=tuple(_rule_groups(rulebook, scenario)),
        rulings=_in_order(rulebook, own),
        unit_rulings=_in_order(rulebook, on_units - own),
    )


def _origin(scenario: Scenario, sides: list[Terms]) -> str:
    """Of the scenario and both its sides' terms, as one."""
    origin = Comparison(Rows(), [Scenario]).origin(scenario)
    return max(origin, *(terms.origin for terms in sides), key=ORIGINS.index)


def _game_rules(scenario: Scenario) -> GameRules:
    rulebook = current_rulebook()
    sides = {side: rulebook.side(side).name for side in rulebook.sides_of(scenario.slug)}
    names = [field.name for field in fields(Objective) if field.name not in ("unit", "sides")]
    objectives = tuple(
        Objective(**model_to_dict(row, names), unit=row.unit_id or "", sides=sides)
        for row in scenario.objectives.all()
    )
    reminders = tuple(Reminder(row.text, row.turn, row.side) for row in scenario.reminders.all())
    rules = GameRules(scenario.name, scenario.turns, objectives, reminders)
    return rulebook.dictionary.translate(rules)


def _rule_groups(rulebook: Rulebook, scenario: Scenario) -> Iterator[RuleGroup]:
    names = {"terrain": _("Terrain"), "both": _("Both sides")}
    for group, slugs in scenario.special_rules().items():
        known = (rulebook.special_rules[slug] for slug in slugs)
        if rules := tuple(
            RuleBrief(r.slug, r.name, paragraphs(r.summary), r.citation) for r in known
        ):
            yield RuleGroup(group, names.get(group) or rulebook.side(group).name, rules)


def _in_order(rulebook: Rulebook, slugs: set[str]) -> tuple[Ruling, ...]:
    return tuple(ruling for slug, ruling in rulebook.rulings.items() if slug in slugs)
