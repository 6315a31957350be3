"""From the bytes of a file that a person saved to its text."""

import codecs
import re

from ..engine.document import DocumentError, Fault

SAVE_AS_CSV = "Save the sheet as CSV, or copy its cells and paste them."
PASTE = "Paste its text instead."
NOT_TEXT = {
    rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet)": f"This is a workbook. {SAVE_AS_CSV}",
    rb"PK\x03\x04.*(word/|opendocument\.text)": f"This is a word processor's document. {PASTE}",
    rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "This is an archive. Unpack it first.",
    rb"\xd0\xcf\x11\xe0": f"This is an Excel or Word file. {SAVE_AS_CSV}",
    rb"%PDF-": f"This is a PDF, which can't be read. {PASTE}",
    rb"\{\\rtf": f"This is a rich text (RTF) document. {PASTE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif)|II\*\x00|MM\x00\*": (
        "This is a picture, which can't be read. Type or paste what it says."
    ),
}
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# Where Python parks the bytes that are not UTF-8, and what Windows-1252 means by them.
STRAY = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


def refuse_other_files(raw: bytes) -> None:
    """Names the kinds of file that are often sent in place of text."""
    for signature, message in NOT_TEXT.items():
        if re.match(signature, raw, re.DOTALL):
            raise DocumentError(Fault("", message))


def decode(raw: bytes) -> str:
    """Takes UTF-8, UTF-16, UTF-32 or Windows-1252, and ends every line with a line feed."""
    refuse_other_files(raw)
    if encoding := _wide_encoding(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError as error:
            message = f"Byte {error.start + 1} is not {encoding.upper()} text. Save it as UTF-8."
            raise DocumentError(Fault("", message)) from None
    else:
        text = _narrow(raw.removeprefix(codecs.BOM_UTF8))
    # DOS ends a file with Ctrl-Z, and joined files have a mark in the middle.
    text = re.sub("\r\n?", "\n", text.rstrip("\x1a\x00").replace("\ufeff", ""))
    if found := CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        message = f"This is not a text file: line {line} has the control code {ord(found[0])}."
        raise DocumentError(Fault("", message))
    if not text.strip():
        raise DocumentError(Fault("", "The file is empty."))
    return text


def _wide_encoding(raw: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if raw.startswith(mark):
            return encoding
    # Without a mark, Latin letters in UTF-16 still show as every other byte being zero.
    even, odd, most = raw[:200:2].count(0), raw[1:200:2].count(0), len(raw[:200]) // 4
    if max(even, odd) > most >= min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(raw: bytes) -> str:
    """UTF-8 that was added to in another editor keeps both its kinds of accent."""
    text = raw.decode("utf-8", "surrogateescape")
    strays = len(re.findall("[\udc80-\udcff]", text))
    if strays > len(re.findall("[^\x00-\x7f]", text)) - strays:
        return raw.decode("cp1252", "replace")
    return text.translate(STRAY) if strays else text
