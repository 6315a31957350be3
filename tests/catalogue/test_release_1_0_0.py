"""What a host did to the catalogue under release 1.0.0 carries over."""

import gzip
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from armies.catalogue import CatalogueError, current_rulebook
from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.models import Unit
from scenarios.aids import all_aids
from scenarios.briefing import brief_of
from scenarios.loading import load_catalogue, rulebook_from_fixtures
from scenarios.models import Scenario
from tests.postgres import running_postgres
from tests.server import RIVOLI, environment
from tests.upgrades.release import RELEASED

from .fixture_folder import PARIS

FILES = Path(__file__).parent / "release_1_0_0"
PONT_NEUF = "scenarios/pont-neuf.yaml"
MILICE_LMG = ("milice-squad", "lmg")
LONG_AGO = "2020-01-01T00:00:00+00:00"

pytestmark = pytest.mark.slow


def add_house_files(folder):
    shutil.copytree(FILES / "house", folder.path, dirs_exist_ok=True)


def add_released_files(folder):
    with tarfile.open(FILES / "fixtures.tar.gz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            folder.write(member.name, archive.extractfile(member).read().decode())


def test_a_hosts_own_files_load(fixtures):
    add_house_files(fixtures)
    rules = "  french: [fieldcraft]\nrules_german: [green, goliath]\nobjectives:"
    fixtures.change(PONT_NEUF, "objectives:", rules)
    load_catalogue()
    rulebook = current_rulebook()
    units = [{"unit": "german-second-lieutenant"}, {"unit": "sentry-squad"}]
    platoons = [{"selector": "bridge-guard", "units": units}]
    document = {"scenario": "pont-neuf", "side": "german", "points": 500, "platoons": platoons}
    assert evaluate(rulebook, read_force(rulebook, document)).problems == ()
    not_army_books = Unit.objects.filter(pack__in=["paris", "local"]).in_bulk()
    assert [slug for slug in rulebook.unit_types if slug in not_army_books][-1] == "sentry-squad"

    scenario = Scenario.objects.get(pk="pont-neuf")
    assert (scenario.pack, scenario.attacker) == ("local", "french")
    assert (scenario.german.side, scenario.french_id) == ("german", "pont-neuf-french")
    assert [rule.slug for rule in scenario.rules_french.all()] == ["fieldcraft"]
    assert list(scenario.special_rules().items()) == [
        ("terrain", ("bridges", "crowd-confusion")),
        ("french", ("fieldcraft",)),
        ("german", ("green", "goliath")),
        ("both", ()),
    ]


def test_a_folder_loads_without_a_weapon_that_later_releases_give_to_officers(empty_folder):
    add_released_files(empty_folder)
    for file in empty_folder.path.rglob("*.yaml"):
        file.write_bytes(file.read_bytes().replace(b"assault-rifle", b"stg-44"))
    lieutenant = rulebook_from_fixtures().unit_types["german-second-lieutenant"]
    assert set(lieutenant.may_carry) == {"rifle", "pistol", "smg"}


def test_a_hosts_ruling_keeps_a_number_that_a_later_release_also_uses(fixtures):
    ruling = "r32: {title: Club night, decision: No tanks., reason: Small tables., source: Us}"
    fixtures.write("packs/house/rulings.yaml", ruling)
    rulebook = rulebook_from_fixtures()
    assert rulebook.rulings["r32"].title == "Club night"
    assert rulebook.terms["around-the-barricades", "german"].rulings == ("r32a", "r1")


def test_a_whole_folder_loads(db, empty_folder):
    add_released_files(empty_folder)
    add_house_files(empty_folder)
    empty_folder.change("units/04-german-tanks.yaml", "regular: 355", "regular: 400")
    empty_folder.remove("scenarios/grand-palais.yaml")
    load_catalogue()
    rulebook = current_rulebook()
    assert rulebook.unit_types["panther"].cost["regular"] == 400
    assert "grand-palais" not in rulebook.scenarios and brief_of("pont-neuf").turns == 5
    assert rulebook.sides_of(None) == ("german", "french")
    assert list(rulebook.settings) == ["paris", "outskirts", "after-liberation"]
    assert rulebook.rulings["r26"].option == "bicycles"
    assert rulebook.special_rules["slow"].run == 12 and rulebook.special_rules["slow"].reminder
    assert rulebook.unit_types["german-major"].command_bonus == 4
    assert "tank-trap" in all_aids()
    packs = dict(Unit.objects.values_list("slug", "pack"))
    assert (packs["panther"], packs["sentry-squad"]) == ("paris", "local")


def test_a_copy_of_the_released_rulings_gets_those_that_newer_files_cite(empty_folder, settings):
    shutil.copytree(settings.SHIPPED_DIR / "fixtures", empty_folder.path)
    with tarfile.open(FILES / "fixtures.tar.gz") as archive:
        [member] = [each for each in archive if each.name.endswith("rulings.yaml")]
        empty_folder.write("rulings.yaml", archive.extractfile(member).read().decode())
    assert list(rulebook_from_fixtures().rulings)[-3:] == ["r30", "r31", "r32"]


def test_a_whole_folder_must_still_be_whole(empty_folder):
    add_released_files(empty_folder)
    empty_folder.remove("attrition.yaml")
    with pytest.raises(CatalogueError, match=r"attrition\.yaml: There is no such file"):
        rulebook_from_fixtures()


def test_an_edited_copy_of_a_released_file_takes_its_place(small):
    small.write(f"{PARIS}/special-rules.yaml", "roads: {name: Roads, category: terrain, book: A}")
    small.write("special-rules.yaml", "rubble: {name: My rubble, category: terrain, book: A}")
    small.write("free-play.yaml", "{both: {name: Mine, source: A}, german: {}, french: {}}")
    rulebook = rulebook_from_fixtures()
    assert [rule.name for rule in rulebook.special_rules.values()] == ["My rubble"]
    assert rulebook.terms[None, "german"].name == "Mine"


def test_a_hosts_file_keeps_its_place_by_name(small):
    team = "{name: A, army: german, kind: team, men: {min: 1, max: 1}, cost: {regular: 1}"
    small.write("units/02-mine.yaml", f"mine: {team}, source: stand-in}}")
    assert list(rulebook_from_fixtures().unit_types)[-3:] == ["mine", "panther", "tiger-i"]


@pytest.mark.django_db
def test_code_can_still_make_a_scenario_of_german_and_french_terms():
    old = Scenario.objects.get(pk="grand-palais")
    new = Scenario(slug="encore", french=old.french, german_id=old.german_id)
    assert new.sides == old.sides


def backup_with_an_admins_changes(path):
    with gzip.open(RELEASED / "1.0.0/backup.jsonl.gz", "rt", encoding="utf-8") as text:
        header, *lines, _ = map(json.loads, text)
    columns, rows = {}, {}
    for line in lines:
        if isinstance(line, dict):
            table = line["table"]
            columns[table], rows[table] = line["columns"], []
        else:
            rows[table].append(dict(zip(columns[table], line, strict=True)))

    def find(table, slug):
        return next(row for row in rows[table] if row["slug"] == slug)

    find("armies_unit", "panther").update(cost_regular=400, edited=True)
    find("armies_unit", "german-major").update(note="Reworded.", edited=True)
    find("armies_ruling", "r26").update(title="Cyclists walk", edited=True)
    find("armies_terms", "grand-palais-french").update(default_points=777, edited=True)
    find("scenarios_scenario", "gates-of-paris").update(turns=9, edited=True)
    rows["armies_unit"].append(find("armies_unit", "bus") | {"slug": "tram", "shipped": False})
    rows["armies_generalrule"].remove(find("armies_generalrule", "vengeance"))
    rows["armies_deletion"].append({"id": 1, "model": "armies.generalrule", "slug": "vengeance"})
    lmg = next(r for r in rows["armies_option"] if (r["unit_id"], r["slug"]) == MILICE_LMG)
    rows["armies_option"].remove(lmg)
    find("armies_unit", "milice-squad").update(edited=True)
    find("armies_unit", "red-cross-medic").update(note="Reworded.", edited=True)
    units = next(row["id"] for row in rows["django_content_type"] if row["model"] == "unit")
    admin = dict.fromkeys(columns["auth_user"], "") | {"id": 99, "last_login": None}
    admin |= {"is_superuser": True, "is_staff": True, "is_active": True, "date_joined": LONG_AGO}
    rows["auth_user"].append(admin)
    deletion = {"id": 99, "user_id": 99, "content_type_id": units, "action_time": LONG_AGO}
    deletion |= {"object_id": "cook", "object_repr": "Cook (2nd class) (FFI)", "action_flag": 3}
    rows["django_admin_log"].append(dict.fromkeys(columns["django_admin_log"], "") | deletion)

    lines = [header]
    for table, names in columns.items():
        lines += [{"table": table, "columns": names}, *(list(row.values()) for row in rows[table])]
    lines.append({"rows": sum(map(len, rows.values()))})
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode()))
    return path


REPORT = """
import json
from armies.catalogue import current_rulebook
from armies.models import GeneralRule, Unit
from scenarios.briefing import brief_of
from scenarios.models import Scenario

rulebook, gates = current_rulebook(), Scenario.objects.get(pk="gates-of-paris")
print(json.dumps({
    "panther": rulebook.unit_types["panther"].cost["regular"],
    "major": rulebook.unit_types["german-major"].command_bonus,
    "changed": {s: u.origin for s, u in rulebook.unit_types.items() if u.origin != "shipped"},
    "scenarios": [s for s in rulebook.scenarios if brief_of(s).origin != "shipped"],
    "former": sorted(rulebook.former_names.values()),
    "r26": [rulebook.rulings["r26"].title, rulebook.rulings["r26"].option],
    "points": rulebook.terms["grand-palais", "french"].default_points,
    "gates": [gates.turns, gates.german.side, gates.french.side, gates.pack],
    "rules": gates.special_rules(),
    "packs": [Unit.objects.get(pk=slug).pack for slug in ("panther", "bus", "tram")],
    "vengeance": GeneralRule.objects.filter(pk="vengeance").exists(),
    "french": [rulebook.sides["french"].armies, "France" in rulebook.sides["french"].aliases],
}))
"""


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    if request.param == "sqlite":
        yield {}
    else:
        with running_postgres() as postgres:
            yield {"DATABASE_URL": postgres.url}


@pytest.mark.slow
def test_an_admins_changes_survive_the_migrations_and_the_next_load(tmp_path, database):
    def rivoli(*words):
        done = subprocess.run(
            [*RIVOLI, *words], env=environment(tmp_path, database), capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    rivoli("restore", backup_with_an_admins_changes(tmp_path / "backup.gz"))
    assert json.loads(rivoli("shell", "--verbosity=0", "--command", REPORT)) == {
        "panther": 400,
        "major": 4,
        "changed": {"milice-squad": "changed", "panther": "changed", "tram": "added"},
        "scenarios": ["grand-palais", "gates-of-paris"],
        "former": ["Cook (2nd class)", "Light machine gun"],
        "r26": ["Cyclists walk", "bicycles"],
        "points": 777,
        "gates": [9, "german", "french", "paris"],
        "rules": {
            "terrain": ["dug-in", "tank-traps", "minefields"],
            "french": ["fire-and-maneuver", "vengeance"],
            "german": ["hitlers-buzz-saw", "initiative-training"],
            "both": ["attrition-points"],
        },
        "packs": ["paris", "paris", "local"],
        "vengeance": False,
        "french": [["free-french", "ffi", "french"], True],
    }
