"""The catalogue's rows and how they belong together. Each table is read once."""

from collections import defaultdict
from functools import cache
from typing import Any

from armies import models

from .links import Tables, stored_rows


class Rows:
    def __init__(self, tables: Tables = stored_rows) -> None:
        self.of: Tables = cache(tables)
        self._parts: dict[tuple[type, type], dict[object, list[Any]]] = {}

    def parts_of(self, owner: models.Row, model: type[models.Row]) -> list[Any]:
        if (key := (type(owner), model)) not in self._parts:
            self._parts[key] = defaultdict(list)
            field = next(f for f in model.owner_fields() if f.related_model is type(owner))
            for row in self.of(model):
                self._parts[key][getattr(row, field.attname)].append(row)
        return self._parts[key][owner.pk]

    def attrition(self, unit: models.Unit) -> dict[str, models.AttritionRule]:
        found = {}
        for quality in unit.cost:
            for line in self.of(models.AttritionRule):
                if line.covers(unit, quality, line.links["units"]):
                    found[quality] = line
                    break
        return found
