"""Sentences for players, in the reader's language. The names are gettext's, for `makemessages`.

Each is a whole sentence with named `{placeholders}`; a plural's number is `{count}`. The plain
functions give text at once, for the edge. The `_lazy` ones give a Message, which is put into words
only when it is shown.
"""

from collections.abc import Mapping
from gettext import NullTranslations
from typing import Any, Generic, TypeAlias, TypeVar, cast

T = TypeVar("T")

_translations: Any = NullTranslations()
_by_code: dict[str, "Message"] = {}


def use(translations: Any) -> None:
    """Takes anything with gettext's functions, such as `django.utils.translation`."""
    global _translations
    _translations = translations


class Message:
    """A sentence and its values. A value is text, a number, a Message, or a tuple of those."""

    __slots__ = ("code", "context", "plural", "text", "values")

    def __init__(
        self,
        text: str,
        values: Mapping[str, Any],
        plural: str = "",
        context: str = "",
        code: str = "",
    ) -> None:
        self.text, self.values, self.plural = text, values, plural
        self.context, self.code = context, code

    def __str__(self) -> str:
        if self.plural:
            text: str = _translations.ngettext(self.text, self.plural, self.values["count"])
        elif self.context:
            text = _translations.pgettext(self.context, self.text)
        else:
            text = _translations.gettext(self.text)
        values = self.values
        if tuple in map(type, values.values()):
            values = {
                k: ", ".join(map(str, v)) if type(v) is tuple else v for k, v in values.items()
            }
        return text.format_map(values) if values else text

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.text, self.context, self.values) == (other.text, other.context, other.values)

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"Message({self.text!r}, {self.values!r})"

    def format(self, **values: Any) -> "Message":
        return Message(self.text, values, self.plural, self.context, self.code)

    def stored_as(self, code: str) -> "Message":
        """Call it at import. The code is stored in place of the words, so it never changes."""
        if _by_code.setdefault(code, self) is not self:
            raise ValueError(f"Two messages have the code {code}.")
        self.code = code
        return self


Text: TypeAlias = str | Message


def gettext_lazy(text: str, /, **values: Any) -> Message:
    return Message(text, values)


def ngettext_lazy(one: str, many: str, /, count: int = 0, **values: Any) -> Message:
    return Message(one, {"count": count, **values}, many)


def pgettext_lazy(context: str, text: str, /, **values: Any) -> Message:
    return Message(text, values, context=context)


def gettext(text: str, /, **values: Any) -> str:
    return str(Message(text, values))


def ngettext(one: str, many: str, /, count: int, **values: Any) -> str:
    return str(Message(one, {"count": count, **values}, many))


def pgettext(context: str, text: str, /, **values: Any) -> str:
    return str(Message(text, values, context=context))


def to_json(value: Any) -> Any:
    """A Message as `{"code", "values"}`, for storing. One with no code is stored as its words."""
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    if not isinstance(value, Message):
        return value
    if not value.code:
        return str(value)
    return {"code": value.code, "values": {k: to_json(v) for k, v in value.values.items()}}


def from_json(stored: Any) -> Any:
    """Text, such as release 1.0.0 stored, comes back as it is."""
    if isinstance(stored, list):
        return tuple(from_json(item) for item in stored)
    if not isinstance(stored, dict):
        return stored
    return _by_code[stored["code"]].format(**{k: from_json(v) for k, v in stored["values"].items()})


class Translated(Generic[T]):
    """A dataclass field that takes a Message, or a tuple of them, and reads as plain text.

    `vars(instance)` has the Message itself. `dataclasses.replace` keeps only the text.
    """

    def __init__(self, *default: T) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, instance: object, value: Text | tuple[Text, ...]) -> None:
        instance.__dict__[self.name] = value

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            # How dataclasses ask for the field's default.
            if not self.default:
                raise AttributeError(self.name)
            return self.default[0]
        value = instance.__dict__[self.name]
        return cast(T, tuple(map(str, value)) if isinstance(value, tuple) else str(value))
