"""From a file's bytes to JSON values."""

import json
from typing import Any

from ..translation import Message, gettext_lazy as _
from . import limits
from .errors import DocumentError, Fault, TooLargeError, quoted


def decode_json(raw: bytes, max_bytes: int = limits.BYTES) -> Any:
    """Takes UTF-8 or UTF-16, with or without a byte-order mark."""
    if len(raw) > max_bytes:
        raise TooLargeError
    try:
        text = raw.decode(json.detect_encoding(raw))
        if text.strip():
            return _DECODER.decode(text)
        message = _("The document is empty.")
    except DocumentError:
        raise
    except UnicodeDecodeError as error:
        message = _(
            "Byte {byte} is not UTF-8 or UTF-16 text. Save the file as UTF-8.", byte=error.start + 1
        )
    except json.JSONDecodeError as error:
        message = _("This is not JSON, at line {line}, column {column}: {cause}.").format(
            line=error.lineno, column=error.colno, cause=_cause(error)
        )
    except RecursionError:
        message = _("The document is nested too deeply.")
    except ValueError:
        message = _("The document holds a number that is far too long.")
    raise DocumentError(Fault("", message))


def _cause(error: json.JSONDecodeError) -> Message:
    """The parser says what it expected; someone editing by hand needs to hear what they did."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    if (before.endswith(",") and after.startswith(("}", "]"))) or "trailing comma" in error.msg:
        return _("a comma can't come before a closing bracket")
    if after.startswith(("//", "/*", "#")):
        return _("comments are not allowed; use `notes`")
    if after.startswith(tuple("'‘’“”")):
        return _('text needs straight double quotes (")')
    if not after:
        return _("the document ends before its brackets are closed")
    reason, text = error.msg.removesuffix(" at"), after[:20].splitlines()[0] or after[:1]
    return _("{reason} at {text}", reason=reason[0].lower() + reason[1:], text=quoted(text))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON parsers keep the last of two equal keys, which would lose the first in silence."""
    values = dict(pairs)
    if len(values) < len(pairs):
        seen = set()
        for key, _value in pairs:
            if key in seen:
                raise DocumentError(Fault("", _("The key {key} is given twice.", key=quoted(key))))
            seen.add(key)
    return values


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
