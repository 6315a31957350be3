"""Gives a site's own versions of shipped entries what later releases have added to them."""

from collections.abc import Iterable, Sequence
from typing import Any

from armies.models import Edition, Listing, Ruling, SpecialRule, Terms, Unit, Weapon

from ..common.fixtures.files import Fixture
from ..common.fixtures.packs import FLAT_PACKS
from ..common.shipped import SHIPPED_DIR
from .drafts import DraftRow
from .preferences import FIELDS, Slugs

# What release 1.0.0's files lack: the keys of each model, and the rulings that other files cite.
NEW_KEYS: dict[type[Listing], str] = {
    Ruling: "option",
    SpecialRule: "summary short_summary fact_sources advance run armour pen command he "
    "half_strength not_on_vehicles morale_per_pin morale_last_man resists_rout one_shot",
    Unit: "may_carry command",
}
NEW_RULINGS = ("r31", "r32")
NEW_RULINGS_PACK = "paris"
# What officers were given in `may_carry`. A host may have renamed or removed any of them.
OFFICERS_WEAPONS = {"rifle", "pistol", "smg", "assault-rifle"}


def with_additions(model: type[Listing], fixture: Fixture) -> dict[Any, Any]:
    """A file's entries. A host's copy of a shipped file takes the keys that it lacks from that."""
    entries = fixture.parse()
    for replaced in fixture.replaces if model in NEW_KEYS else ():
        for slug, shipped in replaced.parse().items():
            if isinstance(own := entries.get(slug), dict):
                keys = set(NEW_KEYS[model].split()) & shipped.keys()
                if own.get("summary", shipped.get("summary")) != shipped.get("summary"):
                    keys -= {"short_summary", "fact_sources"}
                entries[slug] = {key: shipped[key] for key in keys} | own
            elif model is Ruling and slug in NEW_RULINGS:
                entries.setdefault(slug, shipped)
    return entries


def fit_additions(drafts: list[DraftRow]) -> None:
    """So that nothing new clashes with the host's own files."""
    rows = [draft.row for draft in drafts]
    missing = OFFICERS_WEAPONS - {row.pk for row in rows if isinstance(row, Weapon)}
    for unit in (row for row in rows if isinstance(row, Unit)):
        carried = tuple(slug for slug in unit.links["may_carry"] if slug not in missing)
        unit.links = {**unit.links, "may_carry": carried}
    own = (row.pk for row in rows if isinstance(row, Ruling) and row.pack != NEW_RULINGS_PACK)
    renumber_new_rulings(drafts, own)


def add_preferences(drafts: list[DraftRow], loaded: Iterable[Fixture]) -> None:
    """A host's version of a shipped side's terms takes the shipped preferences, if it has none."""
    contents = {fixture.content for fixture in loaded}
    for draft in drafts:
        if isinstance(terms := draft.row, Terms):
            name = f"scenarios/{terms.scenario}.yaml" if terms.scenario else "free-play.yaml"
            for fixture in (each for each in _shipped(name) if each.content not in contents):
                shipped = fixture.parse().get(terms.side, {})
                for key in (shipped.keys() & FIELDS) - set(draft.stated):
                    setattr(terms, key, shipped[key])


def shipped_slugs() -> Slugs:
    """Those that the shipped preferences may name."""

    def entries(pattern: str) -> dict[str, Any]:
        return {slug: entry for file in _shipped(pattern) for slug, entry in file.parse().items()}

    units = entries("units/*.yaml")
    options = {slug for unit in units.values() for slug in unit.get("options", ())}
    return {
        "unit": units,
        "transport": {slug for slug, unit in units.items() if unit.get("seats")},
        "option": {*options, *entries("granted-options.yaml")},
        "selector": entries("selectors/*.yaml"),
    }


def _shipped(pattern: str) -> list[Fixture]:
    paths = (SHIPPED_DIR / "fixtures" / FLAT_PACKS["paris"]).glob(pattern)
    visible = (path for path in paths if not path.name.startswith("."))
    return [Fixture(path.name, path.read_bytes(), "paris") for path in visible]


def renumber_new_rulings(drafts: list[DraftRow], taken: Iterable[str]) -> None:
    """A site's own R31 keeps its number, and the shipped one becomes R31A wherever it is cited."""
    rows = [p.row for d in drafts if d.row.pack == NEW_RULINGS_PACK for p in d.with_parts()]
    rulings = {row.pk: row for row in rows if isinstance(row, Ruling)}
    for old in rulings.keys() & set(NEW_RULINGS) & set(taken):
        rulings[old].pk = new = f"{old}a"
        for links in (row.links for row in rows if "rulings" in row.links):
            links["rulings"] = tuple(new if slug == old else slug for slug in links["rulings"])


def make_additions(edited: Iterable[tuple[Listing, DraftRow]]) -> None:
    """Makes those that a migration listed, once. Each row comes with the fixtures' version."""
    additions = Edition.objects.values_list("additions", flat=True).first() or []
    for row, draft in edited if additions else ():
        for model, name, only in additions:
            if model == row._meta.label_lower:
                _add(row, draft.row, name, only)
    Edition.objects.update(additions=[])


def _add(row: Listing, shipped: Listing, name: str, only: Sequence[str]) -> None:
    if name in shipped.links:
        getattr(row, name).add(*(slug for slug in shipped.links[name] if not only or slug in only))
    elif row.lacks(name, shipped):
        setattr(row, name, getattr(shipped, name))
        row.save(update_fields=[name])
