"""The `rivoli` command."""

import argparse
import os
import sys
from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.core.management import execute_from_command_line, load_command_class

from armies.common import console

from .commands import backup, restore, serve
from .commands.installation import SetUpError, choose_settings, database_errors, disconnect, prepare

# Django management commands, which `rivoli` runs once it has set up whatever is missing.
FORCE_COMMANDS = ("validate", "generate", "import", "print")
# These act before the settings are read or the database is migrated, so they are plain modules.
HOST_COMMANDS = {"serve": serve, "backup": backup, "restore": restore}
COMMANDS = ("serve", *FORCE_COMMANDS, "backup", "restore")
NEED_A_DATABASE = ("createsuperuser", "add_army")
INTERRUPTED = 130


def main() -> None:
    console.tolerate_any_encoding()
    try:
        with database_errors():
            status = dispatch(sys.argv[1:] or ["--help"])
        sys.stdout.flush()
    except SetUpError as error:
        for line in f"rivoli: {error}".splitlines():
            console.say_error(line)
        status = 2
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 2
    finally:
        if settings.configured:
            disconnect()
    sys.exit(status)


def dispatch(words: list[str]) -> int:
    if words[0] == "help" and words[1:2] and words[1] in COMMANDS:
        words = [words[1], "--help"]
    if words[0] in COMMANDS or words[0].startswith("-"):
        arguments = parser().parse_args(words)
        if arguments.command in FORCE_COMMANDS:
            prepare()
        return int(arguments.run(arguments))
    if words[0] in NEED_A_DATABASE and not {"-h", "--help"} & set(words):
        prepare()
    choose_settings()
    execute_from_command_line(["rivoli", *words])
    return 0


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="rivoli",
        description="An unofficial army-list builder for Bolt Action: The Liberation of Paris.",
        epilog="Any other word is a Django management command, such as `rivoli add_army FILE` "
        "or `rivoli createsuperuser`. `rivoli help` lists those.",
    )
    root.add_argument("--version", action="version", version=f"rivoli {version('rivoli')}")
    commands = root.add_subparsers(
        title="commands", dest="command", metavar="COMMAND", required=True
    )
    for name in COMMANDS:
        command: Any = HOST_COMMANDS.get(name) or load_command_class("armies", name)
        about = getattr(command, "help", command.__doc__)
        subparser = commands.add_parser(name, help=about.partition("\n")[0], description=about)
        subparser.set_defaults(
            run=command.run if name in HOST_COMMANDS else command.run_in_language
        )
        command.add_arguments(subparser)
    return root
