"""Runs typst on a file of templates/pdf/. Data reaches it as JSON, so no name can be markup."""

import json
import re
import subprocess
import sys
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import translation

from ..engine.document import TooLargeError
from ..engine.translation import Message, gettext as _
from .pdf_text import ROSTER_TEXT

WORKER = Path(__file__).with_name("typst_worker.py")
# Control characters, which no font draws, and those that would turn a line's direction.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Anything but Latin, Greek, Cyrillic and common signs, which our own fonts have.
RARE_LETTER = re.compile(r"[^\x00-\u052f\u1e00-\u1eff\u2000-\u2122\u2212]")
# A note of more lines is run together, or one of 2,500 would take thirty sheets.
MAX_NOTE_LINES = 40
# Typst lets a word run off the page sooner than break it. Scripts with no spaces break anyway.
LONG_WORD = re.compile(r"[!-\u02ff\u0370-\u052f\u1e00-\u1fff\u2010-\u25ff]{24,}")
# Typst needs over a gigabyte for the longest notes that a document may hold.
MAX_NOTES_LENGTH = 60_000
# Values that are used, and not shown.
VERBATIM = ("link", "svg")


def typeset(name: str, data: Mapping[str, Any], text: Mapping[str, Message] = ROSTER_TEXT) -> bytes:
    """The PDF of `templates/pdf/NAME.typ`, which reads `data` with the theme's `given-data()`.

    `text` is what the theme's `tr` can look up. Raises TooLargeError if the notes are too long.
    """
    if (length := _length_of_notes(data)) > MAX_NOTES_LENGTH:
        raise TooLargeError(
            _(
                "A PDF holds {limit:,} characters of notes, and this has {length:,}. "
                "Print the roster page from a browser instead.",
                limit=MAX_NOTES_LENGTH,
                length=length,
            )
        )
    # In this process, typst would hold on to its last ten documents: some 250 MB.
    command = [sys.executable, "-P", str(WORKER), str(settings.SHIPPED_DIR), name]
    language = translation.get_language()
    translated = {key: _translated(message, language) for key, message in text.items()}
    given = _printable(data) | {"text": translated, "language": language}
    source = json.dumps(given, ensure_ascii=False)
    if RARE_LETTER.search(source):
        # They supply the letters that ours lack, but finding them can be slow.
        command.append("--system-fonts")
    return subprocess.run(command, input=source.encode(), stdout=subprocess.PIPE, check=True).stdout


@lru_cache(maxsize=1024)
def _translated(message: Message, language: str) -> str | list[str]:
    """With its placeholders. A plural comes for each count below 200, as the rules then repeat."""
    if not message.plural:
        return str(message)
    return [translation.ngettext(message.text, message.plural, count) for count in range(200)]


def _length_of_notes(value: Any, key: str = "") -> int:
    if isinstance(value, Mapping):
        return sum(_length_of_notes(inner, name) for name, inner in value.items())
    if isinstance(value, list | tuple):
        return sum(map(_length_of_notes, value))
    return len(value) if key == "notes" else 0


def _printable(value: Any, key: str = "") -> Any:
    """As on the page, only notes keep their line breaks."""
    if isinstance(value, Mapping):
        return {name: _printable(inner, name) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_printable(inner, key) for inner in value]
    if not isinstance(value, str | Message) or key in VERBATIM:
        return value
    value = LONG_WORD.sub(_breakable, str(value))
    lines = value.strip().splitlines() if key == "notes" else [value]
    lines = [" ".join(UNPRINTABLE.sub(" ", line).split()) for line in lines]
    return "\n".join(lines) if len(lines) <= MAX_NOTE_LINES else " / ".join(filter(None, lines))


def _breakable(word: re.Match[str]) -> str:
    return "\u200b".join(re.findall(".{1,12}", word[0]))
