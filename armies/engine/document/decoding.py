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
        message = f"This is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."
    except RecursionError:
        message = "The document is nested too deeply."
    except ValueError:
        message = "The document holds a number that is far too long."
    raise DocumentError(Fault("", message))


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
