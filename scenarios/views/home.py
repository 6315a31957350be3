from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armies.catalogue import current_rulebook
from armies.services import forces
from armies.web.summaries import ForceSummary
from armies.web.visitors import Visitor

from ..models import Scenario

MAX_RECENT_FORCES = 3


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    visitor, rulebook = Visitor(request), current_rulebook()
    recent = forces.search(rulebook, visitor.owner)[:MAX_RECENT_FORCES]
    context = {
        "scenarios": [
            (scenario, [(rulebook.side(terms.side), terms.bonus) for terms in scenario.sides])
            for scenario in Scenario.objects.with_sides()
        ],
        "free_play": [rulebook.side(slug) for slug in rulebook.sides_of(None)],
        "forces": [ForceSummary.of(rulebook, saved) for saved in recent],
    }
    return visitor.set_cookie(render(request, "scenarios/home.html", context))


@require_safe
def more_games(request: HttpRequest) -> HttpResponse:
    return render(request, "scenarios/more_games.html")
