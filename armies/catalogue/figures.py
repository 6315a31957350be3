"""Compares the catalogue's figures with those that shipped.

An entry's figures are flat: {"cost_regular": 35, "options/lmg/": True, "options/lmg/cost": 20}.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from armies import models
from armies.engine.origins import ADDED, CHANGED, SHIPPED
from armies.engine.verdict import short_key

from .drafts import key_field_of, parts_of
from .rows import Rows

RowKey = tuple[str, Any]
# For each figure of an entry, the values that count as shipped.
Original = Mapping[str, list[Any]]


def record_originals(shipped: list[models.Listing], fixtures: Rows, stored: Rows) -> None:
    """An entry that has left the fixtures keeps its record, since no admin added it."""
    before, records = _stored_originals(), []
    own = {
        _key(row): row
        for model in {type(row) for row in shipped}
        for row in stored.of(model)
        if row.edited
    }
    for row in (row for row in shipped if row.figure_fields):
        figures = {name: [value] for name, value in _figures(fixtures, row).items()}
        if (key := _key(row)) in own and key in before:
            # Loading leaves an edited entry alone, so it may hold figures that shipped earlier.
            held = _figures(stored, own[key])
            for name in held.keys() | figures.keys():
                value, values = held.get(name), figures.setdefault(name, [None])
                if value not in values and value in before[key].get(name, [None]):
                    values.append(value)
        records.append(models.Original(model=key[0], slug=key[1], figures=figures))
    models.Original.objects.bulk_create(
        records, update_conflicts=True, unique_fields=["model", "slug"], update_fields=["figures"]
    )


class Comparison:
    """Of these models' entries, and their parts. Any other row counts as shipped."""

    def __init__(self, rows: Rows, compared: Iterable[type[models.Listing]]) -> None:
        self._added: set[RowKey] = set()
        self._changed: dict[RowKey, set[str]] = {}
        entries = [entry for model in compared for entry in rows.of(model)]
        originals = _stored_originals() if entries else {}
        for entry in entries:
            original = originals.get(_key(entry))
            if original is None and not entry.shipped:
                self._added |= {_key(member) for _, member in _members(rows, entry)}
            elif original is not None and (
                changed := _differences(_figures(rows, entry), original)
            ):
                for path, member in _members(rows, entry):
                    own = {name.removeprefix(path) for name in changed if name.startswith(path)}
                    self._changed[_key(member)] = own

    def origin(self, row: models.Row) -> str:
        return ADDED if _key(row) in self._added else CHANGED if self.changed(row) else SHIPPED

    def changed(self, row: models.Row) -> set[str]:
        """The figures that differ, its parts' too."""
        return self._changed.get(_key(row), set())


def _stored_originals() -> dict[RowKey, Original]:
    return {(row.model, row.slug): row.figures for row in models.Original.objects.all()}


def _differences(figures: Mapping[str, Any], original: Original) -> set[str]:
    names = figures.keys() | original.keys()
    return {name for name in names if figures.get(name) not in original.get(name, [None])}


def _figures(rows: Rows, entry: models.Row) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for path, member in _members(rows, entry):
        figures |= {path: True} if path else {}
        figures |= {path + name: value for name, value in _own_figures(member)}
    if isinstance(entry, models.Unit):
        figures |= {
            f"attrition/{quality}": line.points for quality, line in rows.attrition(entry).items()
        }
    return figures


def _members(rows: Rows, row: models.Row, path: str = "") -> Iterator[tuple[str, models.Row]]:
    """A row and all its parts. A part with no slug is known by its figures, in any order."""
    yield path, row
    for name, key in parts_of(row._meta.model).items():
        if key.model.figure_fields:
            field, seen = key_field_of(key), Counter[str]()
            for part in rows.parts_of(row, key.model):
                if field:
                    label = part.serializable_value(field)
                else:
                    seen[label := short_key(*_own_figures(part))] += 1
                    label += f"-{seen[label]}"
                yield from _members(rows, part, f"{path}{name}/{label}/")


def _own_figures(row: models.Row) -> Iterator[tuple[str, Any]]:
    """Empty ones are left out, so that a release can add a field."""
    for name, attribute in _figure_attributes(type(row)):
        value = row.links[name] if name in row.links else getattr(row, attribute)
        if value or type(value) is int:
            yield name, sorted(value) if isinstance(value, list | tuple) else value


@cache
def _figure_attributes(model: type[models.Row]) -> list[tuple[str, str]]:
    fields: Any = map(model._meta.get_field, model.figure_fields.split())
    return [(field.name, field.attname) for field in fields]


def _key(row: models.Row) -> RowKey:
    return row._meta.label_lower, row.pk
