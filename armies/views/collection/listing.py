"""The collection as its page lists it: all that could be owned, by army and by kind."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ...engine import words
from ...engine.collection import MOTORCYCLE, OTHER, Collection, is_model, name_of
from ...engine.collection.items import figure, split
from ...engine.collection.weapons import weapons_held_by
from ...engine.collection.wording import full_name, total_of
from ...engine.rulebook import Rulebook
from ...engine.searching import Words
from ...engine.translation import Text, gettext as _, gettext_lazy

FIGURES = "figures"
GROUP_NAMES = {
    FIGURES: gettext_lazy("Figures"),
    "team": gettext_lazy("Weapon teams"),
    "gun": gettext_lazy("Guns"),
    "armoured-car": gettext_lazy("Armoured cars"),
    "tank": gettext_lazy("Tanks"),
    "self-propelled": gettext_lazy("Self-propelled guns"),
    "transport": gettext_lazy("Transports"),
}


@dataclass(frozen=True, slots=True)
class Row:
    """`name` is enough under its army's heading, and `label` stands alone."""

    item: str
    name: Text
    label: Text
    count: int
    hint: Text = ""

    @property
    def id(self) -> str:
        return self.item.replace("/", "--")


@dataclass(frozen=True, slots=True)
class Group:
    kind: str
    name: Text
    rows: list[Row]

    @property
    def owned(self) -> str:
        return ", ".join(
            str(words.TIMES.format(count=row.count, name=row.name))
            for row in self.rows
            if row.count
        )


@dataclass(frozen=True, slots=True)
class Section:
    """An army's miniatures, or those that are no army's."""

    id: str
    name: Text
    side: str
    groups: list[Group]

    @property
    def total(self) -> str:
        return total_of({row.item: row.count for group in self.groups for row in group.rows})


def sections(rulebook: Rulebook, collection: Collection, query: str = "") -> list[Section]:
    """With a query, only the rows that it finds. What is owned always has a row."""
    counts, wanted = collection.counts, Words(query[:200])
    sides = {army: side.slug for side in rulebook.sides.values() for army in side.armies}
    found, placed = [], {MOTORCYCLE}

    def group(kind: str, name: Text, rows: list[Row]) -> list[Group]:
        if query.strip():
            rows = [
                r for r in rows if _words_of(rulebook, r.item, f"{r.label} {name}").match(wanted)
            ]
        return [Group(kind, name, rows)] if rows else []

    for army, army_name in rulebook.armies.items():
        groups = []
        for kind, name in GROUP_NAMES.items():
            rows = list(_rows(rulebook, collection, army, kind))
            placed.update(row.item for row in rows)
            groups += group(kind, name, rows)
        found.append(Section(f"army-{army}", army_name, sides.get(army, ""), groups))

    def row(item: str, hint: Text = "") -> Row:
        name = name_of(rulebook, item)
        return Row(item, name, name, counts.get(item, 0), hint)

    motorcycles = [row(MOTORCYCLE, _("One for each man who rides"))]
    gone = [row(item) for item in counts if item not in placed]
    found += [
        Section("motorcycles", _("Motorcycles"), "", group("", "", motorcycles)),
        Section("gone", _("No longer in the catalogue"), "", group("", "", gone)),
    ]
    return [section for section in found if section.groups]


def model_choices(rulebook: Rulebook) -> dict[str, dict[str, str]]:
    """For a menu: by army's name, each model's slug and name."""
    by_army = {
        name: {
            slug: each.name
            for slug, each in sorted(rulebook.unit_types.items(), key=lambda pair: pair[1].name)
            if each.army == army and is_model(each)
        }
        for army, name in rulebook.armies.items()
    }
    return {name: models for name, models in by_army.items() if models}


def _rows(rulebook: Rulebook, collection: Collection, army: str, kind: str) -> Iterator[Row]:
    counts = collection.counts
    if kind != FIGURES:
        for slug, each in rulebook.unit_types.items():
            if (each.army, each.kind) == (army, kind):
                yield Row(slug, each.name, full_name(rulebook, slug), counts.get(slug, 0))
        return
    held = weapons_held_by(rulebook, army)
    owned = collection.figures.get(army, ())
    for weapon in dict.fromkeys([*held, *([OTHER] if held else []), *owned]):
        item = figure(army, weapon)
        label, count = name_of(rulebook, item), counts.get(item, 0)
        if weapon == OTHER:
            yield Row(item, _("Other"), label, count, _("Officers, medics and observers"))
        elif weapon in rulebook.weapons:
            yield Row(item, rulebook.weapons[weapon].name, label, count)


@lru_cache(maxsize=1024)
def _words_of(rulebook: Rulebook, item: str, shown: str) -> Words:
    weapon = split(item)[1]
    known = rulebook.weapons.get(weapon) if weapon else rulebook.unit_types.get(item)
    return Words.of([shown, item, *(known.aliases if known else ())])
