import pytest

from armies.engine.document import read_force
from armies.engine.evaluate import evaluate


@pytest.fixture
def judge(rulebook):
    """From a document to its verdict."""
    return lambda document: evaluate(rulebook, read_force(rulebook, document))
