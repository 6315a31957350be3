"""Measures Rivoli's speed, in a data folder that is thrown away."""

import argparse
import os
import pkgutil
import platform
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from django.conf import settings
from django.utils import translation

from armies.common.languages import ENGLISH, LANGUAGES
from config.commands.installation import prepare

from . import measurements


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules(measurements.__path__)]
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(known)}")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH, help="the player's")
    arguments = parser.parse_args()
    names = arguments.names or known
    if unknown := set(names) - set(known):
        parser.error(f"no measurement is called {min(unknown)}. Choose from: {', '.join(known)}")

    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores")
    missed = False
    with TemporaryDirectory(prefix="rivoli-bench-", ignore_cleanup_errors=True) as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(RIVOLI_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="config.settings")
        prepare()
        settings.LANGUAGE_CODE = arguments.language
        translation.activate(arguments.language)
        for name in names:
            for figure in import_module(f"{measurements.__name__}.{name}").measure():
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
