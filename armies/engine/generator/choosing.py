"""What may be proposed, beyond what the rules allow."""

from ..collection import Collection
from ..rules import Terms


def never_proposed(terms: Terms, collection: Collection | None) -> frozenset[str]:
    """The units that are legal but weren't there, apart from those that the player owns."""
    owned = collection.counts if collection else {}
    counts_as = collection.counts_as if collection else {}
    avoided = terms.preferences.avoid
    return frozenset(s for s in avoided if s not in owned and counts_as.get(s) not in owned)
