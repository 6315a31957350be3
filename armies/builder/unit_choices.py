"""What can be chosen for one unit: its quality, men and options."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..engine import labels, words
from ..engine.catalogue import Option
from ..engine.edits.loadout import at_quality, why_no_more, with_count, within_men
from ..engine.origins import SHIPPED
from ..engine.resolve import ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..engine.rules import Rule
from ..engine.translation import Text, gettext_lazy as _
from ..engine.vocabulary import MORALE
from .choices import Choice, CountChoice

NOT_AN_OPTION = _("Not an option for this unit")


def quality_choices(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[Choice]:
    offer, unit_type = unit.offer, unit.unit_type
    for quality, morale in MORALE.items() if unit.listed else ():
        name = labels.quality_name(quality, unit.unit_type)
        chosen = quality == (unit.unit.quality or unit.quality)
        if quality not in unit_type.cost:
            yield Choice(quality, name, why=NOT_AN_OPTION, chosen=chosen, barred=True)
            continue
        changed = resolve_unit(
            unit.rulebook, platoon.rules, at_quality(unit, quality), unit.platoon
        )
        change = changed.catalogue_price - unit.catalogue_price
        rule = offer.quality_rule if quality not in offer.qualities else None
        yield Choice(
            quality,
            name,
            _("Morale {morale}", morale=morale) if chosen else words.signed(change),
            why=rule.text if rule else _over_shared_limit(platoon, unit, changed),
            chosen=chosen,
            points=unit_type.price(quality, changed.men),
            cost=changed.points - unit.points,
            cost_per_man=_cost_per_man(unit, changed),
        )


def men_choice(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> CountChoice | None:
    """None if there is nothing to choose."""
    low, high, offered = unit.unit_type.min_men, unit.unit_type.max_men, unit.offer.options
    if not unit.listed or low == unit.men == high:
        return None
    costs = {}
    for men in range(low, high + 1):
        options = unit.unit.options
        if men < unit.men:
            options = within_men(offered, dict(options), men)
        costs[men] = _changed(platoon, unit, men=men, options=options).points - unit.points
    each = _man_price(unit)
    price = _("{low}–{high}, +{price} each", low=low, high=high, price=each)
    return CountChoice("men", _("Men"), price, each, unit.men, high, costs)


def _man_price(unit: ResolvedUnit) -> int:
    chosen = (option for slug, option in unit.offer.options.items() if slug in unit.unit.options)
    return unit.unit_type.extra_man.get(unit.quality, 0) + sum(o.cost for o in chosen if o.per_man)


def _cost_per_man(unit: ResolvedUnit, changed: ResolvedUnit) -> int:
    return _man_price(changed) - _man_price(unit) if unit.unit.price is None else 0


def option_choices(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[CountChoice]:
    chosen = unit.unit.options
    for slug, option in unit.offer.options.items():
        count = chosen.get(slug, 0)
        why: Text | None = None
        if count < option.max:
            more = _with_count(platoon, unit, slug, count + 1)
            why = why_no_more(unit, option) or _over_shared_limit(platoon, unit, more)
        yield CountChoice(
            slug,
            option.name,
            _option_price(unit, option),
            option.price(1, unit.men),
            count,
            option.max,
            _option_costs(platoon, unit, option),
            why,
            granted=slug in unit.offer.grants,
            cost_per_man=_cost_per_man(unit, _with_count(platoon, unit, slug, 0 if count else 1))
            if option.per_man
            else 0,
        )
    for slug, count in chosen.items():
        if slug not in unit.offer.options:
            costs = {0: _with_count(platoon, unit, slug, 0).points - unit.points}
            yield CountChoice(slug, unit.option_name(slug), "", 0, count, 0, costs, NOT_AN_OPTION)


def _option_price(unit: ResolvedUnit, option: Option) -> Text:
    price: Text = words.signed(option.price(1, unit.men))
    if option.per_man:
        price = _("{price} ({cost} a man)", price=price, cost=option.cost)
    elif option.max > 1:
        price = _("{price} each", price=price)
    if option.origin != SHIPPED or option.name in unit.unit_type.repriced_options:
        price = _("{price}, site price", price=price)
    return price


def _option_costs(platoon: ResolvedPlatoon, unit: ResolvedUnit, option: Option) -> dict[int, int]:
    """From none to as many as the unit has the men for."""
    costs, had, last = {}, unit.unit.options.get(option.slug, 0), unit
    for count in range(option.max + 1):
        if count > had and why_no_more(last, option):
            break
        last = unit if count == had else _with_count(platoon, unit, option.slug, count)
        costs[count] = last.points - unit.points
    return costs


def _with_count(
    platoon: ResolvedPlatoon, unit: ResolvedUnit, slug: str, count: int
) -> ResolvedUnit:
    options = with_count(unit.offer.options, unit.unit.options, slug, count)
    return _changed(platoon, unit, options=options)


def _changed(platoon: ResolvedPlatoon, unit: ResolvedUnit, **changes: Any) -> ResolvedUnit:
    return resolve_unit(unit.rulebook, platoon.rules, replace(unit.unit, **changes), unit.platoon)


def _over_shared_limit(
    platoon: ResolvedPlatoon, unit: ResolvedUnit, changed: ResolvedUnit
) -> str | None:
    """The rule that lets only so many units have what this change would give."""
    for rule in platoon.rules.shared_limits:
        users = [each for each in platoon.units if _uses(each, rule)]
        if _uses(changed, rule) and unit not in users and len(users) >= (rule.count or 0):
            return rule.text
    return None


def _uses(unit: ResolvedUnit, rule: Rule) -> bool:
    return rule.is_used_by(unit.unit_type, unit.quality, unit.unit.options)
