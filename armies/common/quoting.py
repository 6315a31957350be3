"""A player's own words, written on one line so that they can be read back."""

import re

from ..engine.document.fields import UNSTORABLE

# What would break a line, hide, or turn the rest of it round.
UNSEEN = "\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff"
ESCAPES = {"\n": "n", "\r": "r", "\t": "t", "\\": "\\", "”": "”", '"': '"'}
UNESCAPES = {letter: char for char, letter in ESCAPES.items()}


def quote(text: str) -> str:
    """A player's own words, on one line and with nothing lost."""
    return "“" + re.sub(rf"[{UNSEEN}”\\]", _escape, text) + "”"


def bare(text: str) -> str:
    """Without quotation marks, where that loses nothing."""
    plain = text == text.strip() and not re.search(f'^["“]|[{UNSEEN}]', text)
    return text if plain else quote(text)


def unquote(text: str) -> str:
    """Undoes `quote` and `bare`. Some editors straighten the marks."""
    if len(text) < 2 or text[0] + text[-1] not in ("“”", '""'):
        return text
    return re.sub(r'\\(u[0-9a-f]{4}|[nrt\\”"])', _unescape, text[1:-1])


def _escape(found: re.Match[str]) -> str:
    return "\\" + ESCAPES.get(found[0], f"u{ord(found[0]):04x}")


def _unescape(found: re.Match[str]) -> str:
    char = UNESCAPES.get(found[1]) or chr(int(found[1][1:], 16))
    return found[0] if UNSTORABLE.match(char) else char


def one_line(text: str) -> str:
    return " ".join(re.sub(f"[{UNSEEN}]", " ", text).split())
