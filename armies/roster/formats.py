"""The table of export formats. The site, the API and the command line share it."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from ..engine.document import write_force
from ..engine.verdict import Verdict
from .pdf import roster_pdf
from .print_options import PrintOptions
from .spreadsheet import roster_csv
from .standalone import roster_html
from .text import roster_text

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


def _utf8(write: Callable[[Verdict], str]) -> Writer:
    """For the formats that have no paper and no parts."""
    return lambda verdict, _: write(verdict).encode()


def _document(verdict: Verdict) -> str:
    return json.dumps(write_force(verdict.resolved.force), ensure_ascii=False, indent=2) + "\n"


FORMATS = {
    "pdf": Format("application/pdf", (".pdf",), roster_pdf, binary=True),
    "html": Format("text/html", (".html", ".htm"), _utf8(roster_html)),
    "text": Format("text/plain", (".txt", ".text"), _utf8(roster_text)),
    "csv": Format("text/csv", (".csv",), _utf8(roster_csv)),
    "json": Format("application/json", (".json",), _utf8(_document)),
}
