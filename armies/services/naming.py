"""Telling a new force from its owner's others. Deleted ones count, as they can be restored."""

import re
from dataclasses import replace
from itertools import count

from django.db.models.fields.json import KT

from ..engine.document import limits
from ..engine.force import Force
from ..models import Owner


def numbered(owner: Owner, force: Force) -> Force:
    """Only a number is stored, and `Rulebook.title_of` makes a title of it."""
    if force.name.strip():
        return replace(force, number=None)
    taken = _in_use(owner, "number")
    return replace(force, number=next(n for n in count(1) if str(n) not in taken))


def named_as_copy(owner: Owner, force: Force) -> Force:
    """'Wachzug (2)', and for a copy of either, 'Wachzug (3)'."""
    taken = _in_use(owner, "name")
    if not force.name.strip() or force.name not in taken:
        return force
    original = re.sub(r" \([0-9]+\)$", "", force.name)
    stem = original if original in taken else force.name
    endings = (f" ({n})" for n in count(2))
    names = (stem[: limits.NAME - len(ending)] + ending for ending in endings)
    return replace(force, name=next(name for name in names if name not in taken))


def _in_use(owner: Owner, key: str) -> set[str]:
    """As text, since SQLite gives a number where PostgreSQL gives its digits."""
    values = owner.savedforce_set.values_list(KT(f"document__{key}"), flat=True)
    return {str(value) for value in values if value is not None}
