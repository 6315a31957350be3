"""The only code that writes a campaign."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import zip_longest
from typing import Any

from django.db import transaction

from armies.models import Owner
from armies.services.revisions import ConflictError, changing

from ...multiplayer import Seating
from .core.campaign import Campaign, new_document
from .core.chart import Chart
from .core.entries import OutOfTurnError, check_firefight, read_entry
from .core.force import Purchase
from .core.purchases import edit_purchase, read_purchase
from .models import SavedCampaign

SEATING = Seating(SavedCampaign, "stonne", page="stonne-play")
USUAL_NAME = "Stonne 1940"
MOST_ENTRIES = 5_000
DRAFTS_KEPT = 30


@transaction.atomic
def create(owner: Owner, name: str, chart: Chart) -> SavedCampaign:
    document = new_document(name.strip() or USUAL_NAME, chart)
    saved = SavedCampaign.objects.create(owner=owner, document=document)
    SEATING.paths(saved)
    return saved


def correct_chart(saved: SavedCampaign, chart: Chart, name: str = "") -> None:
    """Prices and verdicts follow the new chart. The old one is kept, in case this was a slip."""
    with _changing(saved) as campaign:
        _check_history_fits(campaign, chart)
        saved.document["name"] = name.strip() or campaign.name
        if chart != campaign.chart:
            charts = {"chart": chart.as_json(), "earlier_chart": campaign.chart.as_json()}
            saved.document.update(charts, undone=[])


def replace_purchase(saved: SavedCampaign, side: str, data: Any) -> None:
    _buy(saved, side, "", lambda campaign: read_purchase(campaign, side, data))


def change_purchase(saved: SavedCampaign, side: str, edit: dict[str, str]) -> None:
    date = edit.get("firefight", "")
    _buy(saved, side, date, lambda campaign: edit_purchase(campaign, side, edit))


def undo_purchase(saved: SavedCampaign, side: str, date: str = "") -> None:
    with _buying(saved, side, date) as campaign:
        if len(drafts := campaign.drafts(side)) < 2:
            raise ConflictError("There is no change to this purchase to undo.")
        drafts.pop()


def enter(saved: SavedCampaign, side: str, data: Any) -> None:
    with _changing(saved) as campaign:
        entry = read_entry(campaign, side, data)
        if len(saved.document["entries"]) >= MOST_ENTRIES:
            raise ConflictError(f"A campaign holds at most {MOST_ENTRIES:,} entries.")
        # The revision never repeats, so an undone entry's number is never given again.
        saved.document["entries"].append({**entry, "number": saved.revision})
        saved.document["undone"] = []


def undo(saved: SavedCampaign, number: int | None = None) -> None:
    """Takes back the last entry. With `number`, only if that is still the last."""
    _move(saved, "entries", "undone", number, "undo")


def redo(saved: SavedCampaign, number: int | None = None) -> None:
    _move(saved, "undone", "entries", number, "redo")


def _move(saved: SavedCampaign, source: str, target: str, number: int | None, verb: str) -> None:
    with changing(saved):
        if not (entries := saved.document[source]):
            raise ConflictError(f"There is nothing to {verb}.")
        if number not in (None, entries[-1]["number"]):
            raise ConflictError(f"That is no longer the entry to {verb}, so nothing was changed.")
        saved.document[target].append(entries.pop())


def _buy(saved: SavedCampaign, side: str, date: str, make: Callable[[Campaign], Purchase]) -> None:
    with _buying(saved, side, date) as campaign:
        if (purchase := make(campaign)) != campaign.now.forces[side].purchase:
            drafts = [*(campaign.drafts(side) or [asdict(Purchase())]), asdict(purchase)]
            saved.document["purchases"][campaign.draft_key(side)] = drafts[-DRAFTS_KEPT:]


@contextmanager
def _buying(saved: SavedCampaign, side: str, date: str) -> Iterator[Campaign]:
    with _changing(saved) as campaign:
        check_firefight(campaign, date)
        if side in campaign.now.ready:
            raise ConflictError("Your side has set up. Undo that to change the purchase.")
        yield campaign
        # What was undone was checked against the purchase as it stood.
        saved.document["undone"] = []


@contextmanager
def _changing(saved: SavedCampaign) -> Iterator[Campaign]:
    with changing(saved):
        try:
            yield saved.campaign
        except OutOfTurnError as error:
            raise ConflictError(str(error)) from None


def _check_history_fits(campaign: Campaign, chart: Chart) -> None:
    """Only what both sides have seen is named, so a refusal gives no purchase away."""
    old, new = ([row.date for row in each.firefights] for each in (campaign.chart, chart))
    for firefight, date in zip_longest(campaign.firefights, new[: len(campaign.firefights)]):
        # A date may be respelt, but not handed to another firefight.
        moved = date != firefight.date and (date in old or firefight.date in new)
        if date is None or (moved and firefight.ready):
            raise ConflictError(f"{firefight.date} has begun, so it must keep its place.")
        for force in firefight.seen_by(""):
            for group in (fielded.unit.group for fielded in force.units):
                if group.id not in chart.groups_of(force.side):
                    message = f"{group.name} set up on {firefight.date}, so it must stay listed."
                    raise ConflictError(f"{message} To rename it, edit its row in the form.")
