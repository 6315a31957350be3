"""Sets up whatever is missing, so that any command works on a fresh install."""

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError
from filelock import FileLock


class SetUpError(Exception):
    """Something about this machine that the user has to put right."""


def prepare() -> None:
    """Starts Django, migrates and loads the catalogue. Of two first runs, one waits."""
    try:
        django.setup()
    except OSError as error:
        raise SetUpError(
            f"Can't use {error.filename}: {error.strerror}. "
            "Set RIVOLI_DATA_DIR to a folder that you can write to."
        ) from error

    from armies.catalogue import CatalogueError
    from scenarios.loading import load_catalogue

    try:
        with FileLock(settings.DATA_DIR / "set-up.lock"):
            call_command("migrate", interactive=False, verbosity=0)
            load_catalogue()
    except CatalogueError as error:
        raise SetUpError(f"The catalogue can't be loaded.\n{error}") from error
    except DatabaseError as error:
        name = settings.DATABASES["default"]["NAME"]
        raise SetUpError(f"Can't use the database {name}: {error}") from error
