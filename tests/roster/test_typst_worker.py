"""The process that runs typst stops itself, even in the middle of a document."""

import subprocess
import sys

import pytest

from armies.engine.document import TooLargeError
from armies.roster import typst_worker
from armies.roster.typeset import started_worker, typeset
from tests.server import PATIENCE

pytestmark = pytest.mark.slow


@pytest.fixture
def template(settings, tmp_path):
    settings.SHIPPED_DIR = tmp_path
    (tmp_path / "templates/pdf").mkdir(parents=True)
    return tmp_path / "templates/pdf/test.typ"


def test_it_ends_when_its_input_closes_as_it_does_if_the_server_is_killed(template, tmp_path):
    template.write_text("#for a in range(99999) { for b in range(99999) { } }")
    command = [sys.executable, "-P", typst_worker.__file__, tmp_path, "test"]
    worker = subprocess.Popen(command, stdin=subprocess.PIPE)
    try:
        worker.stdin.write(b"{}\n")
        worker.stdin.flush()
        with pytest.raises(subprocess.TimeoutExpired):
            worker.wait(1)
        worker.stdin.close()
        assert worker.wait(PATIENCE) == 1
    finally:
        worker.kill()


def test_one_that_was_started_early_ends_if_it_is_not_used():
    with pytest.raises(TooLargeError), started_worker("force") as worker:
        typeset("force", {"notes": "x" * 100_000}, worker=worker)
    assert worker.returncode is not None


@pytest.mark.skipif(sys.platform == "win32", reason="Memory is not watched there.")
def test_a_document_that_needs_too_much_memory_is_refused(template):
    template.write_text('#let kept = range(600).map(n => str(n) + "x" * 1000000)')
    with pytest.raises(TooLargeError, match="too much for one PDF"):
        typeset("test", {})
