"""Printing that is safe for any text, on any terminal."""

import codecs
import io
import sys
import unicodedata

LOOKALIKES = str.maketrans({"–": "-", "−": "-", "“": '"', "”": '"', "’": "'", "⁄": "/", "œ": "oe"})


def say(line: str = "") -> None:
    print(printable_line(line), flush=True)


def say_error(line: str) -> None:
    print(printable_line(line), file=sys.stderr, flush=True)


def printable_line(line: str) -> str:
    """A name can't move the cursor, or start a line of its own that says LEGAL."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in line)


def tolerate_any_encoding() -> None:
    """Where the console has no "ü", it gets "u"."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    letters = "".join(c for c in parts if not unicodedata.combining(c)).translate(LOOKALIKES)
    return letters.encode("ascii", "replace").decode(), error.end
