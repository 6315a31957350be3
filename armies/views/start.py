"""Starting a force for one side of a scenario, or of free play."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods

from ..catalogue import current_rulebook
from ..engine import words
from ..engine.translation import gettext as _
from ..forms import StartForm
from ..services import collections, forces, rates
from ..services.completion import save_completed, style_choices
from ..web.visitors import Visitor


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, side: str, scenario: str | None = None) -> HttpResponse:
    rulebook = current_rulebook()
    terms = rulebook.terms.get((scenario, side))
    if terms is None:
        raise Http404
    rates.spend(request, rates.GENERATING, when="style" in request.POST)
    visitor, data, initial = Visitor(request), None, _asked_points(request)
    initial["selector"] = request.GET.get("selector")
    if switched := request.POST.get("collection"):
        if visitor.owner:
            collections.set_in_use(visitor.owner, switched == "on")
        # The page comes back as it was typed.
        initial = request.POST.dict()
    elif request.method == "POST":
        data = request.POST
    collection = collections.in_use(visitor.owner)
    form = StartForm(rulebook, terms, data, initial, collection)
    if form.is_valid():
        rates.spend(request, rates.CREATING)
        saved = forces.start(visitor.get_or_create_owner(), form.force())
        if form.completed:
            save_completed(saved, form.given, form.completed, form.style, is_new=True)
            if form.completed.notes:
                messages.info(request, " ".join(form.completed.notes), extra_tags="toast")
        return visitor.set_cookie(redirect(saved))
    platoons = words.listed(
        format_html("{} × <b>{}</b>", words.limit(p.min, p.max), rulebook.selectors[slug].name)
        for slug, p in terms.usual_platoons.items()
    )
    side_name = rulebook.side(side).name
    context = {
        "form": form,
        "terms": terms,
        "title": _("{scenario}, {side} side", scenario=terms.name, side=side_name),
        "kicker": _("A new {side} force", side=side_name),
        "platoons": mark_safe(platoons),
        "has_army_book": any(rulebook.selectors[slug].army for slug in terms.platoons),
        "styles": style_choices(terms),
        "in_use": bool(collection),
        "has_collection": bool(collection or collections.collection_of(visitor.owner).counts),
        "switched": bool(switched),
    }
    return render(request, "forces/start.html", context, status=400 if form.is_bound else 200)


def _asked_points(request: HttpRequest) -> dict[str, Any]:
    """A link may give `?points=`. Points that the form would refuse leave the usual ones."""
    try:
        return {"points": StartForm.base_fields["points"].clean(request.GET.get("points"))}
    except ValidationError:
        return {}
