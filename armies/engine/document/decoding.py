"""From a file's bytes to JSON values."""

import json
from typing import Any

from . import limits
from .errors import DocumentError, Fault, TooLargeError, quoted


def decode_json(raw: bytes) -> Any:
    """Takes UTF-8 or UTF-16, with or without a byte-order mark."""
    if len(raw) > limits.BYTES:
        raise TooLargeError
    try:
        text = raw.decode(json.detect_encoding(raw))
        if text.strip():
            return json.loads(text, object_pairs_hook=_without_repeats)
        message = "The document is empty."
    except DocumentError:
        raise
    except UnicodeDecodeError as error:
        message = f"Byte {error.start + 1} is not UTF-8 or UTF-16 text. Save the file as UTF-8."
    except json.JSONDecodeError as error:
        message = f"This is not JSON, at line {error.lineno}, column {error.colno}: {_slip(error)}."
    except RecursionError:
        message = "The document is nested too deeply."
    except ValueError:
        message = "The document holds a number that is far too long."
    raise DocumentError(Fault("", message))


def _slip(error: json.JSONDecodeError) -> str:
    """The parser says what it expected; someone editing by hand needs to hear what they did."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    if (before.endswith(",") and after.startswith(("}", "]"))) or "trailing comma" in error.msg:
        return "a comma can't come before a closing bracket"
    if after.startswith(("//", "/*", "#")):
        return "comments are not allowed; use `notes`"
    if after.startswith(tuple("'‘’“”")):
        return 'text needs straight double quotes (")'
    if not after:
        return "the document ends before its brackets are closed"
    reason = error.msg.removesuffix(" at")
    return f"{reason[0].lower()}{reason[1:]} at {quoted(after[:20].splitlines()[0] or after[:1])}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON parsers keep the last of two equal keys, which would lose the first in silence."""
    values = dict(pairs)
    if len(values) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise DocumentError(Fault("", f"The key {quoted(key)} is given twice."))
            seen.add(key)
    return values
