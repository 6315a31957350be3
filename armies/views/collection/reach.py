"""“What can I field?”: how far the collection goes for each side of each scenario."""

import json
from dataclasses import dataclass
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from ...catalogue import current_rulebook
from ...common import heavy
from ...engine import words
from ...engine.catalogue import Side
from ...engine.collection import Collection
from ...engine.collection.document import read_stored_collection
from ...engine.collection.wording import full_name, total_of
from ...engine.generator import NoLegalForceError, reach
from ...engine.rulebook import Rulebook
from ...engine.rules import Terms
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


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    rulebook, saved = current_rulebook(), collections.saved_for(Visitor(request).owner)
    counts = saved.collection.counts
    rates.spend(request, rates.GENERATING, when=bool(counts))
    context = {
        "scenarios": _scenarios(rulebook, json.dumps(saved.document)) if counts else [],
        "total": total_of(counts),
        "in_use": saved.in_use,
    }
    return render(request, "collection/reach.html", context)


@lru_cache(maxsize=32)
def _scenarios(rulebook: Rulebook, document: str) -> list[list[SideReach]]:
    """Kept, as a player comes back to this page from each force that they start."""
    collection = read_stored_collection(json.loads(document))
    scenarios = [
        [_side(rulebook, collection, scenario, side) for side in rulebook.sides_of(scenario)]
        for scenario in rulebook.scenarios
    ]
    return sorted(scenarios, key=lambda sides: sides[0].terms.number)


def _side(rulebook: Rulebook, collection: Collection, scenario: str, slug: str) -> SideReach:
    heavy.check()
    side, terms = rulebook.side(slug), rulebook.terms[scenario, slug]
    try:
        found = reach(rulebook, collection, scenario, slug)
    except NoLegalForceError:
        return SideReach(side, terms)
    lacks = tuple(
        words.TIMES.format(count=count, name=full_name(rulebook, item))
        for item, count in found.to_borrow.items()
    )
    return SideReach(side, terms, found.points, found.agreed, lacks, sum(found.to_borrow.values()))
