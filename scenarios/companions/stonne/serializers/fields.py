"""Fields that read a value as a form, a spreadsheet or a program sends it."""

import copy
import re
from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext_lazy
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from armies.common.serializers import FlagField, NumberField, StrictSerializer, TextField
from armies.engine import words
from armies.engine.document.errors import quoted
from armies.engine.translation import Text, gettext as _

from ..core import rules, sides

REQUIRED = gettext_lazy("This is required.")
TEXT = TextField()
MAX_NAME_LENGTH = 80
BLANKS = {"", "-", "–", "—", "none", "n/a", "aucun", "aucune", "néant"}
YES = {"yes", "y", "x", "true", "1", "on", "✓", "elite", "oui", "ja", "vrai", "wahr"}
NO = {"no", "n", "false", "0", "non", "nein", "faux", "falsch"}
SYNONYMS = {
    sides.GERMAN: "germans|germany|ger|deutsch|allemande?s?|allemagne",
    sides.FRENCH: "france|fr|francais(es?)?",
    rules.INFANTRY: "inf|infanterie",
    rules.VEHICLES: "vehicle|afvs?|tanks?|armou?r|vehicules?|chars?|blindes?",
    rules.GUNS: r"(5/8\W*)?guns?|5/8\W*|canons?( 5/8\W*)?",
}


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return value.strip().lower() in BLANKS
    return value is None or value is serializers.empty


def find_choice(value: str, known: Collection[str]) -> str | None:
    """In any letter case, or by a synonym: 'Tanks' gives 'vehicles'."""
    word = words.folded(value.strip())
    for choice in known:
        if word == choice.lower() or (choice in SYNONYMS and re.fullmatch(SYNONYMS[choice], word)):
            return choice
    return None


def choose(value: str, known: Collection[str]) -> str:
    if found := find_choice(value, known):
        return found
    if not known:
        raise ValidationError(_("Expected nothing, not {value}.", value=quoted(value)))
    choices = words.listed([f"`{choice}`" for choice in known], "or")
    text = _("Expected {choices}, not {value}.", choices=choices, value=quoted(value))
    raise ValidationError(text)


def required(value: Any) -> Any:
    if is_blank(value):
        raise ValidationError(REQUIRED)
    return value


class TolerantSerializer(StrictSerializer):
    # As in a Django form, `validate_<field>` finds the earlier fields' values in `cleaned`, so
    # faults between fields are reported with the rest. As a list's child, it keeps each in `rows`.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rows: list[dict[str, Any]] = []

    def to_internal_value(self, data: Any) -> Any:
        self.cleaned: dict[str, Any] = {}
        self.rows.append(self.cleaned)
        return super().to_internal_value(data)


class TolerantField(serializers.Field[Any, Any, Any, Any]):
    """Takes a blank for a value left out. An optional one needs a `default`."""

    default_error_messages = {"required": REQUIRED}

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        # DRF copies each field for each request by building it again, which is slow.
        return copy.copy(self)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        if not self.required and is_blank(data):
            value = self.get_default()
        else:
            value = self.to_internal_value(required(data))
        assert isinstance(self.parent, TolerantSerializer)
        self.parent.cleaned[str(self.field_name)] = value
        return value


class CountField(TolerantField, NumberField):
    pass


class DieField(CountField):
    def to_internal_value(self, data: Any) -> int:
        try:
            return super().to_internal_value(data)
        except ValidationError:
            raise ValidationError(_("A die shows 1 to 6.")) from None


class NameField(TolerantField, TextField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_NAME_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return " ".join(super().to_internal_value(data).split())


class YesNoField(TolerantField, FlagField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, str):
            return super().to_internal_value(data)
        if (word := data.strip().lower()) not in YES | NO:
            raise ValidationError(_("Expected yes or no, not {value}.", value=quoted(data)))
        return word in YES


class MenuField(TolerantField, serializers.ChoiceField):
    """`options` gives each choice its name on a form, and `""` may name the empty one."""

    def __init__(self, options: Mapping[str, Text], **kwargs: Any) -> None:
        choices = [choice for choice in options if choice]
        super().__init__(choices, allow_blank=kwargs.get("default") == "", **kwargs)
        self.options = options

    def to_internal_value(self, data: Any) -> str:
        return choose(TEXT.to_internal_value(data), self.choices)
