"""Listing and searching an owner's forces."""

from django.db.models import QuerySet

from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.searching import Words
from ..models import Owner, SavedForce


def find_forces(
    rulebook: Rulebook, owner: Owner | None, query: str = "", deleted: bool = False
) -> QuerySet[SavedForce] | list[SavedForce]:
    """Newest first. In Python, since neither database ignores accents without an extension."""
    if owner is None:
        return []
    owned = owner.savedforce_set.filter(deleted__isnull=not deleted).order_by("-updated")
    if not query.strip():
        return owned
    wanted = Words(query)
    return [saved for saved in owned if _words_of(rulebook, saved.force).match(wanted)]


def _words_of(rulebook: Rulebook, force: Force) -> Words:
    terms = rulebook.terms_for(force)
    parts = [rulebook.title_of(force), force.notes, str(force.points)]
    parts += [rulebook.side(force.side).name, terms.name, *terms.aliases]
    for platoon in force.platoons:
        selector = rulebook.platoon_rules(force, platoon.selector).selector
        parts += [platoon.name, selector.name, *selector.aliases]
    for unit in force.units:
        unit_type = rulebook.unit_types.get(unit.slug)
        parts += [
            unit.name,
            unit_type.name if unit_type else rulebook.former_name("unit", unit.slug),
        ]
    return Words.of(dict.fromkeys(parts))
