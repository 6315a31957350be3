import pytest
from django.core.management import CommandError, call_command

from armies.catalogue import CatalogueError
from armies.models import Edition, Unit
from scenarios.loading import load_catalogue

from .fixture_folder import INFANTRY, PALAIS, PARIS, SELECTORS, SIDES, TANKS, WEAPONS

PANTHER = "  name: Panther\n"
COST = "{inexperienced: 284, regular: 355, veteran: 426}"
HEER = "heer-infantry-squad"

# fmt: off
FAULTS = {
    "unknown key": (
        TANKS, PANTHER, PANTHER + "  seets: 2\n",
        "panther: The key “seets” is unknown. Did you mean “seats”?"),
    "unknown inner key": (
        TANKS, COST, "{regullar: 355}",
        "panther.cost: The key “regullar” is unknown. Did you mean “regular”?"),
    "missing key": (TANKS, PANTHER, "", "panther: The key “name” is missing."),
    "repeated key": (TANKS, PANTHER, PANTHER * 2, "the key “name” is given twice"),
    "broken YAML": (TANKS, COST, "{regular: 355", "line "),
    "text for a number": (
        TANKS, COST, "{regular: lots}",
        "panther.cost.regular: Expected a whole number, not 'lots'"),
    "yes for a number": (TANKS, COST, "{regular: yes}", "Expected a whole number, not True"),
    "number for a mapping": (TANKS, COST, "355", "panther.cost: Expected keys and values"),
    "negative price": (TANKS, COST, "{regular: -1}", "panther.cost_regular: Ensure this value"),
    "no price": (TANKS, COST, "{}", "panther.cost_regular: A unit needs a price"),
    "unknown kind": (TANKS, "kind: tank", "kind: tnak", "panther.kind: “tnak” is not one of"),
    "vehicle without damage": (TANKS, "  damage: 8\n", "", "panther.damage: A vehicle needs"),
    "capital in a slug": (INFANTRY, " bicycles:", " Bicycles:", "Bicycles.slug: Use small letters"),
    "slug in two files": (TANKS, "\ntiger-i:", "\nbus:", "bus: This is already in"),
    "dangling weapon": (
        INFANTRY, "weapon: lmg", "weapon: lmgs",
        f"{HEER}.options.lmg.weapon: There is no weapon “lmgs”. Did you mean “lmg”?"),
    "dangling requirement": (
        INFANTRY, "takes: 2", "requires: loader", f"{HEER}.options: lmg requires “loader”"),
    "men upside down": (
        INFANTRY, "{min: 5, max: 10}", "{min: 10, max: 5}",
        f"{HEER}.men_max: The maximum, 5, is below the minimum, 10."),
    "unpriced extra man": (
        INFANTRY, "{regular: 10, veteran: 13}", "{regular: 10}",
        "heer-infantry-squad.extra_man_veteran: A unit that can take more men"),
    "slot upside down": (
        SELECTORS, "min: 3", "min: 6", "panzer-kompanie-paris.slots.armour.max: The maximum, 5,"),
    "unit in two slots": (
        SELECTORS, "[german-medic]", "[german-medic, pak-36]",
        "sicherung-zug.slots: pak-36 is in two slots, medic and gun."),
    "unit listed twice": (SELECTORS, "[german-medic]", "[bus, bus]", "“bus” is listed twice"),
    "cap outside its slot": (SELECTORS, "panther: 1}", "bus: 1}", "caps.bus: bus is not among"),
    "rule without its effect": (
        SELECTORS, "      option: panzerfaust\n", "",
        "sicherung-zug.rules.2.option: A “grant” rule needs this."),
    "unknown setting": (SELECTORS, "[paris]", "[lyon]", "rules.1.settings: “lyon” is not one of"),
    "change to no slot": (
        PALAIS, "armour: {", "armor: {",
        "panzer-kompanie-paris.slots.armor: “armor” is a new slot"),
    "other side's selector": (
        PALAIS, "liberation-1942-45:", "normandy-1944:",
        "french.platoons.normandy-1944: 1944 Normandy belongs to the other side."),
    "impossible date": (PALAIS, "1944-08-23", "1944-08-32", "date: “1944-08-32” value has"),
    "misnamed side": (PALAIS, "\nfrench:", "\nfrancais:", "The key “francais” is unknown."),
    "one side": (PALAIS, "\nfrench:", "\nobjectives:", "terms for two sides, not for german."),
    "three sides": (PALAIS, "\nfrench:", "\npolish: {}\nfrench:", "not for german, french, polish"),
    "rules of an absent side": (
        PALAIS, "\nfrench:", "\nrules: {polish: [rubble]}\nfrench:", "“polish” is unknown"),
    "a side's unknown rule": (
        PALAIS, "\nfrench:", "\nrules: {french: [ruble]}\nfrench:",
        "rules_french: There is no special rule “ruble”"),
    "unknown side": (
        SELECTORS, "side: german", "side: prussian",
        "sicherung-zug.side: “prussian” is not one of german, french or polish."),
    "empty side": (SELECTORS, "side: german", "side: ''", "sicherung-zug.side: “” is not one of"),
    "unknown army": (TANKS, "army: german", "army: heer", "panther.army: “heer” is not one of"),
    "a rule's unknown army": (SELECTORS, "[german]", "[heer]", "rules.1.armies: “heer” is not"),
    "a side's unknown army": (SIDES, "[german]", "[germn]", "There is no army “germn”. Did you"),
    "terms' unknown setting": (PALAIS, "setting: paris", "setting: lyon", "german.setting: “lyon”"),
    "free play for no side": (
        f"{PARIS}/free-play.yaml", "german:", "germn:", "is unknown. Did you mean “german”?"),
    "CSS for a colour": (SIDES, "'#111111'", "'red;}*{'", "german.colour: Write a colour as"),
    "dark colour by name": (SIDES, "armies:", "dark_colour: red, armies:", "dark_colour: Write"),
    "reserved side": (SIDES, "polish:", "spectator:", "“spectator” is reserved"),
    "long side": (SIDES, "polish:", "polish" * 4 + ":", "slug: Use at most 20 characters."),
    "broken dice table": (
        f"{PARIS}/dice-tables.yaml", "{}", "fog: {name: Fog}", "fog: A key is missing"),
}
NEW_FILES = {
    "units/mine.yml": ("", "units/mine.yml: Name it .yaml, not .yml."),
    "packs/mine/side.yml": ("", "packs/mine/side.yml: Name it .yaml, not .yml."),
    "packs/mine/side.yaml": ("", "no file of this name. Did you mean “sides.yaml”?"),
    "packs/mine/pack.yaml": ("position: first", "pack.yaml: position: Expected a whole number"),
    "packs/own/pack.yaml": ("nmae: Mine", "The key “nmae” is unknown. Did you mean “name”?"),
    "packs/My Pack/pack.yaml": ("name: Mine", "My Pack/pack.yaml: slug: "),
    "packs/local/pack.yaml": ("name: Mine", "No pack can be called"),
    "packs/rival/settings.yaml": ("paris: {name: Paris}", f"already in {PARIS}/settings.yaml"),
}
# fmt: on


def faults():
    with pytest.raises(CatalogueError) as error:
        load_catalogue(force=True)
    return error.value.faults


@pytest.mark.parametrize(("file", "old", "new", "expected"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_file_and_entry(small, file, old, new, expected):
    small.change(file, old, new)
    first = faults()[0]
    assert first.startswith(f"{file}: ")
    assert expected in first


@pytest.mark.parametrize("file", NEW_FILES)
def test_a_fault_in_a_new_file_is_named(small, file):
    text, expected = NEW_FILES[file]
    small.write(file, text)
    assert expected in faults()[0]


def test_faults_in_several_entries_are_all_named(small):
    small.change(TANKS, PANTHER, "")
    small.change(TANKS, "  name: Tiger I\n", "")
    small.write(WEAPONS, "")
    assert [fault.split(": ")[1] for fault in faults()] == [
        "Expected keys and values, not nothing.",
        "panther",
        "tiger-i",
    ]


def test_a_missing_file_is_named(small):
    small.remove(WEAPONS)
    assert faults()[0].startswith("weapons.yaml: There is no such file")


def test_a_file_in_another_encoding_is_named(small):
    (small.path / PARIS / "units/mine.yaml").write_bytes("name: Kübelwagen".encode("cp1252"))
    assert "mine.yaml: This is not UTF-8" in faults()[0]


def test_two_scenarios_may_not_share_a_number(small):
    small.write(f"{PARIS}/scenarios/twin.yaml", (small.path / PALAIS).read_text())
    assert "grand-palais and twin share a number" in faults()[0]


def test_the_command_fails_and_changes_nothing(fixtures):
    stamp = Edition.objects.get().stamp
    fixtures.change(TANKS, "regular: 355", "regular: 400")
    fixtures.change(SELECTORS, "[german-medic]", "[german-medik]")
    with pytest.raises(CommandError, match="german-medik"):
        call_command("load_catalogue")
    assert Unit.objects.get(pk="panther").cost_regular == 355
    assert Edition.objects.get().stamp == stamp
