"""python -m tests.upgrades.release VERSION keeps what a release stores, for later ones to open."""

import gzip
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.server import RIVOLI, environment, running_server

from . import club

RELEASED = Path(__file__).parent / "released"


def keep(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch)
        with running_server(data) as server:
            facts = club.found(server)
        backup = [*RIVOLI, "backup", folder / "backup.jsonl.gz"]
        subprocess.run(backup, env=environment(data), check=True)
        with closing(sqlite3.connect(data / "rivoli.sqlite3")) as database:
            dump = "\n".join(database.iterdump())
    (folder / "database.sql.gz").write_bytes(gzip.compress(dump.encode()))
    (folder / "facts.json").write_text(json.dumps(facts) + "\n")
    forces = [reply["force"] for _, _, reply in facts["api"] if "force" in reply]
    (folder / "documents.jsonl").write_text("".join(json.dumps(force) + "\n" for force in forces))


if __name__ == "__main__":
    keep(RELEASED / sys.argv[1])
