"""The builder: the page, and the one route that every click posts to."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ..builder.screen import Screen
from ..catalogue import current_rulebook
from ..services import rates
from ..services.following import following
from ..web.visitors import own_force


@require_safe
@never_cache
def builder(request: HttpRequest, id: UUID) -> HttpResponse:
    screen = Screen(current_rulebook(), own_force(request, id), request.GET.get("panel", ""))
    return render(request, "builder/page.html", {"screen": screen})


@require_safe
@never_cache
def game(request: HttpRequest, id: UUID) -> HttpResponse:
    """An open builder polls this for a word that changes when the force's game does."""
    found = following(own_force(request, id))
    return HttpResponse(found.key if found else "", content_type="text/plain")


@require_POST
def click(request: HttpRequest, id: UUID) -> HttpResponse:
    shown, query = request.POST.get("shown", ""), request.POST.get("query", "")
    screen = Screen(current_rulebook(), own_force(request, id), shown, query)
    rates.spend(request, rates.GENERATING, when=request.POST.get("do") in ("complete", "swap"))
    reply = screen.click(request.POST.dict())
    context = {"screen": screen, "reply": reply}
    return render(request, "builder/reply.html", context, status=reply.status)
