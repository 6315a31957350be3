"""The reference: everything in the catalogue, to browse or search."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.catalogue import current_rulebook
from armies.engine.fact_sources import FACT_SOURCES, NOT_CHECKED

from ..reference import ARTICLES, BY_ARMY, SECTIONS, army_names, find, index_of, listed

MAX_RESULTS = 40


@require_safe
def search(request: HttpRequest, section: str = "") -> HttpResponse:
    """The contents, one section's list, or whatever in either matches `q`.

    A list has what the supplement uses, or with `side`, what that side's army books have.
    """
    if section and section not in SECTIONS:
        raise Http404
    rulebook, query = current_rulebook(), request.GET.get("q", "").strip()
    index, armies = index_of(rulebook), army_names(rulebook)
    side = request.GET.get("side", "") if section in BY_ARMY else ""
    if side and side not in armies:
        raise Http404
    items = [
        item for name, named in index.items() if section in ("", name) for item in named.values()
    ]
    if query:
        found = find((item for item in items if not side or side in item.books), query)
    else:
        found = listed(rulebook, section, side) if section else []
    context = {
        "section": SECTIONS.get(section),
        "contents": [(SECTIONS[name], len(index[name])) for name in SECTIONS],
        "armies": armies if section in ("", *BY_ARMY) else {},
        "side": side,
        "copy_address": f"{request.path}?side={side}" if side else "",
        "side_name": armies.get(side),
        "army_sections": [SECTIONS[name] for name in BY_ARMY],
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
