"""A force's read-only link: the owner's page for it, and what it opens."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from ..catalogue import current_rulebook
from ..common.decorators import no_store
from ..engine.evaluate import evaluate
from ..engine.translation import gettext as _
from ..models import SavedForce
from ..roster import build_roster
from ..services import forces, links, rates
from ..web.visitors import Visitor, own_force
from .forces import redirect_to_copy


def dead_link(request: HttpRequest) -> HttpResponse:
    """The same page whatever the cause, so that it tells a stranger nothing."""
    return render(request, "sharing/dead_link.html", status=404)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def share(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id)
    if request.method == "POST":
        links.make(saved.pk, links.READ)
        return redirect("share", saved.pk)
    token = links.find(saved.pk, links.READ)
    path = reverse("shared", args=[token]) if token else None
    context = {
        "saved": saved,
        "title": forces.title_of(saved),
        "side": saved.force.side,
        "path": path,
    }
    return render(request, "sharing/share.html", context)


@require_POST
def revoke(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = own_force(request, id)
    links.revoke(saved.pk, links.READ)
    messages.success(request, _("The link is revoked, and no longer opens this force."))
    return redirect("share", saved.pk)


@require_safe
@no_store
def shared(request: HttpRequest, token: str) -> HttpResponse:
    saved = linked_force(token)
    if saved is None:
        return dead_link(request)
    verdict = evaluate(current_rulebook(), saved.force)
    roster, side = build_roster(verdict), verdict.resolved.side
    context = {"roster": roster, "side_name": side.name, "token": token, "updated": saved.updated}
    return render(request, "sharing/shared.html", context)


@require_POST
@no_store
def copy(request: HttpRequest, token: str) -> HttpResponse:
    saved = linked_force(token)
    if saved is None:
        return dead_link(request)
    rates.spend(request, rates.CREATING)
    visitor = Visitor(request)
    return visitor.set_cookie(redirect_to_copy(request, saved, visitor.get_or_create_owner()))


def linked_force(token: str) -> SavedForce | None:
    link = links.resolve(token, links.READ)
    return SavedForce.objects.filter(pk=link.subject, deleted=None).first() if link else None
