"""The supplement's units and options, and the books' units, written as BSData would write it."""

import pytest

from armies.importers import import_force
from armies.importers.battlescribe import read
from armies.importers.battlescribe.reader import parse_file
from armies.importers.names.scopes import scopes_of

from .rosters import FRANCE, GERMANY, PARTISANS, as_xml, pick, platoon, roster, theatre

CATALOGUES = {"german": GERMANY, "free-french": FRANCE, "ffi": PARTISANS, "any": GERMANY}
HEADINGS = {"officer": "Officer", "observer": "Forward Observer"}
# Spelt out here, so that the test does not merely read the catalogue's names back to it.
OPTIONS = {
    "nco-smg": "NCO SMG",
    "smg": "SMG",
    "nco-assault-rifle": "NCO Assault rifle",
    "assault-rifle": "Assault  rifle",
    "nco-pistol": "NCO Pistol",
    "pistol": "Pistol",
    "nco-shotgun": "NCO Shotgun",
    "shotgun": "Shotgun",
    "lmg": "LMG",
    "loader-carbine": "Loader M1 Carbine",
    "loader-smg": "Loader SMG",
    "vb-launcher": "VB Launcher",
    "panzerfaust": "Panzerfausts",
    "flamethrower": "Flamethrower (infantry)",
    "sturmpistole": "Sturmpistole",
    "anti-tank-grenades": "Anti-Tank Grenades (Tank Hunters)",
    "bicycles": "Mounted on Bicycles",
    "motorcycles": "Motorbikes",
    "fanatics": "Fanatics",
    "spotter": "Spotter",
    "stielgranate": "Stielgranate 41",
    "gun-shield": "Add Gun Shield",
    "twin-mount": "Twin-mounted",
    "sa38-gun": "Replace low velocity gun with light AT gun",
    "schuerzen": "Schurzen",
    "pintle-mmg": "Pintle-mounted MMG",
    "pintle-hmg": "Pintle mounted HMG",
    "rear-mmg": "Additional pintle-mounted MMG covering the rear arc",
    "extra-mmg": "Pintle-mounted MMG",
    "hedgerow-cutter": "Culin Hedgerow Cutter",
    "m4a2": "Cancel Easily Catches Fire (M4A2)",
}


def paris_units(rulebook):
    return scopes_of(rulebook).supplement.own_units.values()


def written(rulebook, unit_type, name, quality, *extras):
    """The unit at its largest, with its standard weapons listed for nothing."""
    grade, each = quality.title(), unit_type.extra_man.get(quality, 0)
    weapons = [
        pick(f"{armament.mount} {rulebook.weapons[armament.weapon].name}".strip())
        for armament in unit_type.weapons
    ]
    if unit_type.kind == "squad":
        more = unit_type.max_men - 1
        nco = pick(f"{grade} NCO", *weapons, cost=each, type="model")
        return pick(
            name, nco, pick(f"{grade} Soldier", *weapons, number=more, cost=more * each), *extras
        )
    aides = [pick(f"{grade} Soldier", pick("SMG"), cost=each)] * (
        unit_type.max_men - unit_type.min_men
    )
    unit = pick(
        name, *weapons, pick(grade, cost=unit_type.cost[quality]), *aides, *extras, type="unit"
    )
    return pick(HEADINGS[unit_type.kind], unit) if unit_type.kind in HEADINGS else unit


def only_unit(rulebook, unit_type, selection):
    raw = as_xml(roster(platoon(selection, catalogue=CATALOGUES[unit_type.army])))
    [unit] = parse_file(raw).draft(scopes_of(rulebook).supplement).units
    options = {option.slug: option.count for option in unit.options}
    return unit.slug, unit.quality, unit.men or 0, options, unit.file_price, unit.remarks


def test_every_unit_is_read_by_each_of_its_names_at_each_quality(rulebook):
    for unit_type in paris_units(rulebook):
        for name in (unit_type.name, *unit_type.aliases):
            for quality in unit_type.cost:
                price = unit_type.price(quality, unit_type.max_men)
                found = only_unit(rulebook, unit_type, written(rulebook, unit_type, name, quality))
                assert found == (unit_type.slug, quality, unit_type.max_men, {}, price, ()), name


@pytest.mark.parametrize("style", ["plain", "wrapped", "under a heading", "by our name"])
def test_every_option_of_every_unit_is_read(rulebook, style):
    for unit_type in paris_units(rulebook):
        quality, men = unit_type.default_quality, unit_type.max_men
        for slug, option in unit_type.options.items():
            name = option.name if style == "by our name" else OPTIONS.get(slug, option.name)
            cost, number = option.price(option.max, men), men if option.per_man else option.max
            chosen = pick(name, number=number, cost=cost)
            if style == "wrapped":
                weapon = rulebook.weapons[option.weapon].name if option.weapon else name
                chosen = pick(name, pick(weapon, cost=cost), number=number)
            elif style == "under a heading":
                chosen = pick("Upgrades", chosen)
            found = only_unit(
                rulebook, unit_type, written(rulebook, unit_type, unit_type.name, quality, chosen)
            )
            price = unit_type.price(quality, men) + cost
            assert found == (unit_type.slug, quality, men, {slug: option.max}, price, ()), name


def test_every_weapon_of_a_squad_is_read_from_the_man_who_carries_it(rulebook):
    squads = [unit_type for unit_type in paris_units(rulebook) if unit_type.kind == "squad"]
    for unit_type in squads:
        quality = unit_type.default_quality
        grade, each = quality.title(), unit_type.extra_man[quality]
        for slug, option in unit_type.options.items():
            if not option.weapon or option.requires:
                continue
            weapon = OPTIONS.get(slug, option.name).removeprefix("NCO ")
            nco = pick(f"{grade} Leader (NCO)", cost=each)
            other = pick(f"{grade} Men", cost=each)
            if slug.startswith("nco"):
                nco["selections"] = [pick(weapon, pick(weapon, cost=option.cost))]
            else:
                other = pick(f"{grade} Men with {weapon}", pick(weapon), cost=each + option.cost)
            unit = pick(unit_type.name, nco, other, pick(f"{grade} Men", number=4, cost=4 * each))
            price = unit_type.price(quality, 6) + option.cost
            assert only_unit(rulebook, unit_type, unit) == (
                unit_type.slug,
                quality,
                6,
                {slug: 1},
                price,
                (),
            )


def test_every_selector_is_read_by_each_of_its_names(rulebook):
    for selector in scopes_of(rulebook).supplement.own_selectors.values():
        for name in (selector.name, *selector.aliases):
            chosen = theatre(f"{name} (Armies of Germany)")
            [found] = read(rulebook, as_xml(roster(platoon(chosen)))).platoons
            assert found.selector == selector.slug


def books(rulebook):
    for army, book in scopes_of(rulebook).books.items():
        yield book, {"german": GERMANY, "ffi": PARTISANS}.get(army) or book.army_catalogues[army][0]


def test_every_books_selector_is_read_by_its_name_in_its_catalogue(rulebook):
    for book, catalogue in books(rulebook):
        for selector in book.own_selectors.values():
            sent = roster(
                platoon(theatre((selector.name, *selector.aliases)[-1]), catalogue=catalogue)
            )
            [found] = read(rulebook, as_xml(sent)).platoons
            assert found.selector == selector.slug


@pytest.mark.slow
def test_every_unit_of_every_book_is_read_by_its_bsdata_name(rulebook):
    wrong = []
    for book, catalogue in books(rulebook):
        for unit_type in book.own_units.values():
            if unit_type.slug in scopes_of(rulebook).supplement.own_units or not unit_type.aliases:
                continue
            # The converter puts BSData's name first. Two units may have it, under other headings.
            name, quality = unit_type.aliases[0], unit_type.default_quality
            if any(name == each.name for each in book.own_units.values() if each is not unit_type):
                name = unit_type.name
            unit = written(rulebook, unit_type.at(quality), name, quality)
            sent = roster(platoon(theatre("Generic Reinforced Platoon"), unit, catalogue=catalogue))
            found = [each.slug for each in import_force(rulebook, as_xml(sent)).force.units]
            wrong += [(name, found)] * (found != [unit_type.slug])
    assert wrong == []
