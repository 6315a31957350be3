import subprocess

import pytest

from tests.server import RIVOLI, environment


@pytest.fixture(scope="session")
def data_dir(new_data_dir):
    return new_data_dir()


@pytest.fixture
def rivoli(data_dir, tmp_path):
    """Runs the real command, away from the checkout."""

    def run(*words, stdin="", **env):
        return subprocess.run(
            [*RIVOLI, *map(str, words)],
            input=stdin,
            env=environment(data_dir, env),
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run
