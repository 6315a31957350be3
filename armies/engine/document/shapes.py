"""Declares a JSON shape once, to read it, write it and give its schema.

These do a serializer's job for the force and its verdict, which need speed and no Django.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any

from ..translation import Message
from . import limits
from .fields import Fields, Path

Schema = dict[str, Any]
# Gives the schema that refers to a named object.
Refer = Callable[["Object"], Schema]


class Reader(Fields):
    """`tables` has the slugs that the catalogue knows. Where one is missing, any slug passes."""

    def __init__(self, tables: Mapping[str, Collection[str]]) -> None:
        super().__init__()
        self.tables = tables


@dataclass(kw_only=True)
class Shape:
    """`source` is the attribute to write from, if its name is not the key's."""

    about: str = ""
    required: bool = False
    null: bool = False
    source: str = ""

    def read(self, value: Any, path: Path, reader: Reader) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> Any:
        return value

    @cached_property
    def is_plain(self) -> bool:
        """Its values are JSON as they stand."""
        return type(self).write is Shape.write

    def schema(self, refer: Refer) -> Schema:
        raise NotImplementedError


@dataclass
class String(Shape):
    max_length: int | None = None

    def read(self, value: Any, path: Path, reader: Reader) -> str:
        limit = self.max_length or limits.NAME
        if type(value) is str and len(value) <= limit and value.isprintable():
            return value
        return reader.text(value, path, limit)

    def schema(self, refer: Refer) -> Schema:
        return {"type": "string"} | ({"maxLength": self.max_length} if self.max_length else {})


@dataclass
class Integer(Shape):
    maximum: int | None = None

    def read(self, value: Any, path: Path, reader: Reader) -> int | None:
        return reader.number(value, path, self.maximum or limits.COUNT)

    def schema(self, refer: Refer) -> Schema:
        return {"type": "integer"} | (
            {"minimum": 0, "maximum": self.maximum} if self.maximum else {}
        )


class Boolean(Shape):
    def read(self, value: Any, path: Path, reader: Reader) -> bool:
        return reader.flag(value, path)

    def schema(self, refer: Refer) -> Schema:
        return {"type": "boolean"}


@dataclass
class Slug(Shape):
    """`among` is the choices, or the name of one of the reader's tables. `also` always passes."""

    noun: Message
    among: str | tuple[str, ...]
    also: str | None = None

    def read(self, value: Any, path: Path, reader: Reader) -> str | None:
        known = reader.tables.get(self.among) if type(self.among) is str else self.among
        if type(value) is str:
            if known is not None and value in known:
                return value
            if value.strip().lower() == self.also:
                return self.also
        return reader.slug(value, path, self.noun, known)

    def schema(self, refer: Refer) -> Schema:
        return {"type": "string"} | ({} if isinstance(self.among, str) else {"enum": [*self.among]})


@dataclass
class Counts(Shape):
    """Slug to count. With `flags`, true and false stand for 1 and 0."""

    noun: Message
    table: str
    flags: bool = False

    def read(self, value: Any, path: Path, reader: Reader) -> dict[str, int]:
        known = reader.tables.get(self.table)
        if type(value) is dict and known is not None:
            # The usual case, with nothing to forgive.
            for slug, count in value.items():
                if slug not in known or type(count) is not int or not 0 < count <= limits.COUNT:
                    break
            else:
                return dict(value)
        return reader.counts(value, path, self.noun, known, self.flags)

    def schema(self, refer: Refer) -> Schema:
        return {"type": "object", "additionalProperties": Integer(limits.COUNT).schema(refer)}


@dataclass
class Array(Shape):
    """`max_items` is for the schema: its reader refuses more, before reading any."""

    item: Shape
    max_items: int | None = None

    def read(self, value: Any, path: Path, reader: Reader) -> tuple[Any, ...]:
        read, items = self.item.read, reader.list(value, path)
        return tuple([read(item, (path, index), reader) for index, item in enumerate(items)])

    def write(self, value: Any) -> list[Any]:
        items = value.values() if type(value) is dict else value
        return list(items if self.item.is_plain else map(self.item.write, items))

    def schema(self, refer: Refer) -> Schema:
        limit = {"maxItems": self.max_items} if self.max_items else {}
        return {"type": "array", "items": self.item.schema(refer), **limit}


@dataclass
class Object(Shape):
    """Null is the same as an absent key. `build` makes a value of what was read.

    A reply always has all of its keys, but for those in `added`, which its writer may add.
    """

    name: str
    keys: Mapping[str, Shape]
    build: Callable[[dict[str, Any], Path, Any], Any] | None = None
    reply: bool = False
    added: Mapping[str, Shape] = field(default_factory=dict)

    def read(self, value: Any, path: Path, reader: Reader) -> Any:
        # The usual case has no key to complain of.
        if not (
            type(value) is dict
            and self._key_set.issuperset(value)
            and None not in map(value.get, self._required)
        ):
            value = reader.object(value, path, self.keys, self._required)
        values = {}
        for key, read in self._readers:
            if key in value and (item := value[key]) is not None:
                values[key] = read(item, (path, key), reader)
        return self.build(values, path, reader) if self.build else values

    def write(self, value: Any) -> dict[str, Any]:
        written = dict(zip(self.keys, self._values_of(value)))  # noqa: B905  # strict= is slow
        for key, write in self._writers:
            written[key] = write(written[key])
        return written

    def schema(self, refer: Refer) -> Schema:
        return refer(self)

    def definition(self, refer: Refer) -> Schema:
        properties = {}
        for key, shape in {**self.keys, **self.added}.items():
            schema = shape.schema(refer)
            extra: Schema = {"description": shape.about} if shape.about else {}
            if shape.null or not (self.reply or shape.required):
                extra["nullable"] = True
                schema = schema | {"enum": [*schema["enum"], None]} if "enum" in schema else schema
            properties[key] = ({"allOf": [schema]} if "$ref" in schema else schema) | extra
        required = [*(self.keys if self.reply else self._required)]
        return {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )

    @cached_property
    def _key_set(self) -> frozenset[str]:
        return frozenset(self.keys)

    @cached_property
    def _required(self) -> list[str]:
        return [key for key, shape in self.keys.items() if shape.required]

    @cached_property
    def _readers(self) -> list[tuple[str, Callable[[Any, Path, Reader], Any]]]:
        return [(key, shape.read) for key, shape in self.keys.items()]

    @cached_property
    def _values_of(self) -> Callable[[Any], tuple[Any, ...]]:
        return attrgetter(*(shape.source or key for key, shape in self.keys.items()))

    @cached_property
    def _writers(self) -> list[tuple[str, Callable[[Any], Any]]]:
        return [(key, shape.write) for key, shape in self.keys.items() if not shape.is_plain]


@dataclass
class Raw(Shape):
    """Has the schema of `shape`. Its value is left as it came, for other code to read."""

    shape: Shape

    def read(self, value: Any, path: Path, reader: Reader) -> Any:
        return value

    def schema(self, refer: Refer) -> Schema:
        return self.shape.schema(refer)


@dataclass
class Converted(Raw):
    """Has the schema of `shape`, and is written by `convert`."""

    convert: Callable[[Any], Any]

    def write(self, value: Any) -> Any:
        return self.convert(value)
