"""The host's pages: setting up a game, and handing out its links."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armies.catalogue import current_rulebook
from armies.views.sharing import secret
from armies.views.visitors import Visitor

from ..forms import GameForm
from ..models import Game
from ..services import games
from ..table import Table

PAGE = 10


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor, posted = Visitor(request), request.POST if request.method == "POST" else None
    form = GameForm(current_rulebook(), posted, initial=request.GET.dict())
    if form.is_valid():
        scenario, points = form.cleaned_data["scenario"], form.cleaned_data["points"]
        game = games.create(visitor.claim(), scenario, points, form.forces)
        return visitor.remember(redirect(game))
    hosted = Game.objects.filter(owner=visitor.owner).order_by("-created")
    page = Paginator(hosted, PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "tables": [Table(game) for game in page]}
    return render(request, "games/index.html", context, status=400 if form.is_bound else 200)


@require_safe
@secret
def host(request: HttpRequest, id: UUID) -> HttpResponse:
    game = _own(request, id)
    context = {"table": Table(game), "tokens": games.tokens_of(game)}
    return render(request, "games/host.html", context)


@require_POST
def replace_link(request: HttpRequest, id: UUID, seat: str) -> HttpResponse:
    game = _own(request, id)
    if seat not in games.ROLES.values():
        raise Http404
    games.replace_link(game, seat)
    messages.success(request, f"The old {seat.title()} link no longer works. Send the new one.")
    return redirect(game)


@require_POST
def delete(request: HttpRequest, id: UUID) -> HttpResponse:
    games.delete(_own(request, id))
    messages.success(request, "The game is deleted, and its links no longer work.")
    return redirect("games")


def _own(request: HttpRequest, id: UUID) -> Game:
    return get_object_or_404(Game, pk=id, owner=Visitor(request).owner)
