import json
import subprocess
from importlib.metadata import version

import pytest

from config.cli import dispatch
from tests.notation import sicherung
from tests.server import RIVOLI, environment


def test_the_command_alone_lists_rivolis_own_commands_and_makes_no_data(rivoli, tmp_path):
    result = rivoli(RIVOLI_DATA_DIR=str(tmp_path / "data"))
    assert result.returncode == 0
    assert result.stdout.index("serve") < result.stdout.index("validate")
    assert result.stdout.index("validate") < result.stdout.index("Django")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["--version"], f"rivoli {version('rivoli')}"),
        (["--help"], "usage: rivoli [-h]"),
        (["help", "serve"], "usage: rivoli serve"),
    ],
)
def test_the_version_and_help_are_rivolis_own(capsys, words, shown):
    with pytest.raises(SystemExit, match="0"):
        dispatch(words)
    assert capsys.readouterr().out.startswith(shown)


def test_any_other_word_is_a_management_command(capsys):
    assert dispatch(["check"]) == 0
    assert "no issues" in capsys.readouterr().out


@pytest.mark.slow
def test_first_runs_at_the_same_time_all_print_their_verdict_and_nothing_else(tmp_path):
    force = tmp_path / "force.json"
    force.write_text(json.dumps(sicherung()))
    runs = [
        subprocess.Popen(
            [*RIVOLI, "validate", "--json", force],
            env=environment(tmp_path / "new" / "data"),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        for _ in range(3)
    ]
    assert [json.loads(run.communicate(timeout=120)[0])["points"] for run in runs] == [150] * 3
    assert [run.returncode for run in runs] == [0] * 3


def test_a_console_without_accents_gets_the_nearest_letters(rivoli):
    force = json.dumps(sicherung(name="Kübelwagen – Cœur 巴黎"))
    result = rivoli("validate", "-", stdin=force, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Kubelwagen - Coeur ??" in result.stdout


def test_a_data_folder_that_cannot_be_made_is_named(rivoli, tmp_path):
    (tmp_path / "file").touch()
    result = rivoli("validate", "-", RIVOLI_DATA_DIR=str(tmp_path / "file" / "data"))
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert "RIVOLI_DATA_DIR" in line


def test_a_damaged_database_is_named_and_left_alone(rivoli, tmp_path):
    database = tmp_path / "rivoli.sqlite3"
    database.write_text("Not a database. " * 100)
    result = rivoli("validate", "-", RIVOLI_DATA_DIR=str(tmp_path))
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert "rivoli.sqlite3" in line
    assert database.read_text() == "Not a database. " * 100
