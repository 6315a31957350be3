"""The verdicts on the documents last saved or shown.

Saving an edit, showing it, and starting the next click all need the same one.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.utils.functional import cached_property

from ..engine.document import read_stored_force
from ..engine.evaluate import evaluate
from ..engine.fixes import Fix, fixes_for
from ..engine.rulebook import Rulebook


class Evaluation:
    """Shared by readers of every language: its sentences are put into words when they are read."""

    def __init__(self, rulebook: Rulebook, document: str) -> None:
        self.verdict = evaluate(rulebook, read_stored_force(json.loads(document)))

    @cached_property
    def fixes(self) -> Mapping[str, tuple[Fix, ...]]:
        return fixes_for(self.verdict)


_cached = lru_cache(maxsize=32)(Evaluation)


def evaluate_document(rulebook: Rulebook, document: dict[str, Any]) -> Evaluation:
    return _cached(rulebook, json.dumps(document, sort_keys=True))
