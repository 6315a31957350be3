"""What a campaign's link opens."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from armies.engine.document import DocumentError, Fault, limits
from armies.services.revisions import ConflictError
from scenarios.multiplayer import Seat
from scenarios.multiplayer.views import seated

from .. import services
from ..board import Board
from ..core.purchases import EDITS
from ..core.reading import Reader
from ..models import SavedCampaign
from ..services import SEATING

NOT_OF_THE_ENTRY = ("csrfmiddlewaretoken", "form")


@require_safe
@seated(SEATING)
def play(request: HttpRequest, seat: Seat[SavedCampaign], number: int = 0) -> HttpResponse:
    return render(request, "stonne/play.html", {"seat": seat, "board": _board(seat, number)})


@require_safe
@seated(SEATING)
def poll(request: HttpRequest, seat: Seat[SavedCampaign]) -> HttpResponse:
    board = _board(seat)
    if request.GET.get("version") == board.version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "stonne/live.html", {"seat": seat, "board": board})


@require_safe
@seated(SEATING)
def order_of_battle(request: HttpRequest, seat: Seat[SavedCampaign], number: int) -> HttpResponse:
    return render(request, "stonne/order.html", {"seat": seat, "board": _board(seat, number)})


@require_POST
@seated(SEATING, changes=True)
def act(request: HttpRequest, seat: Seat[SavedCampaign]) -> HttpResponse:
    typed = {key: str(value) for key, value in request.POST.dict().items()}
    faults: tuple[Fault, ...] = ()
    try:
        _do(seat, {key: value for key, value in typed.items() if key not in NOT_OF_THE_ENTRY})
    except DocumentError as error:
        faults = error.faults
    except ConflictError as error:
        faults = (Fault("", str(error)),)
    by_htmx = "HX-Request" in request.headers
    if not (faults or by_htmx):
        return redirect(seat)
    campaign = seat.game.campaign
    board = Board(campaign, campaign.now, seat.side, typed if faults else {}, faults)
    template = "stonne/live.html" if by_htmx else "stonne/play.html"
    return render(request, template, {"seat": seat, "board": board}, status=422 if faults else 200)


def _do(seat: Seat[SavedCampaign], posted: dict[str, str]) -> None:
    kind = posted.get("type")
    if kind in EDITS:
        services.change_purchase(seat.game, seat.side, posted)
    elif kind == "undo-purchase":
        services.undo_purchase(seat.game, seat.side, posted.get("firefight", ""))
    elif kind in ("undo", "redo"):
        move = services.undo if kind == "undo" else services.redo
        move(seat.game, Reader().count(posted.get("number"), "number", limits.POINTS))
    else:
        services.enter(seat.game, seat.side, posted)


def _board(seat: Seat[SavedCampaign], number: int = 0) -> Board:
    """Firefight 0 is the present one."""
    campaign = seat.game.campaign
    if number > len(campaign.firefights):
        raise Http404
    return Board(campaign, campaign.firefights[number - 1], seat.side)
