"""One line for each thing in the rulebook."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from django.urls import reverse
from django.utils.text import Truncator

from armies.engine import words
from armies.engine.catalogue import UnitType, Weapon
from armies.engine.rulebook import Rulebook
from armies.engine.vocabulary import KINDS, SIDES
from armies.models.fields import ARMIES

GIST = 110
SCENARIOS = "scenarios"


@dataclass(frozen=True, slots=True)
class Section:
    slug: str
    name: str
    noun: str
    about: str


SECTIONS = {
    section.slug: section
    for section in (
        Section("selectors", "Selectors", "Selector", "Each kind of platoon, slot by slot."),
        Section(
            "units",
            "Units",
            "Unit",
            "Prices, options and weapons, and where each price comes from.",
        ),
        Section("weapons", "Weapons", "Weapon", "Range, shots and penetration."),
        Section(
            "emplacements", "Emplacements", "Emplacement", "Wire, trenches and the rest, priced."
        ),
        Section(
            "rules",
            "Special rules",
            "Special rule",
            "The supplement’s are summed up; the rest are named, with their books.",
        ),
        Section(
            "rulings",
            "Rulings",
            "Ruling",
            "How Rivoli reads the supplement where it is silent or contradicts itself.",
        ),
    )
}


@dataclass(frozen=True, slots=True)
class Item:
    """A search looks first in `name` and `aliases`, and then in `group`, `detail` and `text`."""

    section: str
    slug: str
    name: str
    group: str = ""
    detail: str = ""
    price: str = ""
    aliases: tuple[str, ...] = ()
    text: str = ""

    @property
    def url(self) -> str:
        if self.section == SCENARIOS:
            return reverse("scenario", args=[self.slug])
        return reverse("reference", args=[self.section, self.slug])

    @property
    def noun(self) -> str:
        return SECTIONS[self.section].noun if self.section in SECTIONS else "Scenario"


Index = Mapping[str, Mapping[str, Item]]


@lru_cache(maxsize=1)
def index_of(rulebook: Rulebook) -> Index:
    """By section and slug. The scenarios have no section, but can be found and linked to."""
    index: dict[str, dict[str, Item]] = {name: {} for name in (*SECTIONS, SCENARIOS)}
    for item in (*_selectors(rulebook), *_units(rulebook), *_rules(rulebook), *_rest(rulebook)):
        index[item.section][item.slug] = item
    return index


def items(rulebook: Rulebook, section: str, slugs: Iterable[str | None]) -> list[Item]:
    """Each once, and none for an empty slug."""
    return [index_of(rulebook)[section][slug] for slug in dict.fromkeys(slugs) if slug]


def weapons_of(unit_type: UnitType) -> list[str]:
    """Those that it has, and those that its options can give it."""
    bought = (
        slug for o in unit_type.options.values() for slug in (o.weapon, o.loader_weapon) if slug
    )
    return list(dict.fromkeys([*(armament.weapon for armament in unit_type.weapons), *bought]))


def _selectors(rulebook: Rulebook) -> Iterator[Item]:
    for selector in sorted(rulebook.selectors.values(), key=lambda s: SIDES.index(s.side)):
        yield Item(
            "selectors",
            selector.slug,
            selector.name,
            group=selector.side.title(),
            detail=selector.source,
            aliases=selector.aliases,
            text=" ".join(rule.text for rule in selector.rules),
        )


def _units(rulebook: Rulebook) -> Iterator[Item]:
    def order(unit_type: UnitType) -> tuple[int, int]:
        return list(ARMIES).index(unit_type.army), KINDS.index(unit_type.kind)

    for unit_type in sorted(rulebook.unit_types.values(), key=order):
        kit = [option.name for option in unit_type.options.values()]
        kit += [rulebook.weapons[slug].name for slug in weapons_of(unit_type)]
        kit += [rulebook.special_rules[slug].name for slug in unit_type.special_rules]
        kind = (
            unit_type.kind if unit_type.kind == "self-propelled" else words.spaced(unit_type.kind)
        )
        yield Item(
            "units",
            unit_type.slug,
            unit_type.name,
            group=ARMIES[unit_type.army],
            detail=kind.capitalize(),
            price=words.span(min(unit_type.cost.values()), max(unit_type.cost.values())),
            aliases=unit_type.aliases,
            text=" ".join(kit),
        )


def _rules(rulebook: Rulebook) -> Iterator[Item]:
    categories = list(dict.fromkeys(rule.category for rule in rulebook.special_rules.values()))
    by_name = sorted(rulebook.special_rules.values(), key=lambda rule: words.folded(rule.name))
    for rule in sorted(by_name, key=lambda rule: categories.index(rule.category)):
        detail = _gist(rule.summary) or rule.book
        yield Item("rules", rule.slug, rule.name, rule.category.title(), detail, text=rule.summary)


def _rest(rulebook: Rulebook) -> Iterator[Item]:
    for slug, weapon in rulebook.weapons.items():
        rules = " ".join(rulebook.special_rules[rule].name for rule in weapon.special_rules)
        yield Item("weapons", slug, weapon.name, detail=_profile(weapon), text=rules)
    for slug, works in rulebook.emplacements.items():
        detail = f"By the {works.measure}"
        yield Item("emplacements", slug, works.name, detail=detail, price=str(works.cost))
    for slug, ruling in rulebook.rulings.items():
        name, text = f"{slug.upper()} · {ruling.title}", f"{ruling.decision} {ruling.reason}"
        yield Item("rulings", slug, name, detail=_gist(ruling.decision), text=text)
    for slug, name in rulebook.scenarios.items():
        yield Item(SCENARIOS, slug, name)


def _profile(weapon: Weapon) -> str:
    profile = f"Range {weapon.range} · shots {weapon.shots}"
    return profile if weapon.pen == "-" else f"{profile} · pen {weapon.pen}"


def _gist(text: str) -> str:
    gist = Truncator(" ".join(text.split())).chars(GIST)
    return f"{gist.rpartition(' ')[0]}…" if gist.endswith("…") else gist
