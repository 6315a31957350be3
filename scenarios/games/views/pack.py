from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from armies.engine.document import DocumentError
from armies.roster.layout import read_print_options
from armies.services import rates

from ...models import Game
from ...multiplayer import Seat
from ...multiplayer.views import seated
from ..pack import pack_download
from ..services import SEATING
from ..state import GameState


@require_safe
@seated(SEATING)
def pack(request: HttpRequest, seat: Seat[Game]) -> HttpResponse:
    try:
        layout = read_print_options(request.GET.get("paper"), parts=())
        rates.spend(request, rates.PDFS)
        return pack_download(GameState(seat.game), layout.paper)
    except DocumentError as error:
        messages.error(request, error.faults[0].message)
        return redirect(seat)
