import shutil

import pytest

from .fixture_folder import FixtureFolder
from .small_catalogue import FILES


@pytest.fixture
def empty_folder(settings, tmp_path):
    """The folder that the loader reads."""
    settings.CATALOGUE_DIR = tmp_path / "fixtures"
    return FixtureFolder(settings.CATALOGUE_DIR)


@pytest.fixture
def fixtures(db, settings, empty_folder):
    """A copy of the shipped fixtures."""
    shutil.copytree(settings.SHIPPED_DIR / "fixtures", empty_folder.path)
    return empty_folder


@pytest.fixture
def small(empty_folder):
    for name, text in FILES.items():
        empty_folder.write(name, text)
    return empty_folder
