"""The `rivoli` command."""

import argparse
import os
import sys
from importlib.metadata import version

from django.conf import settings
from django.core.management import execute_from_command_line

from .commands import backup, console, generate, importing, print_roster, restore, serve, validate
from .commands.installation import SetUpError, disconnect, prepare

# Each module has `add_arguments(parser)` and `run(arguments)`; its docstring is its help.
COMMANDS = {
    "serve": serve,
    "validate": validate,
    "generate": generate,
    "import": importing,
    "print": print_roster,
    "backup": backup,
    "restore": restore,
}
INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    console.tolerate_any_encoding()
    try:
        status = dispatch(sys.argv[1:] or ["--help"])
        sys.stdout.flush()
    except SetUpError as error:
        for line in f"rivoli: {error}".splitlines():
            console.complain(line)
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
        return int(COMMANDS[arguments.command].run(arguments))
    if words[0] == "createsuperuser":
        prepare()
    execute_from_command_line(["rivoli", *words])
    return 0


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="rivoli",
        description="An unofficial army-list builder for Bolt Action: The Liberation of Paris.",
        epilog="Any other word is a Django management command, such as `rivoli createsuperuser`. "
        "`rivoli help` lists those.",
    )
    root.add_argument("--version", action="version", version=f"rivoli {version('rivoli')}")
    commands = root.add_subparsers(
        title="commands", dest="command", metavar="COMMAND", required=True
    )
    for name, module in COMMANDS.items():
        about = module.__doc__ or ""
        module.add_arguments(
            commands.add_parser(name, help=about.partition("\n")[0], description=about)
        )
    return root
