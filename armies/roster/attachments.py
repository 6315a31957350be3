"""A roster as a file to download, named after its force."""

import re
from urllib.parse import quote

from django.http import HttpResponse
from django.utils.text import slugify

from ..engine import words
from ..engine.verdict import Verdict
from .formats import Format
from .layout import PrintOptions

# File systems allow 255, and a browser may add " (1)".
MOST_BYTES = 150


def attachment(verdict: Verdict, format: Format, layout: PrintOptions) -> HttpResponse:
    force, extension = verdict.resolved.force, format.extensions[0]
    nameless = f"{force.side.title()} force"
    name = _file_name(force.name) or nameless
    # For clients such as curl, which read only the plain name.
    plain = slugify(words.folded(name))[:MOST_BYTES] or slugify(nameless)
    disposition = (
        f"attachment; filename=\"{plain}{extension}\"; filename*=UTF-8''{quote(name)}{extension}"
    )
    return HttpResponse(
        format.write(verdict, layout),
        content_type=format.content_type,
        headers={"Content-Disposition": disposition},
    )


def _file_name(title: str) -> str:
    """Keeps its accents, and loses whatever some system forbids or would take for a path."""
    printable = "".join(letter if letter.isprintable() else " " for letter in title)
    name = re.sub(r'[\s"*/:<>?\\|]+', " ", printable).lstrip(". ")
    return name.encode()[:MOST_BYTES].decode(errors="ignore").rstrip(". ")
