"""A client that openapi-python-client makes from the served schema, by docs/api.md."""

import json
import os
import re
import shlex
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path

import pytest

from tests.dinant.examples import BANDS, FIRST_ATTACK
from tests.roster.pdfs import text_of

pytest.importorskip("openapi_python_client")

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/api.md").read_text(encoding="utf-8")
DOCUMENT = json.loads((ROOT / "examples/5-grand-palais-german.json").read_bytes())


def from_the_manual(pattern, server):
    return re.search(pattern, MANUAL, re.DOTALL)[1].replace("http://127.0.0.1:8000", server.url)


@pytest.fixture(scope="module")
def folder(server, tmp_path_factory):
    """A warning is the generator's only sign of a route, reply or model that it left out."""
    folder = tmp_path_factory.mktemp("client")
    command = shlex.split(from_the_manual(r"\$ (openapi-python-client [^\n]*)", server))
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run([*command, "--fail-on-warning"], cwd=folder, env=env, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield folder


@pytest.fixture
def models(folder):
    return import_module("rivoli_client.models")


@pytest.fixture
def call(folder, server):
    """Calls a route by its id, and checks that the client read all of the reply."""
    package = import_module("rivoli_client")

    def call(operation, *path, key=None, status=200, **arguments):
        (file,) = folder.glob(f"rivoli_client/api/*/{operation}.py")
        route = import_module(f"rivoli_client.api.{file.parent.name}.{operation}")
        client = package.AuthenticatedClient(server.url, key) if key else package.Client(server.url)
        client.raise_on_unexpected_status = True
        with client:
            reply = route.sync_detailed(*path, client=client, **arguments)
        assert reply.status_code == status, reply.content
        if hasattr(reply.parsed, "to_dict"):
            assert undeclared_keys(reply.parsed) == []
        call.headers = reply.headers
        return reply.parsed

    return call


def undeclared_keys(value):
    """A model keeps these aside, with the keys of a mapping, whose values the schema declares."""
    if isinstance(value, list):
        return [key for item in value for key in undeclared_keys(item)]
    if not hasattr(value, "additional_properties"):
        return []
    names = [field.name for field in value.__attrs_attrs__ if field.init]
    inside = [*(getattr(value, name) for name in names), *value.additional_properties.values()]
    is_mapping = not names or value.__annotations__["additional_properties"] != "dict[str, Any]"
    return ([] if is_mapping else value.additional_keys) + undeclared_keys(inside)


@pytest.fixture
def key(call):
    return call("create_key", status=201).key


def test_the_manuals_example_validates_and_saves(folder, server):
    command = [sys.executable, "-c", from_the_manual(r"```python\n(.*?)```", server)]
    env = {**os.environ, "PYTHONPATH": str(folder)}
    printed = subprocess.check_output(command, cwd=ROOT, env=env, text=True)
    assert printed.startswith(f"True\n{server.url}/")


def test_it_validates_saves_updates_and_deletes(call, models, key):
    force = models.Force.from_dict(DOCUMENT)
    verdict = call("validate_create", body=force)
    assert (verdict.legal, verdict.allowance) == (True, 1300)
    saved = call("forces_create", key=key, body=force, status=201)
    assert saved.verdict == verdict
    tag = call.headers["ETag"]

    saved.force.points = 500
    changed = call("forces_update", saved.id, key=key, body=saved.force, if_match=tag)
    assert "over-points" in [problem.code for problem in changed.verdict.problems]
    call("forces_update", saved.id, key=key, body=force, if_match=tag, status=412)
    assert [found.force.points for found in call("forces_list", key=key).results] == [500]
    call("forces_destroy", saved.id, key=key, status=204)

    force.side = "germn"
    assert call("validate_create", body=force, status=400).errors[0].path == "side"


def test_it_imports_generates_and_prints(call, models):
    file = import_module("rivoli_client.types").File(BytesIO(b"2nd Lt +1 man\nHeer squad"))
    imported = call("import_create", body=models.Import(file=file, points=500))
    assert (imported.force.points, len(imported.report.lines)) == (500, 2)

    order = models.Order(scenario="hotel-meurice", side="french", points=1000, seed=7)
    force = call("generate_create", body=order).force
    force.name = "Colonne Dronne"
    assert "COLONNE DRONNE" in text_of(call("roster_pdf_create", body=force).payload.read()).upper()
    assert "Colonne Dronne" in call("roster_text_create", body=force)


@pytest.mark.parametrize(
    "name",
    ["aids", "emplacements", "rules", "rulings", "scenarios", "selectors", "units", "weapons"],
)
def test_it_reads_the_catalogue(call, name):
    first = call(f"{name}_list", page_size=200).results[0]
    assert call(f"{name}_retrieve", first.slug).slug == first.slug


def test_it_plays_the_paris_game(call, models, key):
    asked = models.NewGame(scenario="police-prefecture", generate=True)
    side = call("games_create", key=key, body=asked, status=201).links["german"].token
    call("play_start_create", key=side)
    mark = models.Mark(models.MarkType.TURN, turn=2)
    assert call("play_marks_create", key=side, body=mark).turn == 2
    assert call("play_undo_create", key=side).turn == 1
    assert call("play_pack_retrieve", key=side).payload.read().startswith(b"%PDF")


def test_it_plays_stonne(call, models, key):
    chart = models.StonneChartSource(example=True)
    links = call("stonne_campaigns_create", key=key, body=chart, status=201).links
    ready = models.StonneEntry(models.StonneEntryType.READY)
    for side in ("german", "french"):
        call("stonne_play_purchase_update", key=links[side].token, body=models.StonnePurchase())
        campaign = call("stonne_play_entries_create", key=links[side].token, body=ready)
    assert len(campaign.firefights[0].forces) == 2


def test_it_plays_dinant(call, models, key):
    links = call("dinant_battles_create", key=key, body=models.NewDinant(), status=201).links
    side = links["german"].token
    call("dinant_play_bands_update", key=side, body=models.DinantBands(**BANDS))
    call("dinant_play_fight_create", key=side, body=models.NewDinantFight.from_dict(FIRST_ATTACK))
    assert call("dinant_play_settle_create", key=side).chits
