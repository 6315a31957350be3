"""The real settings, with a data folder that is thrown away. DATABASE_URL is honoured.

Hundreds of tests load the catalogue again, so the database has Paris alone unless a test asks for
`army_books`, or ALL_PACKS is set. The `rulebook` fixture and every real server have all the packs.
"""

import os
import shutil
import tempfile

_data_dir = tempfile.TemporaryDirectory(prefix="rivoli-tests-")
os.environ["RIVOLI_DATA_DIR"] = _data_dir.name
os.environ["RIVOLI_LOG_LEVEL"] = "warning"
# The command line follows the locale.
os.environ["LANGUAGE"] = "C"

from config.settings import *  # noqa: E402, F403

if not os.environ.get("ALL_PACKS"):
    _shipped, CATALOGUE_DIR = CATALOGUE_DIR, DATA_DIR / "fixtures"  # noqa: F405
    for _pack in ("core", "packs/paris"):
        shutil.copytree(_shipped / _pack, CATALOGUE_DIR / _pack)

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Look files up on demand: every test client would otherwise index them all.
WHITENOISE_AUTOREFRESH = True
