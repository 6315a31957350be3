"""The real settings, with a data folder that is thrown away. DATABASE_URL is honoured."""

import os
import tempfile

_data_dir = tempfile.TemporaryDirectory(prefix="rivoli-tests-")
os.environ["RIVOLI_DATA_DIR"] = _data_dir.name
os.environ["RIVOLI_LOG_LEVEL"] = "warning"

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Look files up on demand: every test client would otherwise index them all.
WHITENOISE_AUTOREFRESH = True
