import shutil

import pytest
from django.apps import apps
from django.db import connection

from armies.models import Row
from scenarios.loading import load_catalogue
from tests.settings import CATALOGUE_DIR

from .fixture_folder import FixtureFolder
from .small_catalogue import FILES


@pytest.fixture
def empty_folder(settings, tmp_path):
    """The folder that the loader reads."""
    settings.CATALOGUE_DIR = tmp_path / "fixtures"
    return FixtureFolder(settings.CATALOGUE_DIR)


@pytest.fixture
def fixtures(db, empty_folder):
    """A copy of the fixtures that the database has."""
    shutil.copytree(CATALOGUE_DIR, empty_folder.path)
    return empty_folder


@pytest.fixture
def small(empty_folder):
    for name, text in FILES.items():
        empty_folder.write(name, text)
    return empty_folder


@pytest.fixture
def small_loaded(db, small):
    """The small catalogue, in the database in place of the shipped one."""
    with connection.cursor() as cursor:
        for model in apps.get_models(include_auto_created=True):
            if issubclass(model._meta.auto_created or model, Row):
                cursor.execute(f"DELETE FROM {model._meta.db_table}")
    load_catalogue()
    return small
