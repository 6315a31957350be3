import shutil

import pytest

from .fixture_folder import FixtureFolder


@pytest.fixture
def fixtures(db, settings, tmp_path):
    """A copy of the shipped fixtures, which the loader now reads."""
    settings.CATALOGUE_DIR = shutil.copytree(settings.CATALOGUE_DIR, tmp_path / "fixtures")
    return FixtureFolder(settings.CATALOGUE_DIR)
