"""Each release_*.json is a campaign that release 1.0.0 stored, and what its API said of it."""

import json
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from scenarios.companions.stonne.models import SavedCampaign
from tests.upgrades.club import _holds

from .conftest import API, cited

RELEASED = json.loads(Path(__file__).with_name("release_1_0_0.json").read_bytes())
# It has free groups bought thrice and never, a group with no tanks in its second firefight,
# a task check of a group that was not broken, and fanaticism after the end roll.
OLD_RULES = json.loads(Path(__file__).with_name("release_1_0_0_old_rules.json").read_bytes())
migration = import_module("scenarios.companions.stonne.migrations.0002_action_log")


def migrate(game, released):
    SavedCampaign.objects.update(document=released["document"], revision=released["revision"])
    migration.convert(apps, connection.schema_editor())
    return game


@pytest.fixture
def migrated(game):
    return migrate(game, RELEASED)


def test_it_reads_as_it_did_and_stores_no_sentence(migrated):
    assert _holds(migrated.state("german"), RELEASED["reply"])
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


def test_what_the_rules_now_refuse_stands_as_it_was_played(game):
    migrate(game, OLD_RULES)
    assert _holds(game.state("german"), OLD_RULES["reply"])
    assert game.host.get(game.page("french")).status_code == 200
    game.move_on()
    assert (game.names("german"), game.names("french")) == (["Company", "Company (3)"], [])
    assert cited(game.buy("german", "company")) == [("initial", "33.1")]
    game.buy("german")
    # The release refused this one on every date, for its parent.
    assert "buy-garrison" in game.host.get(game.page("french")).text
    assert game.buy("french", "garrison")["legal"]
    game.finish()
    assert game.state()["over"]
