"""Tells whether what a page shows has changed. Stored ids hold digests, so their form stays."""

import json
import zlib
from typing import Any


def digest(value: Any) -> str:
    """A short word that changes when some JSON does."""
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):08x}"
