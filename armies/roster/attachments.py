"""A roster as a file to download, named after its force."""

import re
from urllib.parse import quote

from django.http import HttpResponse
from django.utils.text import slugify

from ..engine import words
from ..engine.translation import gettext as _
from ..engine.verdict import Verdict
from .formats import Format
from .print_options import PrintOptions

# File systems allow 255, and a browser may add " (1)".
MAX_NAME_BYTES = 150


def attachment(verdict: Verdict, format: Format, options: PrintOptions) -> HttpResponse:
    resolved, extension = verdict.resolved, format.extensions[0]
    nameless = _("{side} force", side=resolved.side.name)
    name = _file_name(resolved.force.name) or nameless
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
