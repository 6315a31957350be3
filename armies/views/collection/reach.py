"""“What can I field?”: how far the collection goes in each scenario, and in an army book."""

import json
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from ...catalogue import current_rulebook
from ...common import heavy
from ...engine import words
from ...engine.caching import edition_cache
from ...engine.catalogue import Side
from ...engine.collection import Collection
from ...engine.collection.document import read_stored_collection
from ...engine.collection.items import split
from ...engine.collection.wording import full_name, total_of
from ...engine.generator import NoLegalForceError, reach
from ...engine.rulebook import Rulebook
from ...engine.rules import Selector, Terms
from ...engine.selector_groups import is_generic
from ...engine.translation import Text
from ...services import collections, rates
from ...web.visitors import Visitor


@dataclass(frozen=True, slots=True)
class SideReach:
    """It has `points`, or else `lacks` something, or else the catalogue allows it no force."""

    side: Side
    terms: Terms
    points: int = 0
    agreed: int = 0
    lacks: tuple[Text, ...] = ()
    borrowed: int = 0
    # The generic platoon of an army book.
    selector: Selector | None = None


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    rulebook, saved = current_rulebook(), collections.saved_for(Visitor(request).owner)
    counts = saved.collection.counts
    rates.spend(request, rates.GENERATING, when=bool(counts))
    books, scenarios = _reaches(rulebook, json.dumps(saved.document)) if counts else ([], [])
    context = {
        "books": books,
        "scenarios": scenarios,
        "total": total_of(counts),
        "in_use": saved.in_use,
    }
    return render(request, "collection/reach.html", context)


@edition_cache(maxsize=32)
def _reaches(rulebook: Rulebook, document: str) -> tuple[list[SideReach], list[list[SideReach]]]:
    """Kept, as a player comes back to this page from each force that they start."""
    collection = read_stored_collection(json.loads(document))
    armies = {_army_of(rulebook, item) for item in collection.counts}
    books = [
        _side(rulebook, collection, None, selector.side, selector)
        for selector in _generic_platoons(rulebook, collection)
    ]
    sides = rulebook.campaign_sides
    if books and not any(armies.intersection(rulebook.side(side).armies) for side in sides):
        return books, []
    scenarios = [
        [_side(rulebook, collection, scenario, side) for side in rulebook.sides_of(scenario)]
        for scenario in rulebook.scenarios
    ]
    return books, sorted(scenarios, key=lambda sides: sides[0].terms.number)


def _generic_platoons(rulebook: Rulebook, collection: Collection) -> list[Selector]:
    """One for each army of which the collection has something that only its book can field."""
    campaign = rulebook.campaign_units
    in_campaigns = {each.army for slug, each in rulebook.unit_types.items() if slug in campaign}
    armies = {
        _army_of(rulebook, item)
        for item in collection.counts
        if (split(item)[0] not in in_campaigns if split(item)[1] else item not in campaign)
    }
    first: dict[str, Selector] = {}
    for selector in filter(is_generic, rulebook.selectors.values()):
        if selector.army in armies and (None, selector.side) in rulebook.terms:
            first.setdefault(selector.army, selector)
    return list(first.values())


def _army_of(rulebook: Rulebook, item: str) -> str:
    slug, weapon = split(item)
    known = rulebook.unit_types.get(slug)
    return slug if weapon else known.army if known else ""


def _side(
    rulebook: Rulebook,
    collection: Collection,
    scenario: str | None,
    slug: str,
    selector: Selector | None = None,
) -> SideReach:
    heavy.check()
    side, terms = rulebook.side(slug), rulebook.terms[scenario, slug]
    try:
        found = reach(rulebook, collection, scenario, slug, selector.slug if selector else "")
    except NoLegalForceError:
        return SideReach(side, terms, selector=selector)
    lacks = tuple(
        words.TIMES.format(count=count, name=full_name(rulebook, item))
        for item, count in found.to_borrow.items()
    )
    borrowed = sum(found.to_borrow.values())
    return SideReach(side, terms, found.points, found.agreed, lacks, borrowed, selector)
