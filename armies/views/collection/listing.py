"""The collection as its page lists it: all that could be owned, by army and by kind.

Only what is unfolded is sent, since the armies have a thousand units between them.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from ...engine import words
from ...engine.caching import edition_cache
from ...engine.catalogue import UnitType
from ...engine.collection import MOTORCYCLE, OTHER, Collection, has_own_model, name_of
from ...engine.collection.items import figure, split
from ...engine.collection.weapons import weapons_held_by
from ...engine.collection.wording import full_name, total_of
from ...engine.rulebook import Rulebook
from ...engine.searching import Words
from ...engine.translation import Text, gettext as _, gettext_lazy

FIGURES = "figures"
MAX_FOUND = 60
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
    is_open: bool = True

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
    is_open: bool = True
    army: str = ""

    @property
    def total(self) -> str:
        return total_of({row.item: row.count for group in self.groups for row in group.rows})


def sections(rulebook: Rulebook, collection: Collection, unfolded: Container[str]) -> list[Section]:
    """What is owned always has a row.

    Those that are `unfolded` are open, by id, and so is an army of which anything is owned.
    """
    counts = collection.counts
    sides = {army: side.slug for side in rulebook.sides.values() for army in side.armies}
    found, placed = list[Section](), {MOTORCYCLE}

    def group(kind: str, name: Text, rows: list[Row], is_open: bool = True) -> list[Group]:
        return [Group(kind, name, rows, is_open)] if rows else []

    for army, army_name in rulebook.armies.items():
        id, groups = f"army-{army}", list[Group]()
        for kind, name in GROUP_NAMES.items():
            rows = list(_rows(rulebook, collection, army, kind))
            placed.update(row.item for row in rows)
            groups += group(kind, name, rows, f"{id}-{kind}" in unfolded)
        is_owned = any(row.count for each in groups for row in each.rows)
        is_open = is_owned or id in unfolded or not (counts or found)
        found.append(Section(id, army_name, sides.get(army, ""), groups, is_open, army))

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


def search(rulebook: Rulebook, every: list[Section], query: str) -> tuple[list[Section], int]:
    """As much of a search as is shown, and how many more rows it found."""
    shown, room, wanted = [], MAX_FOUND, Words(query[:200])
    for section in every:
        rows = [
            row
            for group in section.groups
            for row in group.rows
            if _words_of(rulebook, row.item, f"{row.label} {group.name}").match(wanted)
        ]
        if rows and room > 0:
            shown.append(replace(section, groups=[Group("", "", rows[:room])]))
        room -= len(rows)
    return shown, max(-room, 0)


def model_choices(rulebook: Rulebook, armies: Container[str]) -> dict[str, dict[str, str]]:
    """For a menu: by army's name, each model's slug and name."""
    units = sorted(rulebook.unit_types.items(), key=lambda pair: sort_key(rulebook, pair[1].name))
    by_army = {
        name: {slug: each.name for slug, each in units if each.army == army and has_own_model(each)}
        for army, name in rulebook.armies.items()
        if army in armies
    }
    return {name: models for name, models in by_army.items() if models}


def sort_key(rulebook: Rulebook, name: str) -> str:
    """A translated name may start with an accent, which would put it after Z."""
    return words.folded(name) if rulebook.dictionary.language else name


def _rows(rulebook: Rulebook, collection: Collection, army: str, kind: str) -> Iterator[Row]:
    counts = collection.counts
    if kind != FIGURES:
        for slug, name, label in _models(rulebook).get((army, kind), ()):
            yield Row(slug, name, label, counts.get(slug, 0))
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


@edition_cache(maxsize=8)
def _models(rulebook: Rulebook) -> dict[tuple[str, str], list[tuple[str, str, Text]]]:
    """By army and kind: each one's slug, name and label. An army book's are in order of name."""
    models: dict[tuple[str, str], list[tuple[str, str, Text]]] = {}
    campaign = rulebook.campaign_units
    every = filter(has_own_model, rulebook.unit_types.values())

    def place(unit_type: UnitType) -> str:
        return "" if unit_type.slug in campaign else sort_key(rulebook, unit_type.name.casefold())

    for each in sorted(every, key=place):
        model = each.slug, each.name, full_name(rulebook, each.slug)
        models.setdefault((each.army, each.kind), []).append(model)
    return models


@edition_cache(maxsize=2048)
def _words_of(rulebook: Rulebook, item: str, shown: str) -> Words:
    weapon = split(item)[1]
    known = rulebook.weapons.get(weapon) if weapon else rulebook.unit_types.get(item)
    if not known:
        return Words.of([shown, item])
    return Words.of([shown, item, *known.aliases], rulebook.other_names(known.name))
