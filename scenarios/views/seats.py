"""Who is at the table: a game's link gives its holder a seat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from armies.views.sharing import View, secret

from ..models import Game
from ..services import games


@dataclass(frozen=True, slots=True)
class Seat:
    """A spectator has no `side`."""

    game: Game
    token: str
    side: str

    def get_absolute_url(self) -> str:
        return reverse("play", args=[self.token])


def seated(changes: bool = False) -> Callable[[View], View]:
    """Gives the view a Seat for its `token`. A view that `changes` the game needs a side's."""

    def decorate(view: View) -> View:
        @wraps(view)
        def with_seat(request: HttpRequest, token: str, **arguments: Any) -> HttpResponse:
            if (found := games.find(token)) is None:
                return render(request, "games/refused.html", status=404)
            game, seat = found
            if changes and seat == games.SPECTATOR:
                return render(request, "games/refused.html", {"spectator": True}, status=403)
            side = "" if seat == games.SPECTATOR else seat
            return view(request, Seat(game, token, side), **arguments)

        return secret(with_seat)

    return decorate
