"""The database's rows as the engine's frozen values, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from armies import models
from armies.engine import catalogue, rules
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import SETTINGS, RuleKind

from .links import rows_with_links

Links = Mapping[str, tuple[str, ...]]


def freeze(edition: str) -> Rulebook:
    parts = _Parts()
    return Rulebook(
        edition=edition,
        entries={unit_type.slug: unit_type for unit_type in _unit_types()},
        sides={
            "german": catalogue.Side("german", "German", "#4b5546", "#b0bda3", ("german",)),
            "french": catalogue.Side(
                "french", "French", "#24467f", "#9dbbf0", ("free-french", "ffi")
            ),
        },
        armies=models.fields.ARMIES,
        settings=SETTINGS,
        weapons={
            row.slug: catalogue.Weapon(row.slug, row.name, row.range, row.shots, row.pen, **links)
            for row, links in rows_with_links(models.Weapon)
        },
        selectors={selector.slug: selector for selector in _selectors(parts)},
        terms={(terms.scenario, terms.side): terms for terms in _terms(parts)},
        emplacements={
            row.slug: catalogue.Emplacement(
                row.slug,
                row.name,
                row.measure,
                row.cost,
                row.source,
                links["special_rules"],
                tuple(row.shelters),
            )
            for row, links in rows_with_links(models.Emplacement)
        },
        special_rules={rule.slug: rule for rule in _special_rules()},
        rulings={
            row.slug: catalogue.Ruling(
                row.slug, row.title, row.decision, row.reason, row.source, row.topic
            )
            for row in models.Ruling.objects.all()
        },
        general_rules=tuple(
            parts.rule(row, links, row.source) for row, links in rows_with_links(models.GeneralRule)
        ),
    )


class _Owned:
    """The rows of one model, with their links, found by their owner."""

    def __init__(self, model: type[models.Row], *owners: type[models.Row]) -> None:
        self._rows: dict[tuple[object, object], list[tuple[Any, Links]]] = defaultdict(list)
        keys = [field for field in model._meta.fields if field.related_model in owners]
        for row, links in rows_with_links(model):
            for key in keys:
                self._rows[key.related_model, getattr(row, key.attname)].append((row, links))

    def of(self, owner: models.Row) -> list[tuple[Any, Links]]:
        return self._rows[type(owner), owner.pk]


class _Parts:
    """Slots and rules, which selectors and terms both own."""

    def __init__(self) -> None:
        self._slots = _Owned(models.Slot, models.Selector, models.PlatoonTerms)
        self._rules = _Owned(models.Rule, models.Selector, models.Terms, models.PlatoonTerms)
        self._caps = _Owned(models.Cap, models.Slot)
        self._granted: dict[str | None, catalogue.Option] = {
            row.slug: _option(row, row.source) for row in models.GrantedOption.objects.all()
        }

    def slots(self, owner: models.Row, source: str) -> tuple[rules.Slot, ...]:
        return tuple(
            rules.Slot(
                slug=row.slug,
                name=row.name or row.slug,
                min=row.min,
                max=row.max,
                units=links["units"],
                source=row.source or source,
                caps={cap.unit_id: cap.max for cap, _ in self._caps.of(row)},
                core=frozenset(links["core_units"]),
                core_min=row.core_min,
                core_name=row.core_name,
                rulings=links["rulings"],
            )
            for row, links in self._slots.of(owner)
        )

    def rule(self, row: models.Rule | models.GeneralRule, links: Links, source: str) -> rules.Rule:
        return rules.Rule(
            kind=RuleKind(row.kind),
            text=row.text,
            source=row.source or source,
            rulings=links["rulings"],
            units=frozenset(links["units"]),
            kinds=frozenset(row.kinds),
            armies=frozenset(row.armies),
            except_units=frozenset(links["except_units"]),
            settings=frozenset(row.settings),
            qualities=tuple(row.qualities),
            count=row.count,
            vehicles=frozenset(links["vehicles"]),
            option=self._granted.get(row.option_id),
            special_rule=row.special_rule_id or "",
        )

    def rules_of(self, owner: models.Row, source: str) -> tuple[rules.Rule, ...]:
        return tuple(self.rule(row, links, source) for row, links in self._rules.of(owner))


def _special_rules() -> Iterator[catalogue.SpecialRule]:
    for row, links in rows_with_links(models.SpecialRule):
        yield catalogue.SpecialRule(
            slug=row.slug,
            name=row.name,
            category=row.category,
            summary=row.summary,
            book=row.book,
            weapons=frozenset(links["weapons"]),
            extra_shots=row.extra_shots,
        )


def _option(row: models.Option | models.GrantedOption, source: str = "") -> catalogue.Option:
    return catalogue.Option(
        slug=row.slug,
        name=row.name,
        cost=row.cost,
        per_man=row.per_man,
        max=row.max,
        takes=row.takes,
        group=row.group,
        requires=row.requires,
        weapon=row.weapon_id or "",
        replaces=row.replaces_id or "",
        loader_weapon=row.loader_weapon_id or "",
        mounts=row.mounts,
        adds_rule=row.adds_rule_id or "",
        removes_rule=row.removes_rule_id or "",
        source=source,
    )


def _unit_types() -> Iterator[catalogue.UnitType]:
    weapons, options = _Owned(models.Armament, models.Unit), _Owned(models.Option, models.Unit)
    attrition = list(rows_with_links(models.AttritionRule))
    for row, links in rows_with_links(models.Unit):
        yield catalogue.UnitType(
            slug=row.slug,
            name=row.name,
            kind=row.kind,
            cost=row.cost,
            army=row.army,
            aliases=_lines(row.aliases),
            min_men=row.men_min,
            max_men=row.men_max,
            extra_man=row.extra_man,
            attrition=dict(_attrition(row, attrition)),
            gun_class=row.gun_class,
            damage=row.damage,
            movement=row.movement,
            seats=row.seats,
            tows=tuple(row.tows),
            weapons=tuple(
                catalogue.Armament(arm.weapon_id, arm.mount, arm.each_man)
                for arm, _ in weapons.of(row)
            ),
            special_rules=links["special_rules"],
            options={option.slug: _option(option) for option, _ in options.of(row)},
            source=row.source,
            book=row.book,
            note=row.note,
            ruling=row.ruling_id or "",
        )


def _attrition(
    unit: models.Unit, table: Sequence[tuple[models.AttritionRule, Links]]
) -> Iterator[tuple[str, catalogue.Attrition]]:
    for quality in unit.cost:
        for line, links in table:
            if line.covers(unit, quality, links["units"]):
                yield quality, catalogue.Attrition(line.points, line.ruling_id or "")
                break


def _selectors(parts: _Parts) -> Iterator[rules.Selector]:
    for row, links in rows_with_links(models.Selector):
        yield rules.Selector(
            slug=row.slug,
            name=row.name,
            side=row.side,
            source=row.source,
            slots=parts.slots(row, row.source),
            rules=parts.rules_of(row, row.source),
            aliases=_lines(row.aliases),
            community=row.community,
            note=row.note,
            rulings=links["rulings"],
        )


def _terms(parts: _Parts) -> Iterator[rules.Terms]:
    platoons = _Owned(models.PlatoonTerms, models.Terms)
    emplacements = _Owned(models.EmplacementTerms, models.Terms)
    given = _Owned(models.Given, models.Terms)
    for row, links in rows_with_links(models.Terms):
        yield rules.Terms(
            scenario=row.scenario or None,
            side=row.side,
            name=row.name,
            source=row.source,
            default_points=row.default_points,
            bonus=row.bonus,
            setting=row.setting,
            platoons={
                platoon.selector_id: rules.PlatoonTerms(
                    selector=platoon.selector_id,
                    min=platoon.min,
                    max=platoon.max,
                    slots=parts.slots(platoon, row.source),
                    rules=parts.rules_of(platoon, row.source),
                    rulings=platoon_links["rulings"],
                )
                for platoon, platoon_links in platoons.of(row)
            },
            rules=parts.rules_of(row, row.source),
            emplacements={offer.emplacement_id: offer.max for offer, _ in emplacements.of(row)},
            min_emplacements=row.min_emplacements,
            emplacement_rulings=links["emplacement_rulings"],
            given=tuple(_given(*figures) for figures in given.of(row)),
            special_rules=links["special_rules"],
            rulings=links["rulings"],
        )


def _given(row: models.Given, links: Links) -> rules.Given:
    return rules.Given(
        name=row.name,
        count=row.count,
        unit=row.unit_id or "",
        men=row.men,
        order_dice=row.order_dice,
        attrition=row.attrition,
        note=row.note,
        special_rules=links["special_rules"],
        rulings=links["rulings"],
    )


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())
