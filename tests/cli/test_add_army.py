"""`add_army`, on small made-up catalogues."""

import gzip
import json
import shutil
import subprocess
import zipfile

import pytest
from django.core.management import CommandError, call_command

from armies.catalogue import current_rulebook
from armies.common.fixtures.added import read_packs
from scenarios.loading import load_catalogue
from tests.converter.catalogues import vehicle, write
from tests.server import RIVOLI, environment

pytestmark = pytest.mark.django_db

TANKETTE = "ruritania-tankette"


@pytest.fixture
def data(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.CATALOGUE_DIR = tmp_path / "fixtures"
    for pack in ("core", "packs/paris", "packs/army-books"):
        shutil.copytree(settings.SHIPPED_DIR / "fixtures" / pack, settings.CATALOGUE_DIR / pack)
    return settings.DATA_DIR


@pytest.mark.slow
def test_an_army_is_added_reported_replaced_and_removed(data, tmp_path, capsys):
    slip = vehicle("Tankette", prices=(41, 39, 61))
    call_command("add_army", write(tmp_path / "bs", slip, zipped=True))
    assert "Tankette: 41/39/61" in capsys.readouterr().out
    assert current_rulebook().unit_types[TANKETTE].source == "doubtful"
    assert not load_catalogue()

    call_command("add_army", write(tmp_path / "bs", vehicle("Tank")), verbosity=0)
    assert {TANKETTE, "ruritania-tank"} & current_rulebook().unit_types.keys() == {"ruritania-tank"}
    assert list(read_packs(data)) == ["ruritania"]

    (data / "packs/ruritania").rename(tmp_path / "away")
    assert load_catalogue() and "ruritania" not in current_rulebook().sides


@pytest.mark.slow
def test_into_a_folder_it_loads_nothing_and_gives_the_same_bytes_each_time(data, tmp_path):
    path, edition = write(tmp_path / "bs", vehicle("Tankette")), current_rulebook().edition
    system = (tmp_path / "bs/game.gst").rename(tmp_path / "elsewhere.gst")
    for name in ("one", "two"):
        call_command("add_army", path, into=tmp_path / name / "packs", game_system=system)
    assert read_packs(tmp_path / "one") == read_packs(tmp_path / "two") != {}
    assert not data.exists() and current_rulebook().edition == edition


@pytest.mark.slow
def test_it_never_takes_the_place_of_a_pack_that_it_did_not_make(data, tmp_path):
    with pytest.raises(CommandError, match="was not converted"):
        call_command("add_army", write(tmp_path / "bs", name="Armies of Paris"))
    assert not data.exists()


def two_files(path):
    with zipfile.ZipFile(packed := path.with_suffix(".catz"), "w") as archive:
        archive.writestr("a.cat", "a")
        archive.writestr("b.cat", "b")
    return packed


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes())) and path


def without_game_system(path):
    (path.parent / "game.gst").unlink()
    return path


BROKEN = {
    "No such file": lambda path: path.with_name("missing.cat"),
    "not XML, or is cut short": rewritten(lambda content: content[:900]),
    "not XML": rewritten(lambda _: b"%PDF-1.4"),
    "zip is damaged": rewritten(lambda _: b"PK\x03\x04 and no more"),
    "holds 2 files": two_files,
    "declares a DTD": rewritten(lambda _: b'<!DOCTYPE a [<!ENTITY b "c">]><catalogue/>'),
    "This is a roster": rewritten(lambda _: b"<roster/>"),
    "This is a game system": lambda path: path.with_name("game.gst"),
    "not written for game.gst": rewritten(lambda c: c.replace(b'Id="game"', b'Id="chess"')),
    "Put its game system's file": without_game_system,
    "no Theatre Selector": rewritten(lambda c: c.replace(b'name="Theatre Selector"', b'name="A"')),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_or_foreign_file_is_named_and_changes_nothing(data, tmp_path, cause):
    edition = current_rulebook().edition
    bad = BROKEN[cause](write(tmp_path / "bad", name="Armies of Freedonia"))
    with pytest.raises(CommandError, match=cause) as refusal:
        call_command("add_army", write(tmp_path / "good"), bad)
    assert bad.name in str(refusal.value)
    assert not data.exists() and current_rulebook().edition == edition


@pytest.mark.slow
def test_an_added_army_is_in_a_backup(new_data_dir, tmp_path):
    def rivoli(data, *words):
        command = [*RIVOLI, *map(str, words)]
        return subprocess.run(command, env=environment(data), capture_output=True, text=True)

    first, second, backup = new_data_dir(), tmp_path / "second", tmp_path / "backup.gz"
    assert rivoli(first, "add_army", write(tmp_path / "bs")).returncode == 0
    assert rivoli(first, "backup", backup).returncode == 0
    assert rivoli(second, "restore", backup).returncode == 0
    assert read_packs(second) == read_packs(first) != {}
    made = rivoli(second, "generate", "--side", "ruritania", "--points", "300")
    assert json.loads(made.stdout)["platoons"][0]["selector"] == "ruritania-reinforced-platoon"

    header, rest = gzip.decompress(backup.read_bytes()).split(b"\n", 1)
    header = json.loads(header) | {"packs": {"other": {"../../stray.yaml": ""}}}
    backup.write_bytes(gzip.compress(json.dumps(header).encode() + b"\n" + rest))
    refused = rivoli(second, "restore", backup)
    assert "can't have the file other/../../stray.yaml" in refused.stderr
    assert not (second / "stray.yaml").exists()
