"""The catalogue's texts in one language, each found by its English."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from .grammar import Phrase, in_english
from .translation import gettext

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Dictionary:
    """A dataclass names its fields that hold text in a class attribute, `text_fields`."""

    language: str = ""
    phrases: Mapping[str, Phrase] = field(default_factory=dict)

    def text(self, english: str) -> str:
        """What has no translation stays in English."""
        return self.phrases.get(english, english)

    def label(self, english: str) -> str:
        """A stored name, which may have a namesake's number."""
        name, _sign, number = english.rpartition(" #")
        if name and number.isdecimal():
            return numbered(self.text(name), number, self.language)
        return self.text(english)

    def translate(self, value: T) -> T:
        """Text, or a dataclass or a collection with all that is in it. The rest is shared."""
        return cast(T, self._translate(value, True, {})) if self.language else value

    def _translate(self, value: Any, is_text: bool, done: dict[int, Any]) -> Any:
        if isinstance(value, str):
            return self.text(value) if is_text else value
        if type(value) in (tuple, list):
            if value and not is_text and isinstance(value[0], str):
                return value
            items = [self._translate(item, is_text, done) for item in value]
            return value if _same(items, value) else type(value)(items)
        if isinstance(value, dict):
            items = [self._translate(item, is_text, done) for item in value.values()]
            return value if _same(items, value.values()) else dict(zip(value, items, strict=True))
        if not is_dataclass(value) or isinstance(value, Dictionary):
            return value
        if id(value) not in done:
            changes = {}
            for name, holds_text in _fields_of(cast(Any, type(value))):
                if (old := getattr(value, name)) and (
                    new := self._translate(old, holds_text, done)
                ) is not old:
                    changes[name] = new
            done[id(value)] = replace(cast(Any, value), **changes) if changes else value
        return done[id(value)]


NO_TRANSLATIONS = Dictionary()


@cache
def _fields_of(kind: Any) -> list[tuple[str, bool]]:
    """Those that hold text, or may hold a dataclass."""
    texts = getattr(kind, "text_fields", "").split()
    return [
        (each.name, each.name in texts)
        for each in fields(kind)
        if each.init and (each.name in texts or each.type not in (str, int, bool, frozenset[str]))
    ]


def _same(new: list[Any], old: Any) -> bool:
    return all(a is b for a, b in zip(new, old, strict=True))


def numbered(name: str, number: int | str, language: str) -> str:
    """One of several things of one name: 'Truck #2'. The `language` is the active one."""
    english = f"{in_english(name)} #{number}"
    return _translated_number(english, name, number, language) if language else english


@lru_cache(maxsize=1024, typed=True)
def _translated_number(english: str, name: str, number: int | str, language: str) -> str:
    """Cached by the English too, as two names may have one translation."""
    text = gettext("{name} #{number}", name=getattr(name, "noun", name), number=number)
    return Phrase.of(english, text, getattr(name, "gender", ""))
