"""Starting a force for one side of a scenario, or of free play."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods

from ..catalogue import current_rulebook
from ..engine import labels, words
from ..forms import StartForm
from ..services import forces, rates
from ..services.completion import save_completed
from ..web.visitors import Visitor


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, side: str, scenario: str | None = None) -> HttpResponse:
    rulebook = current_rulebook()
    terms = rulebook.terms.get((scenario, side))
    if terms is None:
        raise Http404
    rates.spend(request, rates.GENERATING, when="style" in request.POST)
    form = StartForm(rulebook, terms, request.POST if request.method == "POST" else None)
    if form.is_valid():
        rates.spend(request, rates.CREATING)
        visitor = Visitor(request)
        saved = forces.start(visitor.get_or_create_owner(), form.force())
        if form.completed:
            save_completed(saved, form.completed, form.style)
            for note in form.completed.notes:
                messages.info(request, note)
        return visitor.set_cookie(redirect(saved))
    platoons = words.listed(
        format_html("{} × <b>{}</b>", words.limit(p.min, p.max), rulebook.selectors[slug].name)
        for slug, p in terms.platoons.items()
    )
    context = {
        "form": form,
        "terms": terms,
        "side": rulebook.side(side).name,
        "platoons": mark_safe(platoons),
        "styles": labels.STYLE_NAMES,
    }
    return render(request, "forces/start.html", context, status=400 if form.is_bound else 200)
