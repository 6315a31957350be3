"""One line for each thing in the rulebook."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import get_language

from armies.engine import words
from armies.engine.caching import edition_cache
from armies.engine.catalogue import UnitType
from armies.engine.labels import GUN_CLASS_NAMES, KIND_NAMES, MOVEMENT_NAMES
from armies.engine.rulebook import Rulebook
from armies.engine.translation import Text, Translated, gettext, gettext_lazy as _
from armies.engine.vocabulary import KINDS
from armies.roster.quick_reference import quick_reference

from .books import SUPPLEMENT, Books, book_of, books_of_rules, books_of_units

EXCERPT_LENGTH = 110
MAX_OWNERS = 3
SCENARIOS, QUICK = "scenarios", "quick"
# The sections that have a list for each side's army books.
BY_ARMY = ("selectors", "units", "rules")
# The heading of a category of special rules, and what one of them is called.
RULE_CATEGORIES = {
    "terrain": (_("Terrain"), _("Terrain rule")),
    "army": (_("Army"), _("Army rule")),
    "unit": (_("Unit"), _("Unit rule")),
    "weapon": (_("Weapon"), _("Weapon rule")),
}
# The books' headings for several kinds of unit.
BRANCHES = {
    _("Headquarters"): ("officer", "medic", "observer"),
    _("HQ"): ("officer", "medic", "observer"),
    _("Infantry"): ("squad", "team"),
    _("Artillery"): ("gun",),
    _("Armoured vehicles"): ("armoured-car", "tank", "self-propelled"),
    _("Assault guns, tank destroyers, SP artillery and anti-aircraft vehicles"): (
        "self-propelled",
    ),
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
            _("A reminder of each, with its book and page."),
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
    """A search looks in `name` and `aliases`, then in `group` and `labels`, then in the rest.

    `books` are those whose lists have it, and `whose` names them if its `group` does not.
    """

    section: str
    slug: str
    name: str
    group: str = ""
    detail: str = ""
    price: str = ""
    aliases: tuple[str, ...] = ()
    text: str = ""
    labels: tuple[str, ...] = ()
    books: frozenset[str] = frozenset({SUPPLEMENT})
    whose: str = ""
    foreign_names: tuple[str, ...] = ()

    @property
    def in_supplement(self) -> bool:
        return SUPPLEMENT in self.books

    @property
    def first_book(self) -> str:
        return min(self.books)

    @property
    def url(self) -> str:
        if self.section == SCENARIOS:
            return reverse("scenario", args=[self.slug])
        if self.section == QUICK:
            return reverse("quick-reference", fragment=self.slug or None)
        return reverse("reference", args=[self.section, self.slug])

    @property
    def noun(self) -> str:
        if self.section == QUICK:
            return gettext("Core rules")
        return SECTIONS[self.section].noun if self.section in SECTIONS else gettext("Scenario")


Index = Mapping[str, Mapping[str, Item]]


def index_of(rulebook: Rulebook) -> Index:
    """By section and slug. The scenarios have no section, but can be found and linked to."""
    return _index(rulebook, get_language())


@edition_cache(maxsize=4)
def _index(rulebook: Rulebook, language: str) -> Index:
    index: dict[str, dict[str, Item]] = {name: {} for name in (*SECTIONS, SCENARIOS, QUICK)}
    books = books_of_units(rulebook)
    for item in (
        *_selectors(rulebook),
        *_units(rulebook, books),
        *_rules(rulebook, books_of_rules(rulebook, books)),
        *_other_items(rulebook),
        *_scenarios(rulebook),
        *_quick_reference(rulebook),
    ):
        foreign = rulebook.other_names(item.name, *item.aliases)
        index[item.section][item.slug] = replace(
            item, labels=(item.noun, *item.labels), foreign_names=foreign
        )
    return index


def army_names(rulebook: Rulebook) -> dict[str, str]:
    """Of the sides that have army books, by slug."""
    books = set(map(book_of, rulebook.selectors.values()))
    return {slug: side.name for slug, side in rulebook.sides.items() if slug in books}


def listed(rulebook: Rulebook, section: str, book: str) -> list[Item]:
    """One book's part of a section. A side's units go by kind, and its selectors in one run."""
    found = [item for item in index_of(rulebook)[section].values() if book in item.books]
    if book == SUPPLEMENT or section == "rules":
        return found
    if section == "selectors":
        return [replace(item, group="") for item in found]
    found.sort(key=lambda item: (KINDS.index(rulebook.unit_types[item.slug].kind), item.name))
    is_mixed = len({item.group for item in found}) > 1
    return [replace(item, group=item.detail, detail=item.group * is_mixed) for item in found]


def items(rulebook: Rulebook, section: str, slugs: Iterable[str | None]) -> list[Item]:
    """Each once, and none for an empty slug."""
    known = index_of(rulebook)[section]
    return [known[slug] for slug in dict.fromkeys(slugs) if slug]


def related(rulebook: Rulebook, **sections: Iterable[str | None]) -> dict[str, list[Item]]:
    """An article's links to the slugs of other sections, under each section's heading."""
    headings = {SCENARIOS: gettext("Scenarios"), **{s.slug: s.name for s in SECTIONS.values()}}
    return {headings[name]: items(rulebook, name, slugs) for name, slugs in sections.items()}


def weapons_of(unit_type: UnitType) -> list[str]:
    """Those that it has or may be modelled with, and those that its options can give it."""
    bought = (s for o in unit_type.options.values() for s in (o.weapon, o.loader_weapon) if s)
    own = [armament.weapon for armament in unit_type.weapons] or unit_type.may_carry
    return list(dict.fromkeys([*own, *bought]))


def _selectors(rulebook: Rulebook) -> Iterator[Item]:
    sides, new = list(rulebook.sides), gettext("New platoon and unit selector guides")
    for selector in sorted(rulebook.selectors.values(), key=lambda s: sides.index(s.side)):
        side, slots = rulebook.side(selector.side), [slot.name for slot in selector.slots]
        yield Item(
            "selectors",
            selector.slug,
            selector.name,
            group=side.name,
            detail=selector.citation,
            aliases=selector.aliases,
            labels=() if selector.community else (new,),
            text=" ".join([*side.aliases, *slots, *(rule.text for rule in selector.rules)]),
            books=frozenset({book_of(selector)}),
        )


def _units(rulebook: Rulebook, books: Books) -> Iterator[Item]:
    def order(unit_type: UnitType) -> tuple[int, int]:
        return list(rulebook.armies).index(unit_type.army), KINDS.index(unit_type.kind)

    slots: dict[str, dict[str, None]] = defaultdict(dict)
    for selector in rulebook.selectors.values():
        for slot in selector.slots:
            for slug in slot.units:
                # The army books' slots would move the supplement's units in a search.
                if not (selector.army and SUPPLEMENT in books[slug]):
                    slots[slug][slot.name] = None
    for unit_type in sorted(rulebook.unit_types.values(), key=order):
        kit = [option.name for option in unit_type.options.values()]
        kit += [rulebook.weapons[slug].name for slug in weapons_of(unit_type)]
        kit += [rulebook.special_rules[slug].name for slug in unit_type.special_rules]
        prices = [unit_type.at(quality).cost[quality] for quality in unit_type.cost]
        labels = [*_kinds(unit_type), *slots[unit_type.slug]]
        yield Item(
            "units",
            unit_type.slug,
            unit_type.name,
            group=rulebook.armies[unit_type.army],
            detail=str(KIND_NAMES[unit_type.kind]),
            price=words.span(min(prices), max(prices)),
            aliases=unit_type.aliases,
            text=" ".join(kit),
            labels=tuple(dict.fromkeys(map(str, labels))),
            books=frozenset(books[unit_type.slug]),
        )


def _kinds(unit_type: UnitType) -> Iterator[Text]:
    """What players call all units like it."""
    yield KIND_NAMES[unit_type.kind]
    yield GUN_CLASS_NAMES.get(unit_type.gun_class, "")
    yield MOVEMENT_NAMES.get(unit_type.movement, "")
    yield from (name for name, kinds in BRANCHES.items() if unit_type.kind in kinds)


def _rules(rulebook: Rulebook, books: Books) -> Iterator[Item]:
    categories = list(dict.fromkeys(rule.category for rule in rulebook.special_rules.values()))
    names = {SUPPLEMENT: gettext("Liberation of Paris"), **army_names(rulebook)}
    by_name = sorted(rulebook.special_rules.values(), key=lambda rule: words.folded(rule.name))
    for rule in sorted(by_name, key=lambda rule: categories.index(rule.category)):
        group, detail = (
            str(RULE_CATEGORIES[rule.category][0]),
            _excerpt(rule.reminder) or rule.citation,
        )
        text = f"{rule.summary} {rule.short_summary}".strip()
        own = books[rule.slug]
        # A rule that the supplement's units or many armies use is everyone's.
        is_general = len(own) > MAX_OWNERS or (SUPPLEMENT in own and rule.category != "army")
        yield Item(
            "rules",
            rule.slug,
            rule.name,
            group,
            detail,
            aliases=rule.aliases,
            text=text,
            books=frozenset(own),
            whose="" if is_general else ", ".join(name for b, name in names.items() if b in own),
        )


def _other_items(rulebook: Rulebook) -> Iterator[Item]:
    for slug, weapon in rulebook.weapons.items():
        rules = " ".join(rulebook.special_rules[rule].name for rule in weapon.special_rules)
        detail = gettext("Range {range} · shots {shots}", range=weapon.range, shots=weapon.shots)
        detail += "" if weapon.pen == "-" else " · " + gettext("pen {pen}", pen=weapon.pen)
        yield Item("weapons", slug, weapon.name, detail=detail, aliases=weapon.aliases, text=rules)
    for slug, emplacement in rulebook.emplacements.items():
        detail = gettext("By the {measure}", measure=emplacement.measure)
        yield Item(
            "emplacements",
            slug,
            emplacement.name,
            detail=detail,
            price=str(emplacement.cost),
            aliases=emplacement.aliases,
        )
    for slug, ruling in rulebook.rulings.items():
        name, text = f"{slug.upper()} · {ruling.title}", f"{ruling.decision} {ruling.reason}"
        numbers = (slug, slug.removeprefix("r"))
        aliases = (ruling.title, *(gettext("Ruling {number}", number=n) for n in numbers))
        detail = _excerpt(ruling.decision)
        yield Item("rulings", slug, name, detail=detail, aliases=aliases, text=text)


def _scenarios(rulebook: Rulebook) -> Iterator[Item]:
    parts = gettext(
        "Opposing forces, setup (set-up), objectives, first turn, game duration, victory conditions"
    )
    for slug, name in rulebook.scenarios.items():
        sides = [rulebook.terms[slug, side] for side in rulebook.sides_of(slug)]
        number = gettext("Scenario {number}", number=sides[0].number)
        aliases = (number, *(alias for terms in sides for alias in terms.aliases))
        yield Item(
            SCENARIOS, slug, name, detail=sides[0].citation, aliases=aliases, labels=(parts,)
        )


def _quick_reference(rulebook: Rulebook) -> Iterator[Item]:
    sheet = quick_reference(rulebook, None)
    titles = ", ".join(section.title for section in sheet.sections)
    yield Item(QUICK, "", sheet.title, detail=titles, aliases=(gettext("Playsheet"),))
    for section in sheet.sections:
        rows = [*section.notes, *(row for table in section.tables for row in table.rows)]
        text = " ".join(cell for row in rows for cell in row)
        yield Item(QUICK, section.slug, section.title, detail=section.roll, text=text)


def _excerpt(text: str) -> str:
    excerpt = Truncator(" ".join(text.split())).chars(EXCERPT_LENGTH)
    return f"{excerpt.rpartition(' ')[0]}…" if excerpt.endswith("…") else excerpt
