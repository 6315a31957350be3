"""The host's pages: setting up a battle, and handing out its links."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armies.common.decorators import no_store
from armies.services import rates
from armies.web.visitors import Visitor
from scenarios.multiplayer.views import host_context, hosted_game

from .. import services
from ..core.state import BattleState
from ..forms import BattleForm
from ..models import Battle

PAGE_SIZE = 10


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def battle_list(request: HttpRequest) -> HttpResponse:
    visitor, form = Visitor(request), BattleForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        rates.spend(request, rates.CREATING)
        battle = services.create(visitor.get_or_create_owner(), form.cleaned_data["name"])
        return visitor.set_cookie(redirect(battle))
    own = Battle.objects.filter(owner=visitor.owner).defer("document").order_by("-created")
    page = Paginator(own, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "boxes": BattleState().boxes}
    return render(request, "dinant/battle_list.html", context, status=400 if form.is_bound else 200)


@require_safe
@no_store
def battle_links(request: HttpRequest, id: UUID) -> HttpResponse:
    battle = hosted_game(request, services.LINKS, id)
    context = host_context(services.LINKS, battle) | {"title": str(battle)}
    return render(request, "dinant/host.html", context)
