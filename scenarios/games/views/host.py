"""The host's pages: setting up a game, and handing out its links."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armies.catalogue import current_rulebook
from armies.common.decorators import no_store
from armies.services import rates
from armies.web.visitors import Visitor

from ...models import Game
from ...multiplayer.views import host_context, hosted_game
from .. import services
from ..forms import GameForm
from ..state import GameState

PAGE_SIZE = 10


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor, posted = Visitor(request), request.POST if request.method == "POST" else None
    rates.spend(request, rates.GENERATING, when="ready" in request.POST)
    form = GameForm(current_rulebook(), posted, initial=request.GET.dict())
    if form.is_valid():
        scenario, points = form.cleaned_data["scenario"], form.cleaned_data["points"]
        rates.spend(request, rates.CREATING)
        game = services.create(
            form.rulebook, visitor.get_or_create_owner(), scenario, points, form.forces
        )
        return visitor.set_cookie(redirect(game))
    own = Game.objects.filter(owner=visitor.owner).order_by("-created")
    page = Paginator(own, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "states": [GameState(game) for game in page]}
    return render(request, "games/index.html", context, status=400 if form.is_bound else 200)


@require_safe
@no_store
def host(request: HttpRequest, id: UUID) -> HttpResponse:
    state = GameState(hosted_game(request, services.LINKS, id))
    context = host_context(services.LINKS, state.game) | {"state": state, "title": state.rules.name}
    return render(request, "games/host.html", context)
