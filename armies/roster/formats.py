"""The export formats that the site, the API and the command line share, and their downloads."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote

from django.http import HttpResponse
from django.utils.text import slugify

from ..common import heavy
from ..engine import words
from ..engine.collection import Collection
from ..engine.document import encode_json, write_force
from ..engine.translation import gettext as _
from ..engine.verdict import Verdict
from .pdf import roster_pdf
from .print_options import PrintOptions
from .spreadsheet import roster_csv
from .standalone import roster_html
from .text import roster_text

# File systems allow 255, and a browser may add " (1)".
MAX_NAME_BYTES = 150

Writer = Callable[[Verdict, PrintOptions], bytes]


@dataclass(frozen=True, slots=True)
class Format:
    """The first of `extensions` names a download."""

    media_type: str
    extensions: tuple[str, ...]
    write: Writer
    binary: bool = False

    @property
    def content_type(self) -> str:
        is_text = self.media_type.startswith("text/")
        return f"{self.media_type}; charset=utf-8" if is_text else self.media_type


def _utf8(write: Callable[[Verdict, Collection | None], str]) -> Writer:
    """For the formats that have no paper and no parts."""
    return lambda verdict, options: write(verdict, options.collection).encode()


def _document(verdict: Verdict, _options: PrintOptions) -> bytes:
    return encode_json(write_force(verdict.resolved.force))


FORMATS = {
    "pdf": Format("application/pdf", (".pdf",), roster_pdf, binary=True),
    "html": Format("text/html", (".html", ".htm"), _utf8(roster_html)),
    "text": Format("text/plain", (".txt", ".text"), _utf8(roster_text)),
    "csv": Format("text/csv", (".csv",), _utf8(roster_csv)),
    "json": Format("application/json", (".json",), _document),
}


def attachment(verdict: Verdict, format: Format, options: PrintOptions) -> HttpResponse:
    """A file to download, named after its force."""
    resolved, extension = verdict.resolved, format.extensions[0]
    heavy.expect_units(len(resolved.units), heavy.LARGE_JOBS)
    nameless = _("{side} force", side=resolved.side.name)
    name = _file_name(resolved.title) or nameless
    # For clients such as curl, which read only the plain name.
    plain = slugify(words.folded(name))[:MAX_NAME_BYTES] or slugify(nameless) or resolved.side.slug
    disposition = (
        f"attachment; filename=\"{plain}{extension}\"; filename*=UTF-8''{quote(name)}{extension}"
    )
    return HttpResponse(
        format.write(verdict, options),
        content_type=format.content_type,
        headers={"Content-Disposition": disposition},
    )


def _file_name(title: str) -> str:
    """Keeps its accents, and loses whatever some system forbids or would take for a path."""
    printable = "".join(letter if letter.isprintable() else " " for letter in title)
    name = re.sub(r'[\s"*/:<>?\\|]+', " ", printable).lstrip(". ")
    return name.encode()[:MAX_NAME_BYTES].decode(errors="ignore").rstrip(". ")
