import subprocess

import pytest

from tests.server import RIVOLI, environment


@pytest.fixture
def rivoli(tmp_path):
    """Runs the real command, on the data folder `tmp_path` unless given another."""

    def run(*words, data=tmp_path, env=None, stdin=b""):
        command = [*RIVOLI, *map(str, words)]
        return subprocess.run(command, env=environment(data, env), input=stdin, capture_output=True)

    return run
