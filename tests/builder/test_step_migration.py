"""The undo steps of release 1.0.0, whose summaries are text, keep them on both databases."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.postgres import running_postgres
from tests.server import environment

SUMMARIES = ["Started", 'Added "Œuf" \\ {x}\n', "12", "null", ""]
UPGRADE = """
import json, sys
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

old = MigrationExecutor(connection).migrate([("armies", "0008_recent_clicks")]).apps.get_model
owner = old("armies.Owner").objects.create()
force = old("armies.SavedForce").objects.create(owner=owner, document={})
for position, summary in enumerate(json.load(sys.stdin)):
    force.steps.create(position=position, document={}, summary=summary)
new = MigrationExecutor(connection).migrate([("armies", "0009_step_summaries")]).apps.get_model
print(json.dumps(list(new("armies.Step").objects.order_by("pk").values_list("summary", flat=True))))
"""


@pytest.mark.slow
@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
def test_steps_keep_their_text(database, tmp_path):
    with ExitStack() as stack:
        env = {"DJANGO_SETTINGS_MODULE": "config.settings"}
        if database == "PostgreSQL":
            env["DATABASE_URL"] = stack.enter_context(running_postgres()).url
        done = subprocess.run(
            [sys.executable, "-m", "django", "shell", "--no-imports", "--command", UPGRADE],
            env=environment(tmp_path, env),
            input=json.dumps(SUMMARIES),
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == SUMMARIES
