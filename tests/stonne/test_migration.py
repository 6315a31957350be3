"""release_1_0_0.json is a campaign that release 1.0.0 stored, and what its API said of it."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from scenarios.companions.stonne.models import SavedCampaign

from .conftest import API

RELEASED = json.loads(Path(__file__).with_name("release_1_0_0.json").read_bytes())
migration = import_module("scenarios.companions.stonne.migrations.0002_action_log")


@pytest.fixture
def migrated(game):
    SavedCampaign.objects.update(document=RELEASED["document"], revision=RELEASED["revision"])
    migration.convert(apps, connection.schema_editor())
    return game


def test_it_reads_as_it_did_and_stores_no_sentence(migrated):
    state = migrated.state("german")
    assert {key: state[key] for key in RELEASED["reply"]} == RELEASED["reply"]
    assert "side set up" not in json.dumps(SavedCampaign.objects.get().document)
    assert "Undone: The campaign moved on" in migrated.host.get(migrated.page("german")).text


def test_what_was_undone_can_be_redone_and_played_on(migrated):
    for _ in range(3):
        migrated.link("german").post(f"{API}play/redo/")
    assert migrated.state()["log"] == RELEASED["log_after_redo"]
    assert [unit["name"] for unit in migrated.units("german")][-1] == "Rifle platoon (2)"
    migrated.finish()
    numbers = [line["number"] for line in migrated.state()["history"]]
    assert numbers == sorted(set(numbers))
