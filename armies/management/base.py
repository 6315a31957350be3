"""What the commands that read or make a force share."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.utils import translation

from ..common import languages
from ..common.console import printable_line
from ..engine import words
from ..engine.document import DocumentError, encode_json, limits
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext as _
from . import files

OK, NOT_LEGAL, FAILED = range(3)


class ForceCommand(BaseCommand):
    requires_system_checks = []

    def run(self, arguments: Namespace) -> int:
        """Gives the exit status."""
        raise NotImplementedError

    def run_in_language(self, arguments: Namespace) -> int:
        language = vars(arguments).get("language") or languages.of_locale()
        with translation.override(language or settings.LANGUAGE_CODE):
            return self.run(arguments)

    def handle(self, *args: Any, **options: Any) -> None:
        if status := self.run_in_language(Namespace(**options)):
            sys.exit(status)

    def rulebook(self) -> Rulebook:
        # Imported late, so that `rivoli --help` needs no settings and makes no data folder.
        from ..catalogue import current_rulebook

        return current_rulebook()

    def print_line(self, line: Text) -> None:
        self.stdout.write(printable_line(str(line)))
        self.stdout.flush()

    def print_error(self, line: Text) -> None:
        # With no style: reports come this way too, and are not to be red.
        self.stderr.write(printable_line(str(line)), style_func=str)

    def print_faults(self, name: str, error: DocumentError, as_json: bool = False) -> None:
        for fault in error.faults:
            self.print_error(words.labelled(files.label(name), fault))
        if as_json:
            self.print_line(json.dumps(error.as_json()))

    def write_json(self, value: object, output: str | None) -> int:
        if output in (None, files.STANDARD_STREAM):
            # ASCII, so that no console's encoding can change a name, if it can then be read again.
            text = json.dumps(value, indent=2)
            if len(text.replace("\n", os.linesep) + os.linesep) <= limits.BYTES:
                self.stdout.write(text)
            else:
                self.stdout.buffer.write(encode_json(value))
            return OK
        try:
            Path(output).write_bytes(encode_json(value))
        except OSError as error:
            message = _(
                "{file}: This can't be written: {cause}.", file=output, cause=error.strerror
            )
            self.print_error(message)
            return FAILED
        return OK
