"""Fields, choices and limits that the catalogue's models share."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partialmethod
from typing import Any

from django import forms
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.text import capfirst, get_text_list

from armies.engine import labels, vocabulary
from armies.engine.origins import CHANGED

SLUG = [
    RegexValidator(
        r"\A[a-z0-9]+(-[a-z0-9]+)*\Z", "Use small letters and digits, joined by single hyphens."
    )
]
COUNT = [MinValueValidator(0), MaxValueValidator(1_000)]
AT_LEAST_ONE = [MinValueValidator(1), MaxValueValidator(1_000)]
POINTS = [MinValueValidator(0), MaxValueValidator(100_000)]
OPTION_POINTS = [MinValueValidator(-1_000), MaxValueValidator(100_000)]


def optional_number(validators: list[Any], help_text: str = "") -> Any:
    return models.IntegerField(null=True, blank=True, validators=validators, help_text=help_text)


def choices_of(slugs: Iterable[str]) -> dict[str, str]:
    """With labels for the admin, which is in English."""
    return {str(slug): slug.replace("-", " ").capitalize() for slug in slugs}


KINDS = choices_of(vocabulary.KINDS)
QUALITIES = choices_of(vocabulary.QUALITIES)
GUN_CLASSES = {slug: label.text for slug, label in labels.GUN_CLASS_NAMES.items()}
PRICE_SOURCES = {slug: label.text for slug, label in labels.PRICE_SOURCES.items()}
# Only comparing a unit with the fixtures can tell this one.
del PRICE_SOURCES[CHANGED]


class LinesField(models.TextField[str, str]):
    """Short texts, one a line. A fixture gives them as a list."""


def _read_names(model: str) -> dict[str, str]:
    return dict(apps.get_model(model).objects.values_list("slug", "name"))


_names_reader = ContextVar("names_reader", default=_read_names)


@contextmanager
def caching_names() -> Iterator[None]:
    """For a block that shows many rows and changes none: it reads each model's names once."""
    token = _names_reader.set(cache(_read_names))
    try:
        yield
    finally:
        _names_reader.reset(token)


class AmongMixin:
    """`among` is fixed choices, or the label of the model whose rows are the choices."""

    def __init__(self, *args: Any, among: Mapping[str, str] | str = "", **kwargs: Any) -> None:
        self.among = among
        super().__init__(*args, **kwargs)

    def names(self) -> dict[str, str]:
        if isinstance(self.among, str):
            return _names_reader.get()(self.among)
        return dict(self.among)

    def check_among(self, slugs: Iterable[str]) -> None:
        for slug in slugs:
            if slug not in (names := self.names()):
                raise ValidationError(not_among(slug, names))


class ChoicesField(AmongMixin, models.JSONField[list[str], list[str]]):
    """Any number of slugs."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"default": list, "blank": True, **kwargs})

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        self.check_among(value)

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field:
        return forms.MultipleChoiceField(
            label=capfirst(self.verbose_name),
            help_text=self.help_text,
            choices=self.names,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )


class RowSlugField(AmongMixin, models.SlugField[str, str]):
    """The slug of a pack, side, army or setting. Unlike a foreign key, it reads as plain text."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"max_length": 80, "db_index": False, **kwargs})

    def contribute_to_class(self, cls: Any, name: str, private_only: bool = False) -> None:
        super().contribute_to_class(cls, name, private_only)
        setattr(cls, f"get_{name}_display", partialmethod(cls._get_FIELD_display, field=self))

    @property
    def flatchoices(self) -> list[tuple[str, str]]:
        """Where `get_FOO_display` and the admin look up the name."""
        return list(self.names().items())

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        self.check_among([value] if value else [])

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field:
        return forms.ChoiceField(
            label=capfirst(self.verbose_name),
            help_text=self.help_text,
            choices=lambda: [*models.BLANK_CHOICE_DASH, *self.flatchoices],
            required=not self.blank,
        )


def target_of(field: Any) -> Any:
    """The model whose rows the field names, by a relation or by their slugs, if any."""
    if isinstance(field, AmongMixin) and isinstance(field.among, str):
        return apps.get_model(field.among)
    return field.related_model


def not_among(word: object, choices: Iterable[str]) -> str:
    return f"“{word}” is not one of {get_text_list(list(choices), 'or')}."
