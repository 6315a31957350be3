import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from config.cli import dispatch
from tests.battlescribe.rosters import PATROL, as_xml, as_zip, pick, platoon, roster

pytestmark = pytest.mark.django_db


@pytest.fixture
def run(rulebook, tmp_path, monkeypatch, capsys):
    """Runs in this process, on the test database, beside a roster."""
    monkeypatch.setattr("config.cli.prepare", lambda: None)
    monkeypatch.chdir(tmp_path)
    Path("patrol.rosz").write_bytes(as_zip(PATROL))

    def run(words):
        status = dispatch(["import", *words.split()])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


def test_the_document_alone_is_on_standard_output_even_if_it_is_not_legal(run):
    result = run("patrol.rosz")
    assert (result.status, json.loads(result.out)["name"]) == (0, "Zug Müller")
    assert "NOT LEGAL" in result.err


def test_the_report_says_what_each_line_became(run):
    report = run("patrol.rosz").err
    assert "Heer Infantry Squad -> Heer Infantry Squad, 55 points (the file says 60)" in report
    assert "Panhard 179 -> an unlisted unit, 100 points" in report


def test_the_report_names_what_was_left_out(run):
    adjusted = roster(platoon(*PATROL["forces"][0]["selections"], pick("Points Adjuster", cost=5)))
    Path("adjusted.ros").write_bytes(as_xml(adjusted))
    assert "Left out:\n    Points Adjuster (+5)" in run("adjusted.ros").err


def test_scenario_side_and_points_overrule_the_file(run):
    force = json.loads(run("patrol.rosz --scenario grand-palais --side german --points 800").out)
    assert (force["scenario"], force["points"]) == ("grand-palais", 800)


def test_json_is_what_the_api_gives(run, client):
    reply = client.post("/api/v1/import/", as_zip(PATROL), "application/zip").json()
    assert json.loads(run("patrol.rosz --json").out) == reply


def test_the_document_can_go_to_a_file(run):
    assert run("patrol.rosz -o force.json").out == ""
    assert json.loads(Path("force.json").read_bytes()) == json.loads(run("patrol.rosz").out)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("missing.ros -o force.json", "missing.ros: This can't be read"),
        ("patrol.rosz --side swiss -o force.json", "side: "),
        ("patrol.rosz --points -5 -o force.json", "points: "),
        ("patrol.rosz -o nowhere/force.json", "This can't be written"),
        ("patrol.rosz -o ./patrol.rosz", "This is the file being imported"),
    ],
)
def test_a_failure_exits_2_with_its_cause_and_writes_nothing(run, words, cause):
    before = Path("patrol.rosz").read_bytes()
    result = run(words)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


def test_json_gives_errors_in_the_apis_shape(run):
    [error] = json.loads(run("missing.ros --json").out)["errors"]
    assert error["message"].startswith("This can't be read")


def test_the_real_command_reads_standard_input_with_no_server_run_first(rivoli):
    result = rivoli("import", "-", stdin=as_xml(PATROL).decode())
    assert (result.returncode, json.loads(result.stdout)["name"]) == (0, "Zug Müller")


def test_each_line_to_check_and_a_total_that_differs_say_so(run):
    Path("list.txt").write_text("2nd Lt - 60pts\nHeer squad - 50pts\nMilice, cake\nTotal: 900")
    marked = [line.split()[:2] for line in run("list.txt").err.split("\n") if "to check" in line]
    assert marked == [["line", "1:"], ["line", "3:"], ["The", "file's"]]
