"""The catalogue's rows as the engine's frozen values. Each table is read once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from armies import models
from armies.engine import catalogue, rules
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import RuleKind

from .links import LinkedRow, Tables, stored_rows

Links = Mapping[str, tuple[str, ...]]


def freeze(edition: str, tables: Tables = stored_rows) -> Rulebook:
    parts = _SlotsAndRules(tables)
    sides = {row.slug: _side(row, links) for row, links in tables(models.Side)}
    armies = [row for row, _ in tables(models.Army)]
    return Rulebook(
        edition=edition,
        entries={unit_type.slug: unit_type for unit_type in _unit_types(tables)},
        sides=sides,
        armies={army.slug: army.name for army in armies},
        army_aliases={army.slug: _lines(army.aliases) for army in armies},
        army_catalogues={army.slug: _lines(army.catalogues) for army in armies},
        settings={row.slug: row.name for row, _ in tables(models.Setting)},
        weapons={
            row.slug: catalogue.Weapon(row.slug, row.name, row.range, row.shots, row.pen, **links)
            for row, links in tables(models.Weapon)
        },
        selectors={selector.slug: selector for selector in _selectors(tables, parts)},
        terms={(t.scenario, t.side): t for t in _terms(tables, parts, list(sides))},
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
            for row, links in tables(models.Emplacement)
        },
        special_rules={rule.slug: rule for rule in _special_rules(tables)},
        rulings={
            row.slug: catalogue.Ruling(
                row.slug, row.title, row.decision, row.reason, row.source, row.topic, row.option
            )
            for row, _ in tables(models.Ruling)
        },
        general_rules=tuple(
            parts.rule(row, links, row.source) for row, links in tables(models.GeneralRule)
        ),
    )


class _ByOwner:
    """The rows of one model, with their links, found by their owner."""

    def __init__(self, tables: Tables, model: type[models.Row], *owners: type[models.Row]) -> None:
        self._rows: dict[tuple[object, object], list[LinkedRow]] = defaultdict(list)
        keys = [field for field in model._meta.fields if field.related_model in owners]
        for row, links in tables(model):
            for key in keys:
                self._rows[key.related_model, getattr(row, key.attname)].append((row, links))

    def of(self, owner: models.Row) -> list[LinkedRow]:
        return self._rows[type(owner), owner.pk]


class _SlotsAndRules:
    """The parts that selectors and terms both own."""

    def __init__(self, tables: Tables) -> None:
        self._slots = _ByOwner(tables, models.Slot, models.Selector, models.PlatoonTerms)
        self._rules = _ByOwner(
            tables, models.Rule, models.Selector, models.Terms, models.PlatoonTerms
        )
        self._caps = _ByOwner(tables, models.Cap, models.Slot)
        self._granted: dict[str | None, catalogue.Option] = {
            row.slug: _option(row, row.source) for row, _ in tables(models.GrantedOption)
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


def _side(row: models.Side, links: Links) -> catalogue.Side:
    return catalogue.Side(
        slug=row.slug,
        name=row.name,
        colour=row.colour,
        dark_colour=row.dark_colour or row.colour,
        armies=links["armies"],
        aliases=_lines(row.aliases),
    )


def _special_rules(tables: Tables) -> Iterator[catalogue.SpecialRule]:
    for row, links in tables(models.SpecialRule):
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


def _unit_types(tables: Tables) -> Iterator[catalogue.UnitType]:
    weapons = _ByOwner(tables, models.Armament, models.Unit)
    options = _ByOwner(tables, models.Option, models.Unit)
    attrition = tables(models.AttritionRule)
    for row, links in tables(models.Unit):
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


def _selectors(tables: Tables, parts: _SlotsAndRules) -> Iterator[rules.Selector]:
    for row, links in tables(models.Selector):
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


def _terms(tables: Tables, parts: _SlotsAndRules, sides: list[str]) -> Iterator[rules.Terms]:
    platoons = _ByOwner(tables, models.PlatoonTerms, models.Terms)
    emplacements = _ByOwner(tables, models.EmplacementTerms, models.Terms)
    given = _ByOwner(tables, models.Given, models.Terms)
    rank = {side: index for index, side in enumerate(sides)}
    for row, links in sorted(
        tables(models.Terms), key=lambda t: (t[0].position, t[0].scenario, rank.get(t[0].side, 0))
    ):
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
