import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from armies.engine.collection import Collection
from armies.importers.collection_csv import collection_csv
from config.cli import dispatch
from tests.notation import sicherung

ORDER = "--scenario grand-palais --side german --points 1000"

pytestmark = pytest.mark.django_db


@pytest.fixture
def generate(rulebook, tmp_path, monkeypatch, capsys):
    """Runs in this process, on the test database, among a few files."""
    monkeypatch.setattr("config.cli.prepare", lambda: None)
    monkeypatch.chdir(tmp_path)
    Path("mine.json").write_text(json.dumps(sicherung(name="Zug Müller", points=700)))
    Path("typo.json").write_text(json.dumps(sicherung("panter")))
    Path("shelf.json").write_text(json.dumps({"models": {"panter": 1}}))
    Path("shelf.csv").write_text("Item,Count\nPanther,1\nPanter,1\n")

    def run(words):
        status = dispatch(["generate", *words.split()])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


def test_it_prints_the_force_that_the_api_gives(generate, client):
    order = {"side": "french", "points": 1500, "seed": 7, "style": "armour", "attacker": True}
    order |= {
        "setting": "outskirts",
        "selectors": ["free-french-armoured"] * 2 + ["liberation-1942-45"],
    }
    result = generate(
        "--side french --points 1500 --seed 7 --style armour --attacker --setting outskirts "
        "--selectors free-french-armoured,free-french-armoured --selectors liberation-1942-45"
    )
    reply = client.post("/api/v1/generate/", order, "application/json").json()
    assert (result.status, json.loads(result.out)) == (0, reply["force"])
    assert result.err == f"{reply['verdict']['points']:,} of 1,950 points, seed 7\n"


def test_a_file_is_completed_into_another_and_the_notes_go_to_standard_error(generate):
    result = generate("mine.json --points 900 -o done.json")
    done = json.loads(Path("done.json").read_text("utf-8"))
    assert (done["name"], done["points"], result.out) == ("Zug Müller", 900, "")
    assert "Gave more men or equipment to Heer Infantry Squad #1" in result.err


@pytest.mark.parametrize("name", ["mine.csv", "mine-utf-16.txt"])
def test_a_collection_is_json_or_csv_and_what_it_lacks_is_printed(generate, client, rulebook, name):
    shelf = {"figures": {"german": {"rifle": 30}}, "models": {"panzer-35r": 2}}
    Path("mine.csv").write_text(collection_csv(rulebook, Collection(**shelf)), "utf-8")
    Path("mine-utf-16.txt").write_text(json.dumps(shelf), "utf-16")
    result = generate(
        f"--scenario hotel-meurice --side german --points 1000 --seed 1 --collection {name} "
        "--exclude german-medic,milice-squad --exclude german-first-lieutenant"
    )
    order = {"scenario": "hotel-meurice", "side": "german", "points": 1000, "seed": 1}
    order |= {"exclude": ["german-medic", "milice-squad", "german-first-lieutenant"]}
    reply = client.post("/api/v1/generate/", order | {"collection": shelf}, "application/json")
    assert (result.status, json.loads(result.out)) == (0, reply.json()["force"])
    assert "1× Panther" in result.err and "german-first-lieutenant" not in result.out


def test_no_force_exits_1_and_leaves_the_output_file_alone(generate):
    before = Path("mine.json").read_text()
    result = generate("mine.json --points 100 -o mine.json")
    assert (result.status, Path("mine.json").read_text()) == (1, before)
    assert "costs 150 points" in result.err


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--side german", "--points: `points` is required."),
        (f"{ORDER} --style armor", "--style: Unknown style `armor`: did you mean `armour`?"),
        (f"{ORDER} --selectors zug", "--selectors: Unknown selector `zug`"),
        ("typo.json", "typo.json: platoons[0].units[3].unit: Unknown unit `panter`"),
        (f"{ORDER} --exclude panther,panter", "--exclude: Unknown unit `panter`"),
        (f"{ORDER} --collection shelf.json", "shelf.json: models.panter: Unknown model `panter`"),
        (f"{ORDER} --collection shelf.csv", "shelf.csv: line 3: Unknown figure or model `Panter`"),
        ("mine.json --collection missing.csv", "missing.csv: This can't be read"),
        ("missing.json", "missing.json: This can't be read"),
        (f"{ORDER} -o no/such.json", "no/such.json: This can't be written"),
    ],
)
def test_a_mistake_exits_2_and_names_the_flag_or_the_file(generate, words, complaint):
    result = generate(words)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith(complaint)


@pytest.mark.slow
def test_the_real_command_pipes_into_validate(rivoli):
    made = rivoli("generate", "-", stdin=json.dumps(sicherung(name="Cœur", points=700)))
    assert "standard input: LEGAL\n  Cœur" in rivoli("validate", "-", stdin=made.stdout).stdout
