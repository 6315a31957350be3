"""A page for each scenario, and its map."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from ..briefing import Brief, brief_of
from ..maps import map_svg


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return redirect(f"{reverse('home')}#scenarios")


@require_safe
def scenario(request: HttpRequest, slug: str) -> HttpResponse:
    brief = _brief(slug)
    return render(request, "scenarios/brief.html", {"brief": brief, "map": map_svg(brief.layout)})


@require_safe
def map_image(request: HttpRequest, slug: str) -> HttpResponse:
    if not (svg := map_svg(_brief(slug).layout)):
        raise Http404
    return HttpResponse(svg, content_type="image/svg+xml; charset=utf-8")


def _brief(slug: str) -> Brief:
    if not (brief := brief_of(slug)):
        raise Http404
    return brief
