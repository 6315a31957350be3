"""A fixture's entry as an unsaved row. The model's own fields are the fixture's schema."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db import models as db

from armies import models
from armies.models.fields import ChoicesField, LinesField, not_among

from .errors import FixturePath, did_you_mean


@dataclass(frozen=True, slots=True)
class Part:
    """Rows written inside their owner: a mapping by the field `key`, or else a list.

    A bare value in place of a row's mapping is its field `short`.
    """

    model: type[models.Row]
    owner: str
    key: str = ""
    short: str = ""


PARTS: dict[type[models.Row], dict[str, Part]] = {
    models.Unit: {
        "weapons": Part(models.Armament, "unit", short="weapon"),
        "options": Part(models.Option, "unit", key="slug"),
    },
    models.Selector: {
        "slots": Part(models.Slot, "selector", key="slug"),
        "rules": Part(models.Rule, "selector"),
    },
    models.Terms: {
        "platoons": Part(models.PlatoonTerms, "terms", key="selector"),
        "rules": Part(models.Rule, "terms"),
        "emplacements": Part(models.EmplacementTerms, "terms", key="emplacement"),
        "given": Part(models.Given, "terms"),
    },
    models.PlatoonTerms: {
        "slots": Part(models.Slot, "platoon", key="slug"),
        "rules": Part(models.Rule, "platoon"),
    },
    models.Slot: {"caps": Part(models.Cap, "slot", key="unit", short="max")},
}


def add_parts(model: type[models.Row], **parts: Part) -> None:
    """For a model of an app above this one."""
    PARTS[model] = parts


@dataclass(eq=False)
class DraftRow:
    row: Any
    place: FixturePath
    links: dict[str, list[str]] = field(default_factory=dict)
    parts: dict[str, list["DraftRow"]] = field(default_factory=dict)

    @property
    def key(self) -> tuple[str, str]:
        return self.row._meta.label_lower, self.row.pk

    def family(self) -> Iterator["DraftRow"]:
        """This and all its parts, each after its owner."""
        yield self
        for parts in self.parts.values():
            for part in parts:
                yield from part.family()

    def references(self) -> Iterator[tuple[Any, str]]:
        """Each field that names a top-level row, with the slug that it names."""
        for known in _fields(type(self.row)):
            if known.many_to_many:
                yield from ((known, slug) for slug in self.links[known.name])
            elif known.is_relation and (slug := getattr(self.row, known.attname)) is not None:
                yield known, slug


def draft(model: type[models.Row], data: object, place: FixturePath, **fixed: object) -> DraftRow:
    """`fixed` holds the fields that follow from where the entry stands, such as its slug."""
    fields = {known.name: known for known in _fields(model) if known.name not in fixed}
    parts = PARTS.get(model, {})
    values = dict(_flatten(mapping(data, place), [*fields, *parts], place))
    made = DraftRow(model(), place, {link.name: [] for link in model._meta.many_to_many})
    for name, value in fixed.items():
        _set(made, model._meta.get_field(name), value, place)
    for name, known in fields.items():
        if name in values:
            _set(made, known, *values[name])
        elif not known.blank and not known.has_default():
            raise place.error(f"The key “{name}” is missing.")
    for name, part in parts.items():
        made.parts[name] = list(_parts(made, part, *values[name])) if name in values else []
    return made


def mapping(data: object, place: FixturePath) -> dict[Any, Any]:
    if not isinstance(data, dict):
        raise place.error(f"Expected keys and values, not {_shown(data)}.")
    return data


def _fields(model: type[models.Row]) -> list[Any]:
    owners = [p.owner for parts in PARTS.values() for p in parts.values() if p.model is model]
    return [
        known
        for known in (*model._meta.fields, *model._meta.many_to_many)
        if known.editable and known.name not in ("id", "position", *owners)
    ]


def _flatten(
    data: Mapping[Any, Any], names: list[str], place: FixturePath, prefix: str = ""
) -> Iterator[tuple[str, tuple[object, FixturePath]]]:
    """`cost: {regular: 50}` sets the field cost_regular."""
    for key, value in data.items():
        name = f"{prefix}{key}"
        if name in names:
            yield name, (value, place / key)
        elif any(known.startswith(f"{name}_") for known in names):
            yield from _flatten(mapping(value, place / key), names, place / key, f"{name}_")
        else:
            near = [known.removeprefix(prefix) for known in names if known.startswith(prefix)]
            near += [known.rpartition("_")[0] for known in near]
            raise place.error(f"The key “{key}” is unknown.{did_you_mean(key, near)}")


def _parts(owner: DraftRow, part: Part, data: object, place: FixturePath) -> Iterator[DraftRow]:
    if not part.key:
        entries: Any = enumerate(_typed(data, list, place), 1)
    elif isinstance(data, list):
        entries = ((key, {}) for key in _words(data, place))
    else:
        entries = mapping(data, place).items()
    for position, (key, entry) in enumerate(entries, 1):
        if part.short and not isinstance(entry, dict):
            entry = {part.short: entry}
        fixed = {part.key: key} if part.key else {}
        made = draft(part.model, entry, place / key, position=position, **fixed)
        setattr(made.row, part.owner, owner.row)
        yield made


def _set(made: DraftRow, known: Any, value: object, place: FixturePath) -> None:
    if known.many_to_many:
        made.links[known.name] = _words(value, place)
    else:
        setattr(made.row, known.attname, _value(known, value, place))


def _value(known: "db.Field[Any, Any]", value: object, place: FixturePath) -> object:
    if value is None and known.null:
        return None
    if isinstance(known, ChoicesField):
        return _words(value, place)
    if isinstance(known, LinesField):
        return "\n".join(_words(value, place))
    if isinstance(known, db.BooleanField):
        return _typed(value, bool, place)
    if isinstance(known, db.IntegerField):
        return _typed(value, int, place)
    text = _typed(value, str, place)
    if known.choices and text not in (choices := dict(known.flatchoices)):
        raise place.error(not_among(text, choices))
    return text


def _words(value: object, place: FixturePath) -> list[str]:
    found = [_typed(word, str, place) for word in _typed(value, list, place)]
    for word in found:
        if found.count(word) > 1:
            raise place.error(f"“{word}” is listed twice.")
    return found


def _typed(value: object, kind: type, place: FixturePath) -> Any:
    if type(value) is not kind:
        wanted = {bool: "true or false", int: "a whole number", str: "text", list: "a list"}[kind]
        raise place.error(f"Expected {wanted}, not {_shown(value)}.")
    return value


def _shown(value: object) -> str:
    kinds: dict[type, str] = {dict: "keys and values", list: "a list", type(None): "nothing"}
    return kinds.get(type(value), repr(value))
