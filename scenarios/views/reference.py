"""The reference: everything in the catalogue, to browse or search."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.catalogue import current_rulebook
from armies.engine.fact_sources import FACT_SOURCES, NOT_CHECKED

from ..reference import ARTICLES, SECTIONS, find, index_of

MAX_RESULTS = 40


@require_safe
def search(request: HttpRequest, section: str = "") -> HttpResponse:
    """The contents, one section's list, or whatever in either matches `q`."""
    if section and section not in SECTIONS:
        raise Http404
    index, query = index_of(current_rulebook()), request.GET.get("q", "").strip()
    items = [
        item for name, named in index.items() if section in ("", name) for item in named.values()
    ]
    found = find(items, query) if query else items
    context = {
        "section": SECTIONS.get(section),
        "contents": [(SECTIONS[name], len(index[name])) for name in SECTIONS],
        "not_checked": NOT_CHECKED,
        "sources": FACT_SOURCES.values(),
        "query": query,
        "count": len(found),
        "items": found[:MAX_RESULTS] if query else found,
    }
    return render(request, "reference/search.html", context)


@require_safe
def article(request: HttpRequest, section: str, slug: str) -> HttpResponse:
    rulebook = current_rulebook()
    item = index_of(rulebook)[section].get(slug) if section in SECTIONS else None
    if not item:
        raise Http404
    context = {"section": SECTIONS[section], "item": item, **ARTICLES[section](rulebook, slug)}
    return render(request, f"reference/{section}.html", context)
