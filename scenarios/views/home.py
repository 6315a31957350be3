"""The home page, and the briefs and maps that it leads to."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armies.catalogue import current_rulebook
from armies.engine.selector_groups import is_generic, is_theatre
from armies.services.finding import find_forces
from armies.web.summaries import ForceSummary
from armies.web.visitors import Visitor

from ..briefing import Brief, brief_of
from ..games.listing import listed_games
from ..games.services.participants import games_of
from ..maps import map_svg
from ..maps.thumbnails import thumbnails_of
from ..models import Scenario
from .styles import caching

MAX_RECENT_FORCES = 3
MAX_RECENT_GAMES = 2
SVG = "image/svg+xml; charset=utf-8"


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    visitor, rulebook = Visitor(request), current_rulebook()
    recent = find_forces(rulebook, visitor.owner)[:MAX_RECENT_FORCES]
    thumbnails = thumbnails_of(rulebook)
    free_play = [
        (rulebook.side(side), [rulebook.selectors[s] for s in rulebook.terms[None, side].platoons])
        for side in rulebook.sides_of(None)
    ]
    context = {
        "scenarios": [
            (
                scenario.translated(rulebook.dictionary),
                thumbnails.get(scenario.slug),
                [(rulebook.side(terms.side), terms.bonus) for terms in scenario.sides],
            )
            for scenario in Scenario.objects.with_sides()
        ],
        "free_play": [side for side, own in free_play if not all(each.army for each in own)],
        "armies": [
            (side, next(filter(is_generic, own), None), sum(map(is_theatre, own)))
            for side, own in free_play
            if any(each.army for each in own)
        ],
        "forces": [ForceSummary.of(rulebook, saved) for saved in recent],
        "games": listed_games(visitor.owner, games_of(visitor.owner)[:MAX_RECENT_GAMES]),
    }
    return visitor.set_cookie(render(request, "scenarios/home.html", context))


@require_safe
def more_games(request: HttpRequest) -> HttpResponse:
    return render(request, "scenarios/more_games.html")


@require_safe
def scenarios(request: HttpRequest) -> HttpResponse:
    return redirect(f"{reverse('home')}#scenarios")


@require_safe
def scenario(request: HttpRequest, slug: str) -> HttpResponse:
    brief = _brief(slug)
    return render(request, "scenarios/brief.html", {"brief": brief, "map": map_svg(brief.layout)})


@require_safe
def map_image(request: HttpRequest, slug: str) -> HttpResponse:
    if not (svg := map_svg(_brief(slug).layout)):
        raise Http404
    return HttpResponse(svg, content_type=SVG)


@require_safe
def map_thumbnail(request: HttpRequest, slug: str) -> HttpResponse:
    if not (thumbnail := thumbnails_of(current_rulebook()).get(slug)):
        raise Http404
    svg = thumbnail.dark if "dark" in request.GET else thumbnail.light
    return HttpResponse(svg, SVG, headers=caching(request, thumbnail.version))


def _brief(slug: str) -> Brief:
    if not (brief := brief_of(slug)):
        raise Http404
    return brief
