"""The part of the catalogue that a game's forces use, as the JSON that a started game stores."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import Field, dataclass, field, is_dataclass, replace
from enum import Enum
from functools import cache, cached_property
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from armies.engine import catalogue, rules
from armies.engine.force import Force
from armies.engine.rulebook import Rulebook


@dataclass(frozen=True, eq=False)
class Excerpt(Rulebook):
    """`chosen_options` are stored apart, as a waiver lets a unit take another type's option.

    Up to release 1.2.0 the catalogue had no reminders or rolled figures, so no `has_profiles`.
    """

    chosen_options: Mapping[str, catalogue.Option] = field(default_factory=dict)
    has_profiles: bool = False

    @cached_property
    def options(self) -> Mapping[str, catalogue.Option]:
        return self.chosen_options


COMMAND_FIELDS = "command_bonus command_range command_orders"
UNIT_PROFILE_FIELDS = f"may_carry {COMMAND_FIELDS}"
RULE_PROFILE_FIELDS = (
    "short_summary fact_sources advance run armour_front pen_side pen_rear pen_top armour_against "
    f"{COMMAND_FIELDS} he_template he_pen he_pins he_hits half_strength not_on_vehicles"
)
# The stored format. Renaming one of these fields takes a data migration.
STORED_FIELDS: dict[type, str] = {
    Excerpt: "edition entries weapons selectors terms emplacements special_rules rulings "
    "general_rules sides settings chosen_options former_names has_profiles",
    catalogue.Side: "slug name",
    catalogue.UnitType: "slug name kind cost army min_men max_men extra_man attrition gun_class "
    "damage movement seats tows weapons special_rules options source book ruling origin "
    f"changes repriced_options shipped_source {UNIT_PROFILE_FIELDS} men_by_quality note",
    catalogue.MenAtQuality: "quality min max",
    catalogue.OptionAtQuality: "quality max cost",
    catalogue.Attrition: "points ruling",
    catalogue.Armament: "weapon mount each_man instead",
    catalogue.Option: "slug name cost per_man max takes group requires weapon replaces "
    "loader_weapon mounts adds_rule removes_rule source origin by_quality",
    catalogue.Weapon: "slug name range shots pen special_rules origin",
    catalogue.SpecialRule: "slug name category summary book weapons extra_shots origin "
    "extra_orders morale_from_reserve " + RULE_PROFILE_FIELDS,
    catalogue.Emplacement: "slug name measure cost source special_rules shelters origin",
    catalogue.Ruling: "slug title decision reason source topic option",
    rules.Selector: "slug name side source slots rules community rulings origin army note",
    rules.Slot: "slug name min max units source caps core core_min core_name rulings origin",
    rules.Rule: "kind text source rulings units kinds armies except_units settings qualities count "
    "vehicles option special_rule origin selectors in_army_books min options cost extra_man "
    "needs_count needs_units is_copy choices if_chosen max",
    rules.Terms: "scenario side name source default_points bonus setting platoons rules "
    "emplacements min_emplacements emplacement_rulings given special_rules rulings origin",
    rules.PlatoonTerms: "selector min max slots rules rulings",
    rules.Given: "name count unit men order_dice attrition note special_rules rulings",
}


def write_excerpt(rulebook: Rulebook, forces: list[Force]) -> Any:
    platoons = [platoon for force in forces for platoon in force.platoons]
    fielded = {platoon.selector for platoon in platoons}
    terms = [_with_platoons(rulebook.terms_for(force), fielded) for force in forces]
    units = [unit for platoon in platoons for unit in platoon.units]
    given = [figures.unit for each in terms for figures in each.given]
    selectors = [p.selector for p in platoons] + [slug for each in terms for slug in each.platoons]
    unit_types = _only(rulebook.unit_types, [unit.slug for unit in units] + given)
    chosen = {slug for unit in units for slug in unit.options}
    emplacements = [slug for force in forces for slug in force.emplacements]
    named = {*selectors, *chosen, *emplacements, *(unit.slug for unit in units)}
    former = rulebook.former_names.items()
    # Only an army book's platoon prints its own note and its units'.
    books = {slug for slug, each in rulebook.selectors.items() if each.army and slug in fielded}
    noted = {unit.slug for p in platoons if p.selector in books for unit in p.units}
    unit_types = _with_notes(unit_types, noted)
    parts: dict[str, Any] = {
        "former_names": {key: name for key, name in former if key[1].split("/")[-1] in named},
        "entries": {slug: _with_options(each, chosen) for slug, each in unit_types.items()},
        "chosen_options": _only(rulebook.options, chosen),
        "selectors": _with_notes(_only(rulebook.selectors, selectors), books),
        "terms": {(each.scenario, each.side): each for each in terms},
        "general_rules": tuple(_rules_for(rulebook.general_rules, fielded)),
        "sides": _only(rulebook.sides, (force.side for force in forces)),
        "settings": rulebook.settings,
        "emplacements": _only(rulebook.emplacements, emplacements),
        "rulings": {slug: ruling for slug, ruling in rulebook.rulings.items() if ruling.topic},
    }
    # Weapons and special rules are named from many fields, so keep each that is named at all.
    for name in ("weapons", "special_rules"):
        text = json.dumps([_write(parts), [force.army_rules for force in forces]])
        parts[name] = {s: row for s, row in getattr(rulebook, name).items() if f'"{s}"' in text}
    return _write(Excerpt(rulebook.edition, has_profiles=True, **parts))


def read_excerpt(stored: Any, current: Callable[[], Rulebook] | None = None) -> Rulebook:
    """One that has no profiles takes them from the `current` catalogue. They decide no score."""
    excerpt: Excerpt = _read(Excerpt, stored)
    return _with_profiles(excerpt, current()) if current and not excerpt.has_profiles else excerpt


def _with_profiles(excerpt: Excerpt, today: Rulebook) -> Excerpt:
    def filled(old: Any, new: Any, names: str) -> Any:
        return replace(old, **{name: getattr(new, name) for name in names.split()}) if new else old

    special_rules = dict(today.special_rules)
    for slug, rule in excerpt.special_rules.items():
        new = today.special_rules.get(slug)
        rule = filled(rule, new, RULE_PROFILE_FIELDS + ("" if rule.summary else " summary book"))
        same_text = new and new.summary == rule.summary
        special_rules[slug] = rule if same_text else replace(rule, short_summary="")
    terms = {}
    for key, each in excerpt.terms.items():
        in_play = today.terms[key].special_rules if key in today.terms else ()
        added = (slug for slug in in_play if special_rules[slug].half_strength)
        terms[key] = replace(each, special_rules=(*each.special_rules, *added))
    entries = {
        slug: filled(unit_type, today.unit_types.get(slug), UNIT_PROFILE_FIELDS)
        for slug, unit_type in excerpt.unit_types.items()
    }
    weapons = {**today.weapons, **excerpt.weapons}
    return replace(
        excerpt, entries=entries, weapons=weapons, special_rules=special_rules, terms=terms
    )


def _only(rows: Mapping[str, Any], slugs: Iterable[str]) -> dict[str, Any]:
    wanted = set(slugs)
    return {slug: row for slug, row in rows.items() if slug in wanted}


def _with_notes(rows: Mapping[str, Any], noted: set[str]) -> dict[str, Any]:
    return {slug: row if slug in noted else replace(row, note="") for slug, row in rows.items()}


def _with_platoons(terms: rules.Terms, fielded: set[str]) -> rules.Terms:
    kept = {slug: each for slug, each in terms.platoons.items() if each.listed or slug in fielded}
    return replace(terms, platoons=kept)


def _rules_for(general: Iterable[rules.Rule], fielded: set[str]) -> Iterator[rules.Rule]:
    for rule in general:
        if not rule.selectors or rule.selectors & fielded:
            yield replace(rule, selectors=rule.selectors & fielded)


def _with_options(unit_type: catalogue.UnitType, chosen: set[str]) -> catalogue.UnitType:
    required = {option.requires for option in _only(unit_type.options, chosen).values()}
    return replace(unit_type, options=_only(unit_type.options, chosen | required))


def _write(value: Any) -> Any:
    if is_dataclass(value):
        # An empty field is left out, unless the class needs it or has another default.
        declared = value.__dataclass_fields__
        values = {name: getattr(value, name) for name in STORED_FIELDS[type(value)].split()}
        return {n: _write(v) for n, v in values.items() if v or v != _default(declared[n])}
    if isinstance(value, Mapping):
        # As pairs, since PostgreSQL does not keep the order of an object's keys.
        return [[_write(key), _write(item)] for key, item in value.items()]
    if isinstance(value, tuple | frozenset):
        return [_write(item) for item in (value if isinstance(value, tuple) else sorted(value))]
    return value.value if isinstance(value, Enum) else value


def _default(declared: Field[Any]) -> Any:
    return {} if declared.default_factory is dict else declared.default


def _read(kind: Any, stored: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if stored is None:
        return None
    if origin is UnionType:
        return _read(arguments[0], stored)
    if origin is Mapping:
        return {_read(arguments[0], key): _read(arguments[1], item) for key, item in stored}
    if origin in (tuple, frozenset):
        return origin(_read(arguments[0], item) for item in stored)
    if kind in STORED_FIELDS:
        types = _field_types(kind)
        return kind(**{name: _read(types[name], value) for name, value in stored.items()})
    return kind(stored) if isinstance(kind, type) and issubclass(kind, Enum) else stored


_field_types = cache(get_type_hints)
