"""Setting up a game: the list of games, and the host's pages."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from armies.catalogue import current_rulebook
from armies.common.conflicts import ConflictError
from armies.common.write_lock import optional_writes
from armies.engine.generator import NoLegalForceError
from armies.engine.translation import gettext as _
from armies.services import rates
from armies.services.completion import style_choices
from armies.web.visitors import Visitor

from ...models import Game
from ...multiplayer.links import Player
from ...multiplayer.views import PAGE_SIZE, hosted_unless_deleted
from ..forms import ChangeGameForm, GameForm
from ..listing import listed_games
from ..lobby import LobbySide
from ..services import participants, setup
from ..services.setup import LINKS
from ..state import GameState


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor, posted = Visitor(request), request.POST if request.method == "POST" else None
    rates.spend(request, rates.GENERATING, when="ready" in request.POST)
    form = GameForm(current_rulebook(), posted, initial=request.GET.dict())
    if form.is_valid():
        rates.spend(request, rates.CREATING)
        owner, details = visitor.get_or_create_owner(), form.cleaned_data
        game = setup.create(form.rulebook, owner, form.agreement, form.forces, details)
        return visitor.set_cookie(redirect(game))
    games = participants.games_of(visitor.owner)
    page = Paginator(games, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "games": listed_games(visitor.owner, page)}
    return render(request, "games/index.html", context, status=400 if form.is_bound else 200)


def host_context(game: Game) -> dict[str, Any]:
    state = GameState(game)
    return {"state": state, "title": state.title, "form": ChangeGameForm(state)}


@require_POST
def change(request: HttpRequest, id: UUID) -> HttpResponse:
    if (game := hosted_unless_deleted(request, LINKS, id)) is None:
        return redirect("games")
    form = ChangeGameForm(GameState(game), request.POST)
    if form.is_valid():
        try:
            setup.change(game, form.changes)
        except (ConflictError, NoLegalForceError) as error:
            form.add_error("points" if "points" in form.fields else None, str(error))
        else:
            messages.success(request, _("Saved."))
            return redirect(game)
    return render(request, "games/change.html", {"game": game, "form": form}, status=400)


def page_opened(request: HttpRequest, player: Player[Game], response: HttpResponse) -> None:
    """Whoever opens a side's link finds the game under Games. The page opens even if that fails."""
    if not player.side or request.method != "GET":
        return
    visitor = Visitor(request)
    if not participants.has_opened(visitor.owner, player):
        with optional_writes(), suppress(rates.RateLimitedError):
            rates.spend(request, rates.CREATING, when=visitor.owner is None)
            participants.add(visitor.get_or_create_owner(), player)
        visitor.set_cookie(response)


def lobby_context(request: HttpRequest, player: Player[Game], state: GameState) -> dict[str, Any]:
    owner = Visitor(request).owner
    agreement = state.agreement
    terms = state.rulebook.terms.get((agreement.scenario, agreement.fielded_by(player.side)))
    sides = [LobbySide(state, side, owner) for side in state.sides]
    return {"sides": sides, "styles": style_choices(terms) if terms else []}
