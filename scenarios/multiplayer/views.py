"""Pages for any seated game: who may open them, and the host's hand on its links."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from armies.common.decorators import View, no_store
from armies.web.visitors import Visitor

from .links import SEATS, Seating, T


def seated(seating: Seating[Any], changes: bool = False) -> Callable[[View], View]:
    """Gives the view a Seat for its `token`. A view that `changes` the game needs a side's."""

    def decorate(view: View) -> View:
        @wraps(view)
        def with_seat(request: HttpRequest, token: str, **arguments: Any) -> HttpResponse:
            if (seat := seating.find(token)) is None:
                return render(request, "multiplayer/refused.html", status=404)
            if changes and not seat.side:
                return render(request, "multiplayer/refused.html", {"spectator": True}, status=403)
            return view(request, seat, **arguments)

        return no_store(with_seat)

    return decorate


def hosted(request: HttpRequest, seating: Seating[T], id: UUID) -> T:
    return get_object_or_404(seating.model, pk=id, owner=Visitor(request).owner)


@require_POST
def replace_link(request: HttpRequest, seating: Seating[Any], id: UUID, seat: str) -> HttpResponse:
    """Routed at `links/<seat>/` under the host's page."""
    game = hosted(request, seating, id)
    if seat not in SEATS:
        raise Http404
    seating.replace(game, seat)
    messages.success(request, f"The old {seat.title()} link no longer works. Send the new one.")
    return redirect(game)


@require_POST
def delete(request: HttpRequest, seating: Seating[Any], id: UUID, then: str) -> HttpResponse:
    """Routed at `delete/` under the host's page."""
    seating.delete(hosted(request, seating, id))
    messages.success(request, "It is deleted, and its links no longer work.")
    return redirect(then)
