import os
import subprocess
import sys
from pathlib import Path

import pytest

SKIPS = {
    "test_marked.py": "import pytest\n@pytest.mark.skip\ndef test_it(): pass",
    "test_module.py": "import pytest\npytest.importorskip('no_such_module')",
}


@pytest.mark.parametrize(("ci", "outcome"), [("", "2 skipped"), ("true", "2 errors")])
def test_a_skip_fails_only_in_ci(tmp_path, ci, outcome):
    for name, text in SKIPS.items():
        (tmp_path / name).write_text(text)
    env = {"CI": ci, "PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-ptests.plugin", "--continue-on-collection-errors"],
        env={**os.environ, **env, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert outcome in done.stdout.splitlines()[-1]
    assert done.returncode == bool(ci)
