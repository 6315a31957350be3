"""The languages that Rivoli speaks. docs/translating.md says how to add one."""

from armies.engine.grammar import Article, Grammar

ENGLISH = "en-gb"
# Each in its own words, as the switch shows them.
LANGUAGES = {ENGLISH: "English", "fr": "Français"}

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
