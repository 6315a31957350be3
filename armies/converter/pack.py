"""A conversion as the fixtures of a pack."""

from typing import Any

from ..common.fixtures.packs import CONVERTED, PACK_FILE
from .conversion import Conversion
from .matching import paid_twin
from .names import key_of, one_line
from .units import Unit

Entries = dict[str, Any]

UNIT_FILES = {
    "units/1-headquarters.yaml": ("officer", "medic", "observer"),
    "units/2-squads.yaml": ("squad",),
    "units/3-teams-and-guns.yaml": ("team", "gun"),
    "units/4-armour.yaml": ("armoured-car", "tank", "self-propelled"),
    "units/5-transports.yaml": ("transport",),
}


def files_of(conversion: Conversion) -> dict[str, Entries]:
    """By each file's path in the pack."""
    catalogue, selectors, lookup = conversion.catalogue, conversion.selectors, conversion.lookup
    revision = one_line(catalogue.root.get("revision", "0"))
    generic = [slug for slug, platoon in selectors.platoons.items() if platoon.is_generic]
    theatres = [slug for slug in selectors.entries if slug not in generic]
    files = {
        PACK_FILE: {
            "name": catalogue.name,
            "position": conversion.army.position,
            CONVERTED: f"{catalogue.name}, revision {revision}",
        },
        **_unit_files(conversion),
        "selectors/1-generic.yaml": {slug: selectors.entries[slug] for slug in generic},
        "selectors/2-theatres.yaml": {slug: selectors.entries[slug] for slug in theatres},
        "general-rules.yaml": selectors.rules.general,
        "granted-options.yaml": selectors.rules.granted,
        **_side_files(conversion, generic or theatres),
    }
    files["weapons.yaml"] = _named_in(files, lookup.new_weapons)
    files["special-rules.yaml"] = _named_in(files, lookup.new_rules)
    return {name: entries for name, entries in files.items() if entries}


def _unit_files(conversion: Conversion) -> dict[str, Entries]:
    units = sorted(conversion.new_units, key=lambda unit: (key_of(unit.name), unit.slug))
    return {
        name: {unit.slug: _unit_entry(conversion, unit) for unit in units if unit.kind in kinds}
        for name, kinds in UNIT_FILES.items()
    }


def _unit_entry(conversion: Conversion, unit: Unit) -> Entries:
    twin = paid_twin(unit, conversion.units.values())
    entry = {
        "name": unit.name,
        "aliases": unit.aliases,
        "army": conversion.army.army,
        **unit.entry,
        "model": twin.slug if twin else "",
        "source": _source(unit),
        "book": unit.book or conversion.army.book,
        "note": _note(unit),
    }
    return {key: value for key, value in entry.items() if value}


def _source(unit: Unit) -> str:
    if unit.doubts:
        return "doubtful"
    return "corrected" if unit.corrections else "community"


def _note(unit: Unit) -> str:
    sentences = sorted(unit.corrections)
    if unit.doubts:
        sentences.append(f"This looks like a slip: {'; '.join(unit.doubts.values())}.")
    if unit.left_out:
        sentences.append(f"Rivoli leaves out: {'; '.join(dict.fromkeys(unit.left_out))}.")
    return " ".join(sentences)


def _side_files(conversion: Conversion, usual_selectors: list[str]) -> dict[str, Entries]:
    """Its army and its side, unless Rivoli has them."""
    army, rulebook = conversion.army, conversion.rulebook
    files: dict[str, Entries] = {}
    if army.army not in rulebook.armies:
        catalogues = [conversion.catalogue.name]
        files["armies.yaml"] = {army.army: {"name": army.name, "catalogues": catalogues}}
    if army.side not in rulebook.sides:
        light, dark = army.colours
        side = {"name": army.name, "aliases": army.aliases, "colour": light, "dark_colour": dark}
        files["sides.yaml"] = {army.side: side | {"armies": [army.army]}}
        files["free-play.yaml"] = {army.side: _free_play(conversion, usual_selectors)}
    return files


def _free_play(conversion: Conversion, selectors: list[str]) -> Entries:
    """With the bonus and the emplacements that the other sides have."""
    army = conversion.army
    terms: Entries = {"name": "Free play", "source": army.source, "platoons": selectors}
    others = [each for each in conversion.rulebook.terms.values() if each.scenario is None]
    if others:
        terms["source"] = others[0].source
        terms["bonus"] = others[0].bonus
        terms["rulings"] = list(others[0].rulings)
        terms["emplacements"] = list(others[0].emplacements)
    if army.preferences:
        terms["preferences"] = _preferences(conversion)
    return terms


def _preferences(conversion: Conversion) -> Entries:
    """Without any unit or option that this revision of the catalogue lacks."""
    own = dict(conversion.army.preferences)
    units = conversion.new_units
    if "prefer" in own:
        slugs = {unit.slug for unit in units}
        own["prefer"] = [slug for slug in own["prefer"] if slug in slugs]
    if "options" in own:
        slugs = {slug for unit in units for slug in unit.entry.get("options", ())}
        own["options"] = {slug: count for slug, count in own["options"].items() if slug in slugs}
    return own


def _named_in(files: dict[str, Entries], entries: Entries) -> Entries:
    """Those that the files name. Reading also finds some that nothing converted uses."""
    text = repr(files)
    return {slug: entries[slug] for slug in sorted(entries) if repr(slug) in text}
