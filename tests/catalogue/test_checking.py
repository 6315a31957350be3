import pytest
from django.core.management import CommandError, call_command

from armies.catalogue import CatalogueError
from armies.models import Edition, Unit
from scenarios.loading import load_catalogue

from .fixture_folder import INFANTRY, PALAIS, SELECTORS, TANKS, WEAPONS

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
    "unknown kind": (TANKS, "kind: tank", "kind: tnak", "panzer-35r.kind: “tnak” is not one of"),
    "vehicle without damage": (TANKS, "  damage: 8\n", "", "panzer-35r.damage: A vehicle needs"),
    "capital in a slug": (INFANTRY, " bicycles:", " Bicycles:", "Bicycles.slug: Use small letters"),
    "slug in two files": (TANKS, "\ntiger-i:", "\nsdkfz-222:", "sdkfz-222: This is already in"),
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
        "german-second-lieutenant.extra_man_veteran: A unit that can take more men"),
    "slot upside down": (
        SELECTORS, "min: 3", "min: 6", "panzer-kompanie-paris.slots.armour.max: The maximum, 5,"),
    "unit in two slots": (
        SELECTORS, "[german-medic]", "[german-medic, pak-36]",
        "sicherung-zug.slots: pak-36 is in two slots, medic and gun."),
    "unit listed twice": (SELECTORS, "[german-medic]", "[bus, bus]", "“bus” is listed twice"),
    "cap outside its slot": (SELECTORS, "panther: 1}", "bus: 1}", "caps.bus: bus is not among"),
    "rule without its effect": (
        SELECTORS, "      option: panzerfaust\n", "",
        "sicherung-zug.rules.4.option: A “grant” rule needs this."),
    "unknown setting": (SELECTORS, "[paris]", "[lyon]", "rules.2.settings: “lyon” is not one of"),
    "change to no slot": (
        PALAIS, "armour: {", "armor: {",
        "panzer-kompanie-paris.slots.armor: “armor” is a new slot"),
    "other side's selector": (
        PALAIS, "liberation-1942-45:", "normandy-1944:",
        "french.platoons.normandy-1944: 1944 Normandy belongs to the other side."),
    "impossible date": (PALAIS, "1944-08-23", "1944-08-32", "date: “1944-08-32” value has"),
    "misnamed side": (PALAIS, "\nfrench:", "\nfrancais:", "The key “francais” is unknown."),
}
# fmt: on


@pytest.mark.parametrize(("file", "old", "new", "expected"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_file_and_entry(fixtures, file, old, new, expected):
    fixtures.change(file, old, new)
    with pytest.raises(CatalogueError) as error:
        load_catalogue()
    assert error.value.faults[0].startswith(f"{file}: ")
    assert expected in error.value.faults[0]


def test_faults_in_several_entries_are_all_named(fixtures):
    fixtures.change(TANKS, PANTHER, "")
    fixtures.change(TANKS, "  name: Tiger I\n", "")
    fixtures.write(WEAPONS, "")
    with pytest.raises(CatalogueError) as error:
        load_catalogue()
    assert [fault.split(": ")[1] for fault in error.value.faults] == [
        "Expected keys and values, not nothing.",
        "panther",
        "tiger-i",
    ]


def test_a_missing_file_is_named(fixtures):
    fixtures.remove(WEAPONS)
    with pytest.raises(CatalogueError, match=r"weapons\.yaml: There is no such file"):
        load_catalogue()


def test_a_yml_file_is_not_passed_over_in_silence(fixtures):
    fixtures.write("units/mine.yml", "")
    with pytest.raises(CatalogueError, match=r"mine\.yml: Name it \.yaml"):
        load_catalogue()


def test_a_file_in_another_encoding_is_named(fixtures):
    (fixtures.path / "packs/paris/units/mine.yaml").write_bytes("name: Kübelwagen".encode("cp1252"))
    with pytest.raises(CatalogueError, match=r"mine\.yaml: This is not UTF-8"):
        load_catalogue()


def test_two_scenarios_may_not_share_a_number(fixtures):
    fixtures.change(PALAIS, "number: 5", "number: 4")
    with pytest.raises(CatalogueError, match="grand-palais and telephone-exchange share a number"):
        load_catalogue()


def test_the_command_fails_and_changes_nothing(fixtures):
    stamp = Edition.objects.get().stamp
    fixtures.change(TANKS, "regular: 355", "regular: 400")
    fixtures.change(SELECTORS, "[german-medic]", "[german-medik]")
    with pytest.raises(CommandError, match="german-medik"):
        call_command("load_catalogue")
    assert Unit.objects.get(pk="panther").cost_regular == 355
    assert Edition.objects.get().stamp == stamp
