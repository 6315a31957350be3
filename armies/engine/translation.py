"""Sentences for players, in the reader's language. The names are gettext's, for `makemessages`.

Each is a whole sentence with named `{placeholders}`; a plural's number is `{count}`. The plain
functions give text at once, for the edge. The `_lazy` ones give a Message, which is put into words
only when it is shown. A translation can ask for a form of a name, as in `{unit:le}`.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Any, Generic, TypeAlias, TypeVar, cast

from .grammar import Grammar, OwnName, Phrase, in_english

T = TypeVar("T")

# A translation that is itself a name starts with its gender: "{:f}section {name}".
GENDER = re.compile(r"\{:(\w+)\}")
# The form that was asked of the whole message, as in "{first:*} et {last:*}".
SAME_FORM = "*"
ENGLISH_GRAMMAR = Grammar()

_translations: Any = NullTranslations()
_grammars: Mapping[str, Grammar] = {}
_stored_name: Callable[[str], str] = str
_by_code: dict[str, "Message"] = {}


def use(
    translations: Any,
    grammars: Mapping[str, Grammar] | None = None,
    stored_name: Callable[[str], str] = str,
) -> None:
    """Takes anything with gettext's functions, such as `django.utils.translation`.

    With `grammars`, which are by language, it needs a `get_language` too. `stored_name` translates
    the catalogue's names in a stored message.
    """
    global _translations, _grammars, _stored_name
    _translations, _grammars, _stored_name = translations, grammars or {}, stored_name


def active_grammar() -> Grammar:
    language = _translations.get_language() if _grammars else ""
    return _grammars.get(language, ENGLISH_GRAMMAR)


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
        return self.in_form("")

    def in_form(self, form: str) -> str:
        if self.plural:
            text: str = _translations.ngettext(self.text, self.plural, self.values["count"])
        elif self.context:
            text = _translations.pgettext(self.context, self.text)
        else:
            text = _translations.gettext(self.text)
        if self.values or GENDER.match(text):
            gender, pieces = _parse(text)
            passes_on = bool(form) and "|" not in form and f":{SAME_FORM}}}" in text
            text = _fill(pieces, self.values, form if passes_on else "")
            if passes_on:
                return text
            if gender:
                text = Phrase.of(self.text, text, gender)
                # Its English has placeholders, so is of no use to what stores it.
                text.english = text[:] if self.values else self.text
        if not form:
            return text
        return active_grammar().inflect(
            text if type(text) is Phrase else Phrase.of(text, text), form
        )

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
# Plain text, then the name and the form of the placeholder that follows it.
Piece: TypeAlias = tuple[str, str | None, str | None, str | None]


@lru_cache(maxsize=8192)
def _parse(text: str) -> tuple[str, list[Piece]]:
    marked = GENDER.match(text)
    return marked[1] if marked else "", list(
        Formatter().parse(text[marked.end() if marked else 0 :])
    )


def _fill(pieces: list[Piece], values: Mapping[str, Any], same_form: str) -> str:
    parts = []
    for literal, name, form, _conversion in pieces:
        parts.append(literal)
        if name:
            if form == SAME_FORM:
                # Only the start of the whole takes a capital.
                form, same_form = same_form, same_form.lower()
            parts.append(_worded(values[name], form or ""))
    return "".join(parts)


def _worded(value: Any, form: str) -> str:
    if isinstance(value, Message):
        return value.in_form(form)
    if type(value) is tuple:
        return ", ".join(_worded(v, form.lower() if n else form) for n, v in enumerate(value))
    if not form or (form == "," and abs(value) < 1000):
        return str(value)
    if isinstance(value, int | float):
        return active_grammar().number(value, form)
    return active_grammar().inflect(str(value), form)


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
    """A Message as `{"code", "values"}`, for storing, with the catalogue's names in English.

    One with no code is stored as its words.
    """
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    if isinstance(value, OwnName):
        return {"own": value}
    if not isinstance(value, Message):
        return in_english(value)
    if not value.code:
        return str(value)
    return {"code": value.code, "values": {k: to_json(v) for k, v in value.values.items()}}


def from_json(stored: Any) -> Any:
    """In the reader's language. A sentence, such as release 1.0.0 stored, comes back as it is."""
    if isinstance(stored, list):
        return tuple(from_json(item) for item in stored)
    if not isinstance(stored, dict):
        return _stored_name(stored) if isinstance(stored, str) else stored
    if "own" in stored:
        return OwnName(stored["own"])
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
