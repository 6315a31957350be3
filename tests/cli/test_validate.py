import json
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from armies.engine.document import limits
from config.cli import dispatch
from tests.notation import sicherung

pytestmark = pytest.mark.django_db


@pytest.fixture
def validate(rulebook, tmp_path, monkeypatch, capsys):
    """Runs in this process, on the test database, among a few files."""
    monkeypatch.setattr("config.cli.prepare", lambda: None)
    monkeypatch.chdir(tmp_path)
    save("legal.json", sicherung(name="Zug Müller"))
    save("illegal.json", sicherung("panther"))
    save("typo.json", sicherung("panter"))

    def run(*words):
        status = dispatch(["validate", *words])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


def save(name, document):
    Path(name).write_text(json.dumps(document))
    return name


def test_a_legal_force_is_shown_with_its_points(validate):
    assert validate("legal.json").out.splitlines() == [
        "legal.json: LEGAL",
        "  Zug Müller (Free play, German side)",
        "  150 of 2,000 points, 3 order dice, attrition 6",
        "",
    ]


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ("legal.json legal.json", 0),
        ("illegal.json legal.json", 1),
        ("typo.json illegal.json", 2),
        ("legal.json missing.json", 2),
    ],
)
def test_the_exit_status_is_the_worst_of_the_files(validate, files, status):
    assert validate(*files.split()).status == status


def test_a_problem_comes_with_its_source_and_the_reason_for_its_ruling(validate, rulebook):
    out = validate(save("early.json", sicherung(points=100, attacker=True))).out
    assert "early.json: NOT LEGAL" in out
    assert "20 over its allowance of 130. [Liberation of Paris" in out
    assert "over-points" not in out
    assert rulebook.rulings["r1"].reason in out


def test_the_first_fix_is_printed_under_its_problem(validate):
    force = sicherung(points=120)
    del force["platoons"][0]["units"][0]
    *_, problem, fix, _ = validate(save("leaderless.json", force)).out.splitlines()
    assert "needs 1 lieutenant" in problem
    assert fix == "      Fix: Add a Second Lieutenant, +50 (leaves it 30 over its points)"


def test_house_rules_and_hints_are_shown(validate):
    result = validate(save("house.json", sicherung("bus price=10")))
    assert result.status == 0
    assert "house.json: LEGAL, WITH HOUSE RULES" in result.out
    assert "House rules:\n    - Bus is priced at 10 points" in result.out
    assert "Hints:\n    - Bus is empty" in result.out


def test_an_unreadable_file_is_named_and_the_rest_are_still_checked(validate):
    result = validate("typo.json", "missing.json", ".", "legal.json")
    typo, missing, folder = result.err.splitlines()
    assert typo.startswith("typo.json: platoons[0].units[3].unit: Unknown unit `panter`")
    assert missing == "missing.json: This can't be read: No such file or directory."
    assert folder.startswith(".: This can't be read")
    assert result.out.startswith("legal.json: LEGAL")


def test_a_file_over_the_limit_is_refused_by_name(validate):
    Path("huge.json").write_bytes(b"{}".ljust(limits.BYTES + 1))
    assert (
        validate("huge.json").err == "huge.json: The document is larger than the limit of 1 MB.\n"
    )


def test_json_gives_a_line_for_each_file_just_as_the_api_answers(validate, client):
    files = ["legal.json", "typo.json", "illegal.json"]
    assert [json.loads(line) for line in validate("--json", *files).out.splitlines()] == [
        client.post("/api/v1/validate/", Path(name).read_bytes(), "application/json").json()
        for name in files
    ]


def test_a_pattern_that_the_shell_left_alone_is_expanded(validate):
    lines = validate("--json", "*legal.json").out.splitlines()
    assert [json.loads(line)["legal"] for line in lines] == [False, True]


def test_control_characters_in_a_name_do_not_reach_the_terminal(validate):
    out = validate(save("odd.json", sicherung(name="A\x1b[2J\r\nB\x9b\u202e"))).out
    assert "  A?[2J  B?? (Free play" in out


def test_it_is_a_management_command_too(validate):
    out = StringIO()
    with pytest.raises(SystemExit, match="1"):
        call_command("validate", "illegal.json", stdout=out)
    assert out.getvalue() == validate("illegal.json").out
