"""An owner's forces: the list, and copying, deleting and restoring one."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ..catalogue import current_rulebook
from ..engine.evaluate import evaluate
from ..roster import build_roster
from ..services import forces, rates
from ..web.summaries import ForceSummary
from ..web.visitors import Visitor, own_force

PAGE = 20


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor, rulebook = Visitor(request), current_rulebook()
    query, deleted = request.GET.get("q", ""), "deleted" in request.GET
    found = forces.search(rulebook, visitor.owner, query, deleted)
    page = Paginator(found, PAGE).get_page(request.GET.get("page"))
    context = {
        "query": query,
        "deleted": deleted,
        "page": page,
        "forces": [ForceSummary.of(rulebook, saved) for saved in page],
    }
    return visitor.remember(render(request, "forces/index.html", context))


@require_safe
@never_cache
def roster(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id)
    roster = build_roster(evaluate(current_rulebook(), saved.force))
    return render(request, "forces/roster.html", {"saved": saved, "roster": roster})


@require_POST
def copy(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id)
    rates.spend(request, rates.CREATING)
    messages.success(request, f"This is your copy of {saved.force.title}.")
    return redirect(forces.copy(saved.owner, saved.force))


@require_POST
def delete(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id)
    forces.delete(saved)
    messages.success(request, f"Deleted {saved.force.title}.", extra_tags=str(saved.pk))
    return redirect("forces")


@require_POST
def restore(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id, deleted=True)
    forces.restore(saved)
    messages.success(request, f"Restored {saved.force.title}.")
    return redirect("forces")
