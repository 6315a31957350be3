"""How a name or a number is written in a sentence. docs/translating.md lists the forms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeVar, cast

T = TypeVar("T")

GENDERS = ("m", "f", "mp", "fp")
NOUN, SINGULAR, PLURAL = "noun", "singular", "plural"
# The forms that a translation can spell out. One that it leaves out is the same as its text.
OWN_FORMS = (SINGULAR, PLURAL, "masculine", "feminine")


class Phrase(str):
    """A translated text, which knows its English. One with a `gender` is a name.

    `noun` is how it stands in a sentence, where a name may have no capital.
    """

    __slots__ = ("english", "forms", "gender", "noun")
    english: str
    noun: str
    gender: str
    forms: Mapping[str, str]

    @classmethod
    def of(
        cls, english: str, text: str, gender: str = "", forms: Mapping[str, str] | None = None
    ) -> Self:
        phrase = cls(capitalised(text) if gender and not english[:1].islower() else text)
        phrase.english, phrase.gender, phrase.forms = english, gender, forms or _NO_FORMS
        phrase.noun = text if gender else phrase
        return phrase

    def __str__(self) -> str:
        return self

    def __deepcopy__(self, _memo: Any) -> Self:
        return self


class OwnName(str):
    """A name that a player typed. It is never translated, even if the catalogue has its words."""

    __slots__ = ()


_NO_FORMS: Mapping[str, str] = {}


def in_english(value: T) -> T:
    """Anything but a Phrase comes back as it is."""
    return cast(T, value.english) if isinstance(value, Phrase) else value


def in_sentence(name: object) -> str:
    """A translated name knows whether it keeps its capital. Any other loses it."""
    text = str(name)
    return text.noun if isinstance(text, Phrase) else text.lower()


def is_feminine(name: str) -> bool:
    return isinstance(name, Phrase) and name.gender == "f"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Article(NamedTuple):
    """What goes before a name. A name has no gender if it is a player's own, or untranslated."""

    masculine: str
    feminine: str
    plural: str
    no_gender: str


@dataclass(frozen=True)
class Grammar:
    """`elisions` say what an article becomes before one of the `vowels`."""

    thousands: str = ","
    decimal_point: str = "."
    articles: Mapping[str, Article] = field(default_factory=dict)
    elisions: Mapping[str, str] = field(default_factory=dict)
    vowels: tuple[str, ...] = ()

    def number(self, value: float, spec: str) -> str:
        parts = format(value, spec).split(".")
        return self.decimal_point.join([parts[0].replace(",", self.thousands), *parts[1:]])

    def inflect(self, name: str, form: str) -> str:
        """`form` is an article, one of OWN_FORMS, NOUN, or words to choose from: "mis|mise"."""
        gender = getattr(name, "gender", "")
        if "|" in form:
            choices = form.split("|")
            return choices[GENDERS.index(gender or "m") % len(choices)]
        if form[0].isupper():
            text = self.inflect(name, form.lower())
            # A player's own name stays as it was typed.
            return text if text == name and not isinstance(name, Phrase) else capitalised(text)
        if not isinstance(name, Phrase):
            if form in (SINGULAR, PLURAL):
                return _english_noun(name, form)
            return self._article(form, "", name) + name
        return name.forms.get(form) or self._article(form, gender, name) + name.noun

    def _article(self, form: str, gender: str, name: str) -> str:
        if not (article := self.articles.get(form)):
            return ""
        if name[:1].isdigit():
            # Such as "1944 Normandie".
            gender = ""
        by_gender = {"m": article.masculine, "f": article.feminine, "": article.no_gender}
        word = by_gender.get(gender, article.plural)
        return self.elisions.get(word, word) if name.lower().startswith(self.vowels) else word


def _english_noun(name: str, form: str) -> str:
    """As it follows a number: 'squad', 'squads', 'Red Cross medic'."""
    name = name.lower() if name[1:].islower() else name
    return name.removesuffix("s") if form == SINGULAR else name
