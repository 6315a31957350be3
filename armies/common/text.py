"""From the bytes of a file that a person saved to its text."""

import re
from math import inf
from zipfile import ZIP_DEFLATED, ZIP_STORED

from ..engine.document import DocumentError, Fault
from ..engine.translation import Text, gettext_lazy as _

# Those that name a byte order are for files without a byte-order mark.
ENCODINGS = ["ascii", "utf_8", "cp1252"]
ENCODINGS += ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
CONTROLS = [chr(code) for code in (*range(0x09), *range(0x0E, 0x20))]
# zipfile can stop these part-way. It would unpack a bzip2 or LZMA bomb whole.
ZIP_METHODS = (ZIP_STORED, ZIP_DEFLATED)
OTHER_FILES = {
    rb"PK\x03\x04.*(word/|opendocument\.text)": _(
        "This is a word processor's document. Paste its text instead."
    ),
    rb"PK\x03\x04.*opendocument\.spreadsheet": _(
        "This is an OpenDocument (.ods) workbook. Save it as .xlsx or as CSV."
    ),
    rb"PK\x03\x04.*xl/": _("This kind of workbook can't be read. Save it as .xlsx or as CSV."),
    rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a": _("This is an archive. Unpack it first."),
    rb"\xd0\xcf\x11\xe0.*" + "EncryptedPackage".encode("utf_16_le"): _(
        "This file is locked with a password. Save it without one."
    ),
    rb"\xd0\xcf\x11\xe0": _(
        "This is an old Excel or Word file (.xls or .doc). Save the sheet as .xlsx or as CSV, "
        "or paste its text."
    ),
    rb"%PDF-": _("This is a PDF, which can't be read. Paste its text instead."),
    rb"\{\\rtf": _("This is a rich text (RTF) document. Paste its text instead."),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif)|II\*\x00|MM\x00\*": (
        _("This is a picture, which can't be read. Type or paste what it says.")
    ),
}


class FileError(DocumentError):
    """Why a file as a whole can't be read."""

    def __init__(self, message: Text) -> None:
        super().__init__(Fault("", message))


def decode(raw: bytes) -> str | None:
    """None if the bytes are in none of the encodings."""
    # Imported here, since most processes never read a file.
    from charset_normalizer import from_bytes

    # A list may be mostly punctuation, so no text is too messy. An XML declaration is not
    # believed, since an editor that saves in another encoding leaves it as it is.
    matches = from_bytes(raw, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # The library's own first choice would read the UTF-8 of "Jeep ½" as "Jeep Â½".
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    return None if best is None else str(best)


def read_text(raw: bytes) -> str:
    """Ends every line with a line feed. Raises FileError for a file that is not text."""
    refuse_other_files(raw)
    if (text := decode(raw)) is None:
        raise FileError(_("This is not a text file that Rivoli can read. Save it as UTF-8."))
    # DOS ends a file with Ctrl-Z, and joined files have a byte-order mark in the middle.
    text = re.sub("\r\n?", "\n", text.rstrip("\x1a\x00").replace("\ufeff", ""))
    if found := [text.index(control) for control in CONTROLS if control in text]:
        message = _("This is not a text file: line {line} has the control code {code}.")
        line = text.count("\n", 0, min(found)) + 1
        raise FileError(message.format(line=line, code=ord(text[min(found)])))
    if not text.strip():
        raise FileError(_("The file is empty."))
    return text


def refuse_other_files(raw: bytes) -> None:
    """Names the kinds of file that are often sent in place of text."""
    for signature, message in OTHER_FILES.items():
        if re.match(signature, raw, re.DOTALL):
            raise FileError(message)
