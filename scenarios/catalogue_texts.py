"""Every text of the catalogue that a player can read, in English."""

import re
from dataclasses import dataclass, field

from django.conf import settings
from django.utils import translation

from armies.catalogue import current_rulebook
from armies.engine.dictionary import Dictionary

from .aids import all_aids
from .briefing import game_rules
from .maps import layout_of
from .models import Scenario

# Figures, such as 24" and D6, are the same in every language.
WORD = re.compile(r"[A-Za-z]{2}")


@dataclass(frozen=True, eq=False)
class _Recorder(Dictionary):
    texts: dict[str, None] = field(default_factory=dict)

    def text(self, english: str) -> str:
        self.texts[english] = None
        return english


@translation.override(settings.LANGUAGE_CODE)
def catalogue_texts() -> list[str]:
    """They are found by translating it all, so that this and the pages can't disagree."""
    recorder = _Recorder("any")
    recorder.translate([current_rulebook(), all_aids()])
    for scenario in Scenario.objects.all():
        scenario.translated(recorder)
        recorder.translate([game_rules(scenario.slug), layout_of(scenario)])
    return [text for text in recorder.texts if WORD.search(text)]
