"""Listing, searching and sorting an owner's forces."""

import re
from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from ..engine.evaluate import evaluate
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.searching import Words
from ..engine.words import folded
from ..models import Owner, SavedForce


def find_forces(
    rulebook: Rulebook, owner: Owner | None, query: str = "", deleted: bool = False, sort: str = ""
) -> QuerySet[SavedForce] | list[SavedForce]:
    """The last changed first, unless `sort` is in SORT_KEYS.

    In Python, since neither database ignores accents without an extension.
    """
    if owner is None:
        return []
    found: QuerySet[SavedForce] | list[SavedForce]
    found = owner.savedforce_set.filter(deleted__isnull=not deleted).order_by("-updated", "pk")
    if query.strip():
        wanted = Words(query)
        found = [saved for saved in found if _words_of(rulebook, saved.force).match(wanted)]
    if key := SORT_KEYS.get(sort):
        found = sorted(found, key=lambda saved: key(rulebook, saved.force))
    return found


def _by_name(rulebook: Rulebook, force: Force) -> list[str | int]:
    """Whatever the case, accents or punctuation, and with "Zug 2" before "Zug 10"."""
    letters = re.sub(r"[\W_]+", " ", folded(rulebook.title_of(force))).strip()
    pieces = re.split("([0-9]+)", letters)
    return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)]


def _by_points(rulebook: Rulebook, force: Force) -> tuple[int, int]:
    verdict = evaluate(rulebook, force)
    return -verdict.points, -verdict.allowance


def _by_scenario(rulebook: Rulebook, force: Force) -> tuple[Any, ...]:
    """By number, with free play after them."""
    terms = rulebook.terms_for(force)
    return not terms.number, terms.number, terms.name, force.side, _by_name(rulebook, force)


SORT_KEYS: dict[str, Callable[[Rulebook, Force], Any]] = {
    "name": _by_name,
    "points": _by_points,
    "scenario": _by_scenario,
}


def _words_of(rulebook: Rulebook, force: Force) -> Words:
    terms = rulebook.terms_for(force)
    parts = [rulebook.title_of(force), force.notes, str(force.points)]
    side = rulebook.side(force.side)
    parts += [side.name, *side.aliases, terms.name, *terms.aliases]
    for platoon in force.platoons:
        selector = rulebook.platoon_rules(force, platoon.selector).selector
        parts += [platoon.name, selector.name, *selector.aliases]
    for unit in force.units:
        unit_type = rulebook.unit_types.get(unit.slug)
        parts += [
            unit.name,
            unit_type.name if unit_type else rulebook.former_name("unit", unit.slug),
        ]
    parts = list(dict.fromkeys(parts))
    return Words.of(parts, rulebook.other_names(*parts))
