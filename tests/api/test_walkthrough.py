"""Runs the shell examples of docs/api.md, in order, against a real server."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.server import running_server

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("curl")), reason="Needs curl.")
def test_every_example_runs_and_prints_what_the_page_says(tmp_path, new_data_dir):
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    with running_server(new_data_dir()) as server:
        script = "printf '\\0'\n".join(blocks).replace("http://127.0.0.1:8000", server.url)
        run = subprocess.run(["bash", "-ec", script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for block, printed in zip(blocks, run.stdout.split("\0"), strict=True):
        for promised in re.findall(r"^# (.+)", block, re.MULTILINE):
            assert all(part.strip() in printed for part in promised.split("…")), printed
    assert (tmp_path / "roster.pdf").read_bytes().startswith(b"%PDF")
