from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from armies.engine.document import DocumentError
from armies.roster.layout import read_layout
from armies.services import rates

from ..models import Game
from ..pack import pack_download
from ..seating import Seat
from ..seating.pages import seated
from ..services.games import SEATING
from ..table import Table


@require_safe
@seated(SEATING)
def pack(request: HttpRequest, seat: Seat[Game]) -> HttpResponse:
    try:
        layout = read_layout(request.GET.get("paper"), parts=())
        rates.spend(request, rates.PDFS)
        return pack_download(Table(seat.game), layout.paper)
    except DocumentError as error:
        messages.error(request, error.faults[0].message)
        return redirect(seat)
