import gc
import itertools
import os
import shutil
import subprocess
from unittest.mock import patch

import pytest
from django.db import transaction
from django.test import override_settings
from filelock import FileLock

from armies.common.shipped import SHIPPED_DIR
from armies.models import Edition
from scenarios.loading import load_catalogue, rulebook_from_fixtures
from tests import settings as test_settings
from tests.plugin import uses_database
from tests.server import RIVOLI, environment

# A browser test takes seconds, so `make test` has only those of building and printing a force.
CORE_BROWSER_TESTS = ("test_main_job.py",)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        folder, file = item.path.parts[-2:]
        if folder == "fuzz" or (folder == "browser" and file not in CORE_BROWSER_TESTS):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """What is loaded by now stays, so the garbage collector need not walk it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        load_catalogue()


@pytest.fixture(scope="session")
def rulebook():
    """The shipped catalogue, with no database."""
    with override_settings(CATALOGUE_DIR=SHIPPED_DIR / "fixtures"):
        return rulebook_from_fixtures()


@pytest.fixture(scope="session")
def loaded_rulebook():
    """What the test database has, read with no database."""
    with override_settings(CATALOGUE_DIR=test_settings.CATALOGUE_DIR):
        return rulebook_from_fixtures()


@pytest.fixture(autouse=True)
def _catalogue_after_a_flush(request):
    """A transactional test ends by emptying every table, the catalogue's too."""
    if uses_database(request.node):
        request.getfixturevalue("db")
        if not Edition.objects.exists():
            load_catalogue()


@pytest.fixture(autouse=True)
def _fixed_seeds():
    """The generator's seeds count up from 1, so that no test passes or fails by luck."""
    seeds = itertools.count(1)
    with patch("secrets.randbits", lambda _bits: next(seeds)):
        yield


@pytest.fixture(scope="module")
def module_db(django_db_setup, django_db_blocker):
    """Rows written in `with module_db():` serve a whole module, and are rolled back after it."""
    with django_db_blocker.unblock():
        load_catalogue()
        (atomic := transaction.atomic()).__enter__()
    yield django_db_blocker.unblock
    with django_db_blocker.unblock():
        transaction.set_rollback(True)
        atomic.__exit__(None, None, None)


@pytest.fixture(scope="module")
def army_books(module_db):
    """Every shipped pack is in the database, for a whole module."""
    with override_settings(CATALOGUE_DIR=SHIPPED_DIR / "fixtures"):
        with module_db():
            load_catalogue()
        yield


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A data folder that has been set up, once for all of pytest's workers."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "installed"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            command = [*RIVOLI, "generate", "--side", "german", "--points", "300"]
            subprocess.run(command, env=environment(folder), capture_output=True, check=True)
    return folder


@pytest.fixture(scope="session")
def new_data_dir(installed, tmp_path_factory):
    """Gives copies of that folder, as a first start takes seconds."""
    return lambda: shutil.copytree(installed, tmp_path_factory.mktemp("data"), dirs_exist_ok=True)
