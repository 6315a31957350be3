"""An owner's forces: the list, and copying, deleting and restoring one.

The list may be out of date, so its buttons work whether or not the force is deleted by now.
"""

from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ..catalogue import current_rulebook
from ..engine.evaluate import evaluate
from ..engine.translation import gettext as _, pgettext_lazy
from ..models import Owner, SavedForce
from ..roster import build_roster
from ..services import collections, forces, rates
from ..services.finding import find_forces
from ..web.summaries import ForceSummary
from ..web.visitors import Visitor, own_force

PAGE_SIZE = 20
DEFAULT_SORT = "date"
SORTS = {
    "date": pgettext_lazy("sort by", "Date"),
    "name": pgettext_lazy("sort by", "Name"),
    "points": pgettext_lazy("sort by", "Points"),
    "scenario": pgettext_lazy("sort by", "Scenario"),
}
LIST_PARAMETERS = ("q", "sort", "page", "deleted")


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor, rulebook = Visitor(request), current_rulebook()
    query, deleted = request.GET.get("q", ""), "deleted" in request.GET
    sort = request.GET.get("sort", "")
    found = find_forces(rulebook, visitor.owner, query, deleted, sort)
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "query": query,
        "deleted": deleted,
        "sorts": SORTS,
        "sort": sort if sort in SORTS else DEFAULT_SORT,
        "list_query": _list_query(request),
        "page": page,
        "forces": [ForceSummary.of(rulebook, saved) for saved in page],
    }
    return visitor.set_cookie(render(request, "forces/index.html", context))


@require_safe
@never_cache
def roster(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id)
    verdict = evaluate(current_rulebook(), saved.force)
    roster = build_roster(verdict, collections.in_use(saved.owner))
    return render(request, "forces/roster.html", {"saved": saved, "roster": roster})


@require_POST
def copy(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id, or_deleted=True)
    rates.spend(request, rates.CREATING)
    return redirect_to_copy(request, saved, saved.owner)


def redirect_to_copy(request: HttpRequest, saved: SavedForce, owner: Owner) -> HttpResponse:
    messages.success(request, _("This is your copy of {title}.", title=forces.title_of(saved)))
    return redirect(forces.copy(owner, saved))


@require_POST
def delete(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id, or_deleted=True)
    forces.delete(saved)
    # The list's Undo button takes the force's id from the tag.
    messages.success(request, _("Deleted {title}.", title=forces.title_of(saved)), str(saved.pk))
    return redirect(reverse("forces") + _list_query(request))


@require_POST
def restore(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id, or_deleted=True)
    forces.restore(saved)
    messages.success(request, _("Restored {title}.", title=forces.title_of(saved)))
    return redirect(reverse("forces") + _list_query(request))


def _list_query(request: HttpRequest) -> str:
    """The list's buttons carry its search, sort and page, to come back to them."""
    kept = {name: request.GET[name] for name in LIST_PARAMETERS if request.GET.get(name)}
    return f"?{urlencode(kept)}" if kept else ""
