"""The host's pages: setting up a battle, and handing out its links."""

from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armies.common.decorators import no_store
from armies.engine.document import limits
from armies.services import rates
from armies.web.visitors import Visitor
from scenarios.multiplayer.views import hosted

from .. import services
from ..core.table import Table
from ..models import Battle

PAGE = 10


class BattleForm(forms.Form):
    name = forms.CharField(
        max_length=limits.NAME, required=False, label="Name (optional)", label_suffix=""
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def front(request: HttpRequest) -> HttpResponse:
    visitor, form = Visitor(request), BattleForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        rates.spend(request, rates.CREATING)
        battle = services.create(visitor.claim(), form.cleaned_data["name"])
        return visitor.remember(redirect(battle))
    own = Battle.objects.filter(owner=visitor.owner).defer("document").order_by("-created")
    page = Paginator(own, PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "boxes": Table().boxes}
    return render(request, "dinant/front.html", context, status=400 if form.is_bound else 200)


@require_safe
@no_store
def host(request: HttpRequest, id: UUID) -> HttpResponse:
    battle = hosted(request, services.SEATING, id)
    context = {"battle": battle, "paths": services.SEATING.paths(battle)}
    return render(request, "dinant/host.html", context)
