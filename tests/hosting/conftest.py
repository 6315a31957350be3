import pytest

from tests.postgres import running_postgres

from .web import Browser


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as postgres:
        yield postgres


@pytest.fixture
def browser():
    with Browser() as browser:
        yield browser
