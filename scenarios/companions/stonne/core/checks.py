"""The verdict on a purchase."""

from collections.abc import Iterator, Sequence

from armies.engine import words
from armies.engine.translation import Message, gettext_lazy as _, ngettext_lazy
from armies.engine.verdict import Problem

from . import rules
from .force import CREWED, CampaignForce, Deployment
from .sides import FRENCH, SIDES, enemy

CODES = (
    "over-points",
    "parent",
    "entry-area",
    "vehicle-start",
    "b1-bis",
    "fanaticism",
    "unlisted",
    "initial",
)


def check(force: CampaignForce, fanatic_dates: Sequence[str]) -> tuple[Problem, ...]:
    problems = [*_check_force(force)]
    if force.purchase.fanatic and (refusal := fanaticism_refusal(fanatic_dates)):
        problems.append(Problem("fanaticism", refusal, rules.cite("38")))
    for deployment in force.units:
        unit, area = deployment.unit, deployment.orders.area
        values = {"date": force.date, "area": area, "side": SIDES[enemy(force.side)]}
        for code, rule, text in _check_unit(force, deployment):
            message = text.format(**values, unit=unit.name, parent=unit.group.parent)
            problems.append(Problem(code, message, rules.cite(rule), units=(unit.id,)))
    return tuple(problems)


def fanaticism_refusal(dates: Sequence[str]) -> Message | None:
    if len(dates) < rules.FANATIC_FIREFIGHTS:
        return None
    text = _("The French may be fanatic in only two firefights, and were on {dates}.")
    return text.format(dates=words.listed_lazy(dates))


def _check_force(force: CampaignForce) -> Iterator[Problem]:
    if force.over:
        text = _("This costs {spent} CP, which is {over} over {cp}.")
        message = text.format(spent=force.spent, over=force.over, cp=force.allowance.cp)
        yield Problem("over-points", message, rules.cite("33.1"))
    if force.b1_bis > (limit := rules.b1_bis_limit(force.date)):
        message = ngettext_lazy(
            "{count} B1-bis would be on the map, and {date} allows {limit}.",
            "{count} B1-bis would be on the map, and {date} allows {limit}.",
        ).format(count=force.b1_bis, date=force.date, limit=limit)
        tanks = tuple(each.unit.id for each in force.units if each.b1_bis_used)
        yield Problem("b1-bis", message, rules.cite("45"), units=tanks)
    for orders in force.unlisted:
        name = words.name_from_slug(orders.group)
        message = _("The group ‘{name}’ is no longer on the chart.", name=name)
        yield Problem("unlisted", message, rules.cite("33.1"), units=(orders.unit,))


def _check_unit(force: CampaignForce, deployment: Deployment) -> Iterator[tuple[str, str, Message]]:
    """Each problem's code, rule and message. The caller fills in the placeholders."""
    group, area = deployment.unit.group, deployment.orders.area
    retained_vehicles = deployment.retained and group.kind == rules.VEHICLES
    bought = not deployment.retained and not deployment.given
    if bought and group.initial:
        text = _("{unit}: the initial order of battle is given once, and can't be bought again.")
        yield "initial", "33.1", text
    elif bought and group.parent not in force.allowance.parents:
        yield "parent", "34", _("{unit}: nothing can be bought from {parent} on {date}.")
    if deployment.orders.start != CREWED and not retained_vehicles:
        text = _("{unit}: only a retained vehicle may start abandoned or stripped.")
        yield "vehicle-start", "42", text
    if area not in rules.ALL_AREAS:
        return
    if group.parent in force.allowance.withdraws:
        text = _("{unit}: {parent} is withdrawing, so it can't use an entry area.")
        yield "entry-area", "37", text
    elif retained_vehicles and force.side == FRENCH:
        yield "entry-area", "37", _("{unit}: retained French AFVs can't use an entry area.")
    elif area not in rules.eligible_areas(force.side, group.kind):
        if area == rules.SHARED_AREA:
            text = _('{unit}: area D is closed to German vehicles and 5/8" guns.')
            yield "entry-area", "37.1", text
        else:
            yield "entry-area", "37", _("{unit}: area {area} is {side}.")
