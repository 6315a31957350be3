"""“My collection”: the page, and the one route that every click on it posts to."""

from collections.abc import Container
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ...catalogue import current_rulebook
from ...common.conflicts import StaleError
from ...engine.collection.items import split
from ...engine.collection.wording import full_name, stand_in_sentence, total_of
from ...engine.document import DocumentError
from ...engine.document.errors import for_page
from ...engine.rulebook import Rulebook
from ...models import Owner
from ...services import collections
from ...services.finding import find_forces
from ...web.visitors import Visitor
from .clicks import ACTIONS, Click
from .listing import model_choices, search, sections, sort_key

MAX_FORCES = 100


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor, rulebook = Visitor(request), current_rulebook()
    forces = find_forces(rulebook, visitor.owner)[:MAX_FORCES]
    context = _context(rulebook, visitor.owner) | {
        "forces": [(saved.pk, rulebook.title_of(saved.force)) for saved in forces],
    }
    return visitor.set_cookie(render(request, "collection/page.html", context))


@require_POST
def click(request: HttpRequest) -> HttpResponse:
    """Any answer brings the page up to date. A click with no `do` only searches."""
    visitor, rulebook = Visitor(request), current_rulebook()
    action, status = ACTIONS.get(request.POST.get("do", "")), 200
    try:
        notice = action(Click(rulebook, visitor)) if action else ""
    except DocumentError as error:
        notice, status = for_page(error.faults[0].message), 422
    except StaleError as error:
        notice, status = str(error), 409
    query, unfolded = request.POST.get("q", "").strip(), request.POST.get("open", "").split()
    context = _context(rulebook, visitor.owner, query, unfolded)
    context |= {"reply": True, "notice": notice, "refused": status != 200}
    return visitor.set_cookie(render(request, "collection/reply.html", context, status=status))


def _context(
    rulebook: Rulebook, owner: Owner | None, query: str = "", unfolded: Container[str] = ()
) -> dict[str, Any]:
    saved = collections.saved_for(owner)
    collection = saved.collection
    models = [item for item in collection.counts if not split(item)[1]]
    named = [(str(full_name(rulebook, slug)), slug) for slug in sorted(models)]
    shown, more = sections(rulebook, collection, unfolded), 0
    armies = {section.army for section in shown if section.is_open}
    if query:
        open_first = sorted(shown, key=lambda section: section.army not in armies)
        shown, more = search(rulebook, open_first, query)
    return {
        "saved": saved,
        "total": total_of(collection.counts),
        "query": query,
        "sections": shown,
        "more_found": more,
        "units": model_choices(rulebook, armies),
        "models": sorted(named, key=lambda pair: sort_key(rulebook, pair[0])),
        "stand_ins": [
            (unit, stand_in_sentence(rulebook, unit, model), model in models)
            for unit, model in collection.counts_as.items()
        ],
    }
