"""The catalogue's texts in other languages."""

from hashlib import sha256

from django.core.exceptions import ValidationError
from django.db import models

from armies.engine.grammar import GENDERS, OWN_FORMS

from ..common.languages import translated_languages
from .base import Listing

MAX_NAME_LENGTH = 150
GENDER_NAMES = ("Masculine", "Feminine", "Masculine plural", "Feminine plural")


class Translation(Listing):
    """It serves wherever the catalogue has just that English, so a reworded text loses it."""

    language = models.CharField(max_length=10, choices=translated_languages)
    english = models.TextField(help_text="A name or a text of the catalogue, letter for letter.")
    text = models.TextField(
        help_text="Write a name as it stands in a sentence. Alone, it is given a capital."
    )
    gender = models.CharField(
        max_length=2,
        choices=dict(zip(GENDERS, GENDER_NAMES, strict=True)),
        blank=True,
        help_text="Of a name, so that sentences agree with it.",
    )
    singular = models.CharField(max_length=200, blank=True, help_text="If a slot's name is plural.")
    plural = models.CharField(
        max_length=200, blank=True, help_text="If a slot's or a selector's name is singular."
    )
    masculine = models.CharField(
        max_length=100, blank=True, help_text="The adjective of a side or an army."
    )
    feminine = models.CharField(max_length=100, blank=True)

    def __str__(self) -> str:
        return self.english if len(self.english) < 80 else f"{self.english[:77]}…"

    @staticmethod
    def slug_for(language: str, english: str) -> str:
        return f"{language}-{sha256(english.encode()).hexdigest()[:16]}"

    @property
    def forms(self) -> dict[str, str]:
        return {name: form for name in OWN_FORMS if (form := getattr(self, name))}

    def clean(self) -> None:
        if "\n" in self.text and "\n" not in self.english:
            raise ValidationError({"text": "Write it on one line, as the English is."})
        if self.gender and len(self.text) > MAX_NAME_LENGTH:
            raise ValidationError({"text": f"A name has at most {MAX_NAME_LENGTH} characters."})
        if self.forms and not self.gender:
            raise ValidationError({"gender": "A name with other forms needs a gender."})
