"""Listing and searching an owner's forces."""

from django.db.models import QuerySet

from ..engine import words
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..models import Owner, SavedForce


def find_forces(
    rulebook: Rulebook, owner: Owner | None, query: str = "", deleted: bool = False
) -> QuerySet[SavedForce] | list[SavedForce]:
    """Newest first. In Python, since neither database ignores accents without an extension."""
    if owner is None:
        return []
    owned = owner.savedforce_set.filter(deleted__isnull=not deleted).order_by("-updated")
    wanted = words.folded(query).split()
    if not wanted:
        return owned
    texts = ((saved, words.folded(_search_text(rulebook, saved.force))) for saved in owned)
    return [saved for saved, text in texts if all(word in text for word in wanted)]


def _search_text(rulebook: Rulebook, force: Force) -> str:
    parts = [rulebook.title_of(force), force.notes, str(force.points)]
    parts += [rulebook.side(force.side).name, rulebook.terms_for(force).name]
    for platoon in force.platoons:
        parts += [platoon.name, rulebook.platoon_rules(force, platoon.selector).selector.name]
    for unit in force.units:
        unit_type = rulebook.unit_types.get(unit.slug)
        parts += [unit.name, unit_type.name if unit_type else unit.slug]
    return " ".join(parts)
