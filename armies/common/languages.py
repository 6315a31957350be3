"""The languages that Rivoli speaks. docs/translating.md says how to add one."""

import os
import re
from collections.abc import Iterable

from armies.engine.grammar import Article, Grammar

ENGLISH = "en-gb"
# Each in its own words, as the switch shows them.
LANGUAGES = {ENGLISH: "English", "fr": "Français"}
# The switch is a link with this in its query, so that it needs no form and works on error pages.
SWITCH = "language"

GRAMMARS = {
    "fr": Grammar(
        thousands="\N{NO-BREAK SPACE}",
        decimal_point=",",
        articles={
            "le": Article("le ", "la ", "les ", ""),
            "un": Article("un ", "une ", "des ", "un "),
            "du": Article("du ", "de la ", "des ", "de "),
            "au": Article("au ", "à la ", "aux ", "à "),
            "de": Article("de ", "de ", "de ", "de "),
        },
        elisions={
            "le ": "l’",
            "la ": "l’",
            "du ": "de l’",
            "de la ": "de l’",
            "au ": "à l’",
            "à la ": "à l’",
            "de ": "d’",
        },
        # Most names in h, such as Hotchkiss and half-track, keep their article whole.
        vowels=(*"aàâeéèêiîoôœuû", "homme", "hôtel"),
    )
}


def translated_languages() -> dict[str, str]:
    return {code: name for code, name in LANGUAGES.items() if code != ENGLISH}


def first_spoken(codes: Iterable[str]) -> str | None:
    """Of codes such as "fr-CA" and "fr_FR.UTF-8". The region makes no difference."""
    return next(filter(None, (_BY_LETTERS.get(_letters(code)) for code in codes)), None)


def of_locale() -> str | None:
    """The command line's, from the variables that gettext reads, in its order."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), "")
    return first_spoken(locale.split(":"))


def _letters(code: str) -> str:
    return re.split("[-_.@]", code.lower(), maxsplit=1)[0]


_BY_LETTERS = {_letters(code): code for code in LANGUAGES}
