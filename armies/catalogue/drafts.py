"""A fixture's entry as an unsaved row. The model's own fields are the fixture's schema."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from django.db import models as db

from armies import models
from armies.models.fields import ChoicesField, LinesField, not_among, target_of
from armies.models.preferences import PreferencesField, read_preferences

from ..common.fixtures.errors import FixturePath
from .links import Tables


@dataclass(eq=False)
class DraftRow:
    """`keys` gives the fixture's key for each field that it doesn't call by name."""

    row: Any
    place: FixturePath
    keys: Mapping[str, str]
    parts: dict[str, list["DraftRow"]] = field(default_factory=dict)
    # The fields that the fixture gives a value, even an empty one.
    stated: Collection[str] = ()

    @property
    def key(self) -> tuple[str, str]:
        return self.row._meta.label_lower, self.row.pk

    def place_of(self, name: str) -> FixturePath:
        return self.place / self.keys.get(name, name)

    def with_parts(self) -> Iterator["DraftRow"]:
        """This and all its parts, each after its owner."""
        yield self
        for parts in self.parts.values():
            for part in parts:
                yield from part.with_parts()

    def references(self) -> Iterator[tuple[Any, Any, str]]:
        """Each top-level row that this names: the field, the row's model and its slug."""
        for known in _fields(self.row._meta.model):
            if model := target_of(known):
                if known.many_to_many:
                    slugs = self.row.links[known.name]
                elif isinstance(value := getattr(self.row, known.attname), list):
                    slugs = tuple(value)
                else:
                    slugs = () if known.blank and value == known.get_default() else (value,)
                yield from ((known, model, slug) for slug in slugs)


def draft(
    model: type[models.Row],
    data: object,
    place: FixturePath,
    keys: Mapping[str, str] | None = None,
    **fixed: object,
) -> DraftRow:
    """`fixed` holds the fields that follow from where the entry stands, such as its slug."""
    made = DraftRow(model(), place, keys or {})
    made.row.links = {link.name: () for link in model._meta.many_to_many}
    fields = {made.keys.get(f.name, f.name): f for f in _fields(model) if f.name not in fixed}
    parts = parts_of(model)
    values = dict(_flatten(place.mapping(data), [*fields, *parts], place))
    made.stated = values.keys()
    for name, value in fixed.items():
        _set(made, model._meta.get_field(name), value, place)
    for name, known in fields.items():
        if name in values:
            _set(made, known, *values[name])
        elif not known.blank and not known.has_default():
            raise place.error(f"The key “{name}” is missing.")
    for name, key in parts.items():
        made.parts[name] = list(_parts(made, key, *values[name])) if name in values else []
    return made


def tables_of(drafts: list[DraftRow]) -> Tables:
    """The drafts as the database would give them back, with an id for each part."""
    tables: dict[type[models.Row], list[Any]] = defaultdict(list)
    for number, made in enumerate((m for top in drafts for m in top.with_parts()), 1):
        if not isinstance(made.row, models.Listing):
            made.row.pk = number
        tables[type(made.row)].append(made.row)
        for name, parts in made.parts.items():
            for part in parts:
                setattr(part.row, parts_of(made.row._meta.model)[name].name, made.row)
    return tables.__getitem__


@cache
def parts_of(model: type[models.Row]) -> dict[str, Any]:
    """The rows written inside this one: for each key, the part's foreign key to it."""
    return {r.name: r.field for r in model._meta.related_objects if r.on_delete is db.CASCADE}


@cache
def key_field_of(key_to_owner: Any) -> str:
    """The field that tells a part from its owner's others, if it has one."""
    own, constraints = key_to_owner.name, key_to_owner.model._meta.total_unique_constraints
    unique = [constraint.fields for constraint in constraints if own in constraint.fields]
    return next((name for names in unique for name in names if name != own), "")


@cache
def _fields(model: type[models.Row]) -> list[Any]:
    """Those that a fixture may set."""
    return [
        known
        for known in (*model._meta.fields, *model._meta.many_to_many)
        if known.editable
        and known.name not in ("id", "position")
        and known not in model.owner_fields()
    ]


def _flatten(
    data: Mapping[Any, Any], names: list[str], place: FixturePath, prefix: str = ""
) -> Iterator[tuple[str, tuple[object, FixturePath]]]:
    """`cost: {regular: 50}` sets the field cost_regular."""
    for key, value in data.items():
        name, inner = f"{prefix}{key}", place / key
        if name in names:
            yield name, (value, inner)
        elif any(known.startswith(f"{name}_") for known in names):
            yield from _flatten(inner.mapping(value), names, inner, f"{name}_")
        else:
            keys = [known.removeprefix(prefix) for known in names if known.startswith(prefix)]
            raise place.unknown_key(key, [*keys, *(k.rpartition("_")[0] for k in keys if "_" in k)])


def _parts(
    owner: DraftRow, key_to_owner: Any, data: object, place: FixturePath
) -> Iterator[DraftRow]:
    """Parts are a mapping by the field that is unique within their owner, or else a list."""
    model, own, key_field = key_to_owner.model, key_to_owner.name, key_field_of(key_to_owner)
    if not key_field:
        entries: Any = enumerate(place.expect(list, data), 1)
    elif isinstance(data, list):
        entries = ((key, {}) for key in _words(data, place))
    else:
        entries = place.mapping(data).items()
    for position, (key, entry) in enumerate(entries, 1):
        if model.short_field and not isinstance(entry, dict):
            entry = {model.short_field: entry}
        fixed: dict[str, Any] = {key_field: key} if key_field else {}
        made = draft(model, entry, place / key, position=position, **fixed)
        setattr(made.row, own, owner.row)
        yield made


def _set(made: DraftRow, known: Any, value: object, place: FixturePath) -> None:
    if known.many_to_many:
        made.row.links[known.name] = tuple(_words(value, place))
    else:
        setattr(made.row, known.attname, _value(known, value, place))


def _value(known: "db.Field[Any, Any]", value: object, place: FixturePath) -> object:
    if value is None and known.null:
        return None
    if isinstance(known, ChoicesField):
        return _words(value, place)
    if isinstance(known, PreferencesField):
        read_preferences(value, place)
        return value
    if isinstance(known, LinesField):
        return "\n".join(_words(value, place))
    if isinstance(known, db.BooleanField):
        return place.expect(bool, value)
    if isinstance(known, db.IntegerField):
        return place.expect(int, value)
    text = place.expect(str, value)
    if known.choices and text not in (choices := dict(known.flatchoices)):
        raise place.error(not_among(text, choices))
    return text


def _words(value: object, place: FixturePath) -> list[str]:
    found = [place.expect(str, word) for word in place.expect(list, value)]
    for word in found:
        if found.count(word) > 1:
            raise place.error(f"“{word}” is listed twice.")
    return found
