"""Reads single JSON values, forgiving ordinary sloppiness and noting each fault by its path."""

import re
from collections.abc import Collection
from typing import Any

from ..suggestions import advice
from ..translation import Text
from . import limits
from .errors import DocumentError, Fault, printable, quoted

MOST_FAULTS = 50
# Neither a database nor a UTF-8 file can hold these.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{0,30})?")


class Fields:
    """Each method gives a usable stand-in after a fault, so that one pass finds them all."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def fault(self, path: str, message: Text) -> None:
        if len(self.faults) == MOST_FAULTS:
            more = Fault("", f"Only the first {MOST_FAULTS} errors are listed.")
            raise DocumentError(*self.faults, more)
        self.faults.append(Fault(path, message))

    def finish(self) -> None:
        if self.faults:
            raise DocumentError(*self.faults)

    def object(
        self, value: Any, path: str, keys: Collection[str], required: Collection[str] = ()
    ) -> dict[str, Any]:
        if not isinstance(value, dict):
            self.fault(path, f"Expected an object, not {_describe(value)}.")
            return {}
        for key in value:
            if key not in keys:
                self.fault(join(path, key), f"Unknown key {quoted(key)}{advice(key, keys)}")
        for key in required:
            if value.get(key) is None:
                self.fault(join(path, key), f"`{key}` is required.")
        return value

    def list(self, value: Any, path: str) -> list[Any]:
        if isinstance(value, list):
            return value
        if value is not None:
            self.fault(path, f"Expected a list, not {_describe(value)}.")
        return []

    def text(self, value: Any, path: str, longest: int = limits.NAME) -> str:
        if value is None:
            return ""
        if not isinstance(value, str):
            self.fault(path, f"Expected text, not {_describe(value)}.")
        elif len(value) > longest:
            self.fault(path, f"The limit is {longest:,} characters, and this has {len(value):,}.")
        elif UNSTORABLE.search(value):
            self.fault(path, "The text holds a NUL or half of a surrogate pair.")
        else:
            return value
        return ""

    def number(self, value: Any, path: str, most: int = limits.COUNT) -> int | None:
        if value is None or (type(value) is int and 0 <= value <= most):
            return value
        if isinstance(value, str) and NUMBER.fullmatch(value.strip()):
            # "1.000" is a thousand to much of Europe, so it is not taken for one.
            if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", value.strip()):
                self.fault(path, f"{quoted(value)} is ambiguous. Write it without the point.")
                return None
            value = float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.fault(path, f"Expected a whole number, not {_describe(value)}.")
        elif value < 0:
            self.fault(path, "This can't be negative.")
        elif value > most:
            self.fault(path, f"The limit is {most:,}.")
        elif value % 1:
            self.fault(path, f"Expected a whole number, not {value}.")
        else:
            return int(value)
        return None

    def flag(self, value: Any, path: str) -> bool:
        if value is not None and not isinstance(value, bool):
            self.fault(path, f"Expected true or false, not {_describe(value)}.")
        return value is True

    def slug(self, value: Any, path: str, what: Text, known: Collection[str] | None) -> str | None:
        """With `known` as None, any slug passes."""
        if value is None or (known is not None and isinstance(value, str) and value in known):
            return value
        faults = len(self.faults)
        slug = self.text(value, path).strip().lower()
        if len(self.faults) == faults and known is not None and slug not in known:
            problem = f"Unknown {what} {quoted(slug)}" if slug else f"The {what} is blank"
            self.fault(path, problem + advice(slug, known))
        return slug

    def counts(
        self, value: Any, path: str, what: Text, known: Collection[str] | None, flags: bool = False
    ) -> dict[str, int]:
        """Slug to count, without the zeros. With `flags`, true and false stand for 1 and 0."""
        if value is None:
            return {}
        counts: dict[str, int] = {}
        for key, given in self.object(value, path, keys=value).items():
            where = join(path, key)
            slug = self.slug(key, where, what, known) or ""
            if slug in counts:
                self.fault(where, f"The {what} {quoted(slug)} is given twice.")
            count = int(given) if flags and isinstance(given, bool) else self.number(given, where)
            counts[slug] = count or 0
        return counts if all(counts.values()) else {s: n for s, n in counts.items() if n}


def join(path: str, key: str) -> str:
    key = key if key.isprintable() and len(key) <= 60 else printable(key)
    return f"{path}.{key}" if path else key


def _describe(value: Any) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f"the text {quoted(value)}"
        case list():
            return "a list"
        case dict():
            return "an object"
    return "a number"
