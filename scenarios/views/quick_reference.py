"""The quick reference as a page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.catalogue import current_rulebook
from armies.roster.quick_reference import quick_reference


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """With no `scenario`, the terrain rules are free play's."""
    rulebook, scenario = current_rulebook(), request.GET.get("scenario") or None
    if scenario and scenario not in rulebook.scenarios:
        raise Http404
    context = {
        "sheet": quick_reference(rulebook, scenario),
        "scenario": scenario,
        "scenarios": rulebook.scenarios,
    }
    return render(request, "reference/quick.html", context)
