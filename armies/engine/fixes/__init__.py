"""One-click remedies. Each is proposed here, and offered only once the engine has judged it."""

from .reply import verdict_json
from .search import Fix, fixes_for

__all__ = ["Fix", "fixes_for", "verdict_json"]
