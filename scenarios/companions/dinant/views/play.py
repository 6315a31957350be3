"""What a battle's link opens. Either side's link makes any move, so one device serves both."""

from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from armies.engine.document import DocumentError, Fault
from armies.engine.document.fields import Fields
from armies.engine.vocabulary import SIDES
from armies.services.revisions import ConflictError
from scenarios.multiplayer import Seat
from scenarios.multiplayer.views import seated

from .. import services
from ..core import figures
from ..core.combat import KINDS, ROLLS
from ..core.moves import LARGEST_NUMBER
from ..core.reading import MOST_UNITS, read_combat
from ..core.table import Table
from ..entry import STACKS, Entry
from ..models import Battle
from ..services import SEATING

CHOICES = {
    "figures": figures,
    "kinds": KINDS,
    "rolls": ROLLS,
    "rows": range(MOST_UNITS),
    "sides": SIDES,
    "stacks": STACKS,
}
ON_A_REVISION = {"settle": services.settle, "call-off": services.call_off, "undo": services.undo}


@require_safe
@seated(SEATING)
def play(request: HttpRequest, seat: Seat[Battle]) -> HttpResponse:
    entries = {"combat": Entry()} if "new" in request.GET else {}
    return render(request, "dinant/play.html", _context(seat, **entries))


@require_safe
@seated(SEATING)
def poll(request: HttpRequest, seat: Seat[Battle]) -> HttpResponse:
    if request.GET.get("revision") == str(seat.game.revision):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "dinant/live.html", _context(seat) | {"swap": True})


@require_safe
@seated(SEATING)
def odds(request: HttpRequest, seat: Seat[Battle]) -> HttpResponse:
    return render(request, "dinant/odds.html", _odds(seat.game.table, Entry(request.GET)))


@require_POST
@seated(SEATING, changes=True)
def move(request: HttpRequest, seat: Seat[Battle]) -> HttpResponse:
    entry, do = Entry(request.POST), request.POST.get("do", "")
    try:
        _make(seat.game, seat.side, do, entry)
    except DocumentError as error:
        entry.refuse(*error.faults)
    except ConflictError as error:
        entry.refuse(Fault("", str(error)))
    form = {"fight": "combat", "bands": "bands", "share": "sharing"}.get(do, "refused")
    context = _context(seat, **({form: entry} if entry.faults else {}))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if entry.faults else HTTPStatus.OK
    if request.headers.get("HX-Request"):
        context |= {"swap": True, "fought": do == "fight"}
        return render(request, "dinant/reply.html", context, status=status)
    if entry.faults:
        return render(request, "dinant/play.html", context, status=status)
    return redirect(seat)


def _make(battle: Battle, side: str, do: str, entry: Entry) -> None:
    if do == "fight":
        # The page has a die for every roll that a combat might need.
        combat, read = entry.combat(), Fields()
        entered = read_combat(read, combat)
        read.finish()
        dice = entry.dice([shot.roll for shot in entered.shots])
        services.fight(battle, side, combat | {"dice": dice})
    elif do == "bands":
        services.set_bands(battle, side, entry.bands())
    elif do == "superiority":
        services.play_superiority(battle, side, entry.part("", "roll"))
    elif do == "reveal":
        services.reveal(battle, side, entry.part("", "chit", "reason"))
    elif do == "share":
        services.share(battle, side, entry.sharing())
    elif do in ON_A_REVISION:
        revision = Fields().number(entry.typed.get("revision"), "", LARGEST_NUMBER)
        ON_A_REVISION[do](battle, side, revision or 0)
    else:
        raise DocumentError(Fault("", "That is not a move. Reload the page."))


def _context(seat: Seat[Battle], **entries: Entry) -> dict[str, Any]:
    """A form that was refused keeps its entry. The others show the battle's own."""
    table = seat.game.table
    fought = asdict(table.fight.combat) if table.fight else {"side": seat.side}
    bands = asdict(table.bands) if table.bands else {}
    entries = {"combat": Entry.showing(fought), "bands": Entry.showing(bands), **entries}
    to_share = [str(chit.number) for chit in table.chits if chit.face]
    if "sharing" in entries and entries["sharing"].typed.get("chit") not in to_share:
        entries["refused"] = entries.pop("sharing")
    context = {"seat": seat, "battle": seat.game, "table": table}
    return context | CHOICES | entries | _odds(table, entries["combat"])


def _odds(table: Table, entry: Entry) -> dict[str, Any]:
    if not all(entry.rows(role) for role in STACKS):
        return {}
    try:
        return {"odds": table.odds(entry.combat())}
    except DocumentError as error:
        unfinished = Entry(entry.typed)
        unfinished.refuse(*error.faults)
        return {"unfinished": unfinished}
