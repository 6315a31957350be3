"""Serializers that read a request as tolerantly, and refuse it as clearly, as a force document."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from ..engine.document import DocumentError, Fault, limits
from ..engine.document.fields import MAX_FAULTS, Fields, join
from ..engine.translation import active_grammar, gettext as _

WHOLE = "non_field_errors"
REQUIRED = serializers.Field.default_error_messages["required"]


def validated(
    serializer: Callable[..., serializers.Serializer[Any]], data: Any, **context: Any
) -> Any:
    """Raises DocumentError, with the path to each fault."""
    reader = serializer(data=data, context=context)
    try:
        return reader.run_validation(data)
    except ValidationError as error:
        raise DocumentError(*list(faults_in(error.detail))[:MAX_FAULTS]) from None


def faults_in(detail: Any, path: str = "") -> Iterator[Fault]:
    """A serializer's nested errors, each with the path to its field."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            if isinstance(key, int):
                yield from faults_in(inner, f"{path}[{key}]")
            else:
                yield from faults_in(inner, path if key == WHOLE else join(path, key))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from faults_in(inner, path if isinstance(inner, str) else f"{path}[{index}]")
    else:
        yield Fault(path, str(detail))


@contextmanager
def _reading() -> Iterator[Fields]:
    fields = Fields()
    yield fields
    if fields.faults:
        raise ValidationError([fault.message for fault in fields.faults])


class StrictSerializer(serializers.Serializer[Any]):
    # Refuses a key that it doesn't declare, and takes null for an absent key.
    # Not a docstring, which the schema would show for every subclass.

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        refuse_null = data is None and not self.allow_null
        return (False, data) if refuse_null else super().validate_empty_values(data)

    def to_internal_value(self, data: Any) -> Any:
        declared = {name: field for name, field in self.fields.items() if not field.read_only}
        fields = Fields()
        # A field that words its own `required` error is left to give it.
        required = [
            name
            for name, field in declared.items()
            if field.required and field.error_messages["required"] is REQUIRED
        ]
        given = fields.object(data, "", declared, required)
        errors: dict[Any, Any] = {fault.path or WHOLE: [fault.message] for fault in fields.faults}
        if isinstance(data, dict):
            try:
                values = super().to_internal_value(
                    {key: value for key, value in given.items() if value is not None}
                )
            except ValidationError as error:
                assert isinstance(error.detail, dict)
                errors |= {key: inner for key, inner in error.detail.items() if key not in errors}
        if errors:
            raise ValidationError(errors)
        return values


class NumberField(serializers.IntegerField):
    """A whole number from `min_value` to `max_value`. "8", 8.0 and a French "8,0" are 8."""

    def __init__(self, max_value: int = limits.COUNT, min_value: int = 0, **kwargs: Any) -> None:
        super().__init__(min_value=min_value, max_value=max_value, **kwargs)
        self.least, self.most = min_value, max_value

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str) and active_grammar().decimal_point == ",":
            data = re.sub(r"(?<=\d),00?\s*$", "", data)
        with _reading() as fields:
            number = fields.number(data, "", self.most) or 0
        if number < self.least:
            raise ValidationError(_("The least is {least:,}.", least=self.least))
        return number


class TextField(serializers.CharField):
    def __init__(self, max_length: int = limits.NAME, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **{"allow_blank": True, **kwargs})
        self.longest = max_length

    def to_internal_value(self, data: Any) -> str:
        with _reading() as fields:
            text = fields.text(data, "", self.longest)
        return text.strip() if self.trim_whitespace else text


class FlagField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        with _reading() as fields:
            return fields.flag(data, "")


class ListField(serializers.ListField):
    """Its length is checked before its items are read."""

    def to_internal_value(self, data: Any) -> list[Any]:
        with _reading() as fields:
            items = fields.list(data, "")
        self.run_validators(items)
        return super().to_internal_value(items)


class SlugField(serializers.CharField):
    """One of `known`, in any letter case. `known` may be a function of the serializer's context."""

    def __init__(
        self,
        noun: Any,
        known: Collection[str] | Callable[[Mapping[str, Any]], Collection[str]],
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.noun, self.known = noun, known

    def run_validation(self, data: Any = serializers.empty) -> Any:
        # CharField would refuse a blank before the choices could be named.
        return serializers.Field.run_validation(self, data)

    def to_internal_value(self, data: Any) -> str:
        known = self.known(self.context) if callable(self.known) else self.known
        with _reading() as fields:
            return fields.slug(data, "", self.noun, known) or ""


def texts(about: str | None = None) -> serializers.ListField:
    """A reply's list of strings."""
    return serializers.ListField(child=serializers.CharField(), help_text=about)
