"""The real settings, but the generator's seeds count up from 1, and a test starts them again."""

import secrets

from config.settings import *  # noqa: F403


def next_seed(_bits):
    # The count is a file's length, so that the test's process can reset it.
    with (DATA_DIR / "seeds").open("ab") as seeds:  # noqa: F405
        seeds.write(b".")
        return seeds.tell()


secrets.randbits = next_seed
