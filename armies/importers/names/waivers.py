"""Which problem codes a list of waived rules means."""

import re

from django.utils import translation

from ...engine.labels import RULE_WORDS
from .spelling import key_of
from .vocabulary import LIST_LANGUAGES, per_language


def codes_named(text: str) -> dict[str, str | None]:
    """Each part of the text, and its code if it is one, or is the exports' words for one."""
    parts = filter(None, (part.strip() for part in re.split("[,;\n]", text)))
    return {part: _codes().get(key_of(part)) for part in parts}


@per_language
def _codes() -> dict[str, str]:
    codes = {key_of(name): code for code, rule in RULE_WORDS.items() for name in (code, rule.text)}
    for language in LIST_LANGUAGES.get():
        with translation.override(language):
            codes = {key_of(str(rule)): code for code, rule in RULE_WORDS.items()} | codes
    return codes
