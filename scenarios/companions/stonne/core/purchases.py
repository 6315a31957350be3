"""Reads a whole purchase, or one change to it. What is illegal is kept; nonsense is refused."""

from dataclasses import replace
from typing import Any

from . import rules
from .campaign import Campaign
from .force import CREWED, STARTS, Line, Purchase
from .reading import Reader

MOST_GROUPS = 60
PLACES = (rules.ON_MAP, *rules.ALL_AREAS, rules.RESERVE)
ORDERS = ("area", "start", "held")
EDITS = ("buy", "remove", "order", "plan-fanatic")


def read_purchase(campaign: Campaign, side: str, data: Any) -> Purchase:
    read = Reader()
    given = read.object(data, "", ("bought", "retained", "fanatic"))
    bought, retained = [], {}
    for index, item in enumerate(read.list(given.get("bought"), "bought")):
        line = read.object(item, f"bought[{index}]", ("group", *ORDERS))
        bought.append(_bought(read, campaign, side, line, f"bought[{index}].", index + 1))
    units = {each.unit.id: each for each in campaign.now.forces[side].units if each.retained}
    for index, item in enumerate(read.list(given.get("retained"), "retained")):
        path = f"retained[{index}]"
        line = read.object(item, path, ("unit", *ORDERS))
        if id := read.choice(line.get("unit"), f"{path}.unit", units):
            retained[id] = _ordered(read, Line(id), line, f"{path}.", units[id].unit.b1_bis)
    fanatic = read.flag(given.get("fanatic"), "fanatic")
    return _finished(read, side, Purchase(tuple(bought), tuple(retained.values()), fanatic))


def edit_purchase(campaign: Campaign, side: str, data: dict[str, str]) -> Purchase:
    """An edit to a unit that has gone does nothing, so a double tap is harmless."""
    read, force = Reader(), campaign.now.forces[side]
    purchase, id = force.purchase, data.get("unit")
    edit = read.choice(data.get("type"), "type", EDITS)
    fielded = next((each for each in force.units if each.unit.id == id), None)
    if edit == "buy":
        last = max((int(line.unit.rpartition("-")[2]) for line in purchase.bought), default=0)
        line = _bought(read, campaign, side, data, "", last + 1)
        purchase = replace(purchase, bought=(*purchase.bought, line))
    elif edit == "remove":
        purchase = replace(purchase, bought=tuple(x for x in purchase.bought if x.unit != id))
    elif edit == "plan-fanatic":
        purchase = replace(purchase, fanatic=read.tick(data.get("fanatic"), "fanatic"))
    elif edit == "order" and fielded:
        line = _ordered(read, fielded.line, data, "", fielded.unit.b1_bis)
        bought = tuple(line if x.unit == id else x for x in purchase.bought)
        retained = [x for x in purchase.retained if x.unit != id] + [line] * fielded.retained
        purchase = replace(purchase, bought=bought, retained=tuple(retained))
    return _finished(read, side, purchase)


def _bought(
    read: Reader, campaign: Campaign, side: str, data: dict[str, Any], path: str, place: int
) -> Line:
    groups, wanted = campaign.chart.groups_of(side), data.get("group")
    id = ""
    if not read.missing(wanted, f"{path}group"):
        id = read.slug(wanted, f"{path}group", "group", groups) or ""
    line = Line(f"{campaign.draft_key(side)}-{place}", id)
    return _ordered(read, line, data, path, groups[id].b1_bis if id in groups else 0)


def _ordered(read: Reader, line: Line, data: dict[str, Any], path: str, b1_bis: int) -> Line:
    return replace(
        line,
        area=read.choice(data.get("area"), f"{path}area", PLACES, rules.ON_MAP),
        start=read.choice(data.get("start"), f"{path}start", STARTS, CREWED),
        held=read.count(data.get("held"), f"{path}held", b1_bis),
    )


def _finished(read: Reader, side: str, purchase: Purchase) -> Purchase:
    if len(purchase.bought) > MOST_GROUPS:
        read.fault("bought", f"The limit is {MOST_GROUPS} groups in one firefight.")
    if purchase.fanatic and side != rules.FRENCH:
        read.fault("fanatic", "Only the French may be fanatic (rule 38).")
    read.finish()
    return purchase
