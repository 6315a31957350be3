"""Which problem codes a list of waived rules means."""

import re
from functools import cache

from django.utils import translation

from ...common.languages import translated_languages
from ...engine.labels import RULE_WORDS
from .spelling import key_of

CODES = {key_of(name): code for code, rule in RULE_WORDS.items() for name in (code, rule.text)}


def codes_named(text: str) -> dict[str, str | None]:
    """Each part of the text, and its code if it is one, or is the exports' words for one."""
    parts = filter(None, (part.strip() for part in re.split("[,;\n]", text)))
    return {part: CODES.get(key_of(part)) or _translated().get(key_of(part)) for part in parts}


@cache
def _translated() -> dict[str, str]:
    codes: dict[str, str] = {}
    for language in translated_languages():
        with translation.override(language):
            codes |= {key_of(str(rule)): code for code, rule in RULE_WORDS.items()}
    return codes
