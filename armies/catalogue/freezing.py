"""The catalogue's rows as the engine's frozen values. Each table is read once."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, get_origin

from armies import models
from armies.engine import catalogue, rules
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import RuleKind

from .links import Tables, stored_rows

T = TypeVar("T")


def freeze(edition: str, tables: Tables = stored_rows) -> Rulebook:
    return _Freezer(tables).rulebook(edition)


class _Freezer:
    def __init__(self, tables: Tables) -> None:
        self.rows: Tables = cache(tables)
        self.parts: dict[tuple[type, type], dict[object, list[Any]]] = {}
        self.granted = self.by_slug(catalogue.Option, models.GrantedOption)

    def rulebook(self, edition: str) -> Rulebook:
        sides = {
            row.slug: _frozen(catalogue.Side, row, dark_colour=row.dark_colour or row.colour)
            for row in self.rows(models.Side)
        }
        rank = {side: index for index, side in enumerate(sides)}
        terms = sorted(
            self.rows(models.Terms), key=lambda t: (t.position, t.scenario, rank.get(t.side, 0))
        )
        armies = self.rows(models.Army)
        return Rulebook(
            edition=edition,
            entries={row.slug: self.unit_type(row) for row in self.rows(models.Unit)},
            sides=sides,
            armies={army.slug: army.name for army in armies},
            army_aliases={army.slug: _lines(army.aliases) for army in armies},
            army_catalogues={army.slug: _lines(army.catalogues) for army in armies},
            settings={row.slug: row.name for row in self.rows(models.Setting)},
            weapons=self.by_slug(catalogue.Weapon, models.Weapon),
            selectors={
                row.slug: _frozen(rules.Selector, row, **self.slots_and_rules(row, row.source))
                for row in self.rows(models.Selector)
            },
            terms={(row.scenario or None, row.side): self.terms(row) for row in terms},
            emplacements=self.by_slug(catalogue.Emplacement, models.Emplacement),
            special_rules=self.by_slug(catalogue.SpecialRule, models.SpecialRule),
            rulings=self.by_slug(catalogue.Ruling, models.Ruling),
            general_rules=tuple(self.rule(row, "") for row in self.rows(models.GeneralRule)),
        )

    def by_slug(self, kind: type[T], model: type[models.Listing]) -> dict[str, T]:
        return {row.slug: _frozen(kind, row) for row in self.rows(model)}

    def parts_of(self, owner: models.Row, model: type[models.Row]) -> list[Any]:
        if (key := (type(owner), model)) not in self.parts:
            self.parts[key] = defaultdict(list)
            field = next(f for f in model.owner_fields() if f.related_model is type(owner))
            for row in self.rows(model):
                self.parts[key][getattr(row, field.attname)].append(row)
        return self.parts[key][owner.pk]

    def unit_type(self, row: models.Unit) -> catalogue.UnitType:
        weapons, options = self.parts_of(row, models.Armament), self.parts_of(row, models.Option)
        return _frozen(
            catalogue.UnitType,
            row,
            min_men=row.men_min,
            max_men=row.men_max,
            attrition=dict(self.attrition(row)),
            weapons=tuple(_frozen(catalogue.Armament, weapon) for weapon in weapons),
            options={each.slug: _frozen(catalogue.Option, each, source="") for each in options},
        )

    def attrition(self, unit: models.Unit) -> Iterator[tuple[str, catalogue.Attrition]]:
        for quality in unit.cost:
            for line in self.rows(models.AttritionRule):
                if line.covers(unit, quality, line.links["units"]):
                    yield quality, _frozen(catalogue.Attrition, line)
                    break

    def terms(self, row: models.Terms) -> rules.Terms:
        offers = self.parts_of(row, models.EmplacementTerms)
        return _frozen(
            rules.Terms,
            row,
            scenario=row.scenario or None,
            platoons={
                platoon.selector_id: _frozen(
                    rules.PlatoonTerms, platoon, **self.slots_and_rules(platoon, row.source)
                )
                for platoon in self.parts_of(row, models.PlatoonTerms)
            },
            rules=tuple(self.rule(rule, row.source) for rule in self.parts_of(row, models.Rule)),
            emplacements={offer.emplacement_id: offer.max for offer in offers},
            given=tuple(_frozen(rules.Given, given) for given in self.parts_of(row, models.Given)),
        )

    def slots_and_rules(self, owner: models.Row, source: str) -> dict[str, Any]:
        return {
            "slots": tuple(self.slot(row, source) for row in self.parts_of(owner, models.Slot)),
            "rules": tuple(self.rule(row, source) for row in self.parts_of(owner, models.Rule)),
        }

    def slot(self, row: models.Slot, source: str) -> rules.Slot:
        return _frozen(
            rules.Slot,
            row,
            name=row.name or row.slug,
            source=row.source or source,
            caps={cap.unit_id: cap.max for cap in self.parts_of(row, models.Cap)},
            core=frozenset(row.links["core_units"]),
        )

    def rule(self, row: models.Rule | models.GeneralRule, source: str) -> rules.Rule:
        kind, option = RuleKind(row.kind), self.granted.get(row.option_id or "")
        return _frozen(rules.Rule, row, kind=kind, source=row.source or source, option=option)


def _frozen(frozen_class: type[T], row: models.Row, /, **values: Any) -> T:
    """Each field that isn't given is the row's of the same name, as the type that it declares."""
    for field in fields(frozen_class):  # type: ignore[arg-type]
        if field.init and field.name not in values:
            name = field.name
            value = row.links[name] if name in row.links else row.serializable_value(name)
            if (collection := get_origin(field.type)) in (tuple, frozenset):
                value = collection(_lines(value) if isinstance(value, str) else value)
            values[name] = "" if value is None and field.type is str else value
    return frozen_class(**values)


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())
