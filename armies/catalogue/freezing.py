"""The catalogue's rows as the engine's frozen values."""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast, get_origin

from armies import models
from armies.engine import catalogue, rules
from armies.engine.dictionary import Dictionary
from armies.engine.grammar import Phrase
from armies.engine.labels import UNIT_CHANGES
from armies.engine.origins import ADDED, CHANGED, SHIPPED
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import RuleKind

from ..common.fixtures.packs import CORE, LOCAL_PACK
from ..common.languages import translated_languages
from .figures import Comparison
from .former_names import Names, former_names
from .links import Tables, catalogue_models
from .preferences import frozen_preferences, slugs_in
from .rows import Rows

T = TypeVar("T")

COMPARED = (
    models.Unit,
    models.GrantedOption,
    models.Weapon,
    models.SpecialRule,
    models.Emplacement,
    models.Selector,
    models.Terms,
    models.GeneralRule,
)
# Shared, as thousands of fields are empty and each new frozenset takes 200 bytes.
_EMPTY: dict[type, object] = {tuple: (), frozenset: frozenset()}
PRICE_CHANGES = {"cost_inexperienced", "cost_regular", "cost_veteran", "extra_man", "men_min"}


def freeze(edition: str, fixtures: Tables | None = None) -> Rulebook:
    """The database's rows, unless `fixtures` gives others."""
    if fixtures:
        return _Freezer(Rows(fixtures), ()).rulebook(edition, {})
    as_shipped = models.Edition.objects.filter(as_shipped=True).exists()
    return _Freezer(Rows(), () if as_shipped else COMPARED).rulebook(edition, former_names())


class _Freezer:
    def __init__(self, rows: Rows, compared: Iterable[type[models.Listing]]) -> None:
        self.rows, self.parts_of, self.attrition = rows.of, rows.parts_of, rows.attrition
        self.comparison = Comparison(rows, compared)
        self.granted = {row.slug: self.option(row) for row in rows.of(models.GrantedOption)}
        self.slugs = slugs_in(rows.of)
        self.terrain: dict[str, tuple[str, ...]] = {}
        for model in catalogue_models():
            self.terrain |= model.terrain_by_terms(rows.of)
        self.half_strength_rules = {r.slug for r in rows.of(models.SpecialRule) if r.half_strength}

    def rulebook(self, edition: str, former: Names) -> Rulebook:
        sides = {row.slug: self.side(row) for row in self.rows(models.Side)}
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
            selectors={row.slug: self.selector(row) for row in self.rows(models.Selector)},
            terms={(row.scenario or None, row.side): self.terms(row) for row in terms},
            emplacements=self.by_slug(catalogue.Emplacement, models.Emplacement),
            special_rules=self.by_slug(catalogue.SpecialRule, models.SpecialRule),
            rulings=self.by_slug(catalogue.Ruling, models.Ruling),
            general_rules=tuple(self.rule(row, "") for row in self.rows(models.GeneralRule)),
            former_names=former,
            dictionaries=self.dictionaries(),
        )

    def dictionaries(self) -> dict[str, Dictionary]:
        phrases: dict[str, dict[str, Phrase]] = {code: {} for code in translated_languages()}
        for row in self.rows(models.Translation):
            phrase = Phrase.of(row.english, row.text, row.gender, row.forms)
            phrases.setdefault(row.language, {})[row.english] = phrase
        return {language: Dictionary(language, each) for language, each in phrases.items()}

    def by_slug(self, kind: type[T], model: type[models.Listing]) -> dict[str, T]:
        return {row.slug: self.frozen(kind, row) for row in self.rows(model)}

    def side(self, row: models.Side) -> catalogue.Side:
        armies = [*row.links["armies"], *(each.army for each in self.army_book_selectors(row.slug))]
        colour = row.dark_colour or row.colour
        return self.frozen(
            catalogue.Side, row, dark_colour=colour, armies=tuple(dict.fromkeys(armies))
        )

    def army_book_selectors(self, side: str) -> list[models.Selector]:
        return [row for row in self.rows(models.Selector) if row.army and row.side == side]

    def selector(self, row: models.Selector) -> rules.Selector:
        return self.frozen(rules.Selector, row, **self.slots_and_rules(row, row.source))

    def unit_type(self, row: models.Unit) -> catalogue.UnitType:
        weapons, options = self.parts_of(row, models.Armament), self.parts_of(row, models.Option)
        return self.frozen(
            catalogue.UnitType,
            row,
            **_unit_source(row, options, self.comparison),
            min_men=row.men_min,
            max_men=row.men_max,
            attrition={
                q: self.frozen(catalogue.Attrition, line) for q, line in self.attrition(row).items()
            },
            weapons=tuple(self.frozen(catalogue.Armament, weapon) for weapon in weapons),
            options={each.slug: self.option(each, source="", origin=SHIPPED) for each in options},
        )

    def option(self, row: models.Row, **values: Any) -> catalogue.Option:
        return self.frozen(catalogue.Option, row, had_by=0, **values)

    def terms(self, row: models.Terms) -> rules.Terms:
        offers = self.parts_of(row, models.EmplacementTerms)
        terrain = self.terrain.get(row.slug, ())
        # A terrain rule that removes units is marked on rosters, so it is the side's rule too.
        on_units = [slug for slug in terrain if slug in self.half_strength_rules]
        return self.frozen(
            rules.Terms,
            row,
            scenario=row.scenario or None,
            number=row.position if row.scenario else 0,
            terrain_rules=terrain,
            preferences=frozen_preferences(row.preferences, self.slugs),
            historical=frozen_preferences(row.historical, self.slugs) if row.historical else None,
            special_rules=tuple(dict.fromkeys([*row.links["special_rules"], *on_units])),
            platoons=self.platoons(row),
            rules=tuple(self.rule(rule, row.source) for rule in self.parts_of(row, models.Rule)),
            emplacements={offer.emplacement_id: offer.max for offer in offers},
            given=tuple(
                self.frozen(rules.Given, given) for given in self.parts_of(row, models.Given)
            ),
        )

    def platoons(self, terms: models.Terms) -> dict[str, rules.PlatoonTerms]:
        platoons = {
            row.selector_id: self.frozen(
                rules.PlatoonTerms, row, listed=True, **self.slots_and_rules(row, terms.source)
            )
            for row in self.parts_of(terms, models.PlatoonTerms)
        }
        for selector in () if terms.scenario else self.army_book_selectors(terms.side):
            platoons.setdefault(
                selector.slug, rules.PlatoonTerms(selector.slug, 0, None, listed=False)
            )
        return platoons

    def slots_and_rules(self, owner: models.Row, source: str) -> dict[str, Any]:
        return {
            "slots": tuple(self.slot(row, source) for row in self.parts_of(owner, models.Slot)),
            "rules": tuple(self.rule(row, source) for row in self.parts_of(owner, models.Rule)),
        }

    def slot(self, row: models.Slot, source: str) -> rules.Slot:
        return self.frozen(
            rules.Slot,
            row,
            name=row.name or row.slug,
            source=row.source or source,
            caps={cap.unit_id: cap.max for cap in self.parts_of(row, models.Cap)},
            core=frozenset(row.links["core_units"]) or _EMPTY[frozenset],
        )

    def rule(self, row: models.Rule | models.GeneralRule, source: str) -> rules.Rule:
        kind, option = RuleKind(row.kind), self.granted.get(row.option_id or "")
        return self.frozen(
            rules.Rule,
            row,
            kind=kind,
            source=row.source or source,
            option=option,
            selectors=frozenset(row.links.get("selectors", ())),
            in_army_books=getattr(row, "pack", "") in (CORE, LOCAL_PACK),
        )

    def frozen(self, frozen_class: type[T], row: models.Row, /, **values: Any) -> T:
        """A field that isn't given is the row's of that name, as the type that it declares."""
        for name, attribute, declared in _fields_of(cast(Any, frozen_class), type(row)):
            if name in values:
                continue
            if name == "origin":
                values[name] = self.comparison.origin(row)
                continue
            value = row.links[name] if name in row.links else getattr(row, attribute)
            if declared in (tuple, frozenset):
                value = (
                    declared(_lines(value) if isinstance(value, str) else value)
                    if value
                    else _EMPTY[declared]
                )
            values[name] = "" if value is None and declared is str else value
        return frozen_class(**values)


@cache
def _fields_of(frozen_class: Any, model: type[models.Row]) -> list[tuple[str, str, Any]]:
    """Each one's name, the row's attribute for it, and its type without any arguments."""
    attributes = {field.name: field.attname for field in model._meta.fields}
    return [
        (field.name, attributes.get(field.name, field.name), get_origin(field.type) or field.type)
        for field in fields(frozen_class)
        if field.init
    ]


def _unit_source(unit: models.Unit, options: list[Any], comparison: Comparison) -> dict[str, Any]:
    origin, repriced = comparison.origin(unit), {}
    for option in options:
        if comparison.changed(option) & {"cost", "per_man"}:
            repriced[option.slug] = option.name
    changes = set()
    for figure in comparison.changed(unit):
        match figure.split("/"):
            case ["options", slug, "cost" | "per_man"] if slug in repriced:
                pass
            case [name, *_] if name in UNIT_CHANGES:
                changes.add(name)
            case _:
                changes.add("extra_man" if figure.startswith("extra_man") else "profile")
    new_price = bool(repriced or changes & PRICE_CHANGES)
    return {
        "source": ADDED if origin == ADDED else CHANGED if new_price else unit.source,
        "shipped_source": unit.source if new_price else "",
        "changes": tuple(change for change in UNIT_CHANGES if change in changes),
        "repriced_options": tuple(repriced.values()),
    }


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())
