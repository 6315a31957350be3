import shutil

import pytest
from django.test import override_settings

from armies.common.fixtures.added import write_pack
from armies.common.shipped import SHIPPED_DIR
from armies.converter.conversion import Conversion
from armies.converter.files import CATALOGUE, GAME_SYSTEM, read_xml
from armies.converter.writing import texts_of
from scenarios.loading import loader

from . import catalogues


@pytest.fixture(scope="session")
def load(tmp_path_factory):
    """Gives the rulebook of the shipped packs that are not converted, and of some conversions."""
    fixtures = tmp_path_factory.mktemp("fixtures")
    for pack in ("core", "packs/paris", "packs/army-books"):
        shutil.copytree(SHIPPED_DIR / "fixtures" / pack, fixtures / pack)

    def load(*conversions):
        data = tmp_path_factory.mktemp("data")
        for conversion in conversions:
            write_pack(data / "packs" / conversion.army.pack, texts_of(conversion))
        with override_settings(CATALOGUE_DIR=fixtures):
            return loader(data).rulebook()

    return load


@pytest.fixture(scope="session")
def base(load):
    return load()


@pytest.fixture(scope="session")
def convert(base, tmp_path_factory):
    def convert(*entries, **keywords):
        path = catalogues.write(tmp_path_factory.mktemp("bsdata"), *entries, **keywords)
        system = read_xml(path.with_name("game.gst"), GAME_SYSTEM)
        return Conversion(read_xml(path, CATALOGUE), system, base)

    return convert
