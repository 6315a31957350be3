"""Reads single JSON values, forgiving ordinary sloppiness and noting each fault by its path."""

import re
from collections.abc import Collection
from typing import Any, TypeAlias

from ..suggestions import MAX_CHOICES_LISTED, nearest
from ..translation import Message, Text, gettext_lazy as _, pgettext_lazy
from . import limits
from .errors import DocumentError, Fault, printable, quoted

MAX_FAULTS = 50
# Neither a database nor a UTF-8 file can hold these.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{0,30})?")

# Text, or a parent's path with a key or an index. The pair is spelt out only for a fault.
Path: TypeAlias = "str | tuple[Path, str | int]"


class Fields:
    """Each method gives a usable stand-in after a fault, so that one pass finds them all."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def fault(self, path: Path, message: Text) -> None:
        if len(self.faults) == MAX_FAULTS:
            more = _("Only the first {limit} errors are listed.", limit=MAX_FAULTS)
            raise DocumentError(*self.faults, Fault("", more))
        self.faults.append(Fault(path_text(path), message))

    def finish(self) -> None:
        if self.faults:
            raise DocumentError(*self.faults)

    def object(
        self, value: Any, path: Path, keys: Collection[str], required: Collection[str] = ()
    ) -> dict[str, Any]:
        if not isinstance(value, dict):
            self.fault(path, _("Expected an object, not {found}.", found=_describe(value)))
            return {}
        for key in value:
            if key not in keys:
                self.fault((path, key), unknown(pgettext_lazy("of an object", "key"), key, keys))
        for key in required:
            if value.get(key) is None:
                self.fault((path, key), _("`{key}` is required.", key=key))
        return value

    def list(self, value: Any, path: Path) -> list[Any]:
        if isinstance(value, list):
            return value
        if value is not None:
            self.fault(path, _("Expected a list, not {found}.", found=_describe(value)))
        return []

    def text(self, value: Any, path: Path, longest: int = limits.NAME) -> str:
        if value is None:
            return ""
        if not isinstance(value, str):
            self.fault(path, _("Expected text, not {found}.", found=_describe(value)))
        elif len(value) > longest:
            too_long = _("The limit is {limit:,} characters, and this has {length:,}.")
            self.fault(path, too_long.format(limit=longest, length=len(value)))
        elif UNSTORABLE.search(value):
            self.fault(path, _("The text holds a NUL or half of a surrogate pair."))
        else:
            return value
        return ""

    def number(self, value: Any, path: Path, most: int = limits.COUNT) -> int | None:
        if value is None or (type(value) is int and 0 <= value <= most):
            return value
        if isinstance(value, str) and NUMBER.fullmatch(value.strip()):
            # "1.000" is a thousand to much of Europe, so it is not taken for one.
            if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", value.strip()):
                ambiguous = _("{number} is ambiguous. Write it without the point.")
                self.fault(path, ambiguous.format(number=quoted(value)))
                return None
            value = float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.fault(path, _("Expected a whole number, not {found}.", found=_describe(value)))
        elif value < 0:
            self.fault(path, _("This can't be negative."))
        elif value > most:
            self.fault(path, _("The limit is {limit:,}.", limit=most))
        elif value % 1:
            self.fault(path, _("Expected a whole number, not {found}.", found=value))
        else:
            return int(value)
        return None

    def flag(self, value: Any, path: Path) -> bool:
        if value is not None and not isinstance(value, bool):
            self.fault(path, _("Expected true or false, not {found}.", found=_describe(value)))
        return value is True

    def slug(self, value: Any, path: Path, what: Text, known: Collection[str] | None) -> str | None:
        """With `known` as None, any slug passes."""
        if value is None or (known is not None and isinstance(value, str) and value in known):
            return value
        faults = len(self.faults)
        slug = self.text(value, path).strip().lower()
        if len(self.faults) == faults and known is not None and slug not in known:
            self.fault(path, unknown(what, slug, known) if slug else _blank(what, known))
        return slug

    def counts(
        self, value: Any, path: Path, what: Text, known: Collection[str] | None, flags: bool = False
    ) -> dict[str, int]:
        """Slug to count, without the zeros. With `flags`, true and false stand for 1 and 0."""
        if value is None:
            return {}
        counts: dict[str, int] = {}
        for key, given in self.object(value, path, keys=value).items():
            where = (path, key)
            slug = self.slug(key, where, what, known) or ""
            if slug in counts:
                twice = _("The {noun} {word} is given twice.", noun=what, word=quoted(slug))
                self.fault(where, twice)
            count = int(given) if flags and isinstance(given, bool) else self.number(given, where)
            counts[slug] = count or 0
        return {slug: count for slug, count in counts.items() if count}


def unknown(noun: Text, word: str, known: Collection[str]) -> Message:
    """Says that `word` is not one of `known`, with what was probably meant, or the choices."""
    values = {"noun": noun, "word": quoted(word)}
    if match := nearest("-".join(re.findall(r"[^\W_]+", word[:60].lower())), known):
        return _("Unknown {noun} {word}: did you mean `{match}`?", match=match, **values)
    if choices := _choices(known):
        return _("Unknown {noun} {word}. The choices are {choices}.", choices=choices, **values)
    return _("Unknown {noun} {word}.", **values)


def _blank(noun: Text, known: Collection[str]) -> Message:
    if choices := _choices(known):
        return _("The {noun} is blank. The choices are {choices}.", noun=noun, choices=choices)
    return _("The {noun} is blank.", noun=noun)


def _choices(known: Collection[str]) -> tuple[str, ...]:
    return tuple(f"`{slug}`" for slug in known) if len(known) <= MAX_CHOICES_LISTED else ()


def path_text(path: Path) -> str:
    if isinstance(path, str):
        return path
    parent, key = path_text(path[0]), path[1]
    return f"{parent}[{key}]" if isinstance(key, int) else join(parent, key)


def join(path: str, key: str) -> str:
    key = key if key.isprintable() and len(key) <= 60 else printable(key)
    return f"{path}.{key}" if path else key


def _describe(value: Any) -> Text:
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return _("the text {text}", text=quoted(value))
        case list():
            return _("a list")
        case dict():
            return _("an object")
    return _("a number")
