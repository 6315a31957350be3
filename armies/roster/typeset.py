"""Runs typst on a file of templates/pdf/. Data reaches it as JSON, so no name can be markup."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from subprocess import PIPE, CalledProcessError, Popen, TimeoutExpired
from threading import Event, Thread
from typing import IO, Any

from django.conf import settings
from django.utils import translation

from ..common import heavy
from ..engine.document import TooLargeError
from ..engine.translation import Message, gettext as _
from . import typst_worker
from .pdf_text import ROSTER_TEXT
from .pieces import MAX_WHOLE
from .punctuation import NO_BREAK_SPACE, thousands_gap

# Control characters, which no font draws, and those that would turn a line's direction.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Anything but Latin, Greek, Cyrillic and common signs, which our own fonts have.
RARE_LETTER = re.compile(r"[^\x00-\u052f\u1e00-\u1eff\u2000-\u2122\u2212]")
# A note of more lines is run together, or one of 2,500 would take thirty sheets.
MAX_NOTE_LINES = 40
# Typst lets a word run off the page sooner than break it. Scripts with no spaces break anyway.
LONG = 24
LONG_WORD = re.compile(rf"[!-\u02ff\u0370-\u052f\u1e00-\u1fff\u2010-\u25ff]{{{LONG},}}")
SPACES = re.compile(rf"[^\S{NO_BREAK_SPACE}]+")
# Typst needs over a gigabyte for the longest notes that a document may hold.
MAX_NOTES_LENGTH = 60_000
# Values that are used, and not shown.
VERBATIM = ("link", "svg")
# With glibc, memory taken in large pages saves typst a tenth of its time. Others ignore this.
LARGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608"}


def typeset(
    name: str,
    data: Mapping[str, Any],
    text: Mapping[str, Message] = ROSTER_TEXT,
    weight: int = 0,
    pieces: Iterable[Mapping[str, Any]] = (),
    worker: Popen[bytes] | None = None,
) -> bytes:
    """The PDF of `templates/pdf/NAME.typ`, which reads `data` with the theme's `given-data()`.

    `text` is what the theme's `tr` can look up. Raises TooLargeError if the notes are too long.
    If its `weight` is too much to set at once, its `pieces` are set in turn and joined.
    A `worker` from `started_worker(name)` has got ready while `data` was being made.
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
    if weight > MAX_WHOLE / heavy.JOBS.at_once:
        # So the usual PDFs together never take more memory than one large one.
        heavy.enter(heavy.LARGE_PDFS)
    if weight <= MAX_WHOLE:
        return _typeset(name, data, text, worker=worker)
    # Tags don't survive the joining.
    pdfs = [_typeset(name, {**piece, "is-piece": True}, text, "--untagged") for piece in pieces]
    return _joined(pdfs, data["paper"])


def _joined(pdfs: Iterable[bytes], paper: str) -> bytes:
    """Only now can the sheets be numbered."""
    # Imported here, as few PDFs need it.
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import NameObject

    whole = PdfWriter()
    for pdf in pdfs:
        piece = PdfReader(BytesIO(pdf))
        whole.append(piece)
        whole.add_metadata(piece.metadata or {})
        whole.root_object[NameObject("/Lang")] = piece.root_object["/Lang"]
    sheets = {"paper": paper, "sheets": len(whole.pages)}
    numbers = PdfReader(BytesIO(_typeset("sheet-numbers", sheets, ROSTER_TEXT, "--untagged")))
    for page, number in zip(whole.pages, numbers.pages, strict=True):
        heavy.check()
        page.merge_page(number)
        page.compress_content_streams()
    whole.write(output := BytesIO())
    return output.getvalue()


def _typeset(
    name: str,
    data: Mapping[str, Any],
    text: Mapping[str, Message],
    *flags: str,
    worker: Popen[bytes] | None = None,
) -> bytes:
    language = translation.get_language()
    translated = {key: _translated(message, language) for key, message in text.items()}
    wording = {"text": translated, "language": language, "thousands": thousands_gap()}
    given = _printable(data) | wording
    source = json.dumps(given, ensure_ascii=False)
    if RARE_LETTER.search(source):
        # They supply the letters that ours lack, but finding them can be slow.
        flags = (*flags, "--system-fonts")
    line = f"{source}\n".encode()
    heavy.check()
    if worker and not flags:
        return _run(worker, line)
    with started_worker(name, *flags) as new_worker:
        return _run(new_worker, line)


@contextmanager
def started_worker(name: str, *flags: str) -> Iterator[Popen[bytes]]:
    """In this process typst could not be stopped, and would hold on to its last ten documents."""
    command = [sys.executable, "-P", typst_worker.__file__, str(settings.SHIPPED_DIR), name, *flags]
    with Popen(command, stdin=PIPE, stdout=PIPE, env=LARGE_PAGES | os.environ) as worker:
        try:
            yield worker
        finally:
            worker.kill()


def _run(worker: Popen[bytes], line: bytes) -> bytes:
    # Kept from communicate(), which would close it, and so tell the worker to stop.
    pipe, worker.stdin = worker.stdin, None
    Thread(target=_feed, args=[pipe, line, done := Event()], daemon=True).start()
    try:
        pdf = _wait_for(worker)
    finally:
        done.set()
    if worker.returncode == typst_worker.OUT_OF_MEMORY:
        raise TooLargeError(
            _("This is too much for one PDF. Print the roster page from a browser instead.")
        )
    if worker.returncode:
        raise CalledProcessError(worker.returncode, worker.args)
    return pdf


def _feed(pipe: IO[bytes], line: bytes, done: Event) -> None:
    with suppress(OSError), pipe:
        pipe.write(line)
        pipe.flush()
        done.wait()


def _wait_for(worker: Popen[bytes]) -> bytes:
    while True:
        with suppress(TimeoutExpired):
            return worker.communicate(timeout=heavy.SECONDS_BETWEEN_CHECKS)[0]
        heavy.check()


@lru_cache(maxsize=1024)
def _translated(message: Message, language: str) -> str | list[str]:
    """With its placeholders. A plural comes for each count below 200, as the rules then repeat."""
    if not message.plural:
        return str(message)
    return [translation.ngettext(message.text, message.plural, count) for count in range(200)]


def _length_of_notes(value: Any, key: str = "") -> int:
    if isinstance(value, str):
        return len(value) if key == "notes" else 0
    if isinstance(value, list | tuple):
        return sum(map(_length_of_notes, value))
    return sum(map(_length_of_notes, value.values(), value)) if isinstance(value, Mapping) else 0


def _printable(value: Any, key: str = "") -> Any:
    """As on the page, only notes keep their line breaks."""
    if isinstance(value, str | Message):
        return value if key in VERBATIM else _printable_text(str(value), key)
    if isinstance(value, list | tuple):
        return [_printable(inner, key) for inner in value]
    if isinstance(value, Mapping):
        return {name: _printable(inner, name) for name, inner in value.items()}
    return value


def _printable_text(value: str, key: str) -> str:
    words = value.split(" ")
    if value.replace(NO_BREAK_SPACE, " ").isprintable() and max(map(len, words)) < LONG:
        # The usual case, which needs no search.
        return " ".join(filter(None, words))
    value = LONG_WORD.sub(_breakable, str(value))
    lines = value.strip().splitlines() if key == "notes" else [value]
    lines = [SPACES.sub(" ", UNPRINTABLE.sub(" ", line)).strip() for line in lines]
    return "\n".join(lines) if len(lines) <= MAX_NOTE_LINES else " / ".join(filter(None, lines))


def _breakable(word: re.Match[str]) -> str:
    if len(word[0]) < 2 * LONG and max(map(len, word[0].split()), default=0) < LONG:
        # A usual word, with a figure or a colon tied to it by a no-break space.
        return word[0]
    return "\u200b".join(re.findall(".{1,12}", word[0]))
