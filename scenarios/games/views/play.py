"""What a game's link opens: the set-up, then the score, then the result."""

from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from armies.engine.document import DocumentError
from armies.engine.document.fields import Fields
from armies.engine.document.limits import POINTS
from armies.services.revisions import ConflictError
from armies.web.visitors import Visitor

from ...models import Game
from ...multiplayer import SPECTATOR, Seat
from ...multiplayer.views import seated
from .. import services
from ..scoreboard import lobby, scoreboard
from ..services import SEATING
from ..state import GameState

NOT_OF_THE_MARK = ("csrfmiddlewaretoken", "do", "click")


@require_safe
@seated(SEATING)
def play(request: HttpRequest, seat: Seat[Game]) -> HttpResponse:
    context = _context(request, seat, GameState(seat.game))
    context["watch"] = SEATING.path(seat.game, SPECTATOR)
    return render(request, "games/play.html", context)


@require_safe
@seated(SEATING)
def poll(request: HttpRequest, seat: Seat[Game]) -> HttpResponse:
    table = GameState(seat.game)
    if request.GET.get("version") == table.version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "games/live.html", _context(request, seat, table, swap=True))


@require_POST
@seated(SEATING, changes=True)
def tap(request: HttpRequest, seat: Seat[Game]) -> HttpResponse:
    posted, error = request.POST.dict(), ""
    do, click = posted.get("do"), posted.get("click", "")
    try:
        if do == "start":
            services.start(seat.game, posted.get("seen"))
        elif do == "undo":
            services.undo(seat.game, Fields().number(posted.get("number"), "", POINTS) or 0, click)
        else:
            fields = {key: value for key, value in posted.items() if key not in NOT_OF_THE_MARK}
            services.mark(seat.game, seat.side, {"type": do, **fields}, click)
    except (ConflictError, DocumentError) as refusal:
        error = str(refusal)
    context = _context(request, seat, GameState(seat.game), swap=True, error=error)
    return render(request, "games/live.html", context, status=422 if error else 200)


@require_safe
@seated(SEATING)
def roster(request: HttpRequest, seat: Seat[Game], side: str) -> HttpResponse:
    if (army := GameState(seat.game).armies.get(side)) is None:
        raise Http404
    return render(request, "games/roster.html", {"seat": seat, "roster": army.roster})


def _context(
    request: HttpRequest, seat: Seat[Game], table: GameState, **more: Any
) -> dict[str, Any]:
    board = scoreboard(table) if table.started else lobby(table, seat.side, Visitor(request).owner)
    return {"seat": seat, "table": table, "board": board, **more}
