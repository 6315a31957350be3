"""The verdicts on the documents last saved or shown.

Saving an edit, showing it, and starting the next click all need the same one.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from django.utils.functional import cached_property

from ..engine.caching import edition_cache
from ..engine.collection import Collection
from ..engine.collection.document import read_stored_collection, write_collection
from ..engine.document import read_stored_force
from ..engine.evaluate import evaluate
from ..engine.fixes import Fix, fixes_for
from ..engine.force import TeamMates
from ..engine.rulebook import Rulebook
from ..engine.verdict import Verdict


class Evaluation:
    """Shared by readers of every language: its sentences are put into words when they are read.

    The collection and the excluded units steer its fixes, and have no bearing on its verdict.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        document: str,
        collection: str,
        exclude: frozenset[str],
        team_mates: TeamMates | None,
    ) -> None:
        self.verdict, self.exclude = _verdict(rulebook, document, team_mates), exclude
        self.collection = read_stored_collection(json.loads(collection)) if collection else None

    @cached_property
    def fixes(self) -> Mapping[str, tuple[Fix, ...]]:
        return fixes_for(self.verdict, self.collection, self.exclude)


@edition_cache(maxsize=32)
def _verdict(rulebook: Rulebook, document: str, team_mates: TeamMates | None) -> Verdict:
    force = read_stored_force(json.loads(document))
    return evaluate(rulebook, replace(force, team_mates=team_mates))


_cached = edition_cache(maxsize=32)(Evaluation)


def evaluate_document(
    rulebook: Rulebook,
    document: dict[str, Any],
    collection: Collection | None = None,
    exclude: Iterable[str] = (),
    team_mates: TeamMates | None = None,
) -> Evaluation:
    """Cached by what each argument holds, so no owner is given another's, or an old one."""
    owned = json.dumps(write_collection(collection)) if collection else ""
    text = json.dumps(document, sort_keys=True)
    return _cached(rulebook, text, owned, frozenset(exclude), team_mates)
