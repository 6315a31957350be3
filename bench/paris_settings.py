"""The real settings, with Paris and no army book."""

import shutil

from config.settings import *  # noqa: F403
from config.settings import CATALOGUE_DIR as SHIPPED, DATA_DIR

CATALOGUE_DIR = DATA_DIR / "fixtures"
for _pack in ("core", "packs/paris"):
    shutil.copytree(SHIPPED / _pack, CATALOGUE_DIR / _pack, dirs_exist_ok=True)
