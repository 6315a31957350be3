"""One line for each thing in the rulebook."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import get_language

from armies.engine import words
from armies.engine.catalogue import UnitType
from armies.engine.labels import KIND_NAMES
from armies.engine.rulebook import Rulebook
from armies.engine.translation import Translated, gettext, gettext_lazy as _
from armies.engine.vocabulary import KINDS

EXCERPT_LENGTH = 110
SCENARIOS = "scenarios"
# The heading of a category of special rules, and what one of them is called.
RULE_CATEGORIES = {
    "terrain": (_("Terrain"), _("Terrain rule")),
    "army": (_("Army"), _("Army rule")),
    "unit": (_("Unit"), _("Unit rule")),
    "weapon": (_("Weapon"), _("Weapon rule")),
}


@dataclass(frozen=True)
class Section:
    slug: str
    name: Translated[str] = Translated()
    noun: Translated[str] = Translated()
    about: Translated[str] = Translated()
    search_label: Translated[str] = Translated()


SECTIONS = {
    slug: Section(slug, *labels)
    for slug, labels in {
        "selectors": (
            _("Selectors"),
            _("Selector"),
            _("Each kind of platoon, slot by slot."),
            _("Search selectors"),
        ),
        "units": (
            _("Units"),
            _("Unit"),
            _("Prices, options and weapons, and where each price comes from."),
            _("Search units"),
        ),
        "weapons": (
            _("Weapons"),
            _("Weapon"),
            _("Range, shots and penetration."),
            _("Search weapons"),
        ),
        "emplacements": (
            _("Emplacements"),
            _("Emplacement"),
            _("Wire, trenches and the rest, priced."),
            _("Search emplacements"),
        ),
        "rules": (
            _("Special rules"),
            _("Special rule"),
            _("The supplement’s are summed up; the rest are named, with their books."),
            _("Search special rules"),
        ),
        "rulings": (
            _("Rulings"),
            _("Ruling"),
            _("How Rivoli reads the supplement where it is silent or contradicts itself."),
            _("Search rulings"),
        ),
    }.items()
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
        return SECTIONS[self.section].noun if self.section in SECTIONS else gettext("Scenario")


Index = Mapping[str, Mapping[str, Item]]


def index_of(rulebook: Rulebook) -> Index:
    """By section and slug. The scenarios have no section, but can be found and linked to."""
    return _index(rulebook, get_language())


@lru_cache(maxsize=4)
def _index(rulebook: Rulebook, language: str) -> Index:
    index: dict[str, dict[str, Item]] = {name: {} for name in (*SECTIONS, SCENARIOS)}
    for items_of in (_selectors, _units, _rules, _other_items):
        for item in items_of(rulebook):
            index[item.section][item.slug] = item
    return index


def items(rulebook: Rulebook, section: str, slugs: Iterable[str | None]) -> list[Item]:
    """Each once, and none for an empty slug."""
    known = index_of(rulebook)[section]
    return [known[slug] for slug in dict.fromkeys(slugs) if slug]


def related(rulebook: Rulebook, **sections: Iterable[str | None]) -> dict[str, list[Item]]:
    """An article's links to the slugs of other sections, under each section's heading."""
    headings = {SCENARIOS: gettext("Scenarios"), **{s.slug: s.name for s in SECTIONS.values()}}
    return {headings[name]: items(rulebook, name, slugs) for name, slugs in sections.items()}


def weapons_of(unit_type: UnitType) -> list[str]:
    """Those that it has, and those that its options can give it."""
    bought = (s for o in unit_type.options.values() for s in (o.weapon, o.loader_weapon) if s)
    return list(dict.fromkeys([*(armament.weapon for armament in unit_type.weapons), *bought]))


def _selectors(rulebook: Rulebook) -> Iterator[Item]:
    sides = list(rulebook.sides)
    for selector in sorted(rulebook.selectors.values(), key=lambda s: sides.index(s.side)):
        yield Item(
            "selectors",
            selector.slug,
            selector.name,
            group=rulebook.side(selector.side).name,
            detail=selector.source,
            aliases=selector.aliases,
            text=" ".join(rule.text for rule in selector.rules),
        )


def _units(rulebook: Rulebook) -> Iterator[Item]:
    def order(unit_type: UnitType) -> tuple[int, int]:
        return list(rulebook.armies).index(unit_type.army), KINDS.index(unit_type.kind)

    for unit_type in sorted(rulebook.unit_types.values(), key=order):
        kit = [option.name for option in unit_type.options.values()]
        kit += [rulebook.weapons[slug].name for slug in weapons_of(unit_type)]
        kit += [rulebook.special_rules[slug].name for slug in unit_type.special_rules]
        yield Item(
            "units",
            unit_type.slug,
            unit_type.name,
            group=rulebook.armies[unit_type.army],
            detail=str(KIND_NAMES[unit_type.kind]),
            price=words.span(min(unit_type.cost.values()), max(unit_type.cost.values())),
            aliases=unit_type.aliases,
            text=" ".join(kit),
        )


def _rules(rulebook: Rulebook) -> Iterator[Item]:
    categories = list(dict.fromkeys(rule.category for rule in rulebook.special_rules.values()))
    by_name = sorted(rulebook.special_rules.values(), key=lambda rule: words.folded(rule.name))
    for rule in sorted(by_name, key=lambda rule: categories.index(rule.category)):
        group, detail = str(RULE_CATEGORIES[rule.category][0]), _excerpt(rule.summary) or rule.book
        yield Item("rules", rule.slug, rule.name, group, detail, text=rule.summary)


def _other_items(rulebook: Rulebook) -> Iterator[Item]:
    for slug, weapon in rulebook.weapons.items():
        rules = " ".join(rulebook.special_rules[rule].name for rule in weapon.special_rules)
        detail = gettext("Range {range} · shots {shots}", range=weapon.range, shots=weapon.shots)
        detail += "" if weapon.pen == "-" else " · " + gettext("pen {pen}", pen=weapon.pen)
        yield Item("weapons", slug, weapon.name, detail=detail, text=rules)
    for slug, emplacement in rulebook.emplacements.items():
        detail = gettext("By the {measure}", measure=emplacement.measure)
        yield Item(
            "emplacements", slug, emplacement.name, detail=detail, price=str(emplacement.cost)
        )
    for slug, ruling in rulebook.rulings.items():
        name, text = f"{slug.upper()} · {ruling.title}", f"{ruling.decision} {ruling.reason}"
        yield Item("rulings", slug, name, detail=_excerpt(ruling.decision), text=text)
    for slug, name in rulebook.scenarios.items():
        yield Item(SCENARIOS, slug, name)


def _excerpt(text: str) -> str:
    excerpt = Truncator(" ".join(text.split())).chars(EXCERPT_LENGTH)
    return f"{excerpt.rpartition(' ')[0]}…" if excerpt.endswith("…") else excerpt
