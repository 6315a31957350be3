"""The only code that writes a campaign."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import zip_longest
from typing import Any

from armies.common.conflicts import ConflictError, StaleError, refuse_if_stale
from armies.common.serializers import validated
from armies.engine.translation import gettext as _
from armies.models import Owner
from scenarios.multiplayer.links import Player, PlayerLinks, acting
from scenarios.multiplayer.log import ActionLog, LogEntry, LogWriter

from .core import rules
from .core.actions import ACTIONS, WRONG_PHASE, Values, describe, replaced_entry
from .core.campaign import Campaign
from .core.chart import Chart
from .core.force import CampaignForce, Purchase
from .core.sides import SIDES
from .models import SavedCampaign
from .serializers.play import (
    COMMON_KEYS,
    StonneBoughtSerializer,
    StonneEntrySerializer,
    StonnePurchaseSerializer,
    StonneRetainedSerializer,
)

LINKS = PlayerLinks(SavedCampaign, "stonne", page="stonne-play", sides=lambda saved: SIDES)
DEFAULT_NAME = "Stonne 1940"
MAX_DRAFTS = 30
PURCHASE_EDITS = ("buy", "remove", "order", "plan-fanatic")

CampaignPlayer = Player[SavedCampaign]


def create(owner: Owner, name: str, chart: Chart) -> SavedCampaign:
    charts = {"chart": asdict(chart), "earlier_chart": None}
    document: dict[str, Any] = {"name": name or DEFAULT_NAME, **charts, "purchases": {}, "log": []}
    return LINKS.create(owner=owner, document=document)


def correct_chart(saved: SavedCampaign, name: str, chart: Chart, version: str = "") -> None:
    """Prices and verdicts follow the new chart. The old one is kept, in case of a mistake.

    `version` is that of the chart on which the correction was made.
    """
    with acting(saved) as log:
        campaign, stored = saved.campaign, Chart.from_json(saved.document["chart"])
        name = name or saved.document["name"]
        if (name, chart) != (saved.document["name"], stored):
            message = _("The chart has been corrected elsewhere since you opened it.")
            refuse_if_stale(version or None, campaign.chart_version, message)
        _check_history_fits(campaign, chart)
        saved.document["name"] = name
        if chart != stored:
            saved.document.update(chart=asdict(chart), earlier_chart=asdict(stored))
            log.record_private("chart")


def replace_purchase(player: CampaignPlayer, data: Any) -> None:
    with _purchasing(player) as campaign:
        force, key = campaign.now.forces[player.side], campaign.draft_key(player.side)
        bought = {line.unit for line in force.purchase.bought}
        given = validated(
            StonnePurchaseSerializer,
            data,
            side=player.side,
            groups=campaign.chart.groups_of(player.side),
            units={each.unit.id: each.unit for each in force.units if each.unit.id not in bought},
        )
        purchase = Purchase(fanatic=given["fanatic"])
        for orders in given["bought"]:
            purchase = purchase.buy(key, **orders)
        for orders in given["retained"]:
            purchase = purchase.order(**orders)
        _save_draft(campaign, player.side, purchase)


def edit_purchase(player: CampaignPlayer, edit: str, date: str, data: dict[str, Any]) -> None:
    """One of PURCHASE_EDITS. An order changes only what it names."""
    with _purchasing(player, date) as campaign:
        side, force = player.side, campaign.now.forces[player.side]
        purchase = force.purchase
        if edit == "buy":
            orders = validated(StonneBoughtSerializer, data, groups=campaign.chart.groups_of(side))
            purchase = purchase.buy(campaign.draft_key(side), **orders)
        elif edit == "remove":
            purchase = purchase.remove(_unit_meant(force, data))
        elif edit == "plan-fanatic":
            planned = {"fanatic": data.get("fanatic") == "yes"}
            fanatic = validated(StonnePurchaseSerializer, planned, side=side)["fanatic"]
            purchase = replace(purchase, fanatic=fanatic)
        else:
            purchase = purchase.order(**_changed_orders(force, data))
        _save_draft(campaign, side, purchase)


def undo_purchase(player: CampaignPlayer, date: str = "", version: str = "") -> None:
    with _purchasing(player, date) as campaign:
        message = _("The purchase has changed since then, so nothing was undone.")
        refuse_if_stale(version or None, campaign.purchase_version(player.side), message)
        if len(drafts := campaign.drafts(player.side)) < 2:
            raise ConflictError(_("There is no change to this purchase to undo."))
        drafts.pop()


def act(player: CampaignPlayer, data: Any) -> None:
    with _acting(player) as log:
        campaign = player.game.campaign
        # The type says which other keys to read. An action out of turn is refused first.
        common = {key: data.get(key) for key in COMMON_KEYS} if isinstance(data, dict) else data
        action, date = validated(StonneEntrySerializer, common, keys=()).values()
        phases, keys, rule = ACTIONS[action]
        _check_date(campaign, date)
        if campaign.now.phase not in phases:
            raise ConflictError(WRONG_PHASE[campaign.now.phase])
        given = validated(StonneEntrySerializer, data, keys=keys, firefight=campaign.now)
        values = rule(campaign, player.side, {key: given[key] for key in keys if key != "seen"})
        values["date"] = campaign.now.date
        if (replaced := replaced_entry(log, action, values)) is None:
            # Short of a correction, the rules allow each action once, so a full log can take it.
            log.record_ending(action, **values)
        elif given["seen"] is None or values != replaced.values:
            _check_seen(log, replaced, given["seen"])
            log.record(action, **values)


def undo(player: CampaignPlayer, number: int | None = None) -> None:
    with _acting(player) as log:
        log.undo(number, _("That is no longer the entry to undo, so nothing was changed."))


def redo(player: CampaignPlayer, number: int | None = None) -> None:
    with _acting(player) as log:
        log.redo(number, _("That is no longer the entry to redo, so nothing was changed."))


@contextmanager
def _acting(player: CampaignPlayer) -> Iterator[LogWriter]:
    """Numbers the public entries alone, as gaps would count the changes to a secret purchase."""
    with player.acting() as log:
        log.number = log.latest.number + 1 if log.latest else 1
        yield log


@contextmanager
def _purchasing(player: CampaignPlayer, date: str = "") -> Iterator[Campaign]:
    """A purchase is secret, so its entry in the log is private. Like any entry, it ends redo."""
    with player.acting() as log:
        campaign = player.game.campaign
        _check_date(campaign, date)
        if player.side in campaign.now.ready:
            raise ConflictError(_("Your side has set up. Undo that to change the purchase."))
        yield campaign
        log.record_private("purchase")


def _unit_meant(force: CampaignForce, data: Values) -> str:
    """A removed unit's id is used again, so a page also says which `group` it showed there."""
    unit: str = data.get("unit", "")
    group = data.pop("group", None)
    for line in force.purchase.bought:
        if line.unit == unit:
            message = _("The purchase has changed since then, so nothing more was changed.")
            refuse_if_stale(group, line.group, message)
    return unit


def _changed_orders(force: CampaignForce, data: Values) -> Values:
    id = _unit_meant(force, data)
    if not (found := next((each for each in force.units if each.unit.id == id), None)):
        raise StaleError(_("That group is no longer in your force, so nothing was changed."))
    unit, orders = found.unit, found.orders
    kept = {"area": orders.area, "start": orders.start, "held": min(orders.held, unit.b1_bis)}
    changed: Values = validated(StonneRetainedSerializer, kept | data, units={id: unit})
    return changed


def _check_seen(log: ActionLog, replaced: LogEntry, seen: int | None) -> None:
    """`seen` is the last entry that the player had seen on filling in the form."""
    if seen is None:
        return
    then = ActionLog([entry._asdict() for entry in log.public if entry.number <= seen])
    if replaced != replaced_entry(then, replaced.action, replaced.values):
        text = _("Not saved, as the {side} side has meanwhile entered this: “{entry}”.")
        raise StaleError(text.format(side=SIDES[replaced.by], entry=describe(replaced)))


def _save_draft(campaign: Campaign, side: str, purchase: Purchase) -> None:
    if purchase != campaign.now.forces[side].purchase:
        drafts = [*(campaign.drafts(side) or [asdict(Purchase())]), asdict(purchase)]
        campaign.document["purchases"][campaign.draft_key(side)] = drafts[-MAX_DRAFTS:]


def _check_date(campaign: Campaign, date: str) -> None:
    """A page left open must not write into another firefight."""
    message = _("The campaign is now at {date}, so nothing was changed.", date=campaign.now.date)
    refuse_if_stale(rules.parse_date(date) or date or None, campaign.now.date, message)


def _check_history_fits(campaign: Campaign, chart: Chart) -> None:
    """Only what both sides have seen is named, so a refusal gives no purchase away."""
    old, new = ([row.date for row in each.firefights] for each in (campaign.chart, chart))
    for firefight, date in zip_longest(campaign.firefights, new[: len(campaign.firefights)]):
        # A date may be corrected, but not handed to another firefight.
        moved = date != firefight.date and (date in old or firefight.date in new)
        if date is None or (moved and firefight.ready):
            message = _("{date} has begun, so it must keep its place.", date=firefight.date)
            raise ConflictError(message)
        for force in firefight.seen_by(""):
            for group in (deployment.unit.group for deployment in force.units):
                if group.id not in chart.groups_of(force.side):
                    text = _(
                        "{group} set up on {date}, so it must stay listed. "
                        "To rename it, edit its row in the form."
                    )
                    raise ConflictError(text.format(group=group.name, date=firefight.date))
