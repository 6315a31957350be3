"""One-click remedies. Each is proposed here, and offered only once the engine has judged it."""

from .search import Fix, fixes_for, verdict_json

__all__ = ["Fix", "fixes_for", "verdict_json"]
